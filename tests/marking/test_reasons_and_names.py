"""A right value or decision with a wrong reason, level or name. All the numbers are invented."""

import pytest
from support import answered, bundled, first_answer, marked, problem

from betahat.answers.marking import mark_text
from betahat.study.tutor import Tutor

# t = 2 on 12 df. The upper 5% point is 1.782, and p = 0.0343.
SLOPE = "given: {n: 14, b1: 0.84, se_b1: 0.42}\n"
UPPER = problem(f"{SLOPE}test: b1 > 0\nask: [hypotheses, t, t_crit, decision]")
EITHER = problem(f"{SLOPE}test: b1 != 0\nask: [t, p]")
WORKED = "H0: β1 = 0, H1: β1 > 0\nt = 2\nt crit = 1.782\n"
# r = −94/√(120 × 310) = −0.487, so t = −2.01, and the lower 5% point is −1.771.
FALLING = problem(
    "given: {n: 15, sxx: 120, syy: 310, sxy: -94}\n"
    "parts: [{ask: r, marks: 2}, {test: r < 0, ask: decision, marks: 4}]"
)
# MSR = 62 and MSE = 384/21 = 18.29. R² = 0.326, which adjusts to 0.230.
ANOVA = problem("given: {n: 25, k: 4, ss_reg: 186, sst: 570}\nask: [ms_reg, s2, r2, r2_adj]")
NESTED = problem(
    "predictors: [x1, x2, x3, x4]\ngiven: {n: 30, sse: 410, sse_reduced: 505}\n"
    "reduced: y on x1, x2\ntest: nested\nask: hypotheses"
)


def verdicts(paper, text):
    return [line.marked.verdict for line in mark_text(paper, text).lines]


def is_reviewed(paper, text):
    return any(part.review for part in mark_text(paper, text).parts)


@pytest.mark.parametrize(
    "line",
    [
        "p > α so reject H0",
        "p is greater than alpha, so reject H0",
        "t < t crit so reject H0",
        "t is not in the critical region so reject H0",
        "Reject H0, the result is not significant",
        "Reject H0. There is no evidence that the slope is positive.",
        "There is significant evidence of a negative slope",
        "Reject H0 at the 1% level",
    ],
)
def test_a_decision_that_its_own_line_goes_against_is_not_ticked(line):
    assert verdicts(UPPER, WORKED + line)[-1] in ("wrong", "unreadable")
    assert is_reviewed(UPPER, WORKED + line)


@pytest.mark.parametrize(
    "lines",
    [
        "p < α so reject H0",
        "t exceeds the critical value, so reject H0",
        "If p > α we keep H0. Here we reject H0",
        "Reject H0: the slope is positive, not negative",
        "Reject H0 at the 10% level",
        "Reject H0 at the 0.05 level, but not at the 1% level",
        "Reject H0, though not at 1%",
        "Reject H0 at the 5% level. It is not significant at the 1% level",
        "Reject H0, but this is not evidence that x causes y",
        "Reject H0. The intercept is not significant.",
        "To keep H0 we need p > alpha, so we reject H0",
        "p fails to exceed alpha, so we reject H0",
        "Since 0 is not in the interval at the 90% level, reject H0",
        "Reject H0? Yes - t is past the table's value",
        "Reject H0 at the 5% level\nAt the 1% level we would not reject H0",
    ],
)
def test_a_sound_reason_or_remark_costs_nothing(lines):
    script = mark_text(UPPER, WORKED + lines)
    assert {line.marked.verdict for line in script.lines} == {"correct"}
    assert (script.marks, script.parts[0].review) == (script.out_of, "")


@pytest.mark.parametrize("line", ["p > α so reject H0", "We do not reject H0 at the 1% level"])
def test_the_tutor_asks_again_for_such_a_decision(line):
    assert first_answer(UPPER).write(line, "decision").marked.verdict == "unreadable"


def test_a_right_decision_against_the_students_own_figures_goes_to_a_person():
    (part,) = mark_text(UPPER, "t = 2\nt crit = 2.179\nreject H0").parts
    assert "does not follow from the figures above it" in part.review


def test_a_decision_earns_no_critical_value_that_is_asked_for():
    (part,) = mark_text(UPPER, "t = 2\nreject H0").parts
    assert (part.scores["decision"].earned, part.scores["t_crit"].earned) == (1, 0)


