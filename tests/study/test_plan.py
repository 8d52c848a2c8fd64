from datetime import date, timedelta
from fractions import Fraction
from random import Random

import pytest
from support import UNEVEN, model_lines, saved

from betahat.answers.booklet import Booklet
from betahat.bank.catalogue import bundled as course
from betahat.bank.load import load
from betahat.bank.write import paper_text
from betahat.study.course import BUNDLED, Course
from betahat.study.dates import read_date
from betahat.study.drill import PlacementCheck
from betahat.study.exam import open_exam
from betahat.study.exam_paper import mock_paper
from betahat.study.lessons import lessons
from betahat.study.plan import todays_plan
from betahat.study.record.events import Event
from betahat.study.record.progress import StoredMock
from betahat.study.record.review import Skill
from betahat.study.report import standings
from betahat.study.resume import resume
from betahat.study.short_questions import can_be_asked, short_question


def test_the_topics_cover_the_course_and_each_of_their_skills_can_be_drilled():
    every = BUNDLED.topics.values()
    assert [paper for topic in every for paper in topic.papers] == course().papers
    assert sorted(each for topic in every for each in topic.lessons) == sorted(lessons())
    assert [
        s for topic in every for s in (*topic.skills, *topic.probes) if not can_be_asked(s)
    ] == []
    assert all(paper.minutes and paper.difficulty for paper in course().papers)


@pytest.mark.parametrize(
    ("typed", "day"),
    [
        ("3", 7),
        ("in 3 days", 7),
        ("tomorrow", 5),
        ("Friday", 8),
        ("mon", 11),
        ("tomorow", 5),
        ("on Thursday", 7),
        ("2027-01-20", 20),
    ],
)
def test_an_exam_date_as_people_say_it(typed, day):
    assert read_date(typed, date(2027, 1, 4)) == date(2027, 1, day)


def in_three_days(progress, *ids):
    progress.set_exam_date(progress.clock().date() + timedelta(3))
    BUNDLED.put_on_the_exam(progress, ids)


def work_through(progress, plan):
    for each in (each for each in plan if each.paper):
        tutor = resume(each.paper, progress, guided=True)
        for line in model_lines(each.paper):
            tutor.act("answer", line)


def test_three_days_cover_every_topic_and_end_in_a_mock(progress, clock):
    in_three_days(progress)
    begun = set()
    for _ in range(3):
        plan = todays_plan(progress)
        assert 30 < sum(each.minutes for each in plan) <= 125
        work_through(progress, plan)
        assert [(e.text, e.is_done) for e in todays_plan(progress)] == [
            (each.text, bool(each.paper)) for each in plan
        ]
        begun |= {each.paper.topic for each in plan if each.paper}
        clock.advance(days=1)
    assert begun == {topic.title for topic in BUNDLED.topics.values()} and plan[-1].action == "exam"


def test_the_last_days_go_first_to_what_is_half_known(progress, clock):
    in_three_days(progress)
    work_through(progress, todays_plan(progress))
    clock.advance(days=2)
    assert todays_plan(progress)[0].action == "drill"
    clock.advance(days=1)
    assert {each.action for each in todays_plan(progress)} == {"drill"}


def test_the_check_puts_what_was_missed_first_and_skips_what_is_known(progress):
    in_three_days(progress, "fit", "variance")
    assert todays_plan(progress)[0].action == "check"
    check = PlacementCheck(progress, Random(1))
    while tutor := check.next():
        assert (check.name, check.title.partition(":")[0]) == ("Check", "Check")
        right = tutor.coach.answer.right_line(tutor.step).rpartition(" = ")[2]
        tutor.act("answer", "123456" if tutor.step == "s2" else right)
        assert tutor.step is None
    assert check.summary()[0] == "Start with “Error variance”."
    done, lesson, first, *_ = todays_plan(progress)
    assert (done.is_done, lesson.subject, first.paper.id) == (
        True,
        "error-variance",
        "five-points-variance",
    )


def test_a_damaged_plan_is_made_again(progress):
    in_three_days(progress)
    plan = todays_plan(progress)
    progress.remember("plan", progress.setting("plan").replace("five-points", "gone"))
    assert todays_plan(progress) == plan


def test_progress_has_the_topics_begun_and_names_what_is_untried(progress):
    BUNDLED.put_on_the_exam(progress, ["fit", "variance"])
    for _ in range(3):
        progress.record(Event("answer", "", outcomes=(("b1", True), ("b0", False))))
    (fit,) = standings(progress)
    # One of its 13 steps and 5 lessons is strong.
    assert fit.readiness == 5
    assert [each.label for each in fit.tried] == [
        "intercept",
        "slope",
    ] and "mean of x" in fit.untried


