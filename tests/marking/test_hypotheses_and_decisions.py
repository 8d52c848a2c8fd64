"""What is said of a test's hypotheses, its range for p and its decision."""

from functools import cache

import pytest
from support import marked, problem

from betahat.answers.marking import mark_text

# Invented. t = 2.5 on 10 df, so p = 0.0314 and the critical value is 2.228.
SLOPE = "given: {n: 12, b1: 1.5, se_b1: 0.6}\n"
# t = 0.5 and p = 0.628.
FLAT = "given: {n: 12, b1: 0.3, se_b1: 0.6}\n"
# t = 5 and p = 0.000537.
STEEP = "given: {n: 12, b1: 3, se_b1: 0.6}\n"
THREE = "given: {n: 24, k: 4, sse: 40, sst: 100, b2: 1.5, se_b2: 0.6}\n"
GRID = "x: {u: [1, 2, 3, 4, 5, 6], v: [2, 1, 4, 3, 7, 5]}\ny: [5, 6, 12, 11, 19, 16]\n"
REPEATS = "x: [1, 1, 2, 2, 3, 3]\ny: [2, 4, 9, 11, 10, 12]\n"

TWO_SIDED = f"{SLOPE}test: b1 != 0"
ABOVE_ONE = f"{SLOPE}test: b1 > 1"
CORRELATION = "given: {n: 12, r: 0.6}\ntest: r != 0"
SECOND = f"{THREE}test: b2 != 0"
WHOLE = f"{THREE}test: f"
ONE_SLOPE_BY_F = f"{REPEATS}test: f"
GAP = f"{GRID}test: b1 - b2 > 1"
JOINT = f"{GRID}test: [b1 - b2 != 0, b0 != 1]"
LACK_OF_FIT = f"{REPEATS}test: lack of fit"

ESTIMATE = "Hypotheses are about the population's value, β or ρ, and not about your estimate."
PARAMETER = "That is not the parameter that the question asks about."
VALUE = "Check the value that is being tested against."
EQUALS = "The equals sign belongs in H₀, and only there."
TAIL = "Check which way the question points: greater, less, or just different."
ALL_ZERO = "H₀ says that every coefficient being tested is 0."
SOME = "H₁ says only that at least one of them is not 0."
NAME_ALL = "Name every coefficient that is being tested, and no other."
RESTRICTIONS = "Those are not the restrictions that the question asks about."
FITS = "H₀ says that the model fits. Lack of fit is what needs evidence."
VAGUE = "Write each hypothesis as a parameter and a number, as in H0: beta = 0."
SAY_WHICH = "Say which coefficients are 0, as in H0: every slope is 0."
SAY_FIT = "Say whether there is lack of fit, as in H0: there is no lack of fit."


@cache
def asking(question, steps="hypotheses"):
    return problem(f"{question}\nask: [{steps}]")


def reply(paper, text):
    last = marked(paper, text)
    return last.verdict, last.feedback


@pytest.mark.parametrize(
    ("question", "null", "alternative"),
    [
        (TWO_SIDED, "β = 0", "β ≠ 0"),
        (TWO_SIDED, "there is no correlation", "there is a correlation"),
        (ABOVE_ONE, "β1 = 1", "β1 > 1"),
        (ABOVE_ONE, "β1 ≤ 1", "β1 > 1"),
        (CORRELATION, "ρ = 0", "ρ ≠ 0"),
        (SECOND, "β₂ = 0", "β₂ ≠ 0"),
        (WHOLE, "β1 = β2 = β3 = 0", "at least one is not 0"),
        (WHOLE, "β1 = 0, β2 = 0 and β3 = 0", "β1 ≠ 0 or β2 ≠ 0 or β3 ≠ 0"),
        (WHOLE, "all slopes are zero", "some slope is not zero"),
        (WHOLE, "β1 = … = β3 = 0", "not H0"),
        (WHOLE, "β1 = ... = β3 = 0", "not H0"),
        (WHOLE, "β2 = β3 = β4 = 0", "not H0"),
        (LACK_OF_FIT, "the line is a good fit", "the line is a bad fit"),
        (ONE_SLOPE_BY_F, "β1 = 0", "β1 ≠ 0"),
        (GAP, "β1 - β2 = 1", "β1 - β2 > 1"),
        (GAP, "β2 - β1 = -1", "β2 - β1 < -1"),
        (GAP, "β2 - β1 ≥ -1", "β2 - β1 < -1"),
        (GAP, "2β1 - 2β2 = 2", "2β1 - 2β2 > 2"),
        (JOINT, "β1 = β2 and β0 = 1", "at least one fails"),
        (JOINT, "β0 = 1, β2 - β1 = 0", "at least one fails"),
        (LACK_OF_FIT, "there is no lack of fit", "there is lack of fit"),
        (LACK_OF_FIT, "the line fits", "the line does not fit"),
        (LACK_OF_FIT, "the model is adequate", "the model is inadequate"),
        (LACK_OF_FIT, "E(y) = β0 + β1 x", "E(y) ≠ β0 + β1 x"),
    ],
)
def test_right_hypotheses_earn_their_mark(question, null, alternative):
    script = mark_text(asking(question), f"H0: {null}\nH1: {alternative}")
    assert [line.marked.verdict for line in script.lines] == ["correct", "correct"]
    assert script.parts[0].scores["hypotheses"].earned == 1


