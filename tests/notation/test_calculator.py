"""What typed arithmetic comes to, where it stops, and how numbers are rounded and shown."""

import math
from fractions import Fraction

import pytest
from scipy import stats

from betahat.notation.distributions import Distribution
from betahat.notation.errors import Unreadable
from betahat.notation.evaluate import Calculator
from betahat.notation.render import in_full, matrix_rows, show
from betahat.notation.rounding import Precision
from betahat.notation.values import Matrix
from betahat.regression.language import BETA


def worked_out(text):
    reading = BETA.readings(text, lists="[" in text)[0]
    return Calculator().result(reading.chains[0].links[0])


def short(text):
    return text[:24] if isinstance(text, str) else None


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("12.5%", "1/8"),
        ("(20 + 5)%", "1/4"),
        ("--3", "3"),
        ("3 squared", "9"),
        ("2⁻²", "1/4"),
        ("27^(2/3)", "9"),
        ("0^(1/3)", "0"),
        ("4^1.5", "8"),
        ("log(1000)", "3"),
        ("abs(-2,5)", "5/2"),
        ("qt(0.5, 7)", "0"),
        ("pchisq(0, 3)", "0"),
        ("pf(-1, 3, 4)", "0"),
        ("pnorm(-60)", "0"),
        ("1,234", "1234"),
        ("0,234", "0.234"),
        ("1234,567", "1234.567"),
        ("2.5e−2", "1/40"),
        ("7 ÷ 2 ✕ 4", "14"),
        ("2 x -3", "-6"),
        ("2 x √9", "6"),
        ("⇒ 5,", "5"),
        ("[1, 2, 3] * [4, 5, 6]", "32"),
        ("1e100", "1e100"),
        ("1e-100", "1e-100"),
        ("9" * 100, "9" * 100),
        ("(" * 30 + "7" + ")" * 30, "7"),
        ("7".ljust(1000), "7"),
        (" + ".join(["pnorm(0)"] * 4), "2"),
    ],
    ids=short,
)
def test_a_number_is_worked_out_exactly(text, value):
    assert worked_out(text) == Fraction(value)


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("e^3", math.exp(3)),
        ("exp(700)", math.exp(700)),
        ("qt(0.975,10)", stats.t.ppf(0.975, 10)),
        ("pt(2, 1)", stats.t.cdf(2, 1)),
        ("pchisq(1, 1)", stats.chi2.cdf(1, 1)),
        ("qnorm(1e-9)", stats.norm.ppf(1e-9)),
    ],
)
def test_a_function_has_its_usual_value(text, value):
    assert float(worked_out(text)) == pytest.approx(value, rel=1e-10)


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("[1 2; 3 4]^-1", "[[−2, 1], [1.5, −0.5]]"),
        ("[1 2; 3 4]^2", "[[7, 10], [15, 22]]"),
        ("[1 1; 0 1]^8", "[[1, 8], [0, 1]]"),
        ("[1 2; 3 4]ᵀ", "[[1, 3], [2, 4]]"),
        ("[1 2; 3 4] * [5; 6]", "[17, 39]"),
        ("[1 2; 3 4]/2", "[[0.5, 1], [1.5, 2]]"),
        ("[5, 7] - [1, 2]", "[4, 5]"),
        ("[1 -2]", "[1, −2]"),
        ("5 ± 2", "[3, 7]"),
        ("±2", "[−2, 2]"),
    ],
)
def test_a_matrix_is_worked_out(text, shown):
    assert show(worked_out(text)) == shown