@pytest.mark.parametrize(("minutes", "seed"), [(20, 1), (45, 2), (45, 3), (90, 4)])
def test_a_mock_fits_its_time_and_sets_a_test(minutes, seed):
    paper = mock_paper([*BUNDLED.topics.values()], minutes, seed)
    booklet = Booklet(paper)
    assert 0.6 * minutes < booklet.out_of <= minutes
    assert minutes < 45 or any("decision" in answer.steps for answer in booklet)


@pytest.mark.parametrize("topic", BUNDLED.topics.values(), ids=BUNDLED.topics)
def test_a_mock_keeps_to_its_topic_and_to_its_seed(topic):
    paper = mock_paper([topic], 20, 1)
    titles = {each.title for each in topic.papers}
    assert (
        {"The ideas"} != {question.title for question in paper.questions} <= {*titles, "The ideas"}
    )
    assert paper_text(paper) == paper_text(mock_paper([topic], 20, 1))


@pytest.mark.parametrize(
    "typed", ["Jan 3", "3rd January", "3 jan", "Sunday the 3rd of January", "3jan", "Jan. 3, 2027"]
)
def test_a_day_and_month_is_the_next_such_day(typed):
    assert read_date(typed, date(2026, 12, 31)) == date(2027, 1, 3)


def test_a_mock_does_not_tick_off_a_drill(progress, clock):
    right, mock = Event("answer", "b1", "2", "correct", skill="b1"), StoredMock("", "", 1)
    progress.save_mock(mock, {})
    progress.hand_in(mock, [right] * 6, Fraction(6), 6)
    clock.advance(minutes=1)
    progress.record(right)
    assert progress.short_answers(clock.now - timedelta(hours=1), ["b1"]) == 1


def test_mocks_are_planned_more_than_three_days_apart(progress, clock):
    paper = load(path := saved("mine/a.yaml", "given: {sxx: 10, sxy: 7}\nask: b1"))
    resume(paper, progress, guided=True).act("answer", "0.7")
    progress.save_mock(mock := StoredMock("", "", 1), {})
    progress.hand_in(mock, [], Fraction(6), 6)
    progress.set_exam_date(progress.clock().date() + timedelta(9))
    mine, has_a_mock = Course(path.parent), []
    for _ in range(4):
        clock.advance(days=1)
        has_a_mock.append(any(each.action == "exam" for each in todays_plan(progress, mine)))
    assert has_a_mock == [False, False, False, True]


def test_a_short_question_from_a_lettered_part_has_no_letter():
    path = saved("mine/a.yaml", "x: [1, 2, 4, 7]\ny: [2, 3, 7, 9]\nparts: [ask: b1, ask: b0]")
    tutor = short_question(Skill("b0"), Random(0), Course(path.parent))
    assert tutor.step == "b0" and not tutor.paper.has_parts


def test_a_date_keeps_the_year_that_it_is_given():
    assert read_date("12 March 2028", date(2027, 1, 4)) == date(2028, 3, 12)


@pytest.mark.parametrize("typed", ["12 13 March", "3 March or April", "31 June", "12/3"])
def test_a_date_that_is_in_doubt_is_refused(typed):
    with pytest.raises(ValueError):
        read_date(typed, date(2027, 1, 4))


@pytest.mark.parametrize(
    ("typed", "places"),
    [(["1-3"], [0, 1, 2]), (["2 to 3, 5"], [1, 2, 4]), (["1 and 4"], [0, 3]), (["1 99", "2"], [1])],
)
def test_the_plain_mode_takes_ranges_of_topics_and_asks_again_for_one_unlisted(
    run, progress, typed, places
):
    run(lines=["date", "5", *typed])
    every = [*BUNDLED.topics.values()]
    assert BUNDLED.on_the_exam(progress) == [every[place] for place in places]


def test_topics_that_differ_only_in_capitals_are_one():
    for name, topic in (("a", "Week 1"), ("b", "week  1"), ("c", "Week 2")):
        path = saved(f"stats/{name}.yaml", f"topic: {topic}\n{UNEVEN}")
    topics = Course(path.parent).topics.values()
    assert [(each.title, len(each.papers)) for each in topics] == [("Week 1", 2), ("Week 2", 1)]


def test_a_check_passes_no_topic_that_it_did_not_ask_about(progress):
    path = saved("stats/a.yaml", "topic: Essays\nparts: [{text: Why fit?, scheme: [To predict]}]")
    check = PlacementCheck(progress, Random(0), Course(path.parent))
    assert check.summary() == ["Start with “Essays”."]


def test_a_leap_day_may_be_next_year():
    assert read_date("Feb 29", date(2027, 12, 1)) == date(2028, 2, 29)


def test_a_mock_is_the_same_for_one_seed_and_differs_without_one(progress):
    def drawn(seed):
        return open_exam(progress, minutes=15, seed=seed, afresh=True).booklet.paper.substance

    assert drawn(7) == drawn(7) != drawn(None)
