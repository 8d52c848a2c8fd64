from pathlib import Path
from random import Random

import pytest
from starts import drill, home, line_game, mock, page, practice
from support import (
    AWKWARD_TITLE,
    FIVE_POINTS,
    UNEVEN,
    bundled,
    marks_to_win,
    model_lines,
    problem,
    task,
)
from textual import events
from textual.app import App
from textual.content import Content

from betahat.bank.catalogue import bundled as course
from betahat.regression.quantities import QUANTITIES
from betahat.study.course import Course
from betahat.study.exam import open_exam
from betahat.tui.widgets.menu import MenuDialog


@pytest.mark.parametrize("size", [(80, 24), (120, 40)])
async def test_five_points_with_a_wrong_answer_and_a_hint(sit, size):
    async with sit(home, size) as student:
        await student.press("enter")
        await student.enter(*FIVE_POINTS[:3])
        await student.press(*"5^2")
        screen = await student.sees()
        assert "5²  →  25" in screen and "wrong" not in screen and "╳" not in screen
        await student.press("enter")
        screen = await student.sees()
        assert "✗ Σx² = 5^2" in screen and "wrong" in screen and "square of the sum" in screen
        assert not student.sees_in_bold("5^2")
        await student.press("?")
        assert "Hint 1 of 3: Square each x" in await student.sees()
        await student.enter(*FIVE_POINTS[3:])
        screen = await student.sees()
        assert (
            "Score: 14 of 14" in screen
            and "Σx² (1 wrong try, 1 hint)" in screen
            and "╳ mean" in screen
        )
        await student.press("ctrl+p")
        screen = await student.sees()
        assert "Residuals against x" in screen and screen.count("└") == 2
        await student.press("escape", "n")
        assert "Five points, sums given" in await student.sees()
        await student.press("escape")
        assert "✓ Five points" in await student.sees()


def one_of_each_shape(papers):
    """The plain mode plays every file. A screen only tells apart what it has to draw."""

    def shape(paper):
        question = paper.questions[0]
        tasks = frozenset(type(part.task) for part in question.parts)
        predictors = len(question.data.predictors) if question.data else 0
        return tasks, predictors, question.output, question.is_lettered

    return [*{shape(paper): paper for paper in papers}.values()]


@pytest.mark.sweep
@pytest.mark.parametrize("exercise", one_of_each_shape(course().papers), ids=lambda each: each.id)
async def test_every_shape_of_bundled_file_can_be_won(sit, exercise):
    async with sit(practice(exercise)) as student:
        screen = student.app.screen
        for line in model_lines(exercise):
            screen.submit(line)
        steps = marks_to_win(exercise)
        assert f"Score: {steps} of {steps}" in await student.sees()


async def test_answers_typed_ahead_are_each_marked(sit):
    async with sit(practice("five-points")) as student:
        for character in "5\r5\r12\r15\r1":
            student.app.post_message(
                events.Key(*(("enter", None) if character == "\r" else (character,) * 2))
            )
        screen = await student.sees()
        assert "Step 5 of 14" in screen and "Σxy = 1 " in screen


async def test_users_text_stays_text(sit):
    Path("good.yaml").write_text(
        f"title: '{AWKWARD_TITLE}'\ntopic: '[b]'\nx_name: x[i]\ntext: '[red]'\n{UNEVEN}"
    )
    Path("bad.yaml").write_text("'[/]': 1")
    async with sit(home, course=Course(Path())) as student:
        screen = await student.sees()
        assert all(text in screen for text in (AWKWARD_TITLE, "[b]", "bad.yaml cannot be opened"))
        await student.press("enter")
        await student.enter("[/]")
        screen = await student.sees()
        assert all(text in screen for text in (AWKWARD_TITLE, "x[i]", "[red]", "? unreadable"))


async def test_an_impossible_problem_ends_the_app_with_its_fault(sit):
    async with sit(practice(problem("x: [1, 1]\ny: [1, 2]"))) as student:
        await student.pilot.pause()
    assert "every x is the same" in str(student.app.return_value)


