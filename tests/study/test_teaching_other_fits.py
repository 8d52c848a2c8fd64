"""What is said of a fit holds for that fit, and not only for y on x. All data are invented."""

import pytest
from support import problem, task

from betahat.answers.booklet import Booklet
from betahat.present import sheet, wording
from betahat.present.hints import hints
from betahat.study.study import Study

LINE = "x: [1, 2, 3, 4, 5]\ny: [6, 9, 9, 12, 14]\n"
SHIFTS = (
    "y_name: boxes\ny: [20, 31, 39, 52, 30, 33, 37, 41]\nx:\n"
    "  hours: [4, 5, 6, 8, 14, 15, 17, 19]\n"
    "  shift: [day, day, day, day, night, night, night, night]\n"
)
CROSSED = f"{SHIFTS}fit: y on hours, shift, hours*shift\n"
PARALLEL = f"{SHIFTS}fit: y on hours, shift\n"


def said_to(progress, question, *lines):
    study = Study(progress)
    study.practise(problem(question), guided=True)
    views = [study.act("answer", line) for line in lines]
    return " ".join(note.text for note in views[-1].notes)


@pytest.mark.parametrize(
    ("question", "name", "said"),
    [
        (f"{LINE}fit: x on y\n", "b1", "the predicted x changes when y rises by 1."),
        (
            f"{LINE}fit: ln(y) on x\n",
            "b1",
            "predicted v changes when x rises by 1. In this fit, v = ln(y).",
        ),
        (f"{LINE}fit: y on x, x^2\n", "b1", "multiplies x. It is not the whole effect"),
        (CROSSED, "b2", "multiplies night. It is not the whole effect"),
        (PARALLEL, "b1", "when hours rises by 1 and the other predictors stay fixed."),
        (PARALLEL, "b2", "when day gives way to night and the other predictors stay fixed."),
        (LINE, "beta1", "for the whole population, which is unknown"),
    ],
)
def test_a_coefficient_is_defined_as_it_is_in_the_fit(progress, question, name, said):
    assert said in said_to(progress, f"{question}ask: b1", f"what is {name}")


def test_the_reason_for_a_right_answer_is_that_of_its_fit(progress):
    question = "given: {sxy: 19, syy: 38, x_bar: 3, y_bar: 10}\nfit: x on y\nask: [b1, b0]"
    assert "how y varies alone" in said_to(progress, question, "0.5", "why")


@pytest.mark.parametrize(
    ("question", "step", "rung", "hint"),
    [
        (f"{LINE}fit: y on x through 0", "line", 0, "There is no intercept"),
        (f"{LINE}fit: y on x through 0\nat: 7", "y_hat", 1, "ŷ = β̂₁·x₀"),
        (f"{LINE}test: [b0 != 0, b1 != 1]", "df_reg", 0, "Count the equations in H₀."),
        (
            "x: [1, 1, 2, 2, 4, 4]\ny: [2, 3, 7, 9, 8, 9]\ntest: lack of fit",
            "f",
            0,
            "F compares the mean square for lack of fit",
        ),
    ],
)
def test_a_hint_is_true_of_the_fit_and_the_test(question, step, rung, hint):
    assert hints(task(problem(f"{question}\nask: {step}")), step)[rung].startswith(hint)


@pytest.mark.parametrize(
    ("question", "asked", "explained", "said"),
    [
        (
            CROSSED,
            "at: {hours: 18, shift: day}",
            "reliability",
            "18 is outside the data's range, 4 to 8",
        ),
        (PARALLEL, "at: {hours: 18, shift: day}", "reliability", "18 is inside the data's range"),
        (PARALLEL, "ask: [ci_b0_low, ci_b0_high]", "interval", "when hours is 0 and shift is day"),
        (CROSSED, "ask: r2", "r2", "is explained by the fitted model"),
        (
            PARALLEL,
            "ask: decision, test: nested, reduced: y on hours",
            "decision",
            "shift helps to predict boxes, given the others",
        ),
        (
            CROSSED,
            "ask: decision, test: [b2 != 0, b3 != 0]",
            "decision",
            "at least one of these is false in the model for boxes: β₂ = 0, β₃ = 0",
        ),
    ],
)
def test_a_model_sentence_is_true_of_the_fit(question, asked, explained, said):
    *_, essay = Booklet(problem(f"{question}parts: [{{{asked}}}, {{explain: {explained}}}]"))
    assert said in " ".join(line.text for line in essay.key())


def test_a_question_with_no_data_names_its_predictors():
    paper = problem("predictors: [area, age]\ngiven: {n: 30, sse: 400}\nask: s2")
    assert sheet.story(paper.questions[0]) == "Predictors: area, age."


def test_a_question_says_which_log_it_means_and_what_its_interval_is_for():
    asked = wording.of_part(task(problem(f"{LINE}fit: log(y) on x\nat: 2\nask: [pi_low, pi_high]")))
    assert "for a new v" in asked
    assert asked.endswith("Take v = log(y), with logs to base 10.")
