"""Words in the answer box."""

import re

import pytest
from support import FIVE_POINTS, bundled, model_lines, problem, saved

from betahat.bank.catalogue import bundled as course
from betahat.regression.quantities import QUANTITIES
from betahat.study.glossary import definition_of
from betahat.study.study import Study


@pytest.fixture
def say(progress):
    """On five-points, at the step for Sxx. It gives the view, and all that was said in reply."""
    study = Study(progress)
    study.practise(bundled("five-points"))
    for line in FIVE_POINTS[:7]:
        study.act("answer", line)

    def said(*lines):
        for line in lines:
            view = study.act("answer", line)
        reply = [view.reply.feedback] if view.reply else []
        return view, " ".join([*reply, *(note.text for note in view.notes)])

    return said


@pytest.mark.parametrize(
    "words", ["idk", "im stuck", "no clue tbh", "HELP ME", "how do i do this?", "Sxx = ?", "???"]
)
def test_being_lost_gives_the_next_hint(say, words):
    assert say(words)[1].startswith("Hint 1 of 3")


def test_asking_for_the_formula_or_how_to_start_gives_a_hint(say):
    assert "Sxx = Σx² − n·x̄²" in say("whats the formula")[1]
    assert say("do i subtract first or multiply first")[1].startswith("Hint 3")


def test_a_sign_in_words_is_a_sign(say):
    assert say("minus 10")[0].reply.verdict == "wrong"
    assert say(*FIVE_POINTS[7:-1], "negative 0.1")[0].closing


def test_being_lost_never_gives_the_answer_unasked(say):
    view, said = say(*["idk"] * 6)
    assert "no more hints" in said and view.prompt.lead == "Sxx ="


@pytest.mark.parametrize(
    ("words", "meaning"),
    [
        ("what is Sxx", "how spread out the x values are"),
        ("wat does residul mean", "lies above the fit"),
        ("whats xbar?", "Here it is 1."),
    ],
)
def test_a_term_is_defined(say, words, meaning):
    assert meaning in say(words)[1]


def test_a_definition_gives_no_value_that_is_still_to_be_found(say):
    assert not re.search(r"\d", say("what is Sxx")[1]) and "0.7" not in say("what is the slope")[1]


def test_every_quantity_has_a_definition():
    assert [name for name, each in QUANTITIES.items() if not definition_of(each)] == []


def test_talk_costs_no_try(say):
    say("what is Sxx", "why", "purple monkey", "thanks")
    assert "unaided: 14 of 14" in " ".join(say(*FIVE_POINTS[7:])[0].closing.lines).lower()


def test_why_sets_what_they_did_beside_what_the_step_needs(say):
    said = say("15", "why is that wrong")[1]
    assert "You wrote Sxx = 15" in said and "The step needs" in said


def test_an_example_is_on_other_numbers(say):
    view, said = say("can i see an example")
    assert (
        said.startswith("An example") and not said.endswith("= 10") and view.prompt.lead == "Sxx ="
    )


def test_a_skipped_step_comes_back_and_is_resumed(say, progress):
    assert say("skip")[0].prompt.lead == "Sxy ="
    again = Study(progress)
    again.practise(bundled("five-points"))
    assert again.view().prompt.lead == "Sxy ="
    assert again.act("answer", "7").prompt.lead == "Sxx ="


def test_a_right_formula_is_told_so(say):
    for formula in ("sum (x - xbar)^2", "sum x^2 - n xbar^2"):
        view, said = say(formula)
        assert "right" in said and view.prompt.lead == "Sxx ="


def test_when_nothing_fits_three_things_are_offered_that_each_work(say):
    offered = say("purple monkey")[0].suggestions
    assert len(offered) == 3
    assert all("did not follow" not in say(each)[1] for each in offered)


def test_a_decision_in_words_is_an_answer_and_not_talk(progress):
    study, paper = Study(progress), bundled("coast-path")
    study.practise(paper, guided=True)
    lines = iter(model_lines(paper))
    while study.top.tutor.step != "decision":
        study.act("answer", next(lines))
    assert study.act("answer", "not sure if we reject").reply is None
    assert study.act("answer", "reject what").reply is None
    assert study.act("answer", "we cannot reject H0").reply.verdict == "wrong"


