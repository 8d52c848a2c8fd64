"""How a line is shown while it is typed, and how an answer to a prompt is read."""

import pytest
from support import first_answer, problem

from betahat.marking.preview import comes_to
from betahat.notation.errors import Unreadable
from betahat.regression.language import BETA

# Invented. Sxx 30, Sxy 63, ŷ = 1.6 + 2.1x, t 6.397, p 0.00774, and the slope is in (1.055, 3.145).
FIT = problem("""
x: [1, 2, 4, 5, 8]
y: [3, 7, 8, 14, 18]
at: 5
ask: [line, residual, hypotheses, t_crit, p, decision, ci_b1_low, ci_b1_high]
""")
TWO_PREDICTORS = problem("""
x: {rain: [1, 2, 3, 4, 5, 6], sun: [2, 1, 4, 3, 7, 5]}
y: [5, 6, 12, 11, 19, 16]
ask: line
""")


def shown(text, step="", paper=FIT):
    return str(first_answer(paper).preview(text, step))


def reply(step, text):
    marked = first_answer(FIT).write(text, step).marked
    return marked.verdict, marked.feedback


@pytest.mark.parametrize(
    ("text", "step", "expected"),
    [
        ("110 - 80", "sxx", "110 − 80  →  30"),
        ("31", "sxx", "31"),
        ("-31", "sxx", "−31"),
        ("Sxx = 110 - 70", "", "Sxx = 110 − 70  →  40"),
        ("Sxx = 110 - 70 = 41", "", "Sxx = 110 − 70 = 41"),
        ("So I get Sxx = 5*6", "", "Sxx = 5 × 6  →  30"),
        ("n = 5, Sxy = 9*7", "", "Sxy = 9 × 7  →  63"),
        ("Sxy/Sxx", "b1", "Sxy/Sxx"),
        ("1.6 + 2.1x", "line", "1.6 + 2.1x"),
        ("1/3", "b1", "1/3  →  0.333333…"),
        ("1,234", "sxx", "1234   or   1.234"),
        ("b = 2.1", "", "b = 2.1"),
        ("b = 1.6", "", "b = 1.6"),
        ("H0: β = 0, H1: β > 0", "hypotheses", "H0: β = 0, H1: β > 0"),
        ("we might reject H0", "decision", "It is not clear what is decided"),
        ("so H0 is rejected", "decision", "reject H₀"),
        ("H0 stands", "", "do not reject H₀"),
        ("p < 0.01", "", "p is between 0 and 0.01"),
        ("more than 0.1", "p", "p is between 0.1 and 1"),
        ("0.02 to 0.05", "p", "p is between 0.02 and 0.05"),
        ("First the sums", "", " "),
        ("12", "decision", " "),
        ("so we have Sxx = 3 + * 4", "", " "),
    ],
)
def test_a_preview_shows_the_reading_and_never_the_answer(text, step, expected):
    assert shown(text, step) == expected


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("b1 = 2 or 3", "Give one answer."),
        ("Sxx = 3 thousand", "Give the number in full, without “thousand”."),
        ("Sxx = (3 + 4", "never closed"),
        ("Sxx = 3/0", "zero"),
    ],
)
def test_a_preview_says_why_a_line_cannot_be_read(text, message):
    with pytest.raises(Unreadable, match=message):
        shown(text)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("y = 4 + 2 rain - 3 sun", "ŷ = 4 + 2 rain − 3 sun"),
        ("y = 4 - 3 sun + 2 rain", "ŷ = 4 + 2 rain − 3 sun"),
        ("y = 4 - 3 x2 + 2 x1", "ŷ = 4 + 2 rain − 3 sun"),
    ],
)
def test_a_preview_puts_an_equations_terms_in_the_order_of_the_fit(text, expected):
    assert shown(text, "line", TWO_PREDICTORS) == expected


