"""The wrong formulas that students use. A new mistake is one entry here.

A formula may name its own step, which stands for any sound value of it. A message may use
{answer}, and {numbers} for the wrong formula in the student's numbers, unless that formula names
its own step and would give the answer away.
"""

from collections.abc import Callable
from fractions import Fraction

from betahat.notation.distributions import chi2_quantile, f_quantile, t_quantile, z_quantile
from betahat.notation.errors import Undefined
from betahat.regression.quantities.coefficients import INDICES
from betahat.regression.quantity import ENDS, Formula, Lookup, Method, Mistake, Tally


def _mistake(
    code: str, message: str, **formulas: str | Method | tuple[str | Method, ...]
) -> list[Mistake]:
    return [
        Mistake(code, step, Formula(way) if isinstance(way, str) else way, message)
        for step, ways in formulas.items()
        for way in (ways if isinstance(ways, tuple) else (ways,))
    ]


def _without_signs(x_power: int, y_power: int) -> Tally:
    return Tally(lambda d: d.moment(x_power, y_power) - 2 * d.moment(x_power, y_power, True))


def _table(look_up: Callable[[Fraction, Fraction], Fraction]) -> Lookup:
    return Lookup("", ("df", "tail"), look_up)


def _chi2(area_below: Callable[[Fraction], Fraction], offset: int = 0) -> Lookup:
    return Lookup(
        "", ("df", "interval_tail"), lambda df, tail: chi2_quantile(area_below(tail), df + offset)
    )


def _one_tail(df: Fraction, tail: Fraction, side: Fraction) -> Fraction:
    if side:
        raise Undefined("This test does have one tail.")
    return t_quantile(1 - 2 * tail, df)


def _f_with_df_swapped(top: Fraction, bottom: Fraction, level: Fraction) -> Fraction:
    return f_quantile(level, bottom, top)


def _t_in_row(offset: int) -> Lookup:
    """The critical t from the row that is `offset` from the right one."""
    return _table(lambda df, tail: t_quantile(1 - tail, df + offset))


def _t_at(other: Fraction) -> Lookup:
    """The critical t for another tail area. Half or double the right one is a mistake in tails."""

    def look_up(df: Fraction, tail: Fraction, side: Fraction) -> Fraction:
        if other in (tail, tail / 2 if side else 2 * tail):
            raise Undefined("That is the level that is asked for.")
        return t_quantile(1 - other, df)

    return Lookup("", ("df", "tail", "side"), look_up)


def _f_at(other: Fraction) -> Lookup:
    def look_up(top: Fraction, bottom: Fraction, level: Fraction) -> Fraction:
        if other == level:
            raise Undefined("That is the level that is asked for.")
        return f_quantile(other, top, bottom)

    return Lookup("", ("df_reg", "df", "level"), look_up, "on_df")


_USUAL_TAILS = tuple(Fraction(share, 1000) for share in (50, 25, 10, 5))
_ONE_TAILED = "{answer} is the one-tailed value. Split the chance left over between the two tails."
_TWO_TAILED = (
    "{answer} is the two-tailed value. H₁ points one way, so the whole level goes in one tail."
)
_WHY_N_MINUS_2 = (
    "Each fitted coefficient uses up one point. A slope and an intercept leave n − 2, as a line "
    "through just two points always fits perfectly and shows no scatter."
)
_WHY_N_MINUS_K = "Each of the k coefficients uses up one point, the intercept too, leaving n − k."

