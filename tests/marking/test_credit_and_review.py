"""What a finished working earns, and the reasons that send a part to a person.

Invented data: Σx 20, Σy 50, Σx² 110, Σxy 263, Σy² 642; Sxx 30, Sxy 63, Syy 142; ŷ = 1.6 + 2.1x.
"""

from fractions import Fraction

import pytest
from support import bundled, problem

from betahat.answers.marking import mark_parts, mark_text
from betahat.marking.score.shares import EARNED, UNANSWERED, Score, marks_for, shares

DATA = "x: [1, 2, 4, 5, 8]\ny: [3, 7, 8, 14, 18]\n"
LINE = problem(f"{DATA}ask: line")
SLIP = Score(Fraction(0), is_slip=True)
ROUGH = Score(Fraction(1, 2), is_slip=True)


@pytest.mark.parametrize(
    ("marks", "asked", "expected"),
    [
        (3, "c", [1, 1, 1]),
        (2, "c", [0.5, 0.5, 1]),
        (2, "a", [1, 0.5, 0.5]),
        (1, "c", [0, 0.5, 0.5]),
        (1, "a", [0.5, 0, 0.5]),
        (4, "ab", [1.5, 1.5, 1]),
    ],
)
def test_spare_halves_go_to_the_steps_asked_and_then_to_the_latest(marks, asked, expected):
    assert list(shares(marks, "abc", asked).values()) == expected


@pytest.mark.parametrize(
    ("worth", "scores", "expected"),
    [
        ([1, 1, 1], [EARNED, ROUGH, EARNED], 2.5),
        ([1, 1.5, 1], [EARNED, ROUGH, EARNED], 2.5),
        ([1, 0.5, 1], [EARNED, ROUGH, EARNED], 2),
        ([0, 0, 2], [SLIP, SLIP, EARNED], 1),
        ([0, 0, 2], [UNANSWERED, UNANSWERED, EARNED], 1.5),
        ([0, 0, 2], [SLIP, SLIP, UNANSWERED], 0),
    ],
)
def test_a_share_is_rounded_down_and_each_slip_costs_a_half(worth, scores, expected):
    shared = dict(zip("abc", map(Fraction, worth), strict=True))
    assert marks_for(shared, dict(zip("abc", scores, strict=True))) == expected


def one_mistake(cause):
    return [f"One mistake explains the wrong sums: {cause}."]


OTHER_DATA = [
    "Most of the sums are wrong, so this working is on other data. "
    "Lines that follow from them earn nothing."
]


@pytest.mark.parametrize(
    ("sums", "notes", "slips"),
    [
        # Without (2, 7); with (7, 14) for (5, 14); and with (4, 11) for (4, 8).
        ((18, 43, 106, 249), one_mistake("point 2 left out"), 1),
        ((22, 50, 134, 291), one_mistake("point 4 copied wrongly"), 1),
        ((20, 53, 110, 275), one_mistake("point 3 copied wrongly"), 1),
        ((20, 50, 110, 275), [], 1),
        ((20, 53, 110, 276), [], 2),
        ((20, 53, 117, 276), OTHER_DATA, 3),
    ],
)
def test_wrong_sums_cost_once_only_if_one_point_explains_them(sums, notes, slips):
    script = mark_text(LINE, "Σx = {}\nΣy = {}\nΣx² = {}\nΣxy = {}".format(*sums))
    assert script.all_notes == notes
    assert sum(score.is_slip for score in script.parts[0].scores.values()) == slips


def test_a_slip_in_a_step_with_no_marks_is_charged_once_to_the_first_that_uses_it():
    text = "Sxx = 30\nSyy = 142\nr = 0.8\nb1 = 0.8*sqrt(142/30) = 1.7405\nb0 = 3.038"
    script = mark_text(LINE, text)
    assert script.all_notes == ["The slip in r costs the mark for slope."]
    scores = script.parts[0].scores
    assert [scores[step] for step in ("b1", "b0")] == [SLIP, EARNED]


TWO_POINTS = problem(f"{DATA}parts: [{{at: 6, ask: se_mean}}, {{at: 7, ask: y_hat}}]")
EARNED_ELSEWHERE = "No answer was found here. Its marks come from another part's answer."
OTHERWISE_SET = "It gives what is asked, but at another level or another x."
SLOPE = problem("given: {sxx: 30, sxy: 64}\nask: b1")
UNPLACED = "It may hold an answer that was not found."
TWO_PARTS = problem("""
given: {x_bar: 4, y_bar: 10, sxx: 30, sxy: 63}
parts: [{ask: b1}, {ask: b0}]
""")
TWO_LEVELS = problem("""
given: {n: 12, b1: 1.5, se_b1: 0.6}
parts:
  - {test: b1 != 0, ask: [t, decision]}
  - {confidence: 0.9, ask: [ci_b1_low, ci_b1_high]}
""")


