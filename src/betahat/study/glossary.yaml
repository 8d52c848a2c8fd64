# Plain definitions, for “what is …”. A step also goes by its name, symbol, title and spellings.
# None gives a formula, as that is a hint.
steps:
  unknown: A value that is missing from the data. Some result that you are told lets you find it.
  n: The number of points, where each point is one case with its x and its y.
  sum_x: All the x values added together.
  sum_y: All the y values added together.
  sum_xx: The total that you get by squaring each x first. It is not the same as squaring Σx.
  sum_yy: The total that you get by squaring each y first. It is not the same as squaring Σy.
  sum_xy: The total that you get by multiplying each x by its own y.
  x_bar: The average of the x values. It is read “x bar”.
  y_bar: The average of the y values. It is read “y bar”.
  sxx: A measure of how spread out the x values are about their mean. It is never negative.
  syy: A measure of how spread out the y values are about their mean. It is never negative.
  sxy: A measure of how x and y move together. It is positive if they rise together, and negative if y falls as x rises.
  b1: How much the predicted y changes when x rises by 1.
  b0: The predicted y when x is 0, which is where the line crosses the y axis.
  line: The straight line that fits the points best, written as an equation that turns any x into a predicted y.
  y_hat: The y that the fit predicts at a given x. It is read “y hat”.
  residual: How far one point lies above the fit. It is negative for a point below it.
  fitted: The predicted y at each x in the data.
  residuals: How far each point lies above the fit. They are negative for points below it.
  sst: All the variation in y, before x is used to explain any of it. It is the same number as Syy.
  sse: The variation in y that the fit leaves unexplained. Least squares makes it as small as it can be.
  ss_reg: The variation in y that the fit explains.
  df: How many points are left to judge the scatter by, once some have been used up in estimating coefficients.
  s2: An estimate of how much the points scatter about the true line, in squared units of y. Some books call it MSE.
  s: The typical distance of a point from the line, in the units of y.
  sigma2: The true variance of the errors. Usually it is unknown, and s² estimates it.
  band_low: The lower edge of a rough strip about the line that holds most of the points.
  band_high: The upper edge of a rough strip about the line that holds most of the points.
  xtx: The matrix of sums and sums of products of the predictors, with the column of ones first.
  xty: The column of sums of each predictor times y, with Σy first.
  xtx_inv: The matrix that undoes XᵀX. It gives the coefficients and their variances.
  beta: All the fitted coefficients in one column, intercept first.
  estimate: The value that the data give for the combination of coefficients in the question.
  se_estimate: How much the estimate of that combination would vary from sample to sample.
  sd_x: The typical distance of an x from the mean of x.
  sd_y: The typical distance of a y from the mean of y.
  var_x: The square of x's standard deviation, as for a sample.
  var_y: The square of y's standard deviation, as for a sample.
  cov_xy: How x and y move together, for an average point of a sample. Its sign is the slope's.
  var_x_n: The square of x's standard deviation, as for a whole population.
  var_y_n: The square of y's standard deviation, as for a whole population.
  cov_xy_n: How x and y move together, for an average point of a whole population.
  sd_x_n: The typical distance of an x from its mean, as for a whole population.
  sd_y_n: The typical distance of a y from its mean, as for a whole population.
  r: A number from −1 to 1 that says how closely the points follow a straight line, and which way it slopes.
  r2: The share of the variation in y that the fit explains, from 0 to 1.
  se_b1: How much the estimated slope would vary from one sample to another.
  se_b0: How much the estimated intercept would vary from one sample to another.
  t_b1: How many standard errors the estimated slope is from 0.
  c22: An entry on the diagonal of (XᵀX)⁻¹. The larger it is, the less certain its coefficient.
  b2: How much the predicted y changes when this predictor rises by 1 and the others stay fixed.
  se_b2: How much this estimated coefficient would vary from one sample to another.
  t_b2: How many standard errors this estimated coefficient is from 0.
  var_b0: The square of the intercept's standard error.
  var_b1: The square of that coefficient's standard error.
  cov_b0_b1: How two estimated coefficients would move together from one sample to another.
  change: How much the prediction goes up or down when x rises by the amount in the question.
  y_back: The prediction once any log or coding of y has been undone.
  leverage: How unusual a point's x is, and so how hard that point can pull on the line.
  std_residual: A residual measured in its own standard errors. Beyond 2 or 3, it is unusual.
  se_mean: How much the height of the fitted line at this x would vary from one sample to another.
  se_pred: How far one new y at this x is likely to be from its prediction.
  k: How many coefficients are fitted, counting the intercept.
  sse_reduced: The variation that is left unexplained by the smaller of two models.
  r2_reduced: The share of the variation that the smaller of two models explains.
  df_reduced: The residual degrees of freedom of the smaller of two models.
  ss_extra: The variation that the larger model explains and the smaller one does not.
  ss_pure: The scatter among points that have the same x. No curve could remove it.
  df_pure: The degrees of freedom that come from repeats at the same x.
  ss_lack: The part of SSE that comes from the model having the wrong shape.
  df_lack: The degrees of freedom that are left for judging the model's shape.
  ms_pure: An estimate of the error variance that holds whatever the true shape is.
  ms_lack: The lack of fit for each of its degrees of freedom.
  df_total: The degrees of freedom of SST, on the last row of an ANOVA table.
  df_reg: How many coefficients an F test is testing at once.
  ms_reg: The explained variation for each predictor.
  r2_adj: R² with a charge for each predictor, so that a useless one can lower it.
  f: A ratio of two estimates of variance. A large one is evidence against H₀.
  hypotheses: The two claims that a test decides between. H₀ is assumed for the sake of argument, and H₁ is what you seek evidence for.
  t: How many standard errors the estimate is from the value in H₀.
  t_crit: The cut-off from the t table. A statistic beyond it rejects H₀, and it also sets the width of an interval.
  f_crit: The cut-off from the F table. An F above it rejects H₀.
  critical: The cut-off from a table. A statistic beyond it rejects H₀.
  chi2_lower: The smaller of the two χ² table values for an interval for σ².
  chi2_upper: The larger of the two χ² table values for an interval for σ².
  p: The chance, if H₀ were true, of a statistic at least as extreme as yours. It is not the chance that H₀ is true.
  decision: Whether you reject H₀. Not rejecting it does not show that it is true.
  ci_b1_low: &slope One end of the range of true slopes that the data are consistent with.
  ci_b1_high: *slope
  ci_b0_low: &intercept One end of the range of true intercepts that the data are consistent with.
  ci_b0_high: *intercept
  ci_sigma2_low: &variance One end of the range of true error variances that the data are consistent with.
  ci_sigma2_high: *variance
  ci_mean_low: &mean One end of the likely range for the average y of all cases at this x.
  ci_mean_high: *mean
  pi_low: &new One end of the likely range for the y of one new case at this x.
  pi_high: *new
  ci_b2_low: &coefficient One end of the range of true values of this coefficient that the data are consistent with.
  ci_b2_high: *coefficient
  ci_low: &combination One end of the range of true values of the combination that the data are consistent with.
  ci_high: *combination

