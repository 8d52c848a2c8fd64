title: Do wind and tide matter?
topic: Comparing models
order: 1510
difficulty: 1
minutes: 10
text: >
  A ferry's crossing time is regressed on its load, the wind and the tide. The reduced model has the
  load alone. Invented data.
y_name: crossing time
predictors: [load, wind, tide]
given: {n: 24, sse: 310, sse_reduced: 468}
test: nested
reduced: y on load
parts:
  - {text: Find the extra sum of squares for wind and tide., ask: ss_extra, marks: 1}
  - {text: Test at the 5% level whether they improve the model., ask: [hypotheses, f, decision], marks: 6}
  - {text: State the conclusion in context., explain: decision}
