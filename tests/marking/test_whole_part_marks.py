"""Parts that would earn too much or too little, unless the whole working is read together."""

import pytest
from support import bundled, first_answer, marked, problem

from betahat.answers.marking import mark_text

# Invented. Σx = 36, Σy = 135, Sxx = 42, Sxy = 128 and Syy = 397.5.
DATA = "x: [2, 4, 5, 7, 8, 10]\ny: [11, 17, 18, 26, 27, 36]\n"
LINE_AND_R = problem(f"{DATA}parts: [{{ask: line, marks: 5}}, {{ask: r, marks: 3}}]")
PREDICTION = problem("given: {b0: 4.21, b1: 3.05}\nat: 3\nask: y_hat")
# t = 2.776 for 95%, and 4.604 for 99%.
SLOPE = "given: {n: 6, b1: 3.048, se_b1: 0.21}\n"
ENDS = "ask: [ci_b1_low, ci_b1_high]"


@pytest.mark.parametrize(
    ("line", "verdict"),
    [
        ("= 14.36", "wrong"),
        ("= 210", "wrong"),
        ("y = 14.36", "wrong"),
        ("Answer: 14.36", "wrong"),
        ("= 13.36", "correct"),
        ("Answer: 210", "note"),
        ("9.15", "note"),
        ("The residual would be 14.36", "note"),
    ],
)
def test_a_result_on_the_next_line_is_held_to_its_arithmetic(line, verdict):
    script = mark_text(PREDICTION, f"y = 4.21 + 3.05(3)\n{line}")
    assert script.lines[-1].marked.verdict == verdict
    assert (script.marks == script.out_of) == (verdict != "wrong")


@pytest.mark.parametrize(
    "ends", ["(2.565, 3.531)", "so between 2.565 and 3.531", "= (2.465, 3.531)"]
)
def test_wrong_ends_after_a_right_margin_are_a_slip_in_their_own_part(ends):
    paper = problem(f"{SLOPE}parts: [{{{ENDS}}}, {{{ENDS}, confidence: 0.99}}]")
    first, second = mark_text(paper, f"(a) 3.048 ± 0.583\n{ends}\n(b) (2.081, 4.015)").parts
    assert first.marks < first.answer.out_of
    assert second.marks == second.answer.out_of


def test_a_dummy_that_is_set_the_wrong_way_earns_neither_prediction():
    paper = problem(
        "predictors: [years, {sex: [male, female]}]\ngiven: {b0: 32.4, b1: 1.85, b2: -3.6}\n"
        "parts: [{ask: y_hat, at: {years: 10, sex: female}}, "
        "{ask: y_hat, at: {years: 10, sex: male}}]"
    )
    as_male, as_female = (f"y = 32.4 + 1.85(10) - 3.6({dummy})" for dummy in "01")
    assert mark_text(paper, f"(a) {as_male} = 50.9\n(b) {as_female} = 47.3").marks == 0
    assert mark_text(paper, f"(a) {as_female} = 47.3\n(b) {as_male} = 50.9").marks == 2


def test_a_wrong_table_value_costs_the_part_that_uses_it():
    paper = problem(f"{SLOPE}parts: [{{test: b1 != 0, ask: decision}}, {{{ENDS}}}]")
    script = mark_text(
        paper, "(a) t = 14.5 > 2.776, reject H0\n(b) 3.048 ± 1.96 × 0.21 = (2.64, 3.46)"
    )
    first, second = script.parts
    assert "normal table" in script.lines[-1].marked.feedback
    assert (first.marks, first.review, second.marks) == (first.answer.out_of, "", 1)


QUADRATIC = "x: [-2, -1, 0, 1, 2]\ny: [9, 4, 3, 5, 12]\nfit: y on x, x^2\n"


