"""Work in which the student codes x, or a factor, in their own way. The data are invented."""

import pytest
from support import marked, problem

from betahat.answers.marking import mark_text

# With u = year − 2013: Σu = 3, Σu² = 19, Σuy = 65 and Σy = 52, so b = 39/17.5 and a = 7.5524.
YEARS = "x_name: year\nx: [2011, 2012, 2013, 2014, 2015, 2016]\ny: [3, 6, 7, 9, 13, 14]\n"
TREND = problem(f"{YEARS}parts: [{{ask: line}}, {{ask: y_hat, at: 2019}}]")
# The pooled slope is 34/16, so the intercepts are 22/3 − 3 × 2.125 and 40/3 − 4 × 2.125.
SHIFTS = "shift: [day, night, day, night, day, night]"
OUTPUT = "y_name: output\ny: [3, 9, 7, 14, 12, 17]\nask: line\n"
PARALLEL = problem(f"{OUTPUT}x: {{hours: [1, 2, 3, 4, 5, 6], {SHIFTS}}}")
TWO_GROUPS = problem(f"{OUTPUT}x: {{{SHIFTS}}}")
LETTERED = problem(f"{OUTPUT}x: {{group: [A, B, A, B, A, B]}}")
# The means are 2 in the east, 5 in the north and 11 in the west.
SITES = problem(
    "x: {site: [east, east, north, north, west, west]}\ny: [1, 3, 4, 6, 10, 12]\nask: line"
)


@pytest.mark.parametrize(
    ("paper", "script"),
    [
        (
            TREND,
            "u = x - 2013; sum u = 3; Σu² = 19; sum uy = 65; b = 39/17.5 = 2.229; "
            "a = 8.667 - 2.229*0.5 = 7.552; y = 7.552 + 2.229u; y = 7.552 + 2.229(6) = 20.93",
        ),
        (
            TREND,
            "X = 2(year - 2013.5); ΣX = 0; ΣX² = 70; ΣXY = 78; a = 52/6 = 8.667; "
            "b = 78/70 = 1.114; Y = 8.667 + 1.114X; Y = 8.667 + 1.114(11) = 20.92",
        ),
        (TREND, "t = (x - 2013)/2; b = 4.457; y = 7.55 + 4.46t; prediction = 20.9"),
        (TREND, "Σx = 21, Σx² = 91, Σxy = 221; a = 0.867; y = 0.867 + 2.23x; prediction = 20.9"),
        (TREND, "Σx = 0; Σx² = 70; y = 8.667 + 1.114x; x = 11; y = 8.667 + 1.114(11) = 20.92"),
        (TREND, "Σx = 0; Σx² = 17.5; y = 8.67 + 2.23x; prediction = 20.9"),
        (TREND, "Let t = 0 for 2011; y = 3.10 + 2.23t; prediction = 20.9"),
        (TREND, "Let 2011 = 1; x is years since 2010; y = 0.867 + 2.23x; prediction = 20.9"),
        (TREND, "y = 7.55 + 2.23t; where t = x - 2013; prediction = 20.9"),
        (TREND, "Let t = year - 2013; a = 7.55; y = -4478.56 + 2.22857x; prediction = 20.9"),
        (PARALLEL, "y = 0.958 + 2.125 hours + 3.875 night"),
        (PARALLEL, "D = 1 for day; b2 = -3.875; y = 4.833 + 2.125 hours - 3.875 D"),
        (PARALLEL, "y = 4.83 + 2.13 hours - 3.88 D; where D = 0 for night, 1 for day"),
        (PARALLEL, "day = 1, night = 0; output = 4.83 + 2.13 hours - 3.88 shift"),
        (PARALLEL, "y = 4.833 + 2.125 hours - 3.875 day"),
        (PARALLEL, "y = 0.958 + 2.125 hours + 3.875 D (D = 1 for night, D = 0 for day)"),
        (
            PARALLEL,
            "At hours = 1 on the day shift it is low; y = 0.958 + 2.125 hours + 3.875 shift",
        ),
        (PARALLEL, "Day is D = 0 and night is D = 1; y = 0.958 + 2.125 hours + 3.875 D"),
        (PARALLEL, "night: D = 1 day: D = 0; y = 0.958 + 2.125 hours + 3.875 D"),
        (PARALLEL, "D = 1 if not day; y = 0.958 + 2.125 hours + 3.875 D"),
        (PARALLEL, "D = 1 for day; Actually D = 1 for night; y = 0.958 + 2.125 hours + 3.875 D"),
        (LETTERED, "D = 1 for a member of group B; y = 7.33 + 6D"),
        (TWO_GROUPS, "x = 1 for day; y = 13.3 - 6x"),
        (SITES, "y = 11 - 9 east - 6 north"),
        (SITES, "D1 = 1 if west, D2 = 1 if east; y = 5 + 6 D1 - 3 D2"),
    ],
)
def test_sound_work_in_another_coding_has_full_marks(paper, script):
    found = mark_text(paper, script.replace("; ", "\n"))
    assert {line.marked.verdict for line in found.lines} <= {"correct", "carried", "note"}
    assert found.marks == found.out_of
    assert not any(part.review for part in found.parts)


