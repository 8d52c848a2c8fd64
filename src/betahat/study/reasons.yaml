# Answers to what students often ask. Under `when`, each line is the words that a question must have,
# in any order, with / between words that will do as well. The line with the most words wins.
- when: [n 2, minus/subtract/lose 2/two, why df/freedom]
  say: A line has two fitted coefficients, and each uses up one point. So only n − 2 of the residuals are free to show the scatter. With k coefficients it is n − k, so through the origin it is n − 1.
- when: [n 1 why/when/divide/minus/or/instead/not/use]
  say: A sample's variance divides by n − 1, as its mean uses up one point. The errors about a line divide by n − 2, as a line has two coefficients, but by n − 1 if it goes through the origin, and so has only one.
- when: [what/which assumptions]
  say: The mean of y follows the model, and the errors are independent, with one variance at every x. Tests and intervals also need the errors to be about normal. Residual plots check these.
- when: [what/why 90/95/99 mean/means/confident/confidence]
  say: The level is the method's success rate. Over many samples, 95% of the 95% intervals would hold the true value. It is not the share of the points that lie inside.
- when: [why square/squared/squares/squaring]
  say: Distances above and below would cancel if they were just added. A square is never negative, so squares cannot cancel.
- when: [square/squared first/before/after, difference square/squared sum]
  say: For Σx², square each x and then add. For (Σx)², add first and then square the total. They are different numbers.
- when: [why root/sqrt]
  say: A variance is in squared units. Its square root is back in the units of the data.
- when: [why divide/dividing/over sxx, why sxy sxx]
  say: Sxy says how x and y move together, and Sxx how much x moves. Their ratio is the change in y for each unit of x.
- when: [why subtract/minus/take mean/means/bar/xbar/ybar]
  say: Measuring each value from its mean leaves only its spread, and not its size. The shortcuts from the raw sums do that subtraction for all the points at once.
- when: [why intercept/b0 mean/means/bar/xbar/ybar]
  say: The least-squares line passes through the point (x̄, ȳ). Once you have its slope, that fixes its height.
- when: [why negative/minus slope/sxy/r/correlation, can slope/sxy/r/correlation negative]
  say: Sxy, the slope and r have the same sign. They are negative when y tends to fall as x rises.
- when: [why negative/minus residual/residuals, can residual/residuals negative, residual/residuals order/way/round]
  say: A residual is the observed y minus the fitted one. It is negative for a point below the line.
- when: [sxx/syy/sse/variance negative]
  say: A sum of squares is never negative. If yours is, check the order of the subtraction, and keep more figures in the means.
- when: [t z/normal, always/why/not 96]
  say: Use t when σ is estimated from the data, as s. The t distribution is wider than the normal, to allow for the doubt in s.
- when: [why half/halve/025/975, alpha 2]
  say: A two-sided test or interval has two tails, and they share the level. So 5% leaves 2.5% in each, and you look up 0.025.
- when: [one/1 two/2 tail/tails/tailed/sided, why/which/many tail/tails/tailed/sided]
  say: The question's words decide. “Greater”, “less”, “positive” or “negative” make one tail. “Different”, “significant” or “any relationship” make two. An interval has two.
- when: [which row/column, how read/use table/tables]
  say: In the t table, take the row for the degrees of freedom, and the column for the area in one tail. With two tails, that is half the level. Type “tables” to see it.
- when: [why accept/accepting, accept reject]
  say: A test that does not reject H₀ has only failed to find evidence against it. H₀ may still be false, so write “do not reject”.
- when: [when reject, why reject, how reject]
  say: Reject H₀ when the statistic lies beyond the critical value, on the side that H₁ points to. That is the same as a p-value below the level.
- when: [why h0/null 0/zero, why test/testing 0/zero]
  say: A true slope of 0 would mean that x is no use in a straight-line prediction of y. So 0 is the usual value to test, unless the question names another.
- when: [why hat/hats, hat h0/h1/hypothesis/hypotheses]
  say: A hat marks an estimate from the sample. Hypotheses are about the true values, which are unknown, so they have no hats.
- when: [prediction/pi confidence/ci, why wider, why 1/one root]
  say: A confidence interval is for the average y of all cases at that x. A prediction interval is for one new case, which has its own error too. That adds the 1 under the root, and makes it wider.
- when: [t f]
  say: A t test is of one coefficient, or one combination. An F test can take several at once. For a single slope against 0, F = t², and it agrees with the two-sided t test.
- when: [why adjusted/adjust]
  say: R² never falls when a predictor is added, however useless. Adjusted R² charges for each one.
- when: [error/errors residual/residuals difference/same/vs]
  say: An error is measured from the true line, which is unknown. A residual is measured from the fitted line, so you can work it out.
- when: [which x y, which predictor/response/dependent/independent]
  say: The y is what you want to predict, and the x is what you predict it from. In “the line of A on B”, A is y.
- when: [why/does cause/causes/causation/causal]
  say: A fit shows only that x and y go together. Something else may be driving both, unless x was set at random in an experiment.
- when: [why average]
  say: The line predicts the mean y at each x. Single cases scatter about it, so a sentence about the slope needs “on average” or “predicted”.
- when: [why extrapolate/extrapolation/unreliable/outside]
  say: The data say nothing about an x outside their range. The line may not hold there.
- when: [why log/logs/ln]
  say: A straight line cannot follow a curve. If y grows by a steady percentage it makes a curve, but its log makes a straight line.
- when: [why dummy/dummies/indicator/indicators/baseline]
  say: Groups are not numbers, so each gets a 0 or 1 column. One group needs none, as the intercept stands for it.
- when: [why ones/1s]
  say: The column of 1s in X multiplies the intercept, so that every fitted value has it once.
- when: [why derivative/derivatives/differentiate]
  say: At its lowest point, SSE is flat in every direction. So setting each partial derivative to 0 finds that point.
- when: [many/much decimal/decimals/places/figures/dp/sf/digits, do/can/should round]
  say: Give three significant figures or more, unless the question says otherwise. Keep more than that in any value that later steps use. A fraction is fine too.
- when: [calculator]
  say: You can type the arithmetic itself, such as 7/10 or sqrt(2.5), and it is worked out for you.
- when: [lose/cost/costs mark/marks/score]
  say: Hints and wrong tries cost no marks in a calculation here, though the step is then not counted as right first time. Being shown the answer costs that step's mark.
- when: [just/only/straight final/last answer, need/have all/every step/steps]
  say: You may answer any later step by its name, and a sound answer earns the steps behind it. Type “blank” for a page with no prompts.
- when: [x on y or, which on way/round]
  say: The line of y on x predicts y from x. So in “price on age”, price is y and age is x.
- when: [sign/signs matter/matters/important]
  say: A slope's or a correlation's sign says which way y goes as x rises, and a residual's says which side of the line the point is. A two-sided test uses only the size of t.
- when: [not/isnt on/in exam/syllabus/course]
  say: Then type “back” to leave it. Where you set your exam's date, you can also untick its topic, and the plan will leave that out.
