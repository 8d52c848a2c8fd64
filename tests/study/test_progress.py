import json
import shutil
import sqlite3
import subprocess
import sys
from collections import Counter
from contextlib import closing
from datetime import date, timedelta
from pathlib import Path
from random import Random

import pytest
from support import FIVE_POINTS, bundled

from betahat.bank.catalogue import bundled as course
from betahat.study.advice import advise, reopen
from betahat.study.drill import Drill
from betahat.study.exam import Exam
from betahat.study.exam_paper import default_paper
from betahat.study.progress import Progress, default_path
from betahat.study.sitting import resume, tutor_for
from betahat.study.views import Event

PRACTICE = [sys.executable, "-m", "betahat", "practice", "five-points"]


def stored(run):
    return json.loads(run("progress", "--json").stdout)


def practise(progress, *lines, name="five-points"):
    tutor = resume(tutor_for(bundled(name)), progress)
    for line in lines:
        tutor.act(*(("hint",) if line == "?" else ("answer", line)))
    return tutor


def test_a_killed_tutor_loses_no_answer_and_resumes(run):
    with subprocess.Popen(
        PRACTICE, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8"
    ) as tutor:
        for answer in FIVE_POINTS[:4]:
            print(answer, file=tutor.stdin, flush=True)
            next(line for line in tutor.stdout if "correct" in line)
        tutor.kill()
    assert stored(run)["answers"] == 4
    assert "Score: 14 of 14" in run("practice", "five-points", lines=FIVE_POINTS[4:]).stdout


def test_two_copies_at_once_lose_nothing(run):
    Path("typed").write_text("99\n" * 60 + "\n".join(FIVE_POINTS[:3]))
    with Path("typed").open() as one, Path("typed").open() as other:
        tutors = [
            subprocess.Popen(PRACTICE, stdin=typed, stdout=subprocess.DEVNULL)
            for typed in (one, other)
        ]
        assert [tutor.wait() for tutor in tutors] == [0, 0]
    assert stored(run)["answers"] == 2 * 63


def test_a_second_copy_cannot_undo_a_finished_problem(progress):
    first = practise(progress, "5")
    second = practise(progress)
    for line in FIVE_POINTS[1:]:
        first.act("answer", line)
    second.act("answer", "5")
    assert (progress.finished(), progress.unfinished()) == ({"five-points"}, [])


def test_a_data_file_resumes_from_home_with_its_columns(run):
    Path("m.csv").write_text("a,b,c\n1,9,2\n2,9,5\n")
    run("practice", "m.csv", "--x", "a", "--y", "c", lines=["2", "3"])
    assert "Score: 3 of 12" in run(lines=["go", "7"]).stdout


def test_hints_and_wrong_tries_are_resumed_too(progress):
    practise(progress, "5", "6", "?", "5", "?")
    tutor = practise(progress)
    assert (tutor.step, str(tutor.efforts["sum_x"]), tutor.efforts["sum_y"].hints) == (
        "sum_y",
        "1 wrong try, 1 hint",
        1,
    )
    assert progress.answer_count() == 3


@pytest.mark.parametrize(
    ("changed", "text"), [("p.yaml", "data: d.csv\nat: 1"), ("d.csv", "1,2\n2,9\n")]
)
def test_a_changed_file_starts_afresh_and_says_so(run, changed, text):
    Path("p.yaml").write_text("data: d.csv")
    Path("d.csv").write_text("1,2\n2,4\n")
    run("practice", "p.yaml", lines=["2"])
    assert "Step 2 of" in run("practice", "p.yaml").stdout
    Path(changed).write_text(text)
    again = run("practice", "p.yaml").stdout
    assert "starts afresh" in again and "Step 1 of" in again


def newer(path):
    with closing(sqlite3.connect(path)) as db:
        db.executescript("CREATE TABLE future (a); PRAGMA user_version = 2")


def foreign(path):
    with closing(sqlite3.connect(path)) as db:
        db.executescript("CREATE TABLE recipes (a)")