async def test_a_proof_guided_then_cold_with_a_line_taken_back(sit):
    async with sit(practice("least-squares")) as student:
        await student.enter("dSSE/db1 = -2 sum x e")
        assert "✓ Differentiate SSE by the" in await student.sees()
        await student.press("ctrl+z", "ctrl+g")
        screen = await student.sees()
        assert "0 of 7 checkpoints" in screen and "Isolate" not in screen


async def test_a_pasted_matrix_keeps_all_its_rows(sit):
    async with sit(practice("five-points-matrices")) as student:
        await student.enter(*FIVE_POINTS[:5], "5\t5\r\n5\t15\r\n")
        assert "✓ XᵀX = 5 5; 5 15" in await student.sees()


async def test_homework_is_marked_or_tutored(sit):
    async with sit(home) as student:
        await student.press("h", "ctrl+t")
        assert "nothing here yet" in await student.sees()
        student.paste("1\t2\n2\t4\n3\t7")
        await student.press("tab")
        student.paste("Σx² = 36\nSxx = 24\nwhen x = 2, yhat = 4.33")
        await student.press("ctrl+r")
        screen = await student.sees()
        assert "Σx² = 36  ◀ first slip" in screen and "carried" in screen and "11 of 14" in screen
        assert "Model answer" in screen
        await student.press("escape", "ctrl+t")
        await student.enter("3")
        assert "Step 2 of 14" in await student.sees()
        await student.press("escape", "escape")
        assert "Carry on with “My homework”" in await student.sees()
        await student.press("enter")
        assert "Step 2 of 14" in await student.sees()


async def test_a_lesson_is_one_key_from_a_step_and_another_problem_from_the_end(sit):
    async with sit(practice("five-points")) as student:
        await student.press("ctrl+l")
        assert "The rules of Σ" in await student.sees()
        await student.press("escape")
        await student.enter(*FIVE_POINTS)
        await student.press("m")
        assert "The slope is 0.7" in await student.sees()
        await student.press("escape", "a")
        screen = await student.sees()
        assert (
            "Write your working" in screen
            and "Step 1" not in screen
            and "Five points" not in screen
        )
        await student.press("escape")
    assert student.app.return_code == 0


async def test_the_line_can_be_moved_to_the_best_one(sit):
    async with sit(line_game) as student:
        assert "SSE = 23. " in await student.sees()
        await student.press(*["up"] * 10, *["right"] * 11)
        assert "That is the least-squares line" in await student.sees()


async def test_time_running_out_hands_in_what_is_there(sit, progress, clock):
    async with sit(mock("five-points", 5)) as student:
        await student.enter("n = 4", "sum x = 2 + 3")
        assert "sum x = 2 + 3 = 5" in await student.sees()
        await student.press("up", "up", "end", "backspace", "5", "down", "down", *"sumy=12")
        assert "correct" not in await student.sees()
        await student.press("escape")
        clock.advance(minutes=5)
        assert "Score: 3 of 14" in await student.waits_for("Time is up")
        await student.press("d")
        assert "Drill: " in await student.sees()


async def test_progress_shows_bars_and_mistakes_and_asks_before_a_reset(sit, progress):
    async with sit(home) as student:
        await student.press("enter")
        await student.enter("5", "7")
        await student.press("escape", "p")
        assert "Too early to say" in await student.waits_for("shaky     Σx")
        await student.press("m", "e", *"2027-01-05", "enter", "enter")
        screen = await student.sees()
        assert "You wrote  7" in screen and "Exam tomorrow" in screen
        await student.press("r", "enter")
        assert progress.answer_count() == 2
        await student.press("r", "down", "enter")
        assert progress.answer_count() == 0


