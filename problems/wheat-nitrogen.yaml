title: Too much nitrogen
topic: Factors and curves
order: 1470
difficulty: 2
minutes: 14
text: Wheat yield is regressed on the dose of nitrogen and on its square. Invented data.
y_name: yield
y_unit: tonnes
predictors: [dose]
fit: y on dose, dose^2
output: r
given: {n: 18, b0: 3.10, se_b0: 0.42, b1: 1.440, se_b1: 0.210, b2: -0.096, se_b2: 0.023}
parts:
  - {text: Predict the yield at a dose of 4., at: 4, ask: y_hat, marks: 2}
  - {text: "By how much does the predicted yield change as the dose rises from 5 to 6?", at: 5, by: 1, ask: change, marks: 2}
  - text: At what dose is the predicted yield greatest?
    define:
      best_dose:
        formula: -b1/(2 b2)
        title: the best dose
        hint: At the top of the curve its slope, β̂₁ + 2β̂₂ × dose, is 0.
        mistakes: {-b1/b2: "The derivative of dose² is 2 × dose, so a 2 is missing."}
    ask: best_dose
    marks: 2
  - {text: Test at the 1% level whether the curve bends downwards., test: b2 < 0, alpha: 0.01, ask: [hypotheses, t, decision], marks: 5}