def test_coefficients_that_carry_no_marks_cost_only_the_equation():
    paper = problem(f"{QUADRATIC}parts: [{{ask: line}}, {{ask: y_hat, at: 3}}]")
    text = "(a) b = 0.7, c = 1.214, a = 4.171\ny = 4.171 + 0.7x + 1.214x²\n(b) prediction = 17.2"
    first, second = mark_text(paper, text).parts
    assert (first.scores["line"].earned, second.marks) == (0, 1)


@pytest.mark.parametrize("text", ["33 = 5a + 10c\n93 = 10a + 34c", "5 b0 + 10 b2 = 33"])
def test_normal_equations_are_not_blamed_and_go_to_a_person(text):
    script = mark_text(problem(f"{QUADRATIC}ask: line"), text)
    assert all(line.marked.verdict != "wrong" for line in script.lines)
    assert script.parts[0].review


@pytest.mark.parametrize(
    "working",
    [
        "Sxx = 6(258) - 36² = 252\nSxy = 768\nSyy = 2385",
        "Σx = 0, Σy = 0, Σx² = 42, Σxy = 128",
    ],
)
def test_another_books_sums_cost_nothing_if_the_answers_are_right(working):
    script = mark_text(LINE_AND_R, f"{working}\ny = 4.21 + 3.05x\nr = 0.991")
    assert script.marks == script.out_of


@pytest.mark.parametrize("line", ["Sxx = 252", "Σx = 0"])
def test_another_books_sum_is_a_slip_if_nothing_right_follows(line):
    assert marked(LINE_AND_R, line).verdict == "wrong"


def test_a_sum_that_is_n_times_too_large_is_carried_if_it_was_a_slip():
    assert marked(LINE_AND_R, "Sxx = 252", "Sxy = 128", "b = 0.508").verdict == "carried"


def test_a_sum_that_is_asked_for_must_be_as_it_is_defined_here():
    assert marked(problem(f"{DATA}ask: [sxx, b1]"), "b = 3.05", "Sxx = 252").verdict == "wrong"


@pytest.mark.parametrize(("text", "is_reviewed"), [("(b) r = 0.991", True), ("r = 0.991", False)])
def test_a_blank_part_that_earns_marks_from_another_goes_to_a_person(text, is_reviewed):
    assert bool(mark_text(LINE_AND_R, text).parts[0].review) == is_reviewed


@pytest.mark.parametrize(
    ("text", "is_reviewed"),
    [("F = 15", True), ("SSE = 160\nF = (450/3)/(160/16) = 150/10 = 15", False)],
)
def test_a_table_with_most_of_its_cells_left_out_goes_to_a_person(text, is_reviewed):
    paper = problem("given: {n: 20, k: 4, ss_reg: 450, sst: 610}\nask: [df, sse, ms_reg, s2, f]")
    assert bool(mark_text(paper, text).parts[0].review) == is_reviewed


def test_a_missing_answer_under_another_name_goes_to_a_person():
    paper = problem(f"{DATA}parts: [{{ask: line}}, {{ask: y_hat, at: 6}}]")
    _, second = mark_text(paper, "(a) y = 4.214 + 3.048x\n(b) ȳ = 22.5").parts
    assert second.review == "Line 2: It may hold an answer that was not found."


def test_a_curve_that_no_line_turns_back_into_is_wrong():
    paper = problem("x: [1, 2, 3, 4, 5]\ny: [12, 20, 31, 52, 80]\nfit: ln(y) on x\nask: line")
    assert marked(paper, "ln y = 2.025 + 0.475x", "y = 7.57 + e^(0.475x)").verdict == "wrong"


@pytest.mark.parametrize("line", ["y = 0.7 + 2.3 hours", "y = (0.7) + 2.3 hours"])
def test_a_line_in_words_is_found_though_its_numbers_add_up_to_one_of_the_data(line):
    paper = problem("x: [1, 2, 3, 4, 5]\ny: [3, 6, 7, 9, 13]\nask: line")
    assert marked(paper, line).step == "line"