@pytest.mark.sweep
@pytest.mark.parametrize("paper", course().papers, ids=lambda paper: paper.id)
def test_no_internal_wording_reaches_a_student_who_asks_for_everything(progress, paper):
    study = Study(progress)
    study.practise(paper, guided=True)
    seen = []
    view = study.view()
    while view.prompt:
        seen += [view.story, view.task, view.prompt.text, *view.prompt.options]
        place = view.place
        for words in ("define", "why", "hint"):
            view = study.act("answer", words)
            seen += (note.text for note in view.notes)
        if view.place == place:
            view = study.act("show")
    seen += (f"{line.text} {line.feedback}" for line in view.working)
    internal = r"\$\S*[_\\]|\b[a-z]+: \{|significant = [01]|Fraction\(|\bNone\b(?! of)"
    assert [each for each in seen if re.search(internal, each)] == []


@pytest.mark.parametrize(
    "words",
    [
        "do i use 0.7 here?",
        "i dont get step 4",
        "my exam is in 3 days help",
        "can you explain it like im 10",
        "ive been at this for 2 hours",
        "is 0.05 the p value",
        "wait is it Sxy/Sxx or Sxx/Sxy",
        "can i round to 2 dp",
        "where did the 2.4 come from",
        "i got 25 because 5 squared",
        "i got 2 different answers",
        "2 hours left",
        "my brain = mush",
        "x = 6 what does that mean",
        "exam starts at 9",
        "is it 2 by 2",
        "i need 40% to pass",
        "dont tell me the answer yet",
        "does r = 0 mean no relationship?",
        "my friend got r^2 = 0.5, why?",
    ],
)
def test_a_number_in_talk_is_not_marked(say, words):
    view, said = say(words)
    assert view.reply is None and said and view.prompt.lead == "Sxx ="


@pytest.mark.parametrize(
    "words",
    ["i got 10", "i think its 10", "is it 10?", "my sxx is 10", "my sxx 10", "is Sxx = 10 right?"],
)
def test_a_number_that_is_offered_in_words_is_marked(say, words):
    assert say(words)[0].reply.verdict == "correct"


def test_an_unknown_term_is_not_answered_with_the_steps_definition(say):
    assert "did not follow" in say("what does kurtosis mean")[1]
    assert "how spread out" in say("what does that mean")[1]


def test_a_short_request_may_have_its_letters_swapped(say):
    assert say("hlep")[1].startswith("Hint 1")


@pytest.mark.parametrize(
    ("part", "words", "reply"),
    [
        ("explain: slope", "i dont know what to write", "int"),
        (
            "text: Which way, choices: {right: Up, wrong: {Down: It rises.}}",
            "is it a or b",
            "type one letter",
        ),
    ],
)
def test_being_lost_is_no_answer_to_a_written_part_or_a_choice(progress, part, words, reply):
    study = Study(progress)
    study.practise(problem(f"x: [1, 2, 4]\ny: [2, 3, 7]\nparts: [{{{part}}}]"))
    view = study.act("answer", words)
    assert not view.added and reply in " ".join(note.text for note in view.notes)


def test_asking_whether_a_formula_is_right_shows_the_right_one(say):
    assert "Sxx = Σx² − n·x̄²" in say("is Sxx Σx/n?")[1]


@pytest.mark.parametrize(
    ("done", "purpose"),
    [
        (7, "You need Sxx to find the slope, on the way to the residual"),
        (13, "The question asks for the residual"),
    ],
)
def test_why_says_what_a_step_is_needed_for(progress, done, purpose):
    study = Study(progress)
    study.practise(bundled("five-points"))
    for line in FIVE_POINTS[:done]:
        study.act("answer", line)
    assert purpose in " ".join(note.text for note in study.act("answer", "why").notes)


@pytest.mark.parametrize("words", ["i got 15", "the answer came out as 15", "15 cm"])
def test_a_wrong_answer_in_words_is_still_wrong(say, words):
    assert say(words)[0].reply.verdict == "wrong"


def test_a_right_answer_passes_among_any_words(say):
    assert say("after much pain, 10")[0].reply.verdict == "correct"