async def test_homework_shows_how_it_was_read_and_keeps_its_draft(sit):
    async with sit(home) as student:
        await student.press("h")
        student.paste("Sales: 2, 4, 7\nPrice: 1, 2, 3")
        assert "x: Sales  2  4  7" in await student.waits_for("wrong way round")
        await student.press("ctrl+s", "escape")
    async with sit(page("homework")) as student:
        assert "x: Price  1  2  3" in await student.sees()
        await student.press("ctrl+t")
        await student.enter("3", "6")
        assert "✓ Σx = 6" in await student.sees()


@pytest.mark.parametrize("key", ["ctrl+q", "ctrl+c"])
async def test_quitting_a_mock_keeps_it_and_hands_nothing_in(sit, progress, key):
    async with sit(home) as student:
        await student.press("e", "enter", "enter")
        await student.enter("5")
        await student.press(*"17", key)
    assert progress.exams() == []
    async with sit(home) as student:
        assert "Carry on with your mock" in await student.sees()
        await student.press("enter")
        assert [box.text for box in student.app.study.top.exam.boxes[:2]] == ["5\n17", ""]


async def test_a_restart_starts_again_and_a_paper_thrown_away_is_not_scored(sit, progress):
    async with sit(home) as student:
        await student.press("enter")
        await student.enter("5")
        await student.press("ctrl+r", "down", "enter")
        assert "Step 1 of 14" in await student.sees()
        await student.press("escape", "e", "enter", "enter")
        await student.enter("5")
        await student.press("escape", "end", "enter")
    assert (progress.exams(), progress.unfinished_mocks()) == ([], [])


async def test_ctrl_c_copies_a_selection(sit):
    async with sit(practice("five-points")) as student:
        await student.press(*"123", "shift+left", "shift+left", "ctrl+c")
        assert (student.app.clipboard, student.app.return_code) == ("23", None)


async def test_typing_replaces_a_wrong_number(sit):
    async with sit(practice("five-points")) as student:
        await student.enter(*FIVE_POINTS[:3], "25")
        await student.press(*"15", "enter")
        assert "✓ Σx² = 15 " in await student.sees()


@pytest.mark.parametrize(
    ("word", "seen"),
    [
        ("hint", "Hint 1 of"),
        ("blank", "Write your working"),
        ("lesson", "The rules of Σ"),
        ("plot", "y against x"),
        ("formulas", "Formula sheet"),
        ("help", "How to type things"),
        ("restart", "Start again from"),
        ("menu", "Light or dark"),
    ],
)
async def test_a_word_in_the_answer_box_does_what_its_key_does(sit, progress, word, seen):
    async with sit(practice("five-points")) as student:
        await student.enter("5", word)
        assert seen in await student.sees() and progress.answer_count() == 1


async def test_the_menu_runs_what_is_chosen(sit):
    async with sit(practice("five-points")) as student:
        await student.press("/", "1")
        assert "Hint 1 of" in await student.sees()


async def test_a_choice_takes_a_letter_or_a_click_and_never_a_stray_word(sit, progress):
    async with sit(practice("four-plots")) as student:
        await student.press("enter", *"bad luck", "enter")
        assert progress.habits() == [] and "(a)" in await student.sees()
        progress.reset()
        await student.press("b", "enter")
        await student.pilot.pause()
        await student.pilot.click("ChoiceList", offset=(3, 0))
        assert progress.answer_count() == 2


async def test_the_misses_can_be_redone_from_the_finish(sit):
    async with sit(practice("five-points")) as student:
        await student.enter("Sxx = 15", "Sxx = 10", "y = 1.7 + 0.7x", "e = -0.1")
        assert "unaided: 13 of 14" in await student.sees()
        await student.press("r")
        screen = await student.sees()
        assert "Drill: Sxx" in screen and "Question 1 of 1" in screen


async def test_a_search_opens_a_problem_of_any_topic(sit):
    async with sit(home) as student:
        await student.press("/", *"kiln", "enter")
        assert "A glaze trial" in (await student.sees()).splitlines()[0]