@pytest.mark.parametrize(
    ("paper", "text", "reviews"),
    [
        # The slope is 2.1333, and five times that is 10.667.
        (SLOPE, "it is 10.61 I think", [f"Line 1: {UNPLACED}"]),
        (SLOPE, "it is 10.72 I think", [""]),
        (SLOPE, "it is 0.4271 I think", [f"Line 1: {UNPLACED}"]),
        (SLOPE, "it is 0.4261 I think", [""]),
        (SLOPE, "b1 = 2.13\nit is 10.61 I think", [""]),
        (SLOPE, "b1 = 2.71", [""]),
        (
            SLOPE,
            "The slope is 2.71",
            ["Line 1: It was taken for an answer, though it is not plainly named as one."],
        ),
        (SLOPE, "b1 = 64/", ["Line 1: Not understood."]),
        (SLOPE, "b1 = 64/\nb1 = 2.13", [""]),
        (
            SLOPE,
            "b1 = 2.71, b1 = 2.13",
            ["Line 1: It gives two answers, and the later one was taken."],
        ),
        (SLOPE, "b1 = 2.71\nb1 = 2.13", [""]),
        # Under another part's label, a stray must be within a tenth of the intercept, 1.6.
        (TWO_PARTS, "(a) b1 = 2.1\nit is 1.753 I think", ["", f"Line 2: {UNPLACED}"]),
        (TWO_PARTS, "(a) b1 = 2.1\nit is 1.767 I think", ["", ""]),
        (TWO_PARTS, "(a) b1 = 2.1\n(b) it is 873.4 I think", ["", f"Line 2: {UNPLACED}"]),
        (
            TWO_PARTS,
            "(a) see below\n(b) b0 = 1.6",
            ["Line 1: No answer was found here. Its marks come from another part's answer.", ""],
        ),
        (TWO_PARTS, "(b) b0 = 1.6", [EARNED_ELSEWHERE, ""]),
        (
            TWO_PARTS,
            "(a) b1 = 2.71\n(b) b0 = 5.37",
            ["", "Line 2: It may follow from an earlier slip, by a route that was not found."],
        ),
        # 1.5 ± 2.228 × 0.6 is the 95% interval.
        (
            TWO_LEVELS,
            "(b) 1.5 ± 1.812*0.6 = (0.413, 2.587)\n1.5 ± 2.228*0.6 = (0.163, 2.837)",
            [EARNED_ELSEWHERE, f"Line 2: {OTHERWISE_SET}"],
        ),
        (TWO_POINTS, "ŷ(6) = 14.2", ["", f"Line 1: {OTHERWISE_SET}"]),
        (TWO_POINTS, "ŷ(6) = 14.2\nŷ(7) = 16.3", ["", ""]),
    ],
)
def test_each_part_is_sent_to_review_with_its_line_and_reason(paper, text, reviews):
    assert [part.review for part in mark_text(paper, text).parts] == reviews


@pytest.mark.parametrize(
    ("text", "marks"),
    [
        ("(a) b1 = 2.1\n(b) b0 = 1.6", [1, 1]),
        ("(a) b1 = 2.3\n(b) b0 = 10 - 2.3*4 = 0.8", [0, 1]),
        ("(a) b1 = 2.1\n(b) b1 = 2.3\nb0 = 10 - 2.3*4 = 0.8", [1, 0]),
    ],
)
def test_a_slip_is_charged_to_the_part_where_it_was_made(text, marks):
    assert [part.marks for part in mark_text(TWO_PARTS, text).parts] == marks


@pytest.mark.parametrize(
    ("sxy", "text", "marks"),
    [(30, "b1 = 1", 1), (-30, "b1 = -1", 1), (60, "b1 = 2", 2), (30, "b1 = 30/30 = 1", 2)],
)
def test_a_bare_one_could_be_a_guess_and_earns_nothing_behind_it(sxy, text, marks):
    paper = problem(f"given: {{n: 4, sum_x: 20, sum_xx: 130, sxy: {sxy}}}\nask: b1")
    scores = mark_text(paper, text).parts[0].scores
    assert scores["b1"].earned + scores["sxx"].earned == marks


@pytest.mark.parametrize(
    ("text", "step", "is_shown"),
    [
        ("Sxx = 110 - 20^2/5 = 30", "sum_xx", True),
        ("Sxx = 60/2", "sum_xx", False),
        ("Sxx = 30", "sum_xx", False),
        ("b1 = 63/30", "sxx", True),
        ("b1 = 21/10", "sxx", False),
    ],
)
def test_required_working_is_arithmetic_on_the_steps_behind(text, step, is_shown):
    paper = problem(f"{DATA}ask: b1\nworking: required")
    assert mark_text(paper, text).parts[0].scores[step].earned == is_shown


def test_an_answer_built_on_a_slip_that_is_then_changed_says_so():
    lines = mark_text(LINE, "Sxx = 30\nSxy = 69\nb1 = 2.3\nSxy = 63").lines
    assert lines[2].marked.verdict == "wrong"
    assert lines[2].marked.feedback == "That is not right. It rests on the Sxy that you changed."


