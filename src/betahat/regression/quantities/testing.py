"""The ANOVA table, and a part's test: hypotheses, statistic, critical value, p and decision."""

from collections.abc import Callable, Iterator, Mapping
from fractions import Fraction

from betahat.notation.distributions import Distribution, chi2_quantile
from betahat.notation.errors import Undefined
from betahat.notation.rounding import rounded
from betahat.notation.values import Value, entries
from betahat.regression.kinds import DECISION, HYPOTHESES
from betahat.regression.quantity import (
    COUNT,
    Formula,
    Limit,
    Lookup,
    Quantity,
    Stage,
    detours,
    never_negative,
)

_SIDES = {
    "two_sided": "|{t}| > {t_crit}",
    "upper_tail": "{t} > {t_crit}",
    "lower_tail": "{t} < −{t_crit}",
}


Printed = Callable[[Mapping[str, Value]], list[Fraction]]


def as_tables_print(distribution: Distribution, area: Fraction) -> list[Fraction]:
    """The values that printed tables give for a quantile, the likeliest first."""
    places = (2, 3, 4) if distribution.family == "f" else (3, 2, 4)
    found = [rounded(each, p) for each in distribution.in_print(area) for p in places]
    # Many books have 1.65 for 1.645.
    twice_rounded = [rounded(found[0], 2)] if distribution.family == "normal" else []
    return [each for each in (*found, *twice_rounded) if each]


def printed_upper(family: str) -> Printed:
    """The printed values for a look-up whose inputs are the df, and then the area above."""

    def printed(known: Mapping[str, Value]) -> list[Fraction]:
        *degrees, tail = (entries(value)[0] for value in known.values())
        return as_tables_print(Distribution(family, tuple(degrees)), 1 - tail)

    return printed


def upper_quantile(family: str, *inputs: str, when: str = "") -> Lookup:
    """A look-up of a critical value, from the df and then the area above it."""

    def look_up(*values: Fraction) -> Fraction:
        if not (0 < values[-1] < Fraction(1, 2)):
            raise Undefined("There is no critical value at that level.")
        return Distribution(family, values[:-1]).quantile(1 - values[-1])

    shown = f"{Distribution(family).letter}({', '.join(f'{{{name}}}' for name in inputs)})"
    return Lookup(shown, inputs, look_up, when)


def p_values(family: str, *degrees: str) -> Iterator[Lookup]:
    """The look-ups of a p-value from t, or from z in its place."""

    def area(statistic: Fraction, *rest: Fraction) -> Fraction:
        side = int(rest[-1]) if rest[len(degrees) :] else 0
        return Distribution(family, rest[: len(degrees)]).beyond(statistic, side)

    variable = "T({df})" if degrees else "Z"
    for when, shown in (
        ("two_sided", f"2·P({variable} > |{{t}}|)"),
        ("upper_tail", f"P({variable} > {{t}})"),
        ("lower_tail", f"P({variable} < {{t}})"),
    ):
        yield Lookup(shown, ("t", *degrees, "side"), area, when)
    yield Lookup(f"2·P({variable} > |{{t_b1}}|)", ("t_b1", *degrees), area, "plain_test")


def _p_of_f(top: str, bottom: str, when: str) -> Lookup:
    def area(f: Fraction, *degrees: Fraction) -> Fraction:
        return Distribution("f", degrees).above(f)

    return Lookup(f"P(F({{{top}}}, {{{bottom}}}) > {{f}})", ("f", top, bottom), area, when)


P_OF_F = (
    _p_of_f("df_reg", "df", "on_df"),
    _p_of_f("df_lack", "df_pure", "lack_of_fit"),
    # With one predictor F is t², which serves where the slope's sign is not known.
    _p_of_f("df_reg", "df", "unsigned"),
)


def _is_beyond(t: Fraction, critical: Fraction, side: Fraction = Fraction(0)) -> Fraction:
    return Fraction((side * t if side else abs(t)) > critical)


BY_P = Lookup("{p} < {level}", ("p", "level"), lambda p, level: Fraction(p < level), "", "p")


def _critical_chi2(side: str, area_below: Callable[[Fraction], Fraction]) -> Quantity:
    def look_up(df: Fraction, tail: Fraction) -> Fraction:
        return chi2_quantile(area_below(tail), df)

    def printed(known: Mapping[str, Value]) -> list[Fraction]:
        value = look_up(*(entries(each)[0] for each in known.values()))
        return list(filter(None, (rounded(value, places) for places in (3, 2, 4))))

    shown = f"χ²({{df}}, {{interval_tail}} {'below' if side == 'lower' else 'above'})"
    return Quantity(
        f"chi2_{side}",
        f"chi2_{side}",
        f"the {side} critical value of χ²",
        Stage.INFERENCE,
        "Read the χ² table in the row for your degrees of freedom. χ² is not symmetric, so each "
        "tail has a value of its own.",
        (Lookup(shown, ("df", "interval_tail"), look_up),),
        spellings=("chi2",),
        words=("critical chi",),
        limit=Limit(lambda value: value > 0, "a critical value of χ² is above 0"),
        printed=printed,
        table="chisq",
    )


