"""The tutor loses no try to a list that is half typed, a question or a loose reason."""

import pytest
from support import answered, bundled, problem

from betahat.answers.marking import mark_text
from betahat.study.tutor import Tutor

# Invented. By hand, ŷ = 4.3 + 1.9x and XᵀX = [5 15; 15 55].
DATA = "x: [1, 2, 3, 4, 5]\ny: [6, 9, 9, 12, 14]\n"
# t = 0.5, and the critical value is 2.228.
FLAT = problem("given: {n: 12, b1: 0.3, se_b1: 0.6}\ntest: b1 != 0\nask: decision")


def replies(tutor, *lines):
    found = []
    for line in lines:
        tutor.act("answer", line)
        found.append(tutor.reply)
    return found


@pytest.mark.parametrize("lines", [("X'X =", "5 15", "15 55"), ("X'X = [5 15]", "[15 55]")])
def test_a_matrix_may_be_typed_a_row_at_a_time(lines):
    tutor = Tutor(problem(f"{DATA}ask: beta"), guided=False)
    *earlier, last = replies(tutor, *lines)
    assert {each.verdict for each in earlier} == {"note"}
    assert last.verdict == "correct"
    assert tutor.coach.efforts["xtx"].done


@pytest.mark.parametrize("line", ["e2 = 0.9", "yhat2 = 8.1", "it comes to -0.437"])
def test_a_value_that_cannot_be_a_step_is_not_asked_about_as_one(line):
    paper = problem("given: {n: 5, sse: 1.9}\nask: s")
    (reply,) = replies(Tutor(paper, guided=False), line)
    assert reply.verdict == "note"


def test_a_false_reason_for_a_right_decision_is_pointed_out():
    text = "do not reject since 0.5 > 2.228"
    assert "It is not true that 0.5 > 2.228" in mark_text(FLAT, text).lines[0].marked.feedback
    answer = Tutor(FLAT).coach.answer
    marked = answer.write(text, "decision").marked
    assert (marked.verdict, marked.feedback[:31]) == (
        "unreadable",
        "It is not true that 0.5 > 2.228",
    )


def test_an_aim_is_not_said_to_follow():
    (reply,) = replies(Tutor(bundled("shortcut-sxx")), "we want to show Sxx = Σx² - n x̄²")
    assert reply.feedback == "That is an aim, and not yet a step."


@pytest.mark.parametrize(
    ("text", "is_an_answer"),
    [
        ("A, wrong tail", True),
        ("B is wrong so A", True),
        ("B i mean A", True),
        ("why not B", False),
    ],
)
def test_a_choice_with_its_reason_is_an_answer_and_no_question(text, is_an_answer):
    tutor = Tutor(problem("parts: [{text: Pick., choices: {right: One, wrong: [Two, Three]}}]"))
    assert tutor.coach.is_plainly_an_answer("choice", text) == is_an_answer


def test_one_row_at_a_matrixs_prompt_is_not_called_wrong():
    tutor = Tutor(problem(f"{DATA}ask: xtx"))
    *_, row, whole = replies(tutor, "5", "15", "55", "5 15", "5 15; 15 55")
    assert (row.verdict, whole.verdict) == ("unreadable", "correct")


def test_a_wrong_first_line_of_a_proof_may_be_mended_after_an_equals_sign():
    tutor = Tutor(bundled("deviations-add-to-zero"))
    answered(tutor, "sum(x - xbar) = sum x - xbar", "= sum x - n xbar", "= n xbar - n xbar = 0")
    assert tutor.step is None
