title: Three composts
topic: Factors and curves
order: 1460
difficulty: 2
minutes: 14
text: Seedlings are grown in peat, coir or bark, and height is regressed on the compost. Invented data.
y_name: height
y_unit: mm
predictors: [{compost: [peat, coir, bark]}]
output: r
given: {n: 24, b0: 41.5, se_b0: 1.6, b1: 6.2, se_b1: 2.26, b2: -3.4, se_b2: 2.26, r2: 0.469}
parts:
  - {text: Estimate the mean height in bark., at: {compost: bark}, ask: y_hat, marks: 1}
  - {text: Interpret the coefficient of coir., explain: b1}
  - text: The model is fitted again with coir as the baseline. Find the new intercept, and the new coefficients of peat and of bark.
    define:
      new_intercept:
        formula: b0 + b1
        title: the new intercept
        hint: The intercept is the mean at the baseline, which is now coir.
        mistakes: {b0 - b1: "Coir is the old intercept plus its own coefficient, not minus."}
      new_peat:
        formula: [-b1, b0 - new_intercept]
        title: the new coefficient of peat
        hint: It is the mean for peat, less the mean for coir.
      new_bark:
        formula: [b2 - b1, b0 + b2 - new_intercept]
        title: the new coefficient of bark
        hint: It is the mean for bark, less the mean for coir.
        mistakes: {b2: That compares bark with peat. The baseline is now coir.}
    ask: [new_intercept, new_peat, new_bark]
  - {text: Test at the 5% level whether the compost matters at all., test: f, ask: [f, decision], marks: 4}