K = Quantity(
    "k",
    "k",
    "the number of coefficients, intercept included",
    Stage.ANOVA,
    "Count the predictors, and add one for the intercept.",
    ("predictors + 1", Formula("df_reg + 1", when="whole_model"), "n − df"),
    exact=True,
    limit=COUNT,
    bound=("fit",),
)

ANOVA = (
    Quantity(
        "df_total",
        "df_total",
        "the total degrees of freedom",
        Stage.ANOVA,
        "SST is measured from the mean, which uses up one point.",
        (Formula("n − 1", when="intercept"),),
        exact=True,
        limit=COUNT,
    ),
    Quantity(
        "df_reg",
        "df_reg",
        "the numerator's degrees of freedom",
        Stage.ANOVA,
        "Count the coefficients that are being tested. The intercept is not one of them.",
        (Formula("k − 1", when="whole_model"), Formula("df_reduced − df", when="nested")),
        spellings=("df1", "df regression", "df model"),
        exact=True,
        limit=COUNT,
        bound=("comparison",),
        words=("df",),
    ),
    Quantity(
        "ms_reg",
        "MSR",
        "the regression mean square",
        Stage.ANOVA,
        "A mean square is a sum of squares over its degrees of freedom.",
        (Formula("ss_reg/df_reg", when="whole_model"),),
        spellings=("MSR", "MS reg", "MS regression", "MSM", "MS model"),
        limit=never_negative("a mean square is never negative"),
    ),
    Quantity(
        "r2_adj",
        "r2_adj",
        "the adjusted r²",
        Stage.ANOVA,
        "Plain r² never falls when a predictor is added. This compares mean squares, so it can.",
        ("1 − (1 − r2)(n − 1)/df", "1 − s2/(SST/(n − 1))"),
        spellings=("adj r2", "adjusted r2"),
        label="adjusted r²",
        limit=Limit(lambda value: value <= 1, "adjusted r² is never above 1"),
        is_a_share=True,
        words=("bar r2",),
    ),
    Quantity(
        "f",
        "F",
        "the F statistic",
        Stage.INFERENCE,
        "F compares the variation explained, for each predictor tested, with the error variance.",
        (
            Formula("ss_reg/((k − 1) s2)", when="whole_model"),
            Formula("ms_reg/s2", when="whole_model", when_asked="ms_reg"),
            Formula("t_b1²", when="whole_model one_predictor"),
            Formula("(r2/(k − 1))/((1 − r2)/df)", when="whole_model"),
            Formula("((sse_reduced − SSE)/df_reg)/(SSE/df)", when="nested"),
            Formula("(ss_extra/df_reg)/s2", when="nested", when_asked="ss_extra"),
            Formula("((r2 − r2_reduced)/df_reg)/((1 − r2)/df)", when="nested"),
            *detours("((sse_reduced − SSE)/df_reg)/s2", when="nested"),
            Formula("(ss_lack/df_lack)/(ss_pure/df_pure)", when="lack_of_fit"),
            Formula("ms_lack/ms_pure", when="lack_of_fit", when_asked="ms_lack"),
        ),
        spellings=("F stat", "f_df"),
        limit=never_negative("F is a ratio of two variances, so it is never negative"),
        bound=("comparison",),
        words=("statistic",),
    ),
)

