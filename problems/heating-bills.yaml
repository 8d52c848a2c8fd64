title: Two slopes
topic: Factors and curves
order: 1480
difficulty: 3
minutes: 16
text: Gas use is regressed on the degrees of frost, on whether the walls are bare or insulated, and on their product. Invented data.
y_name: gas
y_unit: kWh
predictors: [frost, {walls: [bare, insulated]}]
fit: y on frost, walls, frost*walls
output: r
given: {n: 20, b0: 38.0, se_b0: 2.4, b1: 5.60, se_b1: 0.50, b2: -6.5, se_b2: 3.3, b3: -2.10, se_b3: 0.70}
parts:
  - {text: Predict the gas used by an insulated house in 4 degrees of frost., at: {frost: 4, walls: insulated}, ask: y_hat, marks: 2}
  - {text: Test at the 5% level whether the two slopes differ., test: b3 != 0, ask: [hypotheses, t, decision], marks: 4}
  - text: The slope for insulated houses is β₁ + β₃. Estimate it, with a 95% confidence interval.
    given: {cov_b1_b3: -0.25}
    test: b1 + b3 != 0
    ask: [estimate, se_estimate, ci_low, ci_high]
    marks: 5
  - text: What does the coefficient of insulated compare?
    choices:
      right: The two kinds of house when there is no frost
      because: The gap is β₂ + β₃ × frost, which is β₂ only when frost is 0.
      lesson: curves-and-products
      wrong:
        The two kinds of house at any degree of frost: With a product in the model, the gap changes with frost.
        The two slopes: That is the coefficient of the product.