async def test_a_script_is_reopened_from_progress_and_its_misses_retried(sit, progress):
    exam = open_exam(progress, bundled("seed-trays"))
    exam.write(exam.boxes[0], "Sxx = 106\nSxy = 220")
    exam.hand_in()
    async with sit(page("progress")) as student:
        await student.press("s", "enter")
        screen = await student.sees()
        assert "✓ Sxx = 106" in screen and "Model answer" in screen
        await student.press("r")
        screen = await student.sees()
        assert "(b) Find the least-squares line" in screen and "Sxx " in screen
        assert "21  27  30  38  41  47" not in screen


SHAPES = {
    "one predictor": UNEVEN,
    "two predictors": "x: {u: [1,2,3,4,5,7], v: [3,1,7,2,5,4]}\ny: [1,2,2,5,6,9]\n"
    "at: {u: 1, v: 3}\n",
    "a summary": "given: {n: 9, x_bar: 2, y_bar: 9, sxx: 8, sxy: 12, syy: 30}\nat: (3, 11)\n",
    "outside the data": UNEVEN.replace("at: 8", "at: (40, 3)"),
    "flat": "x: [1, 2, 3]\ny: [4, 4, 4]\nat: 2\n",
    "two points": "x: [1e20, 100000000000000000001]\ny: [1e-30, 3e-30]\nat: 1e20\n",
    "many points": f"x: {[*range(60)]}\ny: {[i * i % 17 for i in range(60)]}\nat: 5\n",
}


@pytest.mark.sweep
@pytest.mark.parametrize("shape", SHAPES)
async def test_a_problem_of_any_shape_can_be_played_to_the_end_whatever_it_asks(sit, shape):
    solution = task(problem(SHAPES[shape] + "population: true")).solution
    steps = [name for name in QUANTITIES if solution.determines(name)]
    asks = [[], *([name] for name in Random(shape).sample(steps[5:], 1)), steps]
    async with sit(home) as student:
        for ask in (a for a in asks if not a or not set(a) <= set(solution.setting.given)):
            exercise = problem(f"{SHAPES[shape]}population: true\nask: {', '.join(ask)}")
            student.app.study.practise(exercise)
            while student.app.study.top.tutor.step:
                student.app.study.send("show")
            student.app.act("")
            assert "Score: 0 of" in await student.sees()
            await student.press("ctrl+p", "ctrl+p", "m")
        assert student.app.return_code is None


KEYS = [
    *"12.-+/()?abcdefhlmnprsxt",
    "enter",
    "enter",
    "enter",
    "escape",
    "tab",
    "up",
    "down",
    "left",
    "pagedown",
    "backspace",
    "f1",
    "f2",
    *(f"ctrl+{key}" for key in "tlpzgruob"),
]
PASTES = ["[/]", "x: 1 2 3\ny: 2 5 4", "\x1b[2J", "9" * 3000, "Σ(x − x̄) = 0", "\n"]
SCREENS = {
    "home": home,
    "practice": practice("five-points-variance"),
    "proof": practice("shortcut-sxx"),
    "learn": lambda study: study.learn(),
    "line": line_game,
    "drill": drill(),
    "exam": mock(),
    **{name: page(name) for name in ("homework", "progress", "formulas", "help")},
}


@pytest.mark.parametrize("name", SCREENS)
async def test_every_screen_shows_its_way_out_in_the_footer(sit, name):
    async with sit(SCREENS[name]) as student:
        footer = (await student.waits_for("esc ", "q Quit")).splitlines()[-1]
        assert "esc " in footer or "q Quit" in footer


@pytest.mark.parametrize("keys", [(), ("l",), ("n",)])
async def test_a_list_can_be_paged_in_a_window_with_no_room(sit, keys):
    async with sit(home, (1, 1)) as student:
        await student.press(*keys, "pagedown", "pageup", "pagedown")
        await student.pilot.resize_terminal(80, 24)
        assert (await student.sees()).strip()


