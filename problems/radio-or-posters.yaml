title: Radio or posters?
topic: Comparing models
order: 1540
difficulty: 2
minutes: 14
text: A theatre regresses ticket sales on what it spends on radio and on posters, in the same units. Invented data.
y_name: sales
predictors: [radio, posters]
given: {n: 14, b0: 54, b1: 4.8, b2: 2.1, var_b1: 0.81, var_b2: 0.36, cov_b1_b2: -0.26}
parts:
  - {text: "Estimate β₁ − β₂, and find its standard error.", test: b1 - b2 > 0, ask: [estimate, se_estimate], marks: 4}
  - {text: Test at the 5% level whether radio has the larger slope., test: b1 - b2 > 0, ask: [hypotheses, t, decision], marks: 4}
  - text: Which model is the same as H₀?
    choices:
      right: Sales on the total spent, radio + posters
      because: If β₁ = β₂, the two terms become β₁(radio + posters).
      lesson: combinations
      wrong:
        Sales on radio alone: That sets β₂ to 0.
        Sales on the difference, radio − posters: That sets β₂ to −β₁.