def test_a_preview_has_three_more_figures_than_are_asked_for():
    fine = problem("given: {sxx: 3, sxy: 1}\nask: b1\nprecision: {figures: 6}")
    assert shown("1/3", "b1", fine) == "1/3  →  0.333333333…"


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("Sxx = 110 - 80", "30"),
        ("b1 = Sxy/Sxx = 63/30", "2.1"),
        ("Sxx = 30", ""),
        ("b1 = Sxy/Sxx", ""),
        ("Sxx = 2*1,234", ""),
        ("Sxx = 110 -", ""),
    ],
)
def test_arithmetic_is_worked_out_only_if_it_has_one_value(text, value):
    assert comes_to(BETA, text) == value


@pytest.mark.parametrize(
    ("step", "text"),
    [
        ("sxx", "I make it 30"),
        ("sxx", "30."),
        ("sxx", "30 # from my table"),
        ("sxx", "n = 5, Sxx = 30"),
        ("df", "n - 2, so 3"),
        ("b1", "63/30 → 2.1"),
        ("y_hat", "at x = 5 it is 12.1"),
        ("y_hat", "ŷ(5) = 12.1"),
        ("residual", "e(5) = 1.9"),
        ("line", "2.1x + 1.6 = y"),
        ("t_crit", "±3.182"),
        ("ci_b1_low", "(1.055, 3.145)"),
        ("ci_b1_high", "(1.055, 3.145)"),
        ("p", "between 0.005 and 0.01"),
        ("p", "less than 0.01"),
        ("p", "0.008"),
        ("decision", "yes"),
        ("hypotheses", "H0: β = 0; H1: β ≠ 0"),
    ],
)
def test_a_right_answer_to_a_prompt_needs_no_name(step, text):
    assert reply(step, text) == ("correct", "")


@pytest.mark.parametrize(
    ("step", "text", "advice"),
    [
        ("sxx", "30 or 31", "Give one answer."),
        ("sxx", "first 30 and then 31", "Give one answer."),
        ("sxx", "no idea", "Give its value."),
        ("sxx", "Sxx > 29", "That is a comparison. Give the value itself."),
        ("sxx", "[30, 31]", "This step is a single number."),
        ("b1", "b1 + 0", "That formula has this step in it. Give its value."),
        ("b1", "Sxy/(Sxx - 7)", "Put in the number for every name, so that it can be marked."),
        ("xtx", "5", "This step is 2 × 2, with ; between rows, as in [1 2; 3 4]."),
        ("line", "ŷ = 1.6 + 2.1x + e", "The fitted line has no error term. Leave it out."),
        ("sxx", "Sxx" + " = 30" * 21, "A chain of = signs may have 20 links."),
    ],
)
def test_what_is_no_answer_to_a_prompt_is_queried(step, text, advice):
    assert reply(step, text) == ("unreadable", advice)


@pytest.mark.parametrize(
    ("step", "text", "verdict", "feedback"),
    [
        ("sxx", "Sxx" + " = 30" * 20, "correct", ""),
        ("hypotheses", "H0: β = 0", "almost", "Give H0 and H1 together."),
        ("b1", "Sxy/Sxx", "almost", "That formula is right. Now put the numbers in."),
        ("b1", "Sxy/(Sxx - 1)", "wrong", "That formula does not give this step."),
        ("b1", "-2.1", "wrong", "The digits are right, but check the sign."),
        ("b1", "21", "wrong", "The digits are right, but check the decimal point."),
        ("sxx", "110 - 70 = 30", "wrong", "110 − 70 does not come to 30."),
        (
            "sum_xy",
            "260",
            "almost",
            "Nearly. Give this one exactly, as later steps magnify any rounding.",
        ),
        (
            "line",
            "y = 1.6 + 2.1x^2",
            "wrong",
            "That is not a straight line. It should read ŷ = a number + a number × x.",
        ),
        (
            "xty",
            "[50, 263, 1]",
            "wrong",
            "That is the wrong size. This step is a list of 2 numbers, such as [1, 2].",
        ),
    ],
)
def test_an_answer_to_a_prompt_is_told_what_it_lacks(step, text, verdict, feedback):
    assert reply(step, text) == (verdict, feedback)


def test_an_x_that_has_no_value_cannot_stay_in_a_number():
    answer = first_answer(problem("given: {sxx: 30, sxy: 63}\nask: b1"))
    said = "This step is a number, so x and y cannot stay in it. For times, use *."
    assert answer.write("2.1x", "b1").marked.feedback == said