@pytest.mark.parametrize(
    ("test", "marks"), [("reject H0", 0), ("r crit = -0.441, so reject H0", 4)]
)
def test_finding_r_is_no_test_of_it(test, marks):
    assert mark_text(FALLING, f"(a) r = -0.487\n(b) {test}").parts[1].marks == marks


def test_a_critical_value_follows_the_students_own_tail():
    script = "H0: β1 = 0, H1: β1 < 0\nt = 2\nt crit = -1.782\n2 > -1.782 so do not reject H0"
    assert verdicts(UPPER, script) == ["wrong", "correct", "correct", "carried"]
    assert verdicts(UPPER, "t crit = -1.782") == ["wrong"]


@pytest.mark.parametrize("line", ["P(T > 2) = 0.0343", "0.025 < P(T > 2) < 0.05"])
def test_one_tail_is_not_blamed_before_it_is_doubled(line):
    assert "wrong" not in verdicts(EITHER, f"t = 2\n{line}\np = 0.0687")


def test_one_tail_that_is_never_doubled_is_a_slip():
    assert verdicts(EITHER, "t = 2\nP(T > 2) = 0.0343")[-1] == "wrong"


@pytest.mark.parametrize(
    ("paper", "line"),
    [
        (UPPER, "H0: the sample slope is zero, H1: the sample slope is positive"),
        (UPPER, "H0: t = 0, H1: t > 0"),
        (NESTED, "H0: β3 = 0 or β4 = 0"),
        (NESTED, "H0: β3 = β4 = 0, H1: at least one of β1, β2 is not 0"),
    ],
)
def test_hypotheses_about_something_else_are_not_ticked(paper, line):
    assert verdicts(paper, line)[0] in ("wrong", "unreadable")


@pytest.mark.parametrize(
    "text",
    [
        "regression mean square = 18.29\nresidual mean square = 62",
        "adjusted R^2 = 0.326",
    ],
)
def test_a_value_under_the_name_of_another_that_is_asked_goes_to_a_person(text):
    assert is_reviewed(ANOVA, text)


def test_the_two_intervals_of_one_part_are_told_by_their_names():
    paper, mean, single = bundled("ice-cream"), "(96.5, 107.5)", "(86.2, 117.8)"
    assert verdicts(paper, f"CI = {single}\nPI = {mean}") == ["wrong", "wrong"]
    assert verdicts(paper, f"CI = {mean}\nPI = {single}") == ["correct", "correct"]
    assert verdicts(paper, f"For one day the CI is {single}") == ["correct"]


def test_the_size_of_r_is_not_r():
    script = mark_text(FALLING, "|r| = 0.487")
    assert script.lines[0].marked.feedback == "That is its size. Give its sign too."
    assert not script.parts[0].scores["r"].earned


def test_a_step_on_the_way_does_not_earn_the_answer():
    script = mark_text(bundled("lost-printout"), "(d) SSreg = 116.64")
    assert not script.parts[3].scores["r2"].earned


@pytest.mark.parametrize(
    ("name", "line", "step"),
    [("wheat-nitrogen", "(c) x = 7.5", "best_dose"), ("three-composts", "peat = -6.2", "new_peat")],
)
def test_an_authors_quantity_is_found_under_its_everyday_name(name, line, step):
    (found,) = mark_text(bundled(name), line).lines
    assert (found.marked.verdict, found.marked.step) == ("correct", step)


def test_a_loose_name_will_do_at_the_prompt_for_an_authors_quantity():
    paper = problem("define: {a: 3, se_half: {formula: a/4, title: half}}\nask: se_half")
    assert first_answer(paper).write("se = 0.75", "se_half").marked.verdict == "correct"


def test_the_intercept_may_be_counted_twice_or_k_may_be_another_books():
    paper = problem("given: {n: 36, k: 6}\nask: df")
    assert mark_text(paper, "df = 29").lines[0].marked.mistakes == ("intercept_counted_twice",)
    assert verdicts(paper, "df = n - k - 1 = 30") == ["correct"]


def test_one_groups_equation_goes_to_a_person():
    paper = problem(
        "x: {hours: [4, 5, 6, 8, 4, 6], shift: [day, day, day, night, night, night]}\n"
        "y: [52, 60, 75, 96, 41, 66]\nfit: y on hours, shift\nask: line"
    )
    (part,) = mark_text(paper, "y = 3 + 10 hours + 11 D").parts
    assert "another baseline" in part.review