# Other names for steps.
also:
  b1: [gradient, beta 1 hat, regression coefficient]
  b0: [constant, y intercept, beta 0 hat]
  line: [regression line, line of best fit, least squares line, regression equation, fitted equation]
  y_hat: [y hat, predicted value, fitted value]
  r: [pmcc, product moment, correlation coefficient, pearson]
  r2: [r squared, coefficient of determination]
  r2_adj: [adjusted r squared]
  residual: [e]
  s: [standard error of estimate, residual standard error, root mse]
  s2: [s squared, mse, error variance, mean square error]
  sigma2: [sigma squared]
  t: [t statistic, t value, t test]
  t_crit: [t table, t star]
  f: [f test, f ratio]
  p: [p value, pr t, pr f, sig]
  ss_pure: [pure error]
  ss_lack: [lack of fit]

# Each key lists the names of one term.
terms:
  x, predictor, explanatory variable, independent variable, regressor: The variable that you predict from.
  y, response, dependent variable, outcome: The variable that you predict.
  regression: Fitting a line, or some other equation, to predict y from x.
  least squares, ols: The rule that picks the line whose squared residuals have the smallest total.
  product: Two numbers multiplied together. In Σxy, each x is multiplied by its own y.
  k: The number of coefficients in the fit, counting the intercept. For a straight line it is 2, or 1 if the line goes through the origin.
  beta1, true slope: The slope for the whole population, which is unknown. β̂₁ estimates it from the data.
  beta0, true intercept: The intercept for the whole population, which is unknown. β̂₀ estimates it from the data.
  sum, sigma notation, summation, e thing, e symbol: The sign Σ means “add this up over all the points”. Type it as sum.
  sigma: The true standard deviation of the errors, written σ. The capital, Σ, means “add up”.
  hat: A hat marks an estimate from the sample, as in β̂₁ and ŷ. You need not type it.
  bar: A bar marks a mean, as in x̄. Type it as xbar.
  mean, average: The total of the values, shared equally among them.
  deviation: How far a value is from its mean.
  variance, var: A measure of spread, in squared units. Its square root is the standard deviation.
  standard deviation, sd: The typical distance of a value from its mean.
  covariance, cov: How two things move together. It is positive if they tend to rise together.
  standard error, se: How much an estimate would vary from one sample to another.
  sum of squares, ss: A total of squared distances, which measures variation.
  mean square, ms: A sum of squares for each of its degrees of freedom.
  ssr: Books use SSR for two things, the regression sum of squares and the sum of squared residuals. Check your notes.
  ess: Books use ESS for two things, the explained sum of squares and the error sum of squares. Check your notes.
  coefficient: A number that multiplies a term of the model. The intercept counts as one too.
  rho, population correlation: The correlation in the whole population, written ρ. Hypotheses are about ρ, and the sample's r estimates it.
  parameter: A fixed, unknown number that describes the population, such as the true slope β₁.
  estimator, statistic: A number that is worked out from the sample, and so varies from one sample to another.
  population: Every case that there could be. The true line belongs to it.
  sample: The cases that were measured.
  model: What is assumed about how y arises, such as y = β₀ + β₁x + ε.
  error, epsilon, eps: How far a point lies from the true line. It is never seen, and the residual stands in for it.
  expectation, expected value: The long-run average of something random, written E( ).
  unbiased, bias: An estimate is unbiased if it is right on average, over many samples.
  independent: Independent errors tell you nothing about each other, so their covariance is 0.
  uncorrelated: Having a covariance of 0. That is weaker than being independent.
  normal, normal distribution, z: The bell-shaped distribution. Tests and intervals assume that the errors follow it.
  constant variance, homoscedasticity: The same scatter at every x, which the model assumes.
  heteroscedasticity, funnel: Scatter that changes with x. A funnel in the residuals shows it.
  null hypothesis, null, h0, null value: The claim that a test assumes for the sake of argument, such as that the slope is 0.
  alternative, alternative hypothesis, h1, ha: The claim that you seek evidence for.
  test, hypothesis test: A way to judge whether the data are too surprising to fit H₀.
  significance level, level, alpha: How often you are willing to reject H₀ when it is true. It is often 5%.
  significant, significance: Too far from H₀ to put down to chance. It does not mean large or important.
  reject: To decide that the data are too surprising for H₀.
  tail, one tailed, two tailed, one sided, two sided: A test has one tail if H₁ says “greater” or “less”, and two if it says “different”.
  rejection region, critical region: The values of the statistic that lead you to reject H₀.
  type 1 error, type i error: Rejecting H₀ when it is true.
  type 2 error, type ii error, power: A type II error is not rejecting H₀ when it is false. Power is the chance of avoiding it.
  stars, asterisks, signif codes: "In a printout, stars mark a small p-value: * is below 0.05, ** below 0.01, and *** below 0.001."
  confidence interval, ci, interval, confidence, confident: A range for a true value. At 95%, the method catches that value in 95% of samples.
  prediction interval, pi: A range for the y of one new case. It is wider than the interval for the mean.
  margin of error, margin: Half the width of an interval.
  chi squared, chi square, chi2: The distribution that an estimate of variance follows, once it is scaled.
  anova, analysis of variance: A table that splits the variation in y into what is explained and what is left.
  extrapolation, extrapolate: Predicting outside the range of the data, where the line may not hold.
  interpolation, interpolate: Predicting inside the range of the data.
  outlier: A point whose y is unusual for its x.
  influence, influential point: A point is influential if the fit changes much when it is left out.
  scatter plot, scatter diagram, scatter: A picture with one dot for each point, x across and y up.
  residual plot: The residuals drawn against x. It should show no pattern.
  causation, cause, confounding, lurking variable: A fit shows that x and y go together. Something else may be driving both.
  normal equations: The equations that the least-squares coefficients obey, one for each coefficient.
  derivative, partial derivative, differentiate: The rate at which something changes as one coefficient moves. At a minimum it is 0.
  matrix, design matrix: A grid of numbers. X has a row for each point, and a column for each coefficient.
  transpose: A matrix with its rows turned into columns, written Xᵀ.
  determinant: One number from a square matrix. If it is 0, the matrix has no inverse.
  coding, coded, u, v: Shifting or scaling a variable to make the arithmetic easier. A coded x is often called u, and the slope is then for one unit of u.
  log, ln, logarithm, transformation: Taking logs can straighten a curve. When you type them, ln is to base e, and log is to base 10.
  origin, through the origin: A line through the origin has no intercept, so it passes through (0, 0).
  multiple regression: A fit with more than one predictor.
  collinearity, multicollinearity, vif: Overlap among the predictors, which makes their slopes uncertain. VIF measures it.
  factor, categorical: A predictor that sorts cases into groups, which are called its levels.
  indicator, dummy, dummy variable: A predictor that is 1 for one group and 0 for the rest.
  baseline, reference level: The level of a factor that the others are compared with.
  interaction: A product of two predictors, which lets one's slope depend on the other.
  quadratic, polynomial: A fit with x², and perhaps higher powers, so that it can curve.
  nested, reduced model, full model: A reduced model is nested in the full one if it is that model with some coefficients set to 0.
  combination, linear combination, contrast: A sum of multiples of the coefficients, such as β₁ − β₂.
  aic, bic: A score for a model that charges for both its misses and its coefficients. Lower is better.
  odds, log odds, logistic: The odds are the chance of an event over the chance against. A logistic fit is a line for their natural log, ln.
  odds ratio: One odds divided by another.
  rank, spearman: A rank is a place in order. Spearman's coefficient is the correlation of two sets of ranks.
  gauss markov, blue: Among unbiased estimators that are weighted sums of the y, least squares has the smallest variance.
  significant figures, sig figs, sf, figures: The digits from the first that is not 0. To three of them, 0.012345 is 0.0123.
  carried, follow through: Right from your own earlier answers, though not the exact value. It earns full marks.
  checkpoint: A point on the way through a proof, which earns a mark.
  leap: A true line that does not yet follow from your earlier ones.