def test_a_row_of_products_is_not_taken_for_results_that_it_happens_to_hold():
    # Σx = 36 and Sxx = 42 are among these cells.
    script = mark_text(LINE_AND_R, "xy  22  68  36  42  216  360")
    assert script.marks == 0


def test_a_range_after_an_equals_sign_is_an_interval():
    script = mark_text(problem(f"{SLOPE}{ENDS}"), "95% CI = 2.465-3.631")
    assert script.marks == script.out_of


def test_a_line_that_starts_with_a_letter_is_not_labelled_by_it():
    script = mark_text(LINE_AND_R, "b is 3.048")
    assert (script.lines[0].answer.label, script.lines[0].marked.step) == ("a", "b1")


TESTED = "(a) t = 14.51\nt crit = 2.776\nReject H0"


def test_a_decision_above_does_not_excuse_the_next_parts_wrong_ends():
    paper = problem(f"{SLOPE}parts: [{{test: b1 != 0, ask: decision}}, {{{ENDS}}}]")
    assert marked(paper, TESTED, "(b) 3.048 ± 2.776*0.21", "= (2.84, 3.26)").verdict == "wrong"


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("t crit = 2.776", "is the two-tailed value"),
        ("14.51 > 2.776, so reject H0", "is the two-tailed value"),
        ("p = 0.000131", "is doubled"),
        ("t crit = 3.747", "is for another level"),
        ("14.51 > 0.05, so reject H0", "The level is for the p-value"),
    ],
)
def test_a_value_from_one_test_is_a_slip_in_another(line, said):
    # The upper 5% point is 2.132, and the upper 1% point 3.747. Both tails hold 0.000131.
    paper = problem(
        f"{SLOPE}parts: [{{test: b1 != 0, ask: decision}}, {{test: b1 > 0, ask: decision}}]"
    )
    last = marked(paper, TESTED, "(b) t = 14.51", line)
    assert (last.verdict, said in last.feedback) == ("wrong", True)


def test_an_f_from_another_levels_table_is_named():
    paper = problem("given: {n: 24, k: 4, sst: 860, sse: 310}\ntest: f\nalpha: 0.01\nask: f_crit")
    assert marked(paper, "F crit = 3.10").mistakes == ("wrong_level",)


RESIDUAL = problem("given: {b0: 19, b1: 1.55}\nat: {x: 22, y: 51}\nask: residual")


@pytest.mark.parametrize(
    ("first", "last", "verdict", "is_reviewed"),
    [
        ("e = 51 - 53.1 = -2.1", "The residual is 2.1 units below the line", "note", False),
        ("e = 51 - 53.1 = -2.1", "The residual is 2.1", "wrong", True),
        ("e = 51 - 53.1 = -2.1", "Answer: 2.1", "note", True),
        ("e = 51 - 53.1 = -2.1", "Answer: -1.2", "note", True),
        ("Answer: -1.2", "e = 51 - 53.1 = -2.1", "correct", False),
        ("e = 51 - 53.1", "Answer: 2.1", "wrong", True),
        ("e = 51 - 53.1", "so 2.1 points below", "note", False),
        ("ŷ = 53.1", "e = 51 - 53.1, which gives -3.1", "wrong", True),
    ],
)
def test_a_later_value_for_what_is_asked_is_not_passed_over(first, last, verdict, is_reviewed):
    script = mark_text(RESIDUAL, f"{first}\n{last}")
    is_lost = script.marks < script.out_of
    assert script.lines[-1].marked.verdict == verdict
    assert bool(script.parts[0].review or is_lost) == is_reviewed


@pytest.mark.parametrize(("mse", "verdict"), [("15.5", "correct"), ("51.5", "wrong")])
def test_each_cell_of_an_anova_table_is_marked_though_f_is_right(mse, verdict):
    paper = problem("given: {n: 24, k: 4, sst: 860, sse: 310}\nask: [ss_reg, ms_reg, s2, f]")
    rows = ("Source df SS MS F", "Regression 3 550 183.33 11.83", f"Error 20 310 {mse}")
    assert marked(paper, *rows).verdict == verdict