def test_x_is_also_a_matrix_where_there_are_matrices(progress):
    study = Study(progress)
    study.practise(problem("x: [1, 2, 4]\ny: [2, 3, 7]\nask: xtx"))
    assert "column of 1s" in study.act("answer", "what is X").notes[0].text


@pytest.mark.parametrize("words", ["pass", "i dont know, skip it"])
def test_a_step_is_skipped_when_that_is_meant(say, words):
    assert "Skipped" in say(words)[1]


def test_a_written_answer_can_be_taken_back_before_it_is_marked(progress):
    study = Study(progress)
    study.practise(problem("x: [1, 2, 4]\ny: [2, 3, 7]\nparts: [{explain: slope}]"))
    assert not study.act("answer", "what do you want me to write").added
    assert study.act("answer", "It goes up.").prompt.choices
    assert not study.act("answer", "undo").prompt.choices


def test_a_whole_interval_is_taken_at_an_earlier_step(progress):
    study = Study(progress)
    study.practise(problem("given: {n: 15, b1: 0.64, se_b1: 0.2216}\nask: [ci_b1_low, ci_b1_high]"))
    assert study.act("answer", "between 0.161 and 1.119").closing


def test_a_side_alone_in_a_proof_has_no_tick(progress):
    study = Study(progress)
    study.practise(bundled("shortcut-sxx"))
    assert [line.origin for line in study.act("answer", "sum(x) - xbar").added] == ["written"]


def test_a_parts_letter_is_no_coefficient(say):
    assert say("i dont understand part a")[1].startswith("Hint 1")


@pytest.mark.parametrize(
    ("words", "answer"),
    [
        ("why do we divide by n-2", "two fitted coefficients"),
        ("why do we even square them?", "cannot cancel"),
        ("do i square first or add first", "square each x and then add"),
        ("should i use t or z", "when σ is estimated"),
        ("how many decimal places", "three significant figures"),
        ("why do we need Sxx", "to find the slope"),
        ("why is grass green", "no answer to that question"),
    ],
)
def test_a_question_is_answered_and_not_the_last_verdict(say, words, answer):
    said = say("15", words)[1]
    assert answer in said and "You wrote" not in said


@pytest.mark.parametrize("words", ["ugh i hate stats", "im so tired", "how long is the exam"])
def test_talk_of_other_things_spends_no_hint(say, words):
    assert say(words)[0].suggestions
    assert say("idk")[1].startswith("Hint 1")


def test_a_count_may_be_in_words(progress):
    study = Study(progress)
    study.practise(bundled("five-points"))
    assert study.act("answer", "five").reply.verdict == "correct"


def test_a_choices_hint_rules_out_one_that_was_not_tried(progress):
    study = Study(progress)
    choices = "{right: Up, wrong: {Down: It rises., Flat: It moves.}}"
    study.practise(
        problem(f"x: [1, 2, 4]\ny: [2, 3, 7]\nparts: [{{text: Way, choices: {choices}}}]")
    )
    letters = {text: letter.lower() for letter, text in study.view().prompt.choices}
    study.act("answer", "Down")
    assert "It moves." in study.act("answer", "idk").notes[0].text
    assert study.act("answer", f"ok so its {letters['Up']} then").closing


def test_hypotheses_have_an_example(progress):
    study = Study(progress)
    study.practise(problem("given: {df: 13, b1: 0.64, se_b1: 0.2}\nask: [hypotheses, decision]"))
    while study.top.tutor.step != "hypotheses":
        study.act("show")
    assert "H₁: β₁ > 7" in study.act("answer", "example").notes[0].text


# Invented. t = −3 on 10 df, so p = 0.0067.
A_TEST = "given: {n: 12, b1: -1.5, se_b1: 0.5}\ntest: b1 < 0\nask: [hypotheses, t, p, decision]\n"
UP_TO_P = ["10", "H0: b1 = 0, H1: b1 < 0", "-3"]
# Invented. se = 2/√20 = 0.4472, and t = 2.228, so the interval is 1.5 ± 0.996.
AN_INTERVAL = "given: {n: 12, b1: 1.5, s: 2, sxx: 20}\nask: [ci_b1_low, ci_b1_high]\n"
A_CHOICE = "parts:\n- text: Decide\n  choices: {right: Do not reject H0, wrong: [Reject H0, 80%]}"


