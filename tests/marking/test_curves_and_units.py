"""A fit given as its curve, and an amount given in other units. All the data are invented."""

import pytest
from support import bundled, first_answer, problem

from betahat.answers.marking import mark_text

# By NumPy's polyfit, ln y = 3.3729 + 0.45495x, so y = 29.16e^(0.45495x) = 29.16 × 1.5761^x.
GROWTH = "x: [1, 2, 3, 4, 5, 6]\ny: [46, 71, 118, 176, 290, 441]\n"
BY_LN = problem(f"{GROWTH}fit: ln(y) on x\nparts: [{{ask: line}}, {{ask: y_back, at: 7.5}}]")
BY_LOG = problem(f"{GROWTH}fit: log(y) on x\nparts: [{{ask: line}}, {{ask: y_back, at: 7.5}}]")
# These lie on y = 3x².
POWER = problem("x: [1, 2, 4, 5]\ny: [3, 12, 48, 75]\nfit: ln(y) on ln(x)\nask: line")


def last_of(paper, text):
    return mark_text(paper, text).lines[-1].marked


@pytest.mark.parametrize(
    ("paper", "curve", "verdict"),
    [
        (BY_LN, "y = 29.2e^(0.455x)", "correct"),
        (BY_LN, r"y = 29.08 \times 1.58^{x}", "correct"),
        (BY_LN, "yhat = 29.2*exp(0.455x)", "correct"),
        (BY_LN, "y = exp(3.37 + 0.455x)", "correct"),
        (BY_LOG, "y = 29.2(1.576)^x", "correct"),
        (BY_LN, "y = 29.2 exp(0.455x)", "correct"),
        (BY_LN, "y = 29.2 e^{0.455 x}", "correct"),
        (BY_LN, "y = 29.2e^0.455x", "correct"),
        (BY_LN, "y = 29.2 × 1.576ˣ", "correct"),
        (bundled("yeast-flask"), "count = 29.2e^(0.455 time)", "correct"),
        (POWER, "y = 3x^2", "correct"),
        (BY_LN, "y = 29.2(1.6)^x", "almost"),
        (BY_LN, "y = 3.37e^(0.455x)", "wrong"),
        (BY_LN, "y = 29.2(1.59)^x", "wrong"),
        (BY_LN, "y = 29.2(0.455)^x", "wrong"),
        (POWER, "y = 1.10x^2", "wrong"),
        (BY_LN, "y = 3.37e^(0.455x) = 29.2e^(0.455x)", "wrong"),
    ],
)
def test_a_curve_is_marked_as_the_line_that_its_log_is(paper, curve, verdict):
    in_a_script, at_the_prompt = last_of(paper, curve), first_answer(paper).write(curve, "line")
    assert (in_a_script.verdict, in_a_script.step) == (verdict, "line")
    assert at_the_prompt.marked.verdict == verdict


def test_a_wrong_curve_is_shown_as_a_line_and_does_not_undo_a_right_one():
    script = mark_text(BY_LN, "ln y = 3.37 + 0.455x\ny = 3.37e^(0.455x)")
    assert "gives ln(y) = 1.21 + 0.455x, which is not" in script.lines[1].marked.feedback
    assert script.parts[0].scores["line"].earned == 1
    assert "It has full marks, but a slip" in mark_text(POWER, "y = 3x^2\ny = 2x^3").parts[0].review


def test_a_curve_follows_from_a_slip_in_the_slope():
    working = "xbar = 3.5\nybar = 4.965\nb1 = 0.5\nb0 = 3.215\ny = 24.9e^(0.500x)"
    assert last_of(BY_LN, working).verdict == "carried"


@pytest.mark.parametrize(
    ("paper", "line", "code"),
    [
        (BY_LN, "(b) y = 3.37e^(0.455*7.5) = 102", "intercept_not_turned_back"),
        (BY_LN, "(b) 6.10e6", "wrong_base"),
        (BY_LOG, "(b) 19.0", "wrong_base"),
        (BY_LOG, "intercept = 3.37", "wrong_base"),
    ],
)
def test_a_slip_with_logs_is_a_named_mistake(paper, line, code):
    assert last_of(paper, line).mistakes == (code,)