@pytest.mark.parametrize(
    ("paper", "line", "step"),
    [
        (LINE_AND_R, "y = 4.21 + 3.05x + e", "line"),
        (LINE_AND_R, "y = 4.21 + 3.05x, 2 ≤ x ≤ 10", "line"),
        (problem("given: {r: -0.8}\nask: r2"), "r² = -0.8² = 0.64", "r2"),
        (problem(f"{DATA}population: true\nask: sigma2"), "error variance = 1.234", "sigma2"),
        (bundled("heating-bills"), "(c) slope = 5.6 - 2.1 = 3.5", "estimate"),
    ],
)
def test_an_answer_in_loose_but_usual_notation_is_right(paper, line, step):
    last = marked(paper, line)
    assert (last.verdict, last.step) == ("correct", step)


def test_an_area_on_the_way_to_p_is_no_slip():
    # On 10 degrees of freedom, the area below 1.155 is 0.8625.
    paper = problem("given: {n: 12, b1: 1.8, se_b1: 0.6928}\ntest: b1 > 1\nask: p")
    area = "P(T < 1.155) = 0.8625"
    assert mark_text(paper, f"{area}\np = 0.1375").lines[0].marked.verdict != "wrong"
    assert marked(paper, area).verdict == "wrong"


def test_a_log_is_not_right_under_the_name_of_what_it_is_the_log_of():
    paper = bundled("yeast-flask")
    assert "Undo the transformation" in marked(paper, "count = 6.785").feedback
    assert marked(paper, "ln(count) = 6.785").verdict == "correct"


def test_an_interval_under_the_others_name_does_not_answer_a_prompt():
    answer = first_answer(bundled("ice-cream"))
    assert not answer.write("PI = (96.5, 107.5)", "ci_mean_low").marked.verdict.accepted
    assert answer.write("CI = (96.5, 107.5)", "ci_mean_low").marked.verdict.accepted


def test_the_x_that_follows_a_prediction_is_not_its_result():
    paper = problem("given: {b0: 1, b1: 1.2}\nat: 4\nask: y_hat")
    assert marked(paper, "y = 1 + 1.2(4) when x is 4").verdict == "correct"


@pytest.mark.parametrize("other", ["initial count = 29.1", "count = 6.785 on the log scale"])
def test_another_value_of_y_leaves_its_prediction_standing(other):
    data = "x: [1, 2, 3, 4, 5, 6]\ny: [46, 71, 118, 176, 290, 441]\ny_name: count\n"
    paper = problem(f"{data}fit: ln(y) on x\nat: 7.5\nask: y_back")
    script = mark_text(paper, f"count = 885\n{other}")
    assert script.marks == script.out_of


def test_a_negative_interval_may_have_its_smaller_size_first():
    paper = problem(f"given: {{n: 6, b1: -3.048, se_b1: 0.21}}\n{ENDS}")
    assert marked(paper, "CI = (-2.465, -3.631)").verdict.accepted


def test_a_p_value_with_one_figure_is_almost():
    # t = 2.242 on 25 df, so p = 0.0170.
    paper = problem("given: {n: 27, b1: 1.74, se_b1: 0.33}\ntest: b1 > 1\nask: p")
    assert [marked(paper, f"p = {p}").verdict for p in ("0.02", "0.03")] == ["almost", "wrong"]


def test_a_known_mistake_in_a_proof_is_not_excused_by_an_earlier_chain():
    lines = ["b1 = sum((x-xbar)y)/Sxx", "E(b1) = sum((x-xbar)E(y))/Sxx"]
    last = marked(bundled("slope-unbiased"), *lines, "= sum((x-xbar)(b0 + b1 x))/Sxx")
    assert last.mistakes == ("hat_confused",)
