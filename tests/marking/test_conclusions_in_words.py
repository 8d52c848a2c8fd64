"""Conclusions in context, which must report the test that was set. The numbers are invented."""

import pytest
from support import answered, marked, problem

from betahat.answers.marking import mark_text
from betahat.study.tutor import Tutor

# The group means 2, 12, 13 and 14 are far from a line: F = 24.3/2, against 6.94.
REPEATS = "x: [1, 1, 2, 2, 3, 3, 4, 4]\ny: [1, 3, 11, 13, 12, 14, 13, 15]\ntest: lack of fit\n"
CURVED = problem(f"{REPEATS}ask: decision")
# t = 3 on 18 df.
SLOPE = "given: {n: 20, b1: 1.5, se_b1: 0.5}\n"
STEEP = problem(f"{SLOPE}test: b1 != 0\nask: decision")


@pytest.mark.parametrize(
    ("sentence", "verdict"),
    [
        ("There is evidence of lack of fit", "correct"),
        ("There is evidence that the line does not fit", "correct"),
        ("So the straight line is not adequate", "correct"),
        ("F is significant", "correct"),
        ("The result is significant so the linear model is not appropriate", "correct"),
        ("There is significant evidence that the relationship is not linear", "correct"),
        ("There is evidence that a curve fits better than the line", "correct"),
        ("Reject H0, so there is a non-linear relationship", "correct"),
        ("There is evidence that the line fits well", "wrong"),
        ("There is no evidence of lack of fit", "wrong"),
        ("The model is adequate", "wrong"),
        ("Reject H0, so the line fits well", "unreadable"),
        ("Reject H0 so there is no lack of fit", "unreadable"),
        ("There is no evidence that the line fits", "unreadable"),
        ("So there is a significant linear relationship", "unreadable"),
        ("The regression is significant", "unreadable"),
        ("So there is a relationship", "note"),
    ],
)
def test_lack_of_fit_is_not_the_test_of_the_regression(sentence, verdict):
    assert marked(CURVED, "F = 12.15", sentence).verdict == verdict


@pytest.mark.parametrize(
    ("sentence", "verdict"),
    [
        ("so the slopes differ", "correct"),
        ("So the dose matters", "correct"),
        ("There is evidence that the slopes are not the same", "correct"),
        ("There is evidence that the slopes are the same", "wrong"),
        ("The lines are parallel", "wrong"),
        ("So the dose does not matter", "wrong"),
        ("There is evidence that the line fits", "unreadable"),
        ("So the line fits well", "note"),
        ("There is evidence that the full model fits better", "correct"),
        ("There is evidence that the reduced model is inadequate", "correct"),
        ("There is evidence that x and y move in the same direction", "correct"),
        ("The full model is better", "correct"),
        ("There is evidence that the reduced model is better", "wrong"),
        ("We cannot rule out confounding", "note"),
        ("A large p-value is weak evidence against H0", "note"),
        ("Large p (usually > 0.05): the slope is not significant", "note"),
        ("A small p-value of 0.0077 is strong evidence against H0", "correct"),
        ("Units do not matter", "note"),
        ("The signs are the same", "note"),
        ("My answer is different", "note"),
        ("That is not the same as proof", "note"),
    ],
)
def test_a_finding_is_held_against_what_the_test_found(sentence, verdict):
    assert marked(STEEP, "t = 3", sentence).verdict == verdict


def test_a_relationship_says_nothing_of_a_slope_other_than_zero():
    paper = problem(f"{SLOPE}test: b1 != 3\nask: decision")
    assert marked(paper, "t = -3", "So there is a relationship").verdict == "note"
    differs = "We conclude that the slope is different from the claimed value"
    assert marked(paper, "t = -3", differs).verdict == "correct"


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("t = 3\nso we prefer the fuller model", "Line 2: These words may be its decision."),
        ("We work out the statistic\nt = 3", ""),
    ],
)
def test_words_after_the_statistic_go_to_a_person_if_no_decision_is_found(text, reason):
    assert mark_text(STEEP, text).parts[0].review == reason