TEST = (
    # Its method is made for each test.
    Quantity(
        "hypotheses",
        "hypotheses",
        "the hypotheses",
        Stage.TEST,
        "Hypotheses are about the population's value, so they carry no hat. H₀ has the equality, "
        "and H₁ is what the question asks you to find evidence for.",
        (),
        bound=("tested",),
        task="State the hypotheses for a test of whether {claim}",
        label="hypotheses",
        kind=HYPOTHESES,
        exact=True,
    ),
    Quantity(
        "t",
        "t",
        "the test statistic",
        Stage.TEST,
        "t counts how many standard errors the estimate lies from the value in H₀.",
        (
            Formula("(estimate − null)/se_estimate", when="tests_an_estimate"),
            Formula("t_estimate", when="usual_t"),
            Formula("r √df/√(1 − (r)²)", when="tests_r"),
            Formula("t_b1", when="tests_r"),
        ),
        spellings=("t stat", "t obs", "t calc"),
        task="Find t, the statistic for a test of whether {claim}",
        needs="t_test",
        words=("statistic",),
    ),
    Quantity(
        "t_crit",
        "t_crit",
        "the critical value of t",
        Stage.TEST,
        "Read the t table in the row for your degrees of freedom. An interval or a two-sided test "
        "splits the chance left over between two tails. A one-sided test puts it all in one.",
        (upper_quantile("t", "df", "tail"),),
        spellings=("t", "t crit", "t critical", "critical value", "t star", "tc", "t table"),
        limit=Limit(lambda t: t > 0, "this critical value is in the upper tail, so it is above 0"),
        printed=printed_upper("t"),
        table="t",
        is_unsigned=True,
    ),
    Quantity(
        "t_interval",
        "t_interval",
        "the critical value of t for an interval",
        Stage.TEST,
        "An interval has two tails, whichever way the test goes.",
        (upper_quantile("t", "df", "interval_tail"),),
        bound=("is_normal",),
        limit=Limit(lambda t: t > 0, "the critical value is given as a positive number"),
        printed=printed_upper("t"),
        table="t",
        needs="two_levels",
        like="t_crit",
        words=("t", "critical", "critical t"),
    ),
    Quantity(
        "r_crit",
        "r_crit",
        "the critical value of r",
        Stage.TEST,
        "Read it from a table of correlations, or find the r whose t is the critical t.",
        ("t_crit/√(t_crit² + df)",),
        spellings=("r crit",),
        limit=Limit(lambda r: 0 < r < 1, "this critical value lies between 0 and 1"),
        needs="tests_r",
        is_unsigned=True,
        like="t_crit",
        words=("critical",),
    ),
    Quantity(
        "f_crit",
        "F_crit",
        "the critical value of F",
        Stage.TEST,
        "The column is the numerator's degrees of freedom, and the row the denominator's. Only a "
        "large F counts against H₀, so the whole level goes in the upper tail.",
        (
            upper_quantile("f", "df_reg", "df", "level", when="on_df"),
            upper_quantile("f", "df_lack", "df_pure", "level", when="lack_of_fit"),
        ),
        spellings=("F crit", "F critical", "F table", "critical value", "f_df"),
        limit=Limit(lambda f: f > 0, "a critical value of F is above 0"),
        printed=printed_upper("f"),
        table="f",
        needs="f_test",
        words=("f",),
    ),
    # Its method is made from the author's own test.
    Quantity(
        "critical",
        "critical",
        "the critical value",
        Stage.TEST,
        "Read it from the table of the statistic's distribution. A two-sided test splits the level "
        "between two tails, and a one-sided test puts it all in one.",
        (),
        needs="own_test",
        like="t_crit",
        bound=("significance", "tested"),
    ),
    _critical_chi2("lower", lambda tail: tail),
    _critical_chi2("upper", lambda tail: 1 - tail),
    Quantity(
        "p",
        "p",
        "the p-value",
        Stage.TEST,
        "p is the chance, if H₀ is true, of a statistic at least this far out in the direction of "
        "H₁. With tables, find the two entries that it lies between, as in 0.01 < p < 0.025.",
        (*p_values("t", "df"), *P_OF_F),
        bound=("is_normal",),
        spellings=("p value", "p val"),
        task="Find the p-value, or the table's two tail areas that it lies between",
        limit=Limit(lambda p: 0 <= p <= 1, "a probability lies between 0 and 1"),
        enough_places=3,
        is_a_share=True,
    ),
    Quantity(
        "decision",
        "decision",
        "the decision of the test",
        Stage.TEST,
        "Reject H₀ when the statistic lies beyond the critical value, in the direction of H₁. That "
        "is just when p is below the level.",
        (
            *(
                Lookup(shown, ("t", "t_crit", "side"), _is_beyond, when, when_asked="t_crit")
                for when, shown in _SIDES.items()
            ),
            Lookup("|{t_b1}| > {t_crit}", ("t_b1", "t_crit"), _is_beyond, "plain_test", "t_crit"),
            Lookup(
                "{r} is beyond {r_crit}", ("r", "r_crit", "side"), _is_beyond, "tests_r", "r_crit"
            ),
            Lookup("{f} > {f_crit}", ("f", "f_crit"), _is_beyond, "f_test", "f_crit"),
            BY_P,
        ),
        spellings=("conclusion",),
        task="Test at the {level}% level whether {claim}",
        kind=DECISION,
        exact=True,
        bound=("significance",),
    ),
)

# Asking for any of these shows that t_crit is for a test, and not only for an interval.
SHOWS_A_T_TEST = frozenset(("hypotheses", "t", "t_crit", "r_crit", "p", "decision"))
# The steps that an author's own test works out, and those that it gives a meaning to or refuses.
MADE_BY_OWN_TEST = frozenset(("critical", "p", "decision"))
TAKEN_BY_OWN_TEST = MADE_BY_OWN_TEST | {"hypotheses"}