TOO_BIG = "That is far bigger than anything in this working. Check the powers."
TOO_LONG = "A number may have 100 digits and a power of ten up to that."


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1/(2 - 2)", "That divides by zero."),
        ("0^-1", "That divides by zero."),
        ("sqrt(-0.01)", "A negative number has no square root."),
        ("(-1/8)^(1/3)", "A negative number has no fractional power."),
        ("ln(0)", "Only a number above 0 has a logarithm."),
        ("ln(x)", "ln needs a number here."),
        ("exp(701)", TOO_BIG),
        ("exp(-701)", TOO_BIG),
        ("2^20000", TOO_BIG),
        ("2^5000 * 2^5000 * 2^5000", TOO_BIG),
        ("x^8 * x", TOO_BIG),
        ("x^9", "That power cannot be used here."),
        ("x^1.5", "That power cannot be used here."),
        ("2^x", "A power should be a number."),
        ("1/x", "Divide only by a number here."),
        ("[1, x]", "Each entry of a matrix should be a number."),
        ("[1, 2] + x", "Those parts cannot be combined like that."),
        ("[1, 2] + [1, 2, 3]", "Only matrices of one shape can be added."),
        ("[1 2; 3 4] * [1; 2; 3]", "These matrices do not have the right shapes to be multiplied."),
        ("[1 2; 2 4]^-1", "This matrix has no inverse."),
        ("qt(1, 5)", "A quantile needs a probability between 0 and 1."),
        ("qnorm(0)", "A quantile needs a probability between 0 and 1."),
        ("qt(0.9, 0)", "There is no critical value for these degrees of freedom."),
        ("qchisq(0.9, 0)", "There is no critical value for these degrees of freedom."),
        ("pchisq(2, 0)", "There is no tail area for these degrees of freedom."),
        ("pf(2, 0, 5)", "There is no tail area for these values."),
        ("pf(2, 5, 0)", "There is no tail area for these values."),
        ("sum(x + 1)", "That sum cannot be worked out here. Type its value."),
        ("dSSE/db0", "A derivative belongs in a proof. This step wants a value."),
    ],
)
def test_arithmetic_with_no_value_says_why(text, message):
    with pytest.raises(Unreadable) as refusal:
        worked_out(text)
    assert refusal.value.message == message


@pytest.mark.parametrize(
    ("text", "position", "message"),
    [
        ("", 0, "There is nothing to read yet."),
        ("1 + (2", 4, "This bracket is never closed."),
        ("1 + 2)", 5, "This bracket closes nothing. Add its opening one."),
        ("(1 + 2]", 6, "This bracket should be )."),
        ("1 + * 2", 4, "“*” cannot come here. A number or a name is missing."),
        ("1 +", 3, "Something is missing after “+”."),
        ("12 34", 3, "Two numbers stand side by side. Put +, −, × or / between them."),
        ("2, 4", 3, "Give one value here. A decimal comma has no space after it: 2,4"),
        ("1 + 1.2.3", 4, "1.2.3 is not a number. Check its points and commas."),
        ("1 @ 2", 2, "Cannot read @ here. Use numbers, + − * / ^ and ( )."),
        ("1\u200b @ 2", 3, "Cannot read @ here. Use numbers, + − * / ^ and ( )."),
        (r"1 + \oint", 4, r"Cannot read \oint here. Use numbers, + − * / ^ and ( )."),
        ("1 < 2", 2, "Write an inequality with >, the larger side first."),
        ("|2|", 0, "Leave out the bars, and give the value with its sign."),
        ("2 + intercpt", 4, "“intercpt” is not a name used here. Did you mean intercept?"),
        ("qt(0.9)", 0, "Write qt as in qt(0.975, 3)."),
        ("pf(2, 3)", 0, "Write pf as in pf(2.5, 3, 12)."),
        ("2 + dSSE/2", 4, "Write a derivative as dSSE/db0 or ∂SSE/∂β₀."),
        ("[1 2; 3]", 1, "Every row needs the same number of entries."),
        ("1e101", 0, TOO_LONG),
        ("1e-325", 0, TOO_LONG),
        ("9" * 101, 0, TOO_LONG),
        ("(" * 31 + "7" + ")" * 31, 30, "Brackets may go 30 deep."),
        ("7".ljust(1001), 1000, "A line may have 1,000 characters."),
        ("[1, 2]".ljust(4001), 4000, "A line may have 4,000 characters."),
        ("+".join(["pnorm(0)"] * 5), 36, "A line may use 4 distribution functions."),
    ],
    ids=short,
)
def test_text_that_cannot_be_read_is_told_where_and_why(text, position, message):
    with pytest.raises(Unreadable) as refusal:
        worked_out(text)
    assert (refusal.value.position, refusal.value.message) == (position, message)