def test_an_answer_may_follow_from_a_slip_that_is_written_below_it():
    lines = mark_text(LINE, "Sxx = 30\nb1 = 2.3\nSxy = 69").lines
    assert [line.marked.verdict for line in lines] == ["correct", "carried", "wrong"]
    assert lines[1].marked.feedback == "Follows from your Sxy = 69. The exact value is 2.1."


def test_a_line_of_several_answers_takes_the_worst_verdict_and_adds_the_marks():
    (line,) = mark_text(LINE, "Sxx = 30, Sxy = 69, b1 = 2.3").lines
    assert (line.marked.verdict, line.marked.step, line.marked.marks) == ("wrong", "sxy", 2)
    assert line.marked.feedback.startswith("Sxy is wrong. That is not right. ")
    assert line.marked.feedback.endswith(" Follows from your Sxy = 69. The exact value is 2.1.")


# By hand: ŷ = 20, and the margins are 2.228 × 3 × √0.25 and 2.228 × 3 × √1.25.
BOTH_INTERVALS = """
given: {n: 12, x_bar: 3, y_bar: 16, sxx: 24, b1: 2, s: 3}
at: 5
parts: [{ask: [ci_mean_low, ci_mean_high]}, {ask: [pi_low, pi_high]}]
"""


MEAN, SINGLE = "(16.66, 23.34)", "(12.53, 27.47)"


@pytest.mark.parametrize(
    ("script", "verdicts"),
    [
        (f"(a) {SINGLE}\n(b) {MEAN}", ["wrong", "wrong"]),
        (f"(a) CI = {SINGLE}\n(b) PI = {MEAN}", ["wrong", "wrong"]),
        (f"(a) {SINGLE}", ["wrong"]),
        (f"(a) {MEAN}\n{SINGLE}", ["correct", "correct"]),
        (f"(a) {MEAN}\n(b) CI was {MEAN}, PI is {SINGLE}", ["correct", "correct"]),
        (f"(a) {SINGLE} for one value and {MEAN} for the mean", ["correct"]),
        (f"(a) PI = {SINGLE}\n(b) CI for the mean = {MEAN}", ["correct", "correct"]),
    ],
)
def test_another_parts_interval_is_a_slip_unless_it_is_named_or_extra(script, verdicts):
    lines = mark_text(problem(BOTH_INTERVALS), script).lines
    assert [line.marked.verdict for line in lines] == verdicts


def test_two_parts_that_hold_each_others_answers_go_to_a_person():
    paper = problem("given: {n: 9, sse: 33.3}\nparts: [{ask: s2}, {ask: s}]")
    swapped = mark_text(paper, "(a) 2.1811\n(b) 4.7571")
    assert all("It answers another part" in part.review for part in swapped.parts)
    assert not any(part.review for part in mark_text(paper, "(a) 4.7571\n(b) 2.1811").parts)


def test_the_means_interval_is_a_named_mistake_with_several_predictors():
    (line,) = mark_text(bundled("kiln-glaze"), "(d) (54.1, 59.9)").lines
    assert (line.marked.verdict, line.marked.mistakes) == ("wrong", ("interval_swapped",))


def test_a_false_reason_beside_full_marks_goes_to_a_person():
    paper = problem("given: {n: 12, b1: 1.5, se_b1: 0.6}\nask: [t, decision]")
    (part,) = mark_text(paper, "t = 2.5\n2.5 < 2.228 so reject H0").parts
    assert part.review == "Line 2: It has full marks, but a slip in something that carries none."


def test_f_from_a_carried_r_squared_needs_no_error_variance():
    paper = problem(
        "given: {n: 25, k: 4, sse: 40, sst: 160}\nparts: [{ask: r2}, {test: f, ask: f, marks: 2}]"
    )
    working = "(a) SSreg = 130\nR2 = 130/160 = 0.8125\n(b) F = (0.8125/3)/(0.1875/21) = 30.33"
    assert mark_text(paper, working).parts[1].marks == 2


def test_a_line_stays_under_its_own_part_though_it_repeats_another_parts_result():
    paper = problem(
        "given: {n: 12, b1: 1.5, se_b1: 0.6}\nparts:\n"
        "- {confidence: 0.9, ask: [ci_b1_low, ci_b1_high]}\n- {test: b1 > 0, ask: [t, decision]}"
    )
    script = mark_text(paper, "(b) t = 2.5\nse(b1) = 0.6, CI = (0.413, 2.587), so reject H0")
    assert [line.answer.label for line in script.lines] == ["b", "b"]


def test_where_each_part_counts_its_own_lines_a_slip_is_named_with_its_part():
    paper = problem("given: {sxx: 10, sxy: 7, x_bar: 1, y_bar: 3}\nparts: [{ask: b1}, {ask: b0}]")
    script = mark_parts(paper, {"a": "We divide.\nb1 = 0.9", "b": "b0 = 3 - 0.9 = 2.1"})
    first, following = script.summary()
    assert first == "First slip: line 2 of (a), b1 = 0.9"
    assert following.startswith("Line 1 of (b) followed from it")