@pytest.mark.parametrize(
    ("paper", "script"),
    [
        (TREND, "t = year - 2013; y = -4478.56 + 2.22857t"),
        (TREND, "t = year - 2013; y = 8.67 + 2.23t"),
        (TREND, "t = year - 2013; sum t = 4"),
        (PARALLEL, "D = 1 for day; y = 0.958 + 2.125 hours + 3.875 D"),
        (PARALLEL, "y = 0.958 + 2.125 hours + 3.875 day"),
        (PARALLEL, "D = 1 for day; beta = [4.83, 2.13]"),
        (TWO_GROUPS, "y = 7.33 + 6 day"),
        (SITES, "y = 2 + 3 east + 9 north"),
    ],
)
def test_a_slip_in_another_coding_is_wrong_and_goes_to_a_person(paper, script):
    found = mark_text(paper, script.replace("; ", "\n"))
    assert found.lines[-1].marked.verdict == "wrong"
    assert "own coding" in found.parts[0].review


def test_a_prediction_is_carried_from_a_wrong_line_in_another_coding():
    last = marked(TREND, "t = year - 2013", "y = 9 + 2t", "prediction = 21")
    assert (last.verdict, last.step) == ("carried", "y_hat")


def test_a_coefficient_that_is_asked_for_is_wanted_in_the_questions_coding():
    paper = problem(f"{YEARS}ask: b0")
    coded = "u = x - 2013\na = 7.552"
    assert "Give it for the question's" in mark_text(paper, coded).parts[0].review
    whole = mark_text(paper, f"{coded}\na = 7.5524 - 2013(2.228571) = -4478.56")
    assert whole.marks == whole.out_of


def test_a_line_that_is_turned_back_is_not_in_the_coded_letter():
    paper = problem(f"{YEARS}fit: y on (x - 2013)\nask: line")
    assert marked(paper, "y = -4478.56 + 2.22857x").verdict.accepted
    assert marked(paper, "y = -4478.56 + 2.22857u").verdict == "wrong"


def test_a_column_may_have_a_name_that_the_formulas_use():
    paper = problem("x: {level: [0, 1, 0, 1], rise: [0, 0, 1, 1]}\ny: [1, 3, 6, 9]\nask: line")
    assert marked(paper, "y = 0.75 + 5.5 rise + 2.5 level").verdict == "correct"


def test_a_line_in_coded_years_needs_some_sign_of_its_coding():
    assert marked(TREND, "y = 0.867 + 2.23x").verdict == "wrong"


def test_the_mean_of_y_is_the_intercept_only_where_the_years_are_centred():
    assert marked(TREND, "Σx = 21", "a = 8.667").verdict == "wrong"
    assert marked(TREND, "Σx = 0", "a = 8.667").verdict == "correct"


INTERACTING = problem(
    "predictors: [years, {sex: [male, female]}]\nfit: y on years, sex, years*sex\n"
    "given: {b0: 32.4, b1: 1.85, b2: -3.6, b3: -0.42}\nask: line"
)


@pytest.mark.parametrize(
    ("terms", "verdict"),
    [
        ("1.85x - 3.6D - 0.42xD", "correct"),
        ("1.85x - 3.6z - 0.42x*z", "correct"),
        ("1.85x - 3.6D - 0.42xD, where D = 1 for female", "correct"),
        ("1.85x - 0.42D - 3.6xD", "wrong"),
    ],
)
def test_a_product_may_be_in_the_students_own_letters(terms, verdict):
    assert marked(INTERACTING, f"y = 32.4 + {terms}").verdict == verdict


@pytest.mark.parametrize(("intercept", "verdict"), [("4.833", "correct"), ("2", "wrong")])
def test_an_equation_on_another_baseline_may_only_lead_to_what_is_asked(intercept, verdict):
    paper = problem(f"y: [3, 9, 7, 14, 12, 17]\nx: {{hours: [1, 2, 3, 4, 5, 6], {SHIFTS}}}")
    assert marked(paper, f"y = {intercept} + 2.125 hours - 3.875 day").verdict == verdict


def test_a_unit_may_name_a_factor():
    assert marked(problem(f"{OUTPUT}x: {{{SHIFTS}}}"), "b1 = 6 output/shift").verdict == "correct"