@pytest.mark.parametrize(
    ("unit", "line", "verdict"),
    [
        ("hundreds", "prediction = 1175", "correct"),
        ("thousands of pounds", "prediction = 2 + 1.5 × 6.5 = 11750", "correct"),
        ("£000", "prediction = 2000 + 1500 × 6.5 = 11750", "correct"),
        ("thousands of pounds", "prediction = 1175", "wrong"),
        ("thousands of pounds", "slope = 1500", "wrong"),
        ("cases per thousand", "prediction = 11750", "wrong"),
        ("pounds", "prediction = 11750", "wrong"),
        ("thousands of persons", "prediction = 11750", "correct"),
        ("hundredths of a second", "prediction = 1175", "wrong"),
        ("tens of thousands", "prediction = 11750", "wrong"),
        ("hundreds of thousands", "prediction = 1175", "wrong"),
        ("£ at 2000 prices", "prediction = 11750", "wrong"),
        ("£’000", "prediction = 11750", "correct"),
        ("US$ thousands", "prediction = 11750", "correct"),
        ("units of £1000", "prediction = 11750", "correct"),
        ("units of £10,000", "prediction = 11750", "wrong"),
        ("thousands", "prediction = 11.75 (thousands) = £11750", "correct"),
        ("thousands", "prediction = 11750 thousand", "wrong"),
        ("thousands of pounds", "we predict 11750 thousands of pounds", "wrong"),
        ("thousands", "prediction = 2 + 1.5 × 7.5 = 11.75 thousand", "wrong"),
    ],
)
def test_an_amount_may_be_given_in_full_where_y_is_counted_in_hundreds(unit, line, verdict):
    paper = problem(f"y_unit: {unit}\nx: [0, 2, 4]\ny: [2, 5, 8]\nat: 6.5\nask: y_hat")
    assert last_of(paper, line).verdict == verdict


def test_a_result_may_be_followed_by_itself_in_other_units():
    paper = problem("y_unit: minutes\ngiven: {b0: 50, b1: 7}\nat: 12\nask: y_hat")
    assert last_of(paper, "50 + 7*12 = 134 min (2 h 14 min)").step == "y_hat"


def test_a_dictated_line_keeps_its_intercept():
    paper = problem("x: [0, 2, 4]\ny: [2, 5, 8]\nask: line")
    assert last_of(paper, "The line is y equals 2 plus 1.5 x").verdict == "correct"


@pytest.mark.parametrize("unit", ["per day", "per extra day", "per unit x"])
def test_the_predictors_name_after_per_is_a_unit(unit):
    paper = problem("x_name: day\nx: [0, 2, 4]\ny: [2, 5, 8]\nask: b1")
    assert last_of(paper, f"b1 = 12/8 = 1.5 {unit}").verdict == "correct"


@pytest.mark.parametrize("label", ["ln y", "v"])
def test_a_curve_is_not_the_line_if_it_is_set_equal_to_the_log(label):
    assert not mark_text(BY_LN, f"{label} = 29.2e^(0.455x)").parts[0].scores["line"].earned


def test_a_curve_answers_the_part_that_it_is_under():
    parts = "parts: [{ask: line, fit: ln(y) on x}, {ask: line, fit: log(y) on x}]"
    script = mark_text(problem(GROWTH + parts), "(b) y = 29.2(1.576)^x")
    assert [part.scores["line"].earned for part in script.parts] == [0, 1]


def test_a_log_is_not_in_thousands_and_a_log_log_slope_has_no_base():
    paper = problem(f"{GROWTH}y_unit: thousands\nfit: ln(y) on x\nat: 7.5\nask: y_hat")
    assert last_of(paper, "yhat = 6785").verdict == "wrong"
    assert last_of(POWER, "b1 = 0.869").mistakes == ()


@pytest.mark.parametrize("step", ["", "line"])
def test_a_curve_is_previewed_as_it_is_marked(step):
    assert first_answer(BY_LN).preview("y = 3.4e^0.5x", step) == "y = 3.4·exp(0.5x)"


# 29.2e^(0.455 × 7.5) = 885.9 and 29.2 × 1.58^7.5 = 902.3, where the exact value is 884.5.
@pytest.mark.parametrize(
    ("curve", "estimate", "verdict"),
    [
        ("y = 29.2e^(0.455x)", "886", "carried"),
        ("y = 29.2(1.58)^x", "902", "carried"),
        ("y = 29.2e^(0.455x)", "902", "wrong"),
    ],
)
def test_an_estimate_may_follow_from_the_curve_as_it_was_written(curve, estimate, verdict):
    assert last_of(BY_LN, f"(a) {curve}\n(b) {estimate}").verdict == verdict