@pytest.mark.sweep
@pytest.mark.parametrize("name", SCREENS)
async def test_random_keys_pastes_and_resizes_break_nothing(sit, name, monkey_steps):
    random = Random(f"{name} {monkey_steps}")
    async with sit(home) as student:
        for _ in range(monkey_steps):
            if len(student.app.study.pages) < 2:
                SCREENS[name](student.app.study)
                student.app.act("")
            if (roll := random.random()) < 0.1:
                await student.pilot.resize_terminal(
                    *random.choice([(1, 1), (20, 6), (80, 24), (200, 60)])
                )
            elif roll < 0.2:
                student.paste(random.choice(PASTES))
            else:
                await student.press(random.choice(KEYS))
        await student.pilot.resize_terminal(80, 24)
        assert (await student.sees()).strip() and student.app.return_code is None


@pytest.mark.parametrize("words", ["help", "how do i type this"])
async def test_words_that_open_a_page_leave_the_box(sit, words):
    async with sit(practice("five-points")) as student:
        await student.enter(words)
        await student.press("escape")
        await student.enter("5")
        assert "Step 2 of 14" in await student.sees()


async def test_a_plan_that_brings_a_scroll_bar_is_not_clipped(sit):
    async with sit(home) as student:
        await student.press("x", *"in three days", "enter", "enter")
        assert "done  ready" in await student.waits_for("Today: ")


async def test_words_choose_nothing_in_a_mock(sit):
    paper = problem("parts: [{text: Which way, choices: {right: Up, wrong: [Down]}}]")
    async with sit(mock(paper, 5)) as student:
        await student.press(*"no idea", "enter", *"a bit lost", "enter")
        assert "●" not in await student.sees()
        await student.press("a", "enter")
        assert "●A" in await student.sees()
        await student.press(*"b i think", "enter")
        assert "●B" in await student.sees()


async def test_the_title_bar_tells_parts_done_in_hand_and_ahead_by_their_style(sit):
    paper = problem(f"{UNEVEN}parts: [ask: n, ask: sum_x, ask: sum_y]")
    async with sit(practice(paper)) as student:
        await student.enter("7")
        assert "✓ (a)  ▶ (b)  ○ (c)" in await student.sees()
        assert len({*map(student.colour_of, ["✓ (a)", "▶ (b)", "○ (c)"])}) == 3
        assert student.sees_in_bold("▶ (b)") and not student.sees_in_bold("○ (c)")


async def test_a_marked_script_dims_only_the_lines_that_were_passed_over(sit):
    async with sit(mock(problem(f"{UNEVEN}ask: sum_x"), 5), (120, 40)) as student:
        await student.enter("Here goes", "sum x = 40 + 4")
        await student.press("escape", "down", "enter")
        assert "· Here goes" in await student.sees()
        plain = student.colour_of("Σx = 44")
        assert student.colour_of("sum x = 40 + 4") == plain != student.colour_of("Here goes")


async def test_the_answer_box_is_right_under_the_first_question_when_nothing_is_beside_it(sit):
    paper = problem("parts: [{text: Which way, choices: {right: Up, wrong: [Down]}}]")
    async with sit(practice(paper), (80, 40)) as student:
        rows = (await student.sees()).splitlines()
        assert "Letter:" in "".join(rows[:10])


async def test_a_menu_numbers_its_choices_as_its_keys_choose_them():
    chosen = []
    app = App()
    async with app.run_test() as pilot:
        await app.push_screen(
            MenuDialog("Which?", [Content("Apples"), Content("Pears")]), chosen.append
        )
        await pilot.pause()
        assert "2  Pears" in "".join(s.text for s in app.screen._compositor.render_strips())
        await pilot.press("2")
    assert chosen == [1]


async def test_a_short_window_shows_every_row_of_the_table_beside_a_printout(sit):
    paper = problem(
        "output: r\ngiven: {n: 27, b0: 8, se_b0: 2, b1: 3, se_b1: 1, s: 4}\nask: t_crit"
    )
    async with sit(practice(paper, guided=True)) as student:
        await student.enter("25")
        screen = await student.waits_for("t table")
    assert "25  1.316" in screen and "26  1.315" in screen and "df = 25" in screen
