"""Critical values of Student's t, to 20 figures."""

from fractions import Fraction
from functools import lru_cache

from betahat.notation.errors import Undefined

FIGURES = 20
# Printed tables list every df up to 30, and then only some of these.
_TABLE_ROWS = ((30, 40, 60, 120), (30, 35, 40, 45, 50, 60, 70, 80, 90, 100, 120, 1000))


def z_quantile(probability: Fraction) -> Fraction:
    from statistics import NormalDist

    return Fraction(NormalDist().inv_cdf(float(probability)))


@lru_cache(maxsize=256)
def t_quantile(probability: Fraction, df: Fraction) -> Fraction:
    """The t that has this much of the distribution below it, for a probability over a half."""
    import mpmath

    if not 1 <= df <= 10**7 or probability <= Fraction(1, 2):
        raise Undefined("There is no critical value for these degrees of freedom.")
    with mpmath.workdps(FIGURES + 10):
        v = mpmath.mpf(df.numerator) / df.denominator
        tail = 1 - mpmath.mpf(probability.numerator) / probability.denominator
        peak = 1 / (mpmath.sqrt(v) * mpmath.beta(v / 2, 0.5))
        # The tail is convex and z lies below t, so Newton's steps rise to the root and never past.
        t, step = mpmath.mpf(float(z_quantile(probability))), mpmath.inf
        while abs(step) > t * mpmath.mpf(10) ** (-FIGURES // 2 - 1):
            middle = 2 * t * peak * mpmath.hyp2f1(0.5, (v + 1) / 2, 1.5, -t * t / v)
            step = ((1 - middle) / 2 - tail) / (peak * (1 + t * t / v) ** (-(v + 1) / 2))
            t += step
        return Fraction(mpmath.nstr(t, FIGURES))


def printed_quantiles(probability: Fraction, df: Fraction) -> list[Fraction]:
    """The exact quantile, and those of the rows either side where a table skips this df."""
    found = [t_quantile(probability, df)]
    for rows in _TABLE_ROWS:
        if df > rows[0] and df not in rows:
            above = [row for row in rows if row > df]
            found.append(t_quantile(probability, Fraction(max(r for r in rows if r < df))))
            found.append(
                t_quantile(probability, Fraction(above[0])) if above else z_quantile(probability)
            )
    return list(dict.fromkeys(found))