@pytest.fixture
def after(progress):
    def view_after(text, *lines, guided=True):
        study = Study(progress)
        study.practise(problem(text), guided, afresh=True)
        return [study.act("answer", line) for line in lines][-1]

    return view_after


@pytest.mark.parametrize(
    "words", ["between 0.005 and 0.01", "0.005 and 0.01", "its .005-.01", "under 0.01", "<0.01"]
)
def test_a_range_for_p_needs_no_name_at_its_prompt(after, words):
    assert after(A_TEST, *UP_TO_P, words).reply.verdict == "correct"


@pytest.mark.parametrize("words", ["over 0.1", "0.01 to 0.025", "less than 0.005"])
def test_a_false_range_for_p_is_wrong(after, words):
    assert after(A_TEST, *UP_TO_P, words).reply.verdict == "wrong"


def test_a_comparison_is_not_taken_for_a_value(after):
    assert after(A_TEST, "b1 < 0").reply.verdict == "unreadable"


def test_talk_at_the_hypotheses_is_told_how_to_type_them(after):
    view = after(A_TEST, "10", "but the question says goes down")
    assert "H0: beta1 = 5" in view.reply.feedback


@pytest.mark.parametrize("words", ["2 over root 20", "2 divided by the square root of 20"])
def test_arithmetic_may_be_in_words(after, words):
    asks_for_it = AN_INTERVAL.replace("ci_b1_low, ci_b1_high", "se_b1")
    assert after(asks_for_it, words).reply.verdict == "correct"


@pytest.mark.parametrize("words", ["(0.504, 2.496)", "1.5 plus or minus 0.996"])
@pytest.mark.parametrize("guided", [True, False])
def test_the_interval_that_is_asked_for_may_come_early_and_unnamed(after, words, guided):
    assert after(AN_INTERVAL, "10", words, guided=guided).closing


def test_words_on_a_blank_page_always_get_a_reply(after):
    plea = after(AN_INTERVAL, "theres no sxx how am i supposed to do this", guided=False)
    assert plea.notes[0].text.startswith("Hint 1") and not plea.working
    assert "type “hint”" in after(AN_INTERVAL, "this is so unfair", guided=False).reply.feedback


@pytest.mark.parametrize(
    ("words", "verdict"),
    [("dont reject", "correct"), ("reject", "wrong"), ("80% i think", "wrong")],
)
def test_a_choice_may_be_made_in_its_own_words(after, words, verdict):
    assert after(A_CHOICE, words).reply.verdict == verdict


def test_a_choice_may_be_made_by_its_place_but_not_by_a_denial(after):
    letters = after(A_CHOICE, "thanks").prompt.choices
    place = [text for _, text in letters].index("Do not reject H0")
    ordinal = ("first", "second", "third")[place]
    assert after(A_CHOICE, f"the {ordinal} one").closing
    assert after(A_CHOICE, f"not the {ordinal} one").reply is None


def test_a_written_part_that_was_missed_is_not_perfect(after):
    text = "given: {sxx: 4, sxy: 2, syy: 4}\nparts: [{ask: [b1, r]}, {text: Why, scheme: [So]}]"
    ticked, missed = (after(text, "0.5", "0.5", "words", word) for word in ("yeah", "nope"))
    assert "Perfect" in ticked.closing.lines[0] and "Perfect" not in missed.closing.lines[0]


def tutored(progress, paper, guided=None):
    study = Study(progress)
    study.practise(paper, guided)
    return study


LINE_DATA = "x: [1, 3, 5, 7, 9]\ny: [5, 9, 11, 15, 20]\n"
A_WRITTEN_PART = f"{LINE_DATA}parts: [{{text: Say what it shows., scheme: [A point]}}]"


@pytest.mark.parametrize(
    "answer", ["screens make kids sleep less", "how far off the predictions usually are, about 0.9"]
)
def test_a_written_answer_is_not_taken_for_talk(progress, answer):
    paper = problem(A_WRITTEN_PART)
    view = tutored(progress, paper).act("answer", answer)
    assert answer in [line.text for line in view.working]