def torn(path):
    sound = (Path(__file__).parent / "progress-v1.sqlite").read_bytes()
    path.write_bytes(sound[:4096] + b"\xff" * (len(sound) - 4096))


@pytest.mark.parametrize(
    "spoil", [newer, foreign, torn, lambda path: path.write_text("not a database" * 99)]
)
def test_a_file_that_cannot_be_used_is_left_alone_and_the_tutor_still_teaches(run, spoil):
    path = default_path()
    path.parent.mkdir()
    spoil(path)
    before = path.read_bytes()
    result = run("practice", "five-points", lines=FIVE_POINTS)
    assert "not being saved" in result.stderr and "Score: 14 of 14" in result.stdout
    run("progress", "--reset", lines=["y"], exit_code=1)
    assert path.read_bytes() == before


def test_a_folder_that_cannot_be_made_does_not_stop_the_tutor(run):
    default_path().parent.write_text("a file is in the way")
    assert "not being saved" in run("practice", "five-points", lines=["5"]).stderr


@pytest.mark.parametrize("fault", ["PRAGMA query_only = ON", "PRAGMA max_page_count = 1"])
def test_a_disk_that_turns_read_only_or_full_keeps_what_was_stored(progress, fault):
    tutor = practise(progress, "5", "5")
    progress._db.execute(fault)
    for _ in range(9):
        tutor.act("answer", "1" + " " * 900)
    assert "not being saved" in progress.trouble and progress.answer_count() == 11
    reopened = Progress(progress.path)
    assert reopened.trouble is None and reopened.answer_count() >= 2
    reopened.close()


def test_a_version_1_database_opens_whole(run):
    default_path().parent.mkdir()
    shutil.copy(Path(__file__).parent / "progress-v1.sqlite", default_path())
    everything = stored(run)
    assert (everything["answers"], len(everything["exams"]), len(everything["attempts"])) == (
        21,
        1,
        2,
    )
    assert {"name": "exam_date", "value": "2027-01-15"} in everything["settings"]
    shown = run("progress").stdout
    assert "square of sum, once" in shown and "You wrote: 25" in shown and "2 of 14" in shown
    assert "Step 5 of 14" in run(lines=["go"]).stdout


def test_resetting_asks_first(run):
    run("practice", "five-points", lines=["5"])
    run("progress", "--reset", lines=["n"], exit_code=1)
    assert stored(run)["answers"] == 1
    run("progress", "--reset", lines=["y"])
    assert stored(run)["answers"] == 0


def test_only_unaided_answers_count_towards_mastery(progress):
    practise(progress, "5", "?", "5", "11", "12")
    assert {name: skill.mastery for name, skill in progress.skills().items()} == {
        "n": 35,
        "sum_x": 0,
        "sum_y": 0,
    }


def test_reviews_spread_out_but_never_past_the_exam(progress, clock):
    for _ in range(5):
        progress.record(Event("answer", "b1", skill="b1", outcome=True))
        gap = progress.skills()["b1"].due - clock.now
        clock.now += gap * 0.9
    assert gap > timedelta(days=20)
    exam = clock.now.date() + timedelta(days=3)
    progress.set_exam_date(exam)
    assert progress.skills()["b1"].due.date() < exam
    progress.record(Event("answer", "b1", skill="b1", outcome=True))
    assert clock.now < progress.skills()["b1"].due and progress.skills()["b1"].due.date() < exam


def test_the_advice_follows_the_students_state(progress, clock):
    def advice():
        return advise(progress, course().exercises)

    assert advice().exercise.id == "five-points"
    practise(progress, "5")
    assert reopen(advice().attempt, progress).id == "five-points"
    practise(progress, *FIVE_POINTS[1:])
    assert advice().exercise.id == "five-points-from-sums"
    clock.advance(days=1)
    assert advice().action == "drill"


def answer(tutor, knows):
    if not knows:
        tutor.act("answer", "123456")
    line = tutor.right_line(tutor.step).rpartition(" = ")[2]
    tutor.act("answer", line)
    assert tutor.step is None