FIGURES, DECIMALS = Precision(3), Precision(2, counts_decimals=True)


@pytest.mark.parametrize(
    ("precision", "value", "right", "wrong"),
    [
        (FIGURES, "2/3", "0.667 0.6667 0.6666 2/3", "0.666 0.67 0.6668 -0.667 667/999"),
        (FIGURES, "-2/3", "-0.667 -0.6666", "-0.666 0.667"),
        (FIGURES, "1.235", "1.23 1.24", "1.22 1.25 1.2"),
        (FIGURES, "12367", "12400 12370 12360", "12300 12000 12368"),
        (FIGURES, "9.996", "10 9.996", "9.99 10.01"),
        (FIGURES, "1.0049", "1 1.005 1.004", "1.01"),
        (FIGURES, "0", "0", "0.0001"),
        (DECIMALS, "123.456", "123.46 123.456", "123.45 123.5 123"),
        (DECIMALS, "0.004", "0 0.004", "0.01"),
        (DECIMALS, "0.006", "0.01", "0"),
    ],
)
def test_a_number_fits_if_rounded_as_asked_or_cut_off_later(precision, value, right, wrong):
    tried = [*right.split(), *wrong.split()]
    fitting = [each for each in tried if precision.fits(Fraction(each), Fraction(value))]
    assert fitting == right.split()


@pytest.mark.parametrize(
    ("value", "shown", "whole"),
    [
        ("2/3", "0.666666…", "2/3"),
        ("-200/3", "−66.6666…", "−200/3"),
        ("1/3000", "0.000333333…", "1/3000"),
        ("10000000/3", "3333333.3…", "10000000/3"),
        ("1.23456789", "1.23456789", "1.23456789"),
        ("1.234567891", "1.23456…", "1.234567891"),
        ("1234567.8912", "1234567.8912", "1234567.8912"),
        ("1234567.89123", "1234567.8…", "1234567.89123"),
        ("-1300", "−1300", "−1300"),
    ],
)
def test_a_value_is_cut_off_only_if_it_is_long(value, shown, whole):
    assert (show(Fraction(value)), in_full(Fraction(value))) == (shown, whole)


def test_a_tall_matrix_has_its_columns_in_line():
    matrix = Matrix.of(map(Fraction, row) for row in [(1, 200), (-30, 4), (5, 6)])
    assert matrix_rows(matrix) == ("⎡   1  200 ⎤", "⎢ −30    4 ⎥", "⎣   5    6 ⎦")


@pytest.mark.parametrize(
    ("df", "rows"),
    [
        (29, [29]),
        (30, [30]),
        (31, [30, 31, 35, 40]),
        (40, [40]),
        (50, [40, 50, 60]),
        (110, [60, 100, 110, 120]),
        (121, [120, 121, 1000, math.inf]),
    ],
)
def test_a_t_that_tables_skip_may_come_from_the_rows_beside_it(df, rows):
    found = Distribution("t", (Fraction(df),)).in_print(Fraction(1, 40))
    assert sorted(map(float, found)) == pytest.approx(stats.t.ppf(0.025, rows))


def test_an_f_that_tables_skip_leads_with_its_own_row_and_then_the_nearest():
    found = Distribution("f", (Fraction(2), Fraction(45))).in_print(Fraction(19, 20))
    assert [*map(float, found)] == pytest.approx(stats.f.ppf(0.95, 2, [45, 40, 60]))