def test_two_results_that_go_different_ways_are_not_one_rule():
    paper = problem(
        f"{SLOPE}parts: [{{test: b1 != 0, ask: decision}}, {{test: b1 != 1, ask: decision}}]"
    )
    script = mark_text(paper, "(a) t = 3 > 2.101, reject H0\n(b) t = 1 < 2.101, do not reject H0")
    assert script.marks == script.out_of


def test_a_lack_of_fit_test_has_degrees_of_freedom_and_hypotheses_of_its_own():
    script = mark_text(CURVED, "SSPE = 8, df = 4\nSSLF = 48.6, df = 2\nF = 12.15\nReject H0")
    assert (script.marks, script.parts[0].review) == (script.out_of, "")
    stated = "H0: the straight line model is adequate. H1: it is not"
    assert marked(problem(f"{REPEATS}ask: hypotheses"), stated).verdict == "correct"


def test_the_tutor_takes_a_finding_as_the_decision_that_it_asked_for():
    tutor = answered(Tutor(STEEP), "t = 3", "df = 18", "t_crit = 2.101", "the slopes are different")
    assert tutor.step is None


@pytest.mark.parametrize(
    ("sentence", "verdict"),
    [
        ("Reject H0 and conclude that there is no significant relationship", "unreadable"),
        ("Reject H0. There is no linear relationship.", "unreadable"),
        ("Reject H0. There is a linear relationship.", "correct"),
        ("Reject H0. There is a relationship that is not due to chance", "correct"),
        ("Reject H0, the dose does not matter", "unreadable"),
        ("p > 0.05 so reject", "wrong"),
        ("Reject H0 that there is no relationship", "correct"),
    ],
)
def test_a_finding_that_goes_against_the_decision_beside_it_is_queried(sentence, verdict):
    assert marked(STEEP, "t = 3", sentence).verdict == verdict


def test_a_decision_follows_its_critical_value_to_a_part_that_is_not_labelled():
    paper = problem(f"{SLOPE}parts: [{{ask: decision}}, {{ask: [t_crit, decision], alpha: 0.01}}]")
    script = mark_text(paper, "(a) t = 3 > 2.101\nreject H0\nt_crit = 2.878\nstill significant")
    assert script.marks == script.out_of


@pytest.mark.parametrize(
    ("claim", "verdict"),
    [("more than 0.5", "correct"), ("less than 0.5", "unreadable"), ("0.5", "unreadable")],
)
def test_a_conclusion_says_what_the_alternative_does(claim, verdict):
    paper = problem(f"{SLOPE}test: b1 > 0.5\nask: decision")
    sentence = f"There is evidence that the slope is {claim}"
    assert marked(paper, "t = 2", sentence).verdict == verdict


# The slope is −4.5, with SSreg = 405, SSE = 1620 and a standard error of 2.846.
SUMS = "given: {n: 12, sxx: 20, sxy: -90, syy: 2025}\nask: decision\n"
BY_F = "SSE = 1620\nF = 405/162 = 2.5\nDo not reject H0"
BY_INTERVAL = "95% CI: -4.5 ± 2.228(2.846) = (-10.84, 1.84)\nIt holds 0, so do not reject H0"


@pytest.mark.parametrize(
    ("more", "text", "is_the_same_test"),
    [
        ("", BY_F, True),
        ("", BY_INTERVAL, True),
        ("test: b1 < 0", BY_F, False),
        ("test: b1 != 1", BY_F, False),
        ("test: b1 < 0", BY_INTERVAL, False),
    ],
)
def test_a_two_sided_test_may_be_made_by_f_or_by_an_interval(more, text, is_the_same_test):
    (part,) = mark_text(problem(SUMS + more), text).parts
    assert bool(part.scores["decision"].earned) == is_the_same_test
    assert (part.marks == part.answer.out_of) == is_the_same_test