@pytest.mark.parametrize("lines", ["x = 7.5\nso x = 15", "not x = 7.5", "Try x = 7.5"])
def test_an_x_that_is_only_tried_or_is_replaced_earns_nothing(lines):
    assert mark_text(bundled("wheat-nitrogen"), f"(c) {lines}").parts[2].marks == 0


def test_a_slip_in_the_critical_value_of_r_costs_once():
    part = mark_text(FALLING, "(a) r = -0.487\n(b) r crit = -0.412\nreject H0").parts[1]
    assert part.marks >= 3


def test_both_tails_in_one_probability_are_the_p_value():
    script = mark_text(EITHER, "t = 2\n0.05 < P(abs(T) > 2) < 0.1")
    assert script.marks == script.out_of


def test_hypotheses_about_rho_are_queried_where_the_slope_is_tested_against_0():
    (line,) = mark_text(UPPER, "H0: ρ = 0, H1: ρ > 0").lines
    assert line.marked.feedback == "That comes to the same test, but write it for β₁."
    against_1 = problem(f"{SLOPE}test: b1 > 1\nask: hypotheses")
    assert verdicts(against_1, "H0: ρ = 0, H1: ρ > 0") == ["wrong"]


def test_the_tutor_does_not_take_a_decision_that_it_queries():
    tutor = answered(
        Tutor(UPPER, guided=False), "There is significant evidence of a negative slope"
    )
    assert not tutor.efforts["decision"].done
    assert (
        answered(tutor, "There is significant evidence of a positive slope")
        .efforts["decision"]
        .done
    )


def test_a_query_is_worded_once():
    said = mark_text(UPPER, WORKED + "Reject H0, the result is not significant").lines[-1]
    assert said.marked.feedback.startswith("The words beside the decision")


@pytest.mark.parametrize("heading", ["### Reject region", "Reject area", "Accept rule"])
def test_the_name_of_a_region_decides_nothing(heading):
    assert verdicts(UPPER, f"t = 2\n{heading}")[1:] in ([], ["note"])


def test_a_slope_that_is_counted_second_is_known_through_markup():
    assert verdicts(UPPER, "$H_0$: $b_2$ = $0$\n$H_1$: $b_2$ > $0$") == ["correct", "correct"]


def test_a_result_that_follows_from_a_later_slip_is_not_blamed_where_it_is_quoted():
    paper = problem("given: {sxx: 40, sxy: 72, x_bar: 5, y_bar: 12}\nask: b0")
    # The slope is 1.8, and 12 − 2.3 × 5 = 0.5.
    found = verdicts(paper, "b0 = 0.5\nSo the intercept is 0.5\nb1 = 2.3")
    assert found == ["carried", "carried", "wrong"]


@pytest.mark.parametrize(("level", "is_sound"), [("0.975", True), ("0.95", False)])
def test_an_interval_may_be_written_as_r_writes_it(level, is_sound):
    paper = problem(f"{SLOPE}ask: [ci_b1_low, ci_b1_high]")
    script = mark_text(paper, f"ci <- 0.84 + c(-1, 1) * qt({level}, 12) * 0.42")
    assert script.lines[0].marked.verdict == ("correct" if is_sound else "wrong")


def test_a_function_after_a_space_is_a_factor_though_nothing_else_is_spaced():
    paper = problem("given: {n: 26, r: 0.47}\ntest: r != 0\nask: t")
    assert verdicts(paper, "t=0.47 sqrt(24)/sqrt(1-0.47^2)=2.609") == ["correct"]


SIX_PREDICTORS = problem("given: {n: 200, k: 7, b3: -0.01, sse: 750, sst: 1000}\nask: [r2, r2_adj]")


def test_a_slip_in_a_comment_is_found_under_a_name_that_ends_in_a_square():
    last = marked(SIX_PREDICTORS, "R^2 = 0.25", "# adjusted R^2 = 0.25 * 199/193 = 0.2578")
    assert (last.verdict, last.step) == ("wrong", "r2_adj")


@pytest.mark.parametrize("text", ["-0.0100115", "r^2 = corr^2", "![](https://a.b/0.2267/12.png)"])
def test_a_value_near_a_given_a_formula_and_a_picture_answer_nothing(text):
    assert marked(SIX_PREDICTORS, text).verdict == "note"
