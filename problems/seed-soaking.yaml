title: Will it sprout?
topic: Factors and curves
order: 1490
difficulty: 3
minutes: 14
text: >
  For a chance, a straight line will not do, so a logistic curve is fitted: the natural log of the odds
  that a seed sprouts is a + b × hours of soaking. The odds are chance/(1 − chance). Invented data.
define:
  a: {value: -2.1, title: the intercept}
  b: {value: 0.45, title: the coefficient of hours}
  se_b: {value: 0.16, symbol: se(b), title: its standard error}
  log_odds: {formula: a + 6 b, title: the log odds, hint: Put the hours into the fitted equation.}
  chance:
    formula: [exp(log_odds)/(1 + exp(log_odds)), 1/(1 + exp(-log_odds))]
    title: the chance of sprouting
    hint: Undo the log to get the odds. The chance is odds/(1 + odds).
    mistakes: {exp(log_odds): Those are the odds. The chance is odds/(1 + odds).}
  odds_ratio:
    formula: exp(b)
    symbol: OR
    title: the odds ratio
    hint: Adding b to a log multiplies what is inside it.
    mistakes: {10^b: The log here is to base e., 1 + b: "That is near the odds ratio only if b is tiny. Undo the log."}
  z: {formula: b/se_b, title: the test statistic, hint: Divide the estimate by its standard error.}
parts:
  - {text: Find the chance that a seed sprouts after 6 hours., ask: chance, marks: 3}
  - {text: "By what factor does one more hour multiply the odds?", ask: odds_ratio, marks: 2}
  - text: Test at the 5% level whether soaking has any effect, by a z test.
    test: {statistic: z, follows: normal, tail: both, claim: soaking has an effect}
    ask: [z, decision]
    marks: 3