def test_a_weak_step_fills_the_drill_until_it_is_learnt(progress, clock):
    def sitting(weak, length):
        drill = Drill(progress, Random(length), minutes=60)
        for _ in range(length):
            tutor = drill.next()
            answer(tutor, tutor.step != weak)
            clock.advance(seconds=30)
        return Counter(name for name, _ in drill.asked)

    for _ in range(3):
        tutor = practise(progress, *FIVE_POINTS[:10], "9", *FIVE_POINTS[10:])
    assert tutor.efforts["b0"].wrong == 1
    assert sitting("b0", 40)["b0"] > 20
    sitting(None, 20)
    assert sitting(None, 41)["b0"] < 9


def test_a_missed_step_comes_back_and_the_drill_ends_on_time(progress, clock):
    drill = Drill(progress, Random(3), minutes=2)
    while tutor := drill.next():
        answer(tutor, knows=len(drill.asked) > 1)
        clock.advance(seconds=30)
    first, *rest = (name for name, _ in drill.asked)
    assert len(rest) == 3 and first in rest


def test_help_fades_as_a_skill_grows(progress):
    hints = []
    for _ in range(3):
        tutor = Drill(progress, Random(1), 5, ["sxx"]).next()
        tutor.journal = None
        tutor.act("answer", "123456")
        hints.append(tutor.efforts["sxx"].hints)
        for _ in range(len(hints)):
            progress.record(Event("answer", "sxx", skill="sxx", outcome=True))
    assert hints == [2, 1, 0]


@pytest.mark.parametrize(
    "skill",
    [
        "proof:least-squares",
        "concept:the-band",
        "xtx_inv",
        "sigma2",
        "residuals",
        "pi_low",
        "decision",
    ],
)
def test_any_skill_can_be_drilled(progress, skill):
    tutor = Drill(progress, Random(2), 5, [skill]).next()
    while tutor.step:
        tutor.act("hint")
    assert progress.skills()[skill].tries == 1


def test_an_exams_marks_equal_those_of_mark_on_the_same_lines(run):
    typed = [
        "5",
        "5",
        "12",
        "15",
        "21",
        "1",
        "2",
        "Sxx = 10",
        "= 21 - 5(1)(2.4)",
        ".9",
        "",
        "y = 1.5+.9x",
        "3.3",
        "what",
    ]
    steps = bundled("five-points").solution.steps
    proof = ["dSSE/db0 = -2 sum e", "b1 = Sxx/Sxy", "b1 = Sxy/Sxx"]
    paper = run("exam", "five-points", "least-squares", lines=[*typed, *proof, "done", "n"]).stdout
    lines = [
        f"{step} = {text.lstrip('= ')}" for step, text in zip(steps, typed, strict=True) if text
    ]
    marks = [
        json.loads(run("mark", name, "-", "--json", lines=working).stdout)["marks"]
        for name, working in (("five-points", lines), ("least-squares", proof))
    ]
    assert marks == [10, 2] and "Score: 12 of 21" in paper
    assert "wrong" not in paper.partition("Score")[0].partition("Box 18")[0]


def test_answers_may_be_changed_until_the_paper_is_handed_in(run):
    paper = run(
        "exam", "five-points", lines=["4", "5", "back", "back", "5", "go 14", "-0.1", "done"]
    ).stdout
    assert "Score: 3 of 14" in paper


def test_the_default_paper_has_four_questions_and_is_stored_once(progress):
    exam = Exam(default_paper(5), progress, 45)
    assert [s.story for s in exam.sections] == [s.story for s in default_paper(5)]
    fit, variance, _, ideas = exam.sections
    assert (len(fit.parts), variance.parts[-1].step, len(ideas.parts)) == (14, "s", 4)
    for part in ideas.parts:
        ideas.write(part, "abcd"[part.concept.choices.index(part.concept.right)])
    progress.set_exam_date(date(2027, 2, 1))
    assert exam.hand_in().marks == exam.hand_in().marks == 4
    assert len(progress.exams()) == 1 and "sxx" in exam.result.missed