def test_a_first_hint_never_gives_a_written_answer_away(progress):
    paper = problem(A_WRITTEN_PART)
    view = tutored(progress, paper).act("answer", "hint")
    assert view.prompt and "no hints here" in view.notes[0].text


def test_a_wrong_value_after_its_name_in_words_is_marked(progress):
    paper = problem("given: {df: 5}\ntest: b1 > 0\nask: t_crit")
    assert tutored(progress, paper).act("answer", "critical value 2.571").reply.verdict == "wrong"


def test_choosing_aloud_between_letters_keeps_the_marks(progress):
    choices = "{right: Up, wrong: [Down, Flat]}"
    study = tutored(progress, problem(f"parts: [{{text: Which way?, choices: {choices}}}]"))
    assert "Pick one letter" in study.act("answer", "B or C, not sure").notes[0].text
    assert study.act("answer", "Up").closing.is_perfect


def test_rho_is_not_explained_as_r(say):
    assert "whole population" in say("what is rho?")[1]


def test_a_second_enter_on_a_wrong_answer_is_not_a_second_try(say, progress):
    view, _ = say("11", "11")
    assert view.reply.verdict == "wrong" and len(progress.export()["slips"]) == 1


def test_arithmetic_is_marked_by_what_it_comes_to_and_not_by_its_numbers(progress):
    # The residual at 5 is −1, and s is 0.894. The divisor lacks √(1 − h).
    paper = problem(f"{LINE_DATA}at: 5\nask: std_residual")
    view = tutored(progress, paper, guided=False).act("answer", "-1.000/0.8944")
    assert view.reply.verdict == "wrong"


def test_arithmetic_may_be_spoken_with_names(say):
    assert say("15 minus n times xbar squared")[0].reply.verdict == "almost"


def test_a_tick_does_not_come_back_with_the_student_from_a_lesson(progress):
    study = tutored(progress, bundled("five-points"))
    study.act("answer", "5")
    study.act("lesson")
    assert study.act("back").reply is None


DAYS = "parts: [{text: How long, choices: {right: It takes 3.5 days, wrong: [A week, No time]}}]"


@pytest.mark.parametrize(
    "words",
    ["I'll go with {}", "pretty sure its {}", "{}?", "this one again?? {}", "the 3.5 days one"],
)
def test_a_choice_may_be_made_in_talk(progress, words):
    study = tutored(progress, problem(DAYS))
    letter = next(k for k, text in study.view().prompt.choices if "3.5" in text)
    assert study.act("answer", words.format(letter)).closing.is_perfect


@pytest.mark.parametrize(
    "words", ["no idea", "its not B", "why is it C", "can you rule out B", "give me a moment"]
)
def test_other_talk_at_a_choice_costs_nothing(progress, words):
    study = tutored(progress, problem(DAYS))
    assert study.act("answer", words).prompt
    assert study.act("answer", "It takes 3.5 days").closing.is_perfect


def test_a_plea_to_skip_is_not_a_written_answer(progress):
    paper = problem(A_WRITTEN_PART)
    study = tutored(progress, paper)
    assert not study.act("answer", "im too tired, can we skip this bit").working[1:]
    study.act("answer", "The points rise steadily.")
    assert "Type y" in study.act("answer", "skip").notes[0].text


def test_the_final_answer_at_an_earlier_step_is_asked_about(progress):
    # Sxy = 5 and Sxx = 4.
    study = tutored(progress, problem("x: [0, 0, 2, 2]\ny: [1, 2, 4, 4]\nask: b1"))
    assert "Is 1.25 your slope?" in study.act("answer", "1.25").reply.feedback
    assert study.act("answer", "yes").reply.verdict == "correct"


def test_e_is_explained_as_the_residual(say):
    assert "lies above the fit" in say("what does e stand for")[1]


def test_asking_to_be_told_the_formula_does_not_give_the_answer(say):
    view, said = say("just tell me the formula")
    assert "Sxx = Σx² − n·x̄²" in said and view.prompt.lead == "Sxx ="
    assert say("just tell me")[0].prompt.lead == "Sxy ="