MISTAKES = (
    *_mistake(
        "square_of_sum",
        "{answer} is {numbers}, the square of the sum. Square each value first, then add.",
        sum_xx="(Σx)²",
        sum_yy="(Σy)²",
    ),
    *_mistake(
        "product_of_sums",
        "{answer} is {numbers}, the product of the sums. Multiply each x by its own y, then add.",
        sum_xy="Σx Σy",
    ),
    *_mistake(
        "negative_square",
        "{answer} comes from keeping the minus sign on a square. The square of a negative number "
        "is positive, so put it in brackets on the calculator.",
        sum_xx=Tally(lambda data: data.moment(2, 0) - 2 * data.squares_of_negatives(0)),
        sum_yy=Tally(lambda data: data.moment(0, 2) - 2 * data.squares_of_negatives(-1)),
    ),
    *_mistake(
        "dropped_signs",
        "{answer} is the total with the minus signs dropped. A negative term brings it down.",
        sum_x=_without_signs(1, 0),
        sum_y=_without_signs(0, 1),
        sum_xy=_without_signs(1, 1),
    ),
    *_mistake(
        "swapped_xy",
        "{answer} belongs to y. This step is about x.",
        sum_x="Σy",
        sum_xx="Σy²",
        x_bar="ȳ",
        sxx="Syy",
        sd_x="sd_y",
    ),
    *_mistake(
        "swapped_xy",
        "{answer} belongs to x. This step is about y.",
        sum_y="Σx",
        sum_yy="Σx²",
        y_bar="x̄",
        syy="Sxx",
        sst="Sxx",
        sd_y="sd_x",
    ),
    *_mistake(
        "mean_divisor",
        "{answer} is {numbers}. A mean divides by n itself; n − 1 is for a sample variance.",
        x_bar="Σx/(n − 1)",
        y_bar="Σy/(n − 1)",
    ),
    *_mistake(
        "uncentred",
        "{answer} is the raw sum. The part that is due to the mean still has to come off.",
        sxx="Σx²",
        sxy="Σxy",
        syy="Σy²",
        sst="Σy²",
    ),
    *_mistake(
        "uncentred",
        "{answer} is {numbers}, from the raw sums. The slope needs the centred sums, Sxy and Sxx.",
        b1=Formula("Σxy/Σx²", when="intercept"),
    ),
    *_mistake(
        "missing_n",
        "{answer} is {numbers}. The part taken off needs a factor of n: once for each point.",
        sxx="Σx² − x̄²",
        sxy="Σxy − x̄ ȳ",
        syy="Σy² − ȳ²",
        sst="Σy² − ȳ²",
    ),
    *_mistake(
        "mean_not_squared",
        "{answer} is {numbers}. The mean has to be squared there.",
        sxx="Σx² − n x̄",
        syy="Σy² − n ȳ",
        sst="Σy² − n ȳ",
        se_b0="s √(1/n + x̄/Sxx)",
    ),
    *_mistake(
        "sum_not_divided",
        "{answer} is {numbers}. Divide the part that you take off by n.",
        sxx="Σx² − (Σx)²",
        sxy="Σxy − Σx Σy",
        syy="Σy² − (Σy)²",
        sst="Σy² − (Σy)²",
    ),
    *_mistake(
        "added_correction",
        "{answer} is {numbers}. The second part is taken off, not added.",
        sxx="Σx² + n x̄²",
        sxy="Σxy + n x̄ ȳ",
        syy="Σy² + n ȳ²",
        sst="Σy² + n ȳ²",
        sse=Formula("Syy + b1 Sxy", when="intercept"),
    ),
    *_mistake(
        "variance_for_sum",
        "{answer} has been divided by n or n − 1, as for a variance. This step is the sum itself.",
        sxx=("Sxx/(n − 1)", "Sxx/n"),
        sxy=("Sxy/(n − 1)", "Sxy/n"),
        syy=("Syy/(n − 1)", "Syy/n"),
        sst=("SST/(n − 1)", "SST/n"),
    ),
    *_mistake(
        "inverted_slope",
        "{answer} is {numbers}, which is upside down. A slope is y per x, so Sxx goes underneath.",
        b1=Formula("Sxx/Sxy", when="intercept"),
    ),
    *_mistake(
        "x_on_y",
        "{answer} is Sxy/Syy, the slope for predicting x from y. To predict y, divide by Sxx.",
        b1=Formula("Sxy/Syy", when="intercept"),
    ),
    *_mistake(
        "sds_swapped",
        "{answer} has the standard deviations upside down. A slope is y per x, so y's goes on top.",
        b1=Formula("r sd_x/sd_y", when="told_sds"),
    ),
    *_mistake(
        "intercept_sign",
        "{answer} is {numbers}. To get from the mean point back to x = 0, subtract.",
        b0="ȳ + b1 x̄",
    ),
    *_mistake(
        "means_swapped",
        "{answer} is {numbers}, with the means swapped. "
        "The intercept is a value of y: start from ȳ.",
        b0="x̄ − b1 ȳ",
    ),
    *_mistake(
        "missing_mean",
        "{answer} is {numbers}. Multiply the slope by x̄ before you subtract.",
        b0="ȳ − b1",
    ),
    *_mistake(
        "sums_for_means",
        "{answer} is {numbers}, from the sums. The intercept uses the means.",
        b0="Σy − b1 Σx",
    ),
    *_mistake(
        "sum_for_mean",
        "{answer} is {numbers}, with Σx where x̄ belongs. Both parts of the intercept are means.",
        b0="ȳ − b1 Σx",
    ),
    *_mistake(
        "coefficients_swapped",
        "The slope and the intercept have changed places. It is the slope that multiplies x.",
        line="[b1, b0]",
        y_hat="b1 + b0 x0",
        fitted="x_matrix [b1, b0]",
    ),
    *_mistake(
        "coefficients_swapped",
        "The entries have changed places. X starts with its column of ones, so the intercept "
        "comes first.",
        beta="[[0, 1], [1, 0]] beta",
    ),
    *_mistake(
        "coefficients_swapped",
        "{answer} is the other coefficient. The slope multiplies x; the intercept stands alone.",
        b1="b0",
        b0="b1",
    ),
    *_mistake(
        "missing_intercept",
        "That is only the slope times x. The intercept has to be added.",
        line="[0, b1]",
        y_hat="b1 x0",
        fitted="x_matrix [0, b1]",
    ),
    *_mistake(
        "missing_x",
        "That is the intercept plus the slope, with x left out. The slope multiplies x.",
        line="[b0 + b1, 0]",
        y_hat="b0 + b1",
    ),
    *_mistake(
        "reversed_residual",
        "That is fitted minus observed. A residual is observed minus fitted.",
        residual="ŷ − y0",
        residuals="fitted − y_column",
    ),
    *_mistake(
        "residual_from_mean",
        "{answer} is {numbers}, the distance from the mean. A residual is measured from the line.",
        residual="y0 − ȳ",
    ),
    *_mistake(
        "divided_by_n",
        "{answer} uses all n points. " + _WHY_N_MINUS_2,
        s2=Formula("SSE/n", when="intercept one_predictor"),
        df=Formula("n", when="intercept one_predictor"),
    ),
    *_mistake(
        "divided_by_n",
        "{answer} uses all n points. " + _WHY_N_MINUS_K,
        s2=Formula("SSE/n", when="several"),
        df=Formula("n", when="several"),
    ),
    *_mistake(
        "wrong_df",
        "{answer} has the wrong degrees of freedom. A line through the origin has just one "
        "coefficient, which leaves n − 1.",
        s2=(Formula("SSE/n", when="origin"), Formula("SSE/(n − 2)", when="origin")),
        df=(Formula("n", when="origin"), Formula("n − 2", when="origin")),
    ),
    *_mistake(
        "divided_by_n",
        "{answer} divides by n. A sample's standard deviation divides by n − 1.",
        sd_x="√(Sxx/n)",
        sd_y="√(Syy/n)",
    ),
    *_mistake(
        "divided_by_n_minus_1",
        "{answer} uses n − 1, as some course notes wrongly do. " + _WHY_N_MINUS_2,
        s2=Formula("SSE/(n − 1)", when="intercept one_predictor"),
        df=Formula("n − 1", when="intercept one_predictor"),
    ),
    *_mistake(
        "divided_by_n_minus_1",
        "{answer} uses n − 1, which goes with the total sum of squares. " + _WHY_N_MINUS_K,
        s2=Formula("SSE/(n − 1)", when="several"),
        df=Formula("n − 1", when="several"),
    ),
    *_mistake(
        "intercept_counted_twice",
        "{answer} takes off one too many. Here k already counts the intercept, which leaves n − k.",
        s2=Formula("SSE/(n − k − 1)", when="several"),
        df=Formula("n − k − 1", when="several"),
    ),
    *_mistake(
        "intercept_not_counted",
        "{answer} takes off only the predictors. k counts every coefficient, intercept included.",
        s2="SSE/(n − predictors)",
        df="n − predictors",
    ),
    *_mistake(
        "sample_divisor",
        "{answer} is {numbers}, as for a sample. For a whole population, divide by all its points.",
        sigma2=("SSE/(n − k)", "SSE/(n − 1)"),
    ),
    *_mistake(
        "regression_sum_for_sse",
        "{answer} comes from the variation that the fit explains, and this step wants what it "
        "leaves over. Books write SSR for both, so check which one your notes mean.",
        sse="ss_reg",
        s2="ss_reg/df",
    ),
    *_mistake(
        "sse_for_regression_sum",
        "{answer} comes from the variation left over. This step wants the part that is explained.",
        ss_reg="SSE",
        r2="SSE/SST",
    ),
    *_mistake(
        "missing_root",
        "{answer} is what you get with the square root left out.",
        s="s2",
        r=("r2", "Sxy/(Sxx Syy)"),
        se_b1=(Formula("s/Sxx", when="intercept"), Formula("s2/Sxx", when="intercept")),
        se_b0=("s (1/n + x̄²/Sxx)", "s2 (1/n + x̄²/Sxx)"),
        sd_x="Sxx/(n − 1)",
        sd_y="Syy/(n − 1)",
    ),
    *_mistake("not_squared", "{answer} is the square root of what is asked.", s2="s", r2="r"),
    *_mistake(
        "missing_determinant",
        "The entries are in the right places, but not yet divided by the determinant.",
        xtx_inv="[[Σx², −Σx], [−Σx, n]]",
    ),
    *_mistake(
        "diagonal_not_swapped",
        "The two entries on the diagonal have to change places.",
        xtx_inv="[[n, −Σx], [−Σx, Σx²]]/(n Σx² − (Σx)²)",
    ),
    *_mistake(
        "z_for_t",
        "{answer} is from the normal table. As s is only an estimate, use the t table.",
        t_crit=_table(lambda df, tail: z_quantile(1 - tail)),
    ),
    *_mistake(
        "wrong_df",
        "{answer} is from the wrong row of the t table. The degrees of freedom are n − k, where k "
        "counts the coefficients.",
        t_crit=(_t_in_row(1), _t_in_row(2), _t_in_row(-1)),
    ),
    *_mistake("one_tail", _ONE_TAILED, t_crit=Lookup("", ("df", "tail", "side"), _one_tail)),
    *_mistake(
        "two_tails",
        _TWO_TAILED,
        t_crit=Lookup(
            "", ("df", "tail"), lambda df, tail: t_quantile(1 - tail / 2, df), "one_sided"
        ),
    ),
    *_mistake(
        "wrong_level",
        "{answer} is for another level. Check which column, or which table, the question needs.",
        t_crit=tuple(map(_t_at, _USUAL_TAILS)),
        f_crit=tuple(map(_f_at, _USUAL_TAILS)),
    ),
    *_mistake(
        "null_left_out",
        "{answer} tests against 0. Take off the value in H₀ before you divide.",
        t=Formula("estimate/se_estimate", when="tests_an_estimate nonzero_null"),
    ),
    *_mistake(
        "root_n_for_root_sxx",
        "{answer} is s/√n, the standard error of a mean. The slope's has √Sxx below.",
        se_b1=Formula("s/√n", when="intercept"),
    ),
    *_mistake(
        "s_for_se",
        "{answer} divides by s. Divide by the coefficient's own standard error.",
        t=Formula("(b1 − null)/s", when="tests_b1"),
    ),
    *_mistake(
        "p_not_doubled",
        "{answer} is one tail. H₁ is two-sided, so double it.",
        p=(Formula("p/2", when="two_sided"), Formula("p/2", when="plain_test")),
    ),
    *_mistake(
        "p_doubled",
        "{answer} is doubled. This test has only one tail.",
        p=(Formula("2 p", when="one_sided"), Formula("2 p", when="f_test")),
    ),
    *_mistake(
        "wrong_tail",
        "{answer} is the area on the other side. Go from your statistic in the direction of H₁.",
        p=(Formula("1 − p", when="one_sided"), Formula("1 − p", when="f_test")),
    ),
    *_mistake(
        "n_minus_2_for_n_minus_k",
        "{answer} uses n − 2, which is for one predictor. Take off one for every coefficient.",
        df=Formula("n − 2", when="several"),
        s2=Formula("SSE/(n − 2)", when="several"),
    ),
    *_mistake(
        "f_upside_down", "{answer} is upside down. The error variance goes underneath.", f="1/f"
    ),
    *_mistake(
        "sums_for_mean_squares",
        "{answer} divides the sums of squares. Divide each by its degrees of freedom first.",
        f=(
            Formula("ss_reg/SSE", when="whole_model"),
            Formula("(sse_reduced − SSE)/SSE", when="nested"),
            Formula("ss_lack/ss_pure", when="lack_of_fit"),
        ),
    ),
    *_mistake(
        "df_swapped",
        "{answer} has the degrees of freedom the wrong way round. The numerator's come first.",
        f_crit=Lookup("", ("df_reg", "df", "level"), _f_with_df_swapped, "on_df"),
    ),
    *_mistake(
        "df_swapped",
        "{answer} has the degrees of freedom the wrong way round. Lack of fit's come first.",
        f_crit=Lookup("", ("df_lack", "df_pure", "level"), _f_with_df_swapped, "lack_of_fit"),
    ),
    *_mistake(
        "residual_for_pure_error",
        "{answer} divides by s², which holds the lack of fit too. Divide by the pure error alone.",
        f=Formula("(ss_lack/df_lack)/s2", when="lack_of_fit"),
    ),
    *_mistake(
        "groups_for_df",
        "{answer} is the number of different x. Some points are used up in estimates.",
        df_pure="n − df_pure",
        df_lack="n − df_pure",
    ),
    *_mistake(
        "reduced_r2_below",
        "{answer} has the reduced model underneath. The error variance comes from the full model.",
        f=Formula("((r2 − r2_reduced)/df_reg)/((1 − r2_reduced)/df)", when="nested from_r2"),
    ),
    *_mistake(
        "all_terms_counted",
        "{answer} counts every term of the full model. Count only those that H₀ takes away.",
        df_reg=Formula("k − 1", when="nested restricted"),
    ),
    *_mistake(
        "not_squared",
        "{answer} is the standard error. The variance is its square.",
        **{f"var_b{j}": f"se_b{j}" for j in INDICES},
    ),
    *_mistake(
        "missing_root",
        "{answer} is what you get with the square root left out.",
        **{f"se_b{j}": (f"s c{j}{j}", f"s2 c{j}{j}") for j in INDICES},
    ),
    *_mistake(
        "line_rearranged",
        "That is the y-on-x line, rearranged. To predict x, fit x on y: its slope is Sxy/Syy.",
        b1=Formula("Sxx/Sxy", when="x_on_y"),
        line=Formula("[x̄ − ȳ Sxx/Sxy, Sxx/Sxy]", when="x_on_y"),
        y_hat=Formula("x̄ + (x0 − ȳ) Sxx/Sxy", when="x_on_y"),
    ),
    *_mistake(
        "not_transformed_back",
        "{answer} is still in the transformed units. Undo the transformation.",
        y_back="ŷ",
    ),
    *_mistake(
        "wrong_base",
        "{answer} undoes the other kind of log. Undo ln with a power of e, and log with one of 10.",
        y_back=(Formula("10^ŷ", when="ln_of_y"), Formula("exp(ŷ)", when="log_of_y")),
    ),
    *_mistake(
        "wrong_base",
        "{answer} comes from the other kind of log. Here ln is to base e, and log is to base 10.",
        **{
            step: (
                Formula(f"{step} ln(10)", when=f"log_of_y {when}"),
                Formula(f"{step}/ln(10)", when=f"ln_of_y {when}"),
            )
            # With both variables in logs, the slope is the same to any base.
            for step, when in (("b0", ""), ("b1", "no_log_of_x"))
        },
    ),
    *_mistake(
        "intercept_not_turned_back",
        "{answer} leaves the intercept as a log. Undo the log of the whole prediction.",
        y_back=(
            Formula("b0 exp(ŷ − b0)", when="ln_of_y"),
            Formula("b0 10^(ŷ − b0)", when="log_of_y"),
        ),
    ),
    *_mistake(
        "prediction_for_change",
        "{answer} is a prediction. A change needs only the slope.",
        change="b0 + b1 rise",
    ),
    *_mistake(
        "one_tail",
        "{answer} leaves the whole chance in one tail. Split it between the two.",
        chi2_lower=_chi2(lambda tail: 2 * tail),
        chi2_upper=_chi2(lambda tail: 1 - 2 * tail),
    ),
    *_mistake(
        "wrong_df",
        "{answer} is from the wrong row of the table. The degrees of freedom are n − k, where k "
        "counts the coefficients.",
        chi2_lower=_chi2(lambda tail: tail, offset=1),
        chi2_upper=_chi2(lambda tail: 1 - tail, offset=1),
    ),
    *_mistake(
        "variance_for_sse",
        "{answer} divides s². Divide SSE, which is df × s².",
        ci_sigma2_low="s2/chi2_upper",
        ci_sigma2_high="s2/chi2_lower",
    ),
    *_mistake(
        "r_not_squared",
        "{answer} has 1 − |r| under the root. It should be 1 − r².",
        t_b1="r √df/√(1 − √((r)²))",
        t=Formula("r √df/√(1 − √((r)²))", when="tests_r"),
    ),
    *_mistake(
        "ends_swapped",
        "{answer} is the other end. Dividing by the larger χ² gives the lower end.",
        **{f"ci_sigma2_{end}": f"SSE/chi2_{adjective}" for end, adjective, _ in ENDS},
    ),
    *_mistake(
        "interval_swapped",
        "{answer} is for the mean of y. A new value has its own error too, which "
        "adds 1 under the root.",
        **{f"pi_{end}": f"ŷ {sign} t_crit s √leverage" for end, _, sign in ENDS},
        se_pred="se_mean",
    ),
    *_mistake(
        "interval_swapped",
        "{answer} is from the interval for one new value. For the mean, leave out the extra 1 "
        "under the root.",
        **{f"ci_mean_{end}": f"ŷ {sign} t_crit s √(1 + leverage)" for end, _, sign in ENDS},
    ),
)

# These replace the mistakes in t_crit where a question uses z.
MISTAKES_WITH_Z = (
    *_mistake(
        "t_for_z",
        "{answer} is from the t table. This question uses the normal distribution.",
        t_crit=_t_in_row(0),
    ),
    *_mistake(
        "one_tail",
        _ONE_TAILED,
        t_crit=Lookup("", ("tail",), lambda tail: z_quantile(1 - 2 * tail), "two_tails"),
    ),
    *_mistake(
        "two_tails",
        _TWO_TAILED,
        t_crit=Lookup("", ("tail",), lambda tail: z_quantile(1 - tail / 2), "one_sided"),
    ),
)