@pytest.mark.parametrize(
    ("question", "text", "fault"),
    [
        (TWO_SIDED, "H0: β̂1 = 0", ESTIMATE),
        (CORRELATION, "H0: r = 0", ESTIMATE),
        (TWO_SIDED, "H0: β0 = 0", PARAMETER),
        (TWO_SIDED, "H0: the intercept is zero", PARAMETER),
        (CORRELATION, "H0: β1 = 0", PARAMETER),
        (SECOND, "H0: β1 = 0", PARAMETER),
        (TWO_SIDED, "H0: β1 = 1.5", VALUE),
        (ABOVE_ONE, "H1: β1 > 0", VALUE),
        (ABOVE_ONE, "H0: β1 = -1", VALUE),
        (TWO_SIDED, "H0: β1 ≠ 0", EQUALS),
        (TWO_SIDED, "H1: β1 = 0", EQUALS),
        (ABOVE_ONE, "H1: β1 ≥ 1", EQUALS),
        (TWO_SIDED, "H0: β1 ≤ 0", TAIL),
        (ABOVE_ONE, "H0: β1 ≥ 1", TAIL),
        (ABOVE_ONE, "H1: β1 ≠ 1", TAIL),
        (TWO_SIDED, "H0: β1 = 2, H1: β1 > 0", f"{VALUE} {TAIL}"),
        (WHOLE, "H0: β1 = β2 = β3 = 1", ALL_ZERO),
        (WHOLE, "H0: at least one slope is zero", ALL_ZERO),
        (ONE_SLOPE_BY_F, "H0: β1 ≤ 0", ALL_ZERO),
        (ONE_SLOPE_BY_F, "H0: β1 ≠ 0", ALL_ZERO),
        (
            WHOLE,
            "H0: β0 = β1 = β2 = 0",
            "The intercept is not one of the coefficients being tested.",
        ),
        (WHOLE, "H0: β1 = β2 = 0", NAME_ALL),
        (WHOLE, "H0: β1 = β2 = β3 = β4 = 0", NAME_ALL),
        (WHOLE, "H0: β1 = β2 = β7 = 0", NAME_ALL),
        (WHOLE, "H0: β1 = 0, β2 = 5, β3 = 0", ALL_ZERO),
        (WHOLE, "H1: β1 ≠ 0", SOME),
        (WHOLE, "H1: at least one is not 2", SOME),
        (ONE_SLOPE_BY_F, "H1: β1 > 0", SOME),
        (GAP, "H0: β1 + β2 = 1", PARAMETER),
        (GAP, "H0: β1 = 1", PARAMETER),
        (GAP, "H0: β2 - β1 = 1", VALUE),
        (GAP, "H1: β2 - β1 > -1", TAIL),
        (JOINT, "H0: β1 = β2", RESTRICTIONS),
        (JOINT, "H0: β1 = β2 and β0 = -1", RESTRICTIONS),
        (JOINT, "H0: β1 = β2 = 0 and β0 = 1", RESTRICTIONS),
        (LACK_OF_FIT, "H0: there is lack of fit", FITS),
        (LACK_OF_FIT, "H1: the line fits", FITS),
        (LACK_OF_FIT, "H0: E(y) ≠ β0 + β1 x", FITS),
    ],
)
def test_a_wrong_hypothesis_is_told_its_own_fault(question, text, fault):
    assert reply(asking(question), text) == ("wrong", fault)


@pytest.mark.parametrize(
    ("question", "text", "advice"),
    [
        (TWO_SIDED, "H0: nothing happens", VAGUE),
        (TWO_SIDED, "H1: the slope is zero", VAGUE),
        (TWO_SIDED, "H1: β1 > 0 or β1 ≠ 0", "Give one answer."),
        (SECOND, "H0: β = 0", "Say which coefficient, as in H0: beta2 = 0."),
        (ONE_SLOPE_BY_F, "H0: bananas", SAY_WHICH),
        (WHOLE, "H1: the model is useful", SAY_WHICH),
        (GAP, "H0: they are alike", VAGUE),
        (GAP, "H0: β1 = β2 = 1", VAGUE),
        (LACK_OF_FIT, "H0: β1 = 0", SAY_FIT),
        (LACK_OF_FIT, "H0: there is no linear relationship", SAY_FIT),
        (LACK_OF_FIT, "H0: nothing happens", SAY_FIT),
    ],
)
def test_an_unclear_hypothesis_is_queried_and_not_blamed(question, text, advice):
    assert reply(asking(question), text) == ("unreadable", advice)


