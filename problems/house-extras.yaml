title: Two values of R²
topic: Comparing models
order: 1520
difficulty: 2
minutes: 12
text: >
  House prices are regressed on five predictors. The reduced model leaves out three of them: garage,
  garden and cellar. Invented data.
y_name: price
predictors: [area, age, garage, garden, cellar]
given: {n: 46, r2: 0.74, r2_reduced: 0.69}
test: nested
reduced: y on area, age
parts:
  - {text: Find the adjusted R² of the full model., ask: r2_adj, marks: 2}
  - {text: Test at the 5% level whether the three may be left out., ask: [f, decision], marks: 5}
  - text: Why is the higher R² not enough to choose the full model?
    scheme:
      - R² never falls when a predictor is added, even a useless one
      - So the rise has to be judged against what chance would give