@pytest.mark.parametrize("words", ["my calculator says 10", "15 - 5*1^2 so 10"])
def test_an_answer_may_come_with_its_source(say, words):
    assert say(words)[0].reply.verdict == "correct"


@pytest.mark.parametrize(
    ("words", "reply"),
    [
        ("theres no table how do i get sxx", "Hint 1"),
        ("does the sign matter", "which way y goes"),
        ("this is not on my exam", "untick"),
    ],
)
def test_talk_is_answered_for_what_it_asks(say, words, reply):
    assert reply in say(words)[1]


def test_means_may_be_a_verb(say):
    assert "shared equally" not in say("but why? i thought 0 means no relationship")[1]


@pytest.mark.parametrize(
    "lines", [["should be ok because 24 is in the range"], ["what a new scooter costs", "y"]]
)
def test_a_written_answer_that_sounds_like_talk_is_not_lost(progress, lines):
    paper = problem(A_WRITTEN_PART)
    study = tutored(progress, paper)
    views = [study.act("answer", line) for line in lines]
    assert lines[0] in [line.text for line in views[-1].working]


def test_skipping_is_not_suggested_when_nothing_else_is_left(progress):
    paper = problem(A_WRITTEN_PART)
    assert tutored(progress, paper).act("answer", "idk").suggestions == ["the answer"]


def test_a_choice_may_be_the_end_of_some_working(progress):
    paper = problem("parts: [{text: Find t, choices: {right: '4', wrong: ['6', '2']}}]")
    assert tutored(progress, paper).act("answer", "(3-1)/0.5 = 4").closing.is_perfect


def test_the_hint_for_a_change_allows_for_a_coded_x(progress):
    paper = problem("given: {b1: -3.6}\nfit: y on (x - 2000)/10\nby: 25\nask: change")
    assert "divide the rise by 10" in tutored(progress, paper, True).act("hint").notes[0].text


@pytest.mark.parametrize("said", ["hint", "I am stuck"])
def test_asking_for_help_while_marking_a_last_written_part_gets_a_reply(run, said):
    path = saved("a.yaml", A_WRITTEN_PART)
    shown = run("practice", path, lines=["It rises steadily with x, on average", said]).stdout
    assert "There are no hints here." in shown


def test_asking_whether_another_steps_formula_is_right_opens_the_formula_sheet(progress):
    study = Study(progress)
    study.practise(bundled("five-points"))
    assert study.act("answer", "is the slope Sxy/Sxx?").title == "Formula sheet"


def test_hypotheses_in_words_are_an_answer_and_no_request_for_the_glossary(progress):
    study = Study(progress)
    study.practise(problem("given: {n: 12, b1: 1.5, se_b1: 0.6}\ntest: b1 != 0\nask: hypotheses"))
    view = study.act("answer", "H0: the slopes are equal, H1: the slopes differ")
    assert view.reply.verdict == "unreadable"


def test_show_me_gives_a_hint_and_costs_no_mark(progress):
    study = Study(progress)
    study.practise(problem("x: [1, 2, 4]\ny: [2, 3, 7]"))
    assert study.act("answer", "show me").notes[0].text.startswith("Hint 1 of")


@pytest.mark.parametrize("words", ["the dose changes it", "more dose goes with less sleep"])
def test_a_conclusion_that_is_not_read_is_told_how_to_decide(progress, words):
    study = Study(progress)
    study.practise(problem("given: {t: 3, t_crit: 2.1}\ntest: b1 != 0\nask: decision"))
    assert "Type reject" in study.act("answer", words).reply.feedback


def test_a_prompt_for_hypotheses_says_which_coefficient_is_which(progress):
    study = Study(progress)
    given = "predictors: [load, wind]\ngiven: {n: 20, b2: 3, se_b2: 1}\n"
    study.practise(problem(f"{given}test: b2 != 0\nask: hypotheses"))
    assert "b1 load, b2 wind" in study.act("answer", "hint").prompt.text


def test_both_degrees_of_freedom_are_not_taken_for_a_decimal(progress):
    study = Study(progress)
    study.practise(problem("given: {n: 24, k: 3}\nask: df"))
    assert study.act("answer", "(2,21)").reply.verdict == "unreadable"
    assert study.act("answer", "21 df").reply.verdict == "correct"
