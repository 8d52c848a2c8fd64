"""Keys and variants whose words and figures must stay true. The numbers are invented."""

from itertools import islice

import numpy
import pytest
from scipy import stats
from support import first_answer, problem, task

from betahat.answers.booklet import Booklet
from betahat.bank.edits import with_numbers_of
from betahat.bank.variants import variants

GLUE = "x: [20, 20, 30, 30, 40, 40, 50, 50]\ny: [11, 13, 21, 19, 26, 27, 25, 28]\n"
NOTED = "Check the figures for this variant."


def some_variants(paper, count):
    return [each.questions[0] for each in islice(variants(paper, 0), count)]


@pytest.mark.parametrize(
    ("point", "is_noted"),
    [
        ("The mean is 26.5", True),
        ("The means at 40 and 50 are close", False),
        ("Names 2 groups", False),
    ],
)
def test_a_figure_in_a_scheme_is_not_passed_off_as_the_variants(point, is_noted):
    paper = problem(f"{GLUE}parts: [{{ask: b1}}, {{text: Compare., scheme: [{point}]}}]")
    (variant,) = some_variants(paper, 1)
    for question in (variant, with_numbers_of(paper.questions[0], variant)):
        assert (NOTED in question.parts[1].task.points[0]) == is_noted


def test_a_choice_about_significance_stays_true_of_each_printout():
    paper = problem(
        "predictors: [weight, speed]\noutput: r\n"
        "given: {n: 20, b0: 2.1, se_b0: 0.9, b1: 3.4, se_b1: 0.8, b2: 0.05, se_b2: 0.023}\n"
        "parts: [{test: b1 != 0, ask: t}, {text: Speed?, choices: {right: Matters, wrong: [Not]}}]"
    )
    for each in some_variants(paper, 12):
        t = float(each.given["b2"].value / each.given["se_b2"].value)
        assert 0.01 < 2 * stats.t.sf(t, 17) < 0.05


DOSES = [1, 2, 3, 4, 5, 6, 7, 8, 9]
YIELDS = [2, 9, 4, 6, 12, 8, 8, 16, 10]
NESTED = problem(
    f"x: {{d: {DOSES}, g: [a, b, c, a, b, c, a, b, c]}}\ny: {YIELDS}\noutput: r\n"
    "parts: [{test: nested, reduced: y on d, ask: f}]"
)


def test_a_printout_comes_with_what_a_comparison_of_models_needs():
    (reduced,) = numpy.polyfit(DOSES, YIELDS, 1, full=True)[1]
    (part,) = NESTED.questions[0].parts
    assert float(part.given["sse_reduced"].value) == pytest.approx(reduced, rel=1e-3)
    repeats = problem(f"{GLUE}output: anova\nparts: [{{test: lack of fit, ask: f}}]")
    told = repeats.questions[0].parts[0].given
    assert (told["ss_pure"].value, told["df_pure"].value) == (9, 4)


def test_terms_explain_as_much_together_as_either_does_alone_in_each_variant():
    for each in some_variants(NESTED, 12):
        t = each.given["b2"].value / each.given["se_b2"].value
        assert 2 * task(each).solution.number("f") >= t**2


@pytest.mark.parametrize(
    ("part", "wording"),
    [
        (
            "text: Is there a trend?, ask: decision, alpha: 0.01",
            "Is there a trend? Use the 1% level.",
        ),
        ("text: Find an interval., ask: ci_b1_low", "Find an interval. Use 95% confidence."),
        ("text: Test at 5%., ask: decision", "Test at 5%."),
        ("text: Test at 0.05., ask: decision", "Test at 0.05."),
        ("text: Test at five per cent., ask: decision", "Test at five per cent."),
        ("text: Take α = .05., ask: decision", "Take α = .05."),
        ("text: Find the slope., ask: b1", "Find the slope."),
    ],
)
def test_a_paper_gives_the_level_that_its_key_uses(part, wording):
    text = part.replace("text: ", 'text: "').replace(", ask", '", ask')
    assert first_answer(problem(f"{GLUE}parts: [{{{text}}}]")).wording == wording


def test_a_level_that_an_earlier_part_gave_is_not_given_again():
    paper = problem(
        f"{GLUE}parts: [{{text: Test at 5%., ask: decision}}, "
        "{text: And the intercept., test: b0 != 0, ask: decision}]"
    )
    assert [answer.wording for answer in Booklet(paper)][1] == "And the intercept."