@pytest.mark.parametrize(
    ("text", "verdicts", "earned"),
    [
        ("H0: β = 0", ["correct"], 0),
        ("H0: β = 0 vs β ≠ 0", ["correct"], 1),
        ("H0: β = 0 against β > 0", ["wrong"], 0),
        ("H0: β = 1\nH1: β ≠ 0", ["wrong", "correct"], 0),
        ("H0: β = 1\nH1: β ≠ 0\nH0: β = 0", ["wrong", "correct", "correct"], 1),
        ("H0: β = 0\nH1: β > 0\nH1: β ≠ 0", ["correct", "wrong", "correct"], 1),
        ("H0: β = 0, H1: β ≠ 0\nH1: β < 0", ["correct", "wrong"], 0),
        ("H0: β = 0, H1: β ≠ 0\nH0: nothing happens", ["correct", "note"], 1),
    ],
)
def test_the_latest_of_each_hypothesis_stands(text, verdicts, earned):
    script = mark_text(asking(TWO_SIDED), text)
    assert [line.marked.verdict for line in script.lines] == verdicts
    assert script.parts[0].scores["hypotheses"].earned == earned


TWO_TESTS = problem(
    f"{SLOPE}parts: [{{test: b1 != 0, ask: hypotheses}}, {{test: b1 > 1, ask: hypotheses}}]"
)


@pytest.mark.parametrize(
    ("text", "marks"),
    [
        ("H0: β = 0\nH1: β ≠ 0\nH0: β = 1\nH1: β > 1", [1, 1]),
        ("H0: β = 0\nH1: β > 0\nH1: β ≠ 0", [1, 0]),
        ("H0: β = 1, H1: β > 1", [0, 1]),
        ("(a) H0: β = 1, H1: β > 1", [0, 0]),
    ],
)
def test_a_new_null_starts_the_next_test_and_a_lone_alternative_mends_the_last(text, marks):
    assert [part.marks for part in mark_text(TWO_TESTS, text).parts] == marks


CLOSER = ("almost", "True, but the table allows a closer range. Give the entries on either side.")
OUTSIDE = ("wrong", "p is not in that range.")
RIGHT = ("correct", "")


@pytest.mark.parametrize(
    ("question", "text", "expected", "earned"),
    [
        (SLOPE, "0.02 < p < 0.05", RIGHT, 1),
        (SLOPE, "0.05 > p > 0.02", RIGHT, 1),
        (SLOPE, "0.01 < p < 0.05", RIGHT, 1),
        (SLOPE, "p ∈ (0.02, 0.05)", RIGHT, 1),
        (SLOPE, "p ∈ (0.04, 0.05)", OUTSIDE, 0),
        (SLOPE, "0.02 < p = 2P(T > t) < 0.05", RIGHT, 1),
        (STEEP, "p = 2P(T > t) < 0.01", RIGHT, 1),
        (SLOPE, "0.009 < p < 0.05", CLOSER, 0.5),
        (SLOPE, "0.02 < p < 0.06", CLOSER, 0.5),
        (SLOPE, "p < 0.05", CLOSER, 0.5),
        (SLOPE, "0.01 < p < 0.03", OUTSIDE, 0),
        (SLOPE, "0.04 < p < 0.05", OUTSIDE, 0),
        (STEEP, "p < 0.01", RIGHT, 1),
        (STEEP, "p < 0.011", CLOSER, 0.5),
        (FLAT, "p > 0.1", RIGHT, 1),
        (FLAT, "p > 0.09", CLOSER, 0.5),
        (SLOPE, "t = 1.5\n0.1 < p < 0.2", ("carried", "Follows from your earlier answers."), 1),
    ],
)
def test_a_range_for_p_must_hold_it_closely_and_settle_the_test(question, text, expected, earned):
    script = mark_text(asking(question, "p"), f"df = 10\n{text}")
    last = script.lines[-1].marked
    assert (last.verdict, last.feedback) == expected
    assert last.marks == earned


@pytest.mark.parametrize(
    ("sentence", "rejects"),
    [
        ("H0 is thrown out", True),
        ("We accept the alternative", True),
        ("We cannot keep H0", True),
        ("We cannot accept H0", True),
        ("We reject the claim that the slope is zero", True),
        ("t lies in the rejection region", True),
        ("t lies outside the acceptance region", True),
        ("The result does reach significance", True),
        ("Rejection of H0 is therefore justified", True),
        ("We can rule out H0", True),
        ("We reject the zero hypothesis b/c p is small", True),
        ("The claim of no relationship is rejected", True),
        ("The p-value is tiny giving us reason to reject H0", True),
        ("We reject if p is small. Here it is, so we do.", True),
        ("Hence there is a linear relationship", True),
        ("Conclusion: the slope is not 0", True),
        ("There is evidence that at least one, when taken with the rest, matters", True),
        ("We reject if p is small. It is large, so we cannot.", False),
        ("The slope is not sig", False),
        ("t lies in the zone of acceptance", False),
        ("We cannot accept H1", False),
        ("H0 stands", False),
        ("DNR H0", False),
        ("The slope is insignificant", False),
        ("The slope is non-significant", False),
        ("t lies in the acceptance region", False),
        ("t lies in the reject region", True),
        ("t lies in the accept region", False),
        ("t lies in the do not reject region", False),
        ("t lies outside the critical region", False),
        ("The result falls short of significance", False),
        ("Rejecting H0 is not justified", False),
        ("We fail to reject H0, and we accept H0", False),
    ],
)
def test_a_decision_is_right_only_for_the_test_that_goes_its_way(sentence, rejects):
    clear = marked(asking(SLOPE, "decision"), sentence).verdict
    flat = marked(asking(FLAT, "decision"), sentence).verdict
    assert (clear, flat) == (("correct", "wrong") if rejects else ("wrong", "correct"))


@pytest.mark.parametrize(
    "sentence",
    [
        "We reject H0. We keep H0.",
        "We might reject H0",
        "We do not reject H1",
        "We reject the claim",
        "The claim is rejected",
        "The slope is perhaps significant",
        "We cannot fail to reject H0",
        "Since the slope cannot be 0 the fit is significant",
    ],
)
def test_a_decision_that_could_mean_either_is_queried_and_costs_only_its_own_mark(sentence):
    script = mark_text(asking(SLOPE, "decision"), f"t = 2.5\n{sentence}")
    said = "The decision is not clear. Give one answer: reject H0, or do not reject H0."
    assert script.lines[-1].marked.feedback == said
    scores = script.parts[0].scores
    assert (scores["t_b1"].earned, scores["decision"].earned) == (1, 0)


@pytest.mark.parametrize(
    ("later", "verdict"),
    [("We accept H0", "correct"), ("The slope is perhaps significant", "note")],
)
def test_looser_words_after_a_sound_decision_cost_nothing(later, verdict):
    script = mark_text(asking(FLAT, "decision"), f"t = 0.5\nDo not reject H0\n{later}")
    assert (script.lines[-1].marked.verdict, script.marks) == (verdict, script.out_of)


def test_a_not_at_the_end_of_a_line_reaches_the_verb_on_the_next():
    paper = asking(FLAT, "decision")
    assert marked(paper, "For these data we do not", "reject H0").verdict == "correct"
    assert marked(paper, "For these data we do not.", "reject H0").verdict == "wrong"


@pytest.mark.parametrize(
    ("sentence", "rejects"),
    [
        ("The evidence is insufficient", False),
        ("Evidence is insufficient", False),
        ("The evidence against H0 is weak", False),
        ("So the evidence is not sufficient to conclude that the slope is not zero", False),
        ("The evidence does not suggest a relationship", False),
        ("The evidence that β ≠ 0 is weak", False),
        ("The evidence is strong", True),
        ("There is evidence that the relationship is weak", True),
        ("The evidence suggests the relationship is weak", True),
    ],
)
def test_evidence_may_be_weighed_after_it_is_named(sentence, rejects):
    right, wrong = (STEEP, FLAT) if rejects else (FLAT, STEEP)
    assert marked(asking(f"{right}test: b1 != 0", "decision"), sentence).verdict == "correct"
    assert marked(asking(f"{wrong}test: b1 != 0", "decision"), sentence).verdict == "wrong"


@pytest.mark.parametrize(
    "text",
    [
        "So there is a strong linear relationship",
        "There is a relationship",
        "We need more evidence to reject H0",
        "B   Std. Error   t   Sig.",
        "We reject if p is small, and otherwise we keep H0. So we do.",
    ],
)
def test_a_description_a_heading_or_an_open_rule_decides_nothing(text):
    (part,) = mark_text(asking(SLOPE, "decision"), f"t = 2.5\n{text}").parts
    assert part.scores["decision"] == (0, False)


def test_a_p_value_may_be_halved_from_a_rounded_one_or_be_minute():
    # On 13 degrees of freedom, the area beyond t = 2.1317 is 0.02635.
    lower = problem("given: {n: 15, b1: -1.441, se_b1: 0.676}\ntest: b1 < 0\nask: p")
    assert marked(lower, "p = 0.053/2 = 0.0265").verdict == "almost"
    assert marked(lower, "p = 0.063/2 = 0.0315").verdict == "wrong"
    assert marked(lower, "p = 1.4e-133").verdict == "wrong"
