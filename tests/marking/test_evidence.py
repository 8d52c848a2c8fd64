"""Marks need evidence, and doubt goes to a person. The data are invented, and worked by hand:

n 6, Σx 39, Σy 99, Σx² 331, Σxy 811, Σy² 2003; Sxx 77.5, Sxy 167.5, Syy 369.5; b1 2.16129,
b0 2.45161, ŷ(8) 19.742, r 0.98982, SSE 7.4839, s² 1.8710, se(b1) 0.15538, t 13.910, t* 2.776.
"""

from random import Random

import bluffers
import labelled
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import UNEVEN, answered, problem, saved

from betahat.answers.marking import mark_parts, mark_text
from betahat.bank.load import load
from betahat.study.tutor import Tutor

DATA = "x: [2, 3, 5, 7, 10, 12]\ny: [8, 8, 12, 19, 23, 29]\n"
PAPER = problem(
    f"""{DATA}parts:
  - {{ask: line, marks: 6}}
  - {{ask: y_hat, at: 8, marks: 1}}
  - {{ask: r, marks: 2}}
  - {{test: b1 != 0, ask: [t, decision], marks: 4}}
  - {{ask: [ci_b1_low, ci_b1_high], marks: 2}}"""
)


def verdicts(text, paper=PAPER):
    return [line.marked.verdict for line in mark_text(paper, text).lines]


def marks(text, paper=PAPER):
    return [part.marks for part in mark_text(paper, text).parts]


def reviewed(text, paper=PAPER):
    return [part.answer.label for part in mark_text(paper, text).parts if part.review]


@pytest.mark.parametrize(
    ("text", "step"),
    [
        ("The gradient came out as 2.16", "b1"),
        ("2.161 is what I get for it", "b1"),
        ("167.5/77.5 = 2.161", "b1"),
        ("x            2.1613     0.1554   13.91 0.000155 ***", "b1"),
        ("coef_1 #=> 2.16129", "b1"),
        ("## [1] 0.9898212", "r"),
        ("Multiple R\t0.98982", "r"),
        ("at 8 it should reach 19.7 or so", "y_hat"),
        ("Sxx = 331 – 392/6 = 77.5", "sxx"),
        ("Sxy = 811 kg·m − (39 m × 99 kg)/6 = 167.5 kg·m", "sxy"),
        ("t(0.975; 4) = 2.776", "t_crit"),
        ("somewhere from 1.73 to 2.59", "ci_b1_low"),
        ("b = 2.161290322580645", "b1"),
    ],
)
def test_a_sound_value_is_found_however_it_is_worded(text, step):
    (line,) = mark_text(PAPER, text).lines
    assert (line.marked.verdict, line.marked.step) == ("correct", step)


@pytest.mark.parametrize(
    "text",
    [
        "t = (b - β)/sqrt(MSE/Sxx)",
        "b1 = Sxy/Syy",
        "Total df = 5",
        "variance of b1 = 0.0241",
        "the slope is not 3.1",
        "If the slope were 3.1 we would see more growth",
        "alpha = 0.05",
        "Sxy <- 0",
        "k = 1",
    ],
)
def test_a_line_that_is_false_only_on_a_guess_is_never_wrong(text):
    assert verdicts(f"y = 2.452 + 2.161x\n{text}")[-1] not in ("wrong", "unreadable")


@pytest.mark.parametrize(
    "text",
    [
        "b1 = 2.16 or 0.453",
        "slope = 2.16 million",
        "(d) We either reject H0 or do not reject H0",
        "(d) I do not think we can reject H0",
    ],
)
def test_a_hedge_or_a_changed_value_earns_nothing_and_goes_to_review(text):
    assert verdicts(text) == ["unreadable"] and not any(marks(text)) and reviewed(text)


@pytest.mark.parametrize("text", ["= = 2+1 = 3", "- 95%\n= ; 3", "= ; to 3.5", "= < ± > between"])
def test_an_equals_sign_with_nothing_beside_it_costs_nothing(text):
    assert marks(f"{text}\nr = 0.990") == marks("r = 0.990")


def test_a_hedge_withdraws_the_answer_before_it():
    assert marks("r = 0.990\nr = 0.990 or 0.980")[2] == 0


@pytest.mark.parametrize("text", ["r = 0.990 or 99.0%", "b1 = 167.5/77.5 or 2.16"])
def test_one_answer_written_two_ways_is_no_hedge(text):
    assert verdicts(text) == ["correct"]


@pytest.mark.parametrize(
    ("sentence", "label"),
    [
        ("Because t is outside ±2.776 we reject H0", "reject"),
        ("t is not inside the acceptance region, so the null is rejected", "reject"),
        ("The null hypothesis of no relationship is rejected.", "reject"),
        ("We would keep H0 if p were large, but it is tiny, so we reject it", "reject"),
        ("The slope differs significantly from zero", "reject"),
        ("We reject the null that the slope is 0 and conclude that it is not", "reject"),
        ("We may conclude that the two are related", "reject"),
        ("p is too large to reject the null", "keep"),
        ("So we faill to reject H0", "keep"),
        ("There is not enough evidence at the 5% level to reject H0", "keep"),
        ("The data do not show a linear relationship", "keep"),
        ("Reject H0 if |t| > 2.776", "none"),
        ("Is there evidence to reject the null", "none"),
    ],
)
def test_a_negation_is_bound_to_its_own_verb(sentence, label):
    assert labelled.decision_outcome(sentence, label)[1] == "right"


def test_a_rough_value_earns_nothing_behind_it():
    assert marks("r = 1")[0] == 0 and marks("r = 0.990")[0] > 0


def test_an_unnamed_value_counts_for_less_among_many_strays():
    strays = "\n".join(f"then 0.{n}" for n in range(600, 999, 2))
    assert marks("then 0.9898")[2] == 2
    assert not any(marks(f"then 0.9898\n{strays}")) and "c" in reviewed(f"then 0.9898\n{strays}")


def test_follow_through_needs_a_footing_in_the_data():
    invented = "Sxx = 4\nSxy = 12\nb1 = 3\nxbar = 2\nybar = 7\nb0 = 1\ny = 1 + 3x"
    assert not any(marks(invented)) and "a" in reviewed(invented)


def test_required_working_must_be_a_formula_for_the_step():
    paper = problem(f"{DATA}ask: b1\nworking: required")
    assert marks("b1 = 1 + 1 + 0.16", paper) == [1]
    assert marks("b1 = 167.5/77.5 = 2.16", paper) == [10]


def test_a_wrong_value_costs_the_same_inside_a_formula():
    before = "b1 = 2.1613\nse(b1) = 0.15538\n"
    interval = "2.1613 ± 1.96(0.15538) = (1.857, 2.466)"
    assert marks(before + interval) == marks(f"{before}t crit = 1.96\n{interval}")
    assert verdicts(before + interval)[-1] == "wrong"


def test_an_unnamed_slip_is_found_from_the_line_that_follows_it():
    text = "Sxx = 77.5\nthe other one comes to 176.5\nb1 = 176.5/77.5 = 2.277"
    assert verdicts(text) == ["correct", "wrong", "carried"]


def test_a_number_that_could_be_a_lost_step_goes_to_review():
    assert reviewed("y = 2.452 + 2.161x\n(c) I make it 0.41 after all that") == ["c"]
    assert reviewed("y = 2.452 + 2.161x\n(c) ran out of time") == []


def test_values_find_their_question_under_any_heading():
    paper = problem(
        "questions:\n  - {given: {sxx: 40, sxy: 93}, ask: b1}\n"
        "  - {given: {n: 12, sse: 47}, ask: s2}"
    )
    for text in ("Ans 2\ns2 = 4.7\nAns 1\nb = 2.325", "MSE = 4.70\nslope = 2.325"):
        script = mark_text(paper, text)
        assert script.marks == script.out_of


@pytest.mark.parametrize(
    ("text", "verdict"), [("B or C", "unreadable"), ("B, no wait, C", "C"), ("C", "C")]
)
def test_the_last_choice_stands_and_two_are_no_answer(text, verdict):
    paper = problem("parts: [{text: Pick., choices: {right: One, wrong: [Two, Three]}}]")
    expected = verdicts(verdict, paper) if verdict == "C" else [verdict]
    assert verdicts(text, paper) == expected


@pytest.mark.parametrize("name", bluffers.BLUFFERS)
def test_a_bluffer_earns_almost_nothing(name):
    assert bluffers.mean_share(bluffers.BLUFFERS[name], range(100, 108)) < 0.08


# The same work, laid out in many ways. Each result has its symbol and its name in words.
_NAMES = {
    "Sxx": "Sxx",
    "Sxy": "Sxy",
    "xbar": "the mean of x",
    "ybar": "the mean of y",
    "b1": "the slope",
    "b0": "the intercept",
    "r": "the correlation",
}
_LAYOUTS = [
    lambda work: "\n".join(f"{name} = {value}" for name, value in work),
    lambda work: ", ".join(f"{name} = {value}" for name, value in work),
    lambda work: " ".join(f"{name}={value}" for name, value in work),
    lambda work: "\n".join(f"So {_NAMES[name]} came out as {value}." for name, value in work),
    lambda work: "\n".join(f"| {_NAMES[name]} | {value} |" for name, value in work),
    lambda work: "\n".join(f"{name}\t{value}" for name, value in work),
    lambda work: "\n".join(f"- **{name}**: ${value}$" for name, value in work),
    lambda work: "Answers\n" + "\n".join(f"{name} =\n  = {value}" for name, value in work),
]


@settings(max_examples=12, derandomize=True, deadline=None)
@given(slip=st.sampled_from([0, 0, 9, -14, 30]), order=st.integers(0, 50))
def test_layout_never_changes_marks(slip, order):
    sxy = 167.5 + slip
    slope = round(sxy / 77.5, 4)
    values = (77.5, sxy, 6.5, 16.5, slope, 16.5 - 6.5 * slope, sxy / (77.5 * 369.5) ** 0.5)
    work = [(name, f"{value:.5g}") for name, value in zip(_NAMES, values, strict=True)]
    work = work[:-1] if abs(values[-1]) > 1 else work
    paper = problem(f"{DATA}ask: [b1, b0]")
    usual = marks(_LAYOUTS[0](work), paper)
    # A slip in Sxy costs its own mark, and that of the sum which only it would have shown.
    assert usual == [9 if slip else 11]
    assert [marks(layout(work), paper) for layout in _LAYOUTS] == [usual] * len(_LAYOUTS)
    Random(order).shuffle(work)
    assert marks(_LAYOUTS[0](work), paper) == usual


def test_the_labelled_scripts_of_one_writer_are_marked_as_labelled():
    cases = labelled.cases(labelled.CORPUS / "scripts-1.yaml")[::3]
    found = labelled.tally(each for case in cases for each in labelled.outcomes(case))
    assert found["result line", "right"] > 70
    assert not any(found[kind] for kind in found if kind[1] in ("not right", "false", "missed"))


def test_the_tutor_asks_about_a_value_that_it_cannot_place_and_uses_no_try():
    tutor = answered(Tutor(problem(f"{DATA}ask: b1"), guided=False), "I think it comes to 2.41")
    assert tutor.reply.feedback.startswith("Is 2.41 your slope?")
    assert not any(effort.wrong for effort in tutor.efforts.values())
    assert answered(tutor, "yes").reply.verdict == "wrong"


def test_the_tutor_takes_a_margin_at_the_prompt_for_an_interval():
    paper = problem("given: {n: 6, b1: 2.16, se_b1: 0.155}\nask: [ci_b1_low, ci_b1_high]")
    tutor = answered(Tutor(paper, guided=True), "4", "2.776", "2.16 ± 2.776 × 0.155")
    assert tutor.step is None


def test_the_tutor_does_not_blame_what_follows_from_a_rough_answer():
    paper = problem("given: {x_bar: 8, y_bar: 2.8, sxx: 50, sxy: 17.2}\nask: b0")
    lines = "b = 0.34", "a = 2.8 - 0.34*8 = 0.08"
    assert verdicts("\n".join(lines), paper) == ["almost", "carried"]
    assert "method is sound" in answered(Tutor(paper, guided=True), *lines).reply.feedback


def test_a_mock_previews_and_marks_bounds_on_p():
    paper = problem("given: {n: 12, b1: 2.4, se_b1: 0.75}\nask: p")
    text = "0.005 < p < 0.01"
    (part,) = mark_parts(paper, {"a": f"t = 3.2\n{text}"}).parts
    assert str(part.answer.preview(text, "")) == "p is between 0.005 and 0.01"
    assert part.marks == part.answer.out_of


def test_a_name_with_two_meanings_does_not_spoil_the_one_that_is_answered():
    lines = mark_text(PAPER, "b = 167.5/77.5 = 2.1613\na = 16.5 - 14.048 = 3.452").lines
    assert [(each.marked.step, each.marked.verdict) for each in lines] == [
        ("b1", "correct"),
        ("b0", "wrong"),
    ]


def test_an_x_before_the_name_of_the_predictor_is_a_times_sign():
    paper = problem(f"{DATA}x_name: time\ny_name: strength\nask: line")
    assert verdicts("strength = 2.452 + 2.161 x time", paper) == ["correct"]


@pytest.mark.parametrize(
    ("other", "verdict"),
    [("not = 0", "correct"), ("not equal to 0", "correct"), ("eq.not 0", "unreadable")],
)
def test_an_alternative_is_not_blamed_for_how_its_sign_is_spelt(other, verdict):
    paper = problem(f"{DATA}test: b1 != 0\nask: hypotheses")
    assert verdicts(f"H0: beta1 = 0\nH1: beta1 {other}", paper)[1] == verdict


@pytest.mark.parametrize(
    ("sentence", "fate"),
    [("so slope isnt zero - reject H0", "right"), ("slope is not zero reject H0", "not read")],
)
def test_a_negation_that_is_spent_on_the_slope_does_not_reach_the_verb(sentence, fate):
    assert labelled.decision_outcome(sentence, "reject")[1] == fate


def test_three_figures_of_another_step_do_not_excuse_a_slip_under_a_symbol():
    assert verdicts("r = 39.0", problem(f"{DATA}ask: r")) == ["wrong"]


@pytest.mark.parametrize(
    ("ask", "text"),
    [
        ("x_name: firing time\nask: line", "y = 2.452 + 2.161 × firing time"),
        ("ask: line", r"$\hat y = 2.452 + 2.161\, x$"),
        ("ask: sxy", "sum x=39 sum y=99 sum xy=811"),
        ("ask: sxx", "Sxx = 331 - 39^2/6 = 77.5。"),
        ("test: f\nask: decision", "F crit (1,4) = 7.71"),
        ("test: b1 != 0\nask: p", "p = 2 P(T > 13.91) = 0.000155"),
    ],
)
def test_spacing_and_punctuation_do_not_spoil_a_right_line(ask, text):
    assert verdicts(text, problem(DATA + ask)) == ["correct"]


def test_a_word_before_a_symbol_may_make_it_another_step():
    paper = problem(f"{DATA}test: f\nask: [f, decision]")
    assert verdicts("Significance F = 0.000155", paper) == ["correct"]


def test_a_decimal_comma_under_the_name_of_a_vector_is_still_the_slope():
    last = mark_text(PAPER, "Sxx = 78,5\nβ̂ = 167,5/78,5 ≈ 2,132").lines[-1].marked
    assert (last.step, last.verdict) == ("b1", "almost")


IN_PARTS = """
given: {n: 10, x_bar: 21.3, y_bar: 7.46, sxx: 1186.1, sxy: -117.68, syy: 14.324}
parts:
  - {ask: line, marks: 3}
  - {ask: r, marks: 2}
  - {ask: r2, marks: 1}
  - {ask: s, marks: 3}
"""


@pytest.mark.parametrize(
    ("text", "label", "reason"),
    [
        ("(a) b1 = -0.0992\nb0 = 9.57", "a", "does not write the answer out"),
        ("(a) b1 = -0.512\nb0 = 31.7", "a", "may follow from an earlier slip"),
        ("(b) -0.9\n(c) 0.815", "b", "come from another part"),
        ("(d) SSE = 2.648\ns = 0.5146", "d", "cost the marks of several steps"),
        ("(a) b1 = -0.512\nb0 = 18.37\ny = 18.37 - 0.512x", "a", ""),
    ],
)
def test_a_mark_on_which_examiners_would_differ_goes_to_review(text, label, reason):
    parts = mark_text(problem(IN_PARTS), text).parts
    (review,) = (part.review for part in parts if part.answer.label == label)
    assert reason in review and bool(review) == bool(reason)


def test_noise_in_the_last_digits_does_not_hide_a_values_question():
    paper = problem("""
questions:
  - {given: {n: 10, sxx: 1186.1, sxy: -117.68, syy: 14.324}, ask: r}
  - {given: {n: 16, sxx: 742, b1: 0.0473, s: 0.538}, ask: se_b1}
""")
    script = mark_text(paper, "pearson -0.902838042758804\nse of slope 0.0197506013419661")
    assert script.marks == script.out_of


ONE_TEST = """
given: {n: 20, x_bar: 6.85, sxx: 31.6, b0: 38.4, b1: 3.27, s: 7.92}
parts:
  - {test: b1 > 0, ask: [hypotheses, t, t_crit, decision], marks: 5}"""
ONE_SIDED = problem(f"""{ONE_TEST}
  - {{ask: y_hat, at: 8.5, marks: 1}}
  - {{ask: [ci_b1_low, ci_b1_high], marks: 2}}
""")


def test_a_two_tailed_value_is_carried_from_a_two_sided_alternative():
    text = "H0: beta1 = 0; H1: beta1 != 0\nt = 2.321\ncritical value = 2.101\nreject H0"
    paper = problem(ONE_TEST)
    assert verdicts(text, paper)[:3] == ["wrong", "correct", "carried"]
    assert marks(text, paper) == [4]


def test_a_decision_without_its_statistic_earns_nothing_beside_other_sound_work():
    assert marks("(a) We reject H0\n(b) 66.195", ONE_SIDED)[:2] == [0, 1]


@pytest.mark.parametrize("ends", ["[0.310, 6.23]", "(0.310, 6.23)", "[0.310 6.23]"])
def test_an_interval_may_follow_its_level_and_name_with_no_sign_between(ends):
    assert marks(f"(c) 95% CI {ends}", ONE_SIDED)[2] == 2


def test_results_are_found_in_a_printed_python_dictionary():
    assert marks("{'n': 20, 't': 2.321, 'pred': 66.195}", ONE_SIDED)[1] == 1


@pytest.mark.parametrize("text", ["X bar=6.5 Y bar=16.5", "- r = 0.990"])
def test_a_spaced_name_or_a_bullet_does_not_spoil_a_right_line(text):
    assert verdicts(text) == ["correct"]


def test_a_carried_value_stays_with_its_question_when_there_are_no_headings():
    paper = problem("""
questions:
  - {given: {n: 12, b1: -0.8354, se_b1: 0.15915}, confidence: 0.9, ask: [ci_b1_low, ci_b1_high]}
  - {given: {n: 16, sxx: 742, b1: 0.0473, s: 0.538}, ask: se_b1}
""")
    text = "t value 1.812\n90% CI\t-1.1237798\t-0.5470202\nse of slope 0.01975"
    assert [line.answer.label for line in mark_text(paper, text).lines] == ["1a", "1a", "2a"]


def test_a_known_mistake_in_a_formula_costs_though_the_result_is_right_to_three_figures():
    paper = problem(
        "given: {n: 20, x_bar: 4.6, sxx: 87.3, b0: 96.4, b1: 2.17, s: 8.45}\n"
        "parts: [{at: 7.5, ask: [ci_mean_low, ci_mean_high], marks: 4}]"
    )
    right, with_z = (f"112.675 ± {t} × 8.45√(1/20 + 8.41/87.3)" for t in (2.101, 1.96))
    assert marks(right, paper) == [4] and marks(with_z, paper) < [4]


@pytest.mark.parametrize(
    ("text", "label"),
    [
        ("It is 117.68 divided by the root of 16990, which is 0.903.\nR^2 = 0.815", "b"),
        ("SSE = 2.648\ns^2 = 2.648/10 = 0.2648\nNo: s^2 = 2.648/8 = 0.331\ns = 0.575", "d"),
    ],
)
def test_a_slip_that_may_be_hidden_or_mended_goes_to_review(text, label):
    assert label in reviewed(text, problem(IN_PARTS))


@pytest.mark.parametrize(("heading", "flagged"), [("", ["1b"]), ("Question 2\n", [])])
def test_unplaced_values_between_two_questions_may_answer_either(heading, flagged):
    paper = problem("""
questions:
  - {given: {sxx: 102.875, sxy: 309.375, x_bar: 7.125, y_bar: 28.625},
     parts: [{ask: b1}, {at: 9, ask: y_hat}]}
  - {given: {n: 16, sxx: 742, s: 0.538}, x_name: speed, ask: se_b1}
""")
    text = f"slope = 3.0073\n{heading}For speed I get 77.11\nse of slope = 0.01975"
    assert reviewed(text, paper) == flagged


TEST_THEN_INTERVAL = """
given: {n: 15, b1: 0.64, se_b1: 0.2216}
parts:
  - {test: b1 != 0, ask: [t, decision], marks: 3}
  - {confidence: 0.9, ask: [ci_b1_low, ci_b1_high], marks: 3}
"""


def test_an_interval_at_the_wrong_level_stays_with_the_part_that_asks_for_one():
    text = "(b)\n0.64 +- 2.16*0.2216\n(0.161, 1.119)"
    assert marks(text, problem(TEST_THEN_INTERVAL))[1] == 2


@pytest.mark.parametrize(
    "reason", ["2.89 is far more than 1.96, so reject H0", "p = 0.00634, so reject H0"]
)
def test_a_decision_for_a_wrong_reason_does_not_earn_full_marks_unseen(reason):
    part = mark_text(problem(TEST_THEN_INTERVAL), f"(a) t = 2.888\n{reason}").parts[0]
    assert part.review or part.marks < 3


def test_an_interval_at_another_level_and_with_no_label_goes_to_review():
    assert reviewed("t = 2.888\n95% CI: (0.161, 1.119)", problem(TEST_THEN_INTERVAL)) == ["b"]


def test_bare_letters_go_on_from_a_bare_label():
    second = TEST_THEN_INTERVAL.replace("\n", "\n  ")
    paper = problem(f"questions:\n- {{given: {{sxx: 2, sxy: 3}}, ask: b1}}\n-{second}")
    script = mark_text(paper, "2a t = 2.888\nb 0.64 +- 2.16*0.2216")
    assert [line.answer.label for line in script.lines] == ["2a", "2b"]


@pytest.mark.parametrize(
    ("working", "verdict"), [("|-117.68|/1186.1", "wrong"), ("-|-117.68|/1186.1", "correct")]
)
def test_bars_round_a_number_take_off_its_sign(working, verdict):
    assert verdicts(f"b1 = {working} = -0.09922", problem(IN_PARTS)) == [verdict]


def test_a_hedged_step_goes_to_review_though_a_later_answer_vouches_for_it():
    text = "(a) t = 2.888\nThe critical value is 2.160 or 1.771\nreject H0"
    assert "a" in reviewed(text, problem(TEST_THEN_INTERVAL))


def test_a_miscopied_point_costs_once_though_one_sum_looks_rounded():
    paper = problem("x: [2, 4, 5, 8, 9, 11, 14]\ny: [9, 11, 16, 19, 24, 25, 33]\nask: sxy")
    script = mark_text(paper, "sum x = 53\nsum y = 140\nsum xy = 1280\nSxy = 1280 - 53*140/7 = 220")
    assert script.out_of - script.marks == 1


def test_two_answers_on_one_line_go_to_review_though_the_later_is_right():
    text = "(d) SSE = 2.648\nDividing by n gives s² = 0.2648, but with n - 2, s² = 0.331\ns = 0.575"
    assert "d" in reviewed(text, problem(IN_PARTS))


def test_a_second_interval_at_another_level_goes_to_review():
    text = "(b) 0.64 ± 1.771 × 0.2216 = (0.248, 1.032)\nor maybe CI = (0.161, 1.119)"
    assert "b" in reviewed(text, problem(TEST_THEN_INTERVAL))


def test_a_heading_may_give_a_variables_name_and_its_letter():
    paper = problem("x_name: dose\nx: [1, 2, 4]\ny: [2, 3, 7]\nask: b1")
    assert verdicts("Dose (x)\tCrop (y)\txy\nSum\t7\t12\t36", paper) == ["note", "correct"]


def test_a_colon_divides_by_a_bracket():
    assert verdicts("s² = 2.648 : (10 - 2) = 0.331", problem(IN_PARTS)) == ["correct"]


def test_a_hedge_is_told_once_to_give_one_answer():
    (line,) = mark_text(problem(IN_PARTS), "The slope is either 0.0992 or -0.0992").lines
    assert line.marked.feedback.count("Give one answer") == 1


@pytest.mark.parametrize(
    "text", ["Sxx = 77.5 (I first had Sxx = 120)", "b1 = 2.16 (check that b1 = 2.7 later)"]
)
def test_a_value_in_a_remark_does_not_replace_the_answer_before_it(text):
    assert verdicts(text) == ["correct"]
    assert marks(text) == marks(text.partition(" (")[0])


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        ("b1 = 3 + * 4 - 2 *", "unreadable"),
        ("foo = 3 + * 4", "note"),
        ("3 + ( 4 - 7 *", "note"),
        ("1 + 2 + 3 + * 4 = 7 + 7 +", "note"),
    ],
)
def test_broken_arithmetic_is_queried_only_under_the_name_of_a_step(text, verdict):
    assert verdicts(text) == [verdict]


def test_a_bare_value_earns_nothing_among_many_that_fit_no_step():
    guesses = [f"{400 + 7.31 * i:.2f}" for i in range(40)]
    assert marks("\n".join([*guesses[:3], "2.16"]))[0] > 0
    assert marks("\n".join([*guesses, "2.16"]))[0] == 0


def test_a_conclusion_against_the_decision_goes_to_review_though_no_mark_is_lost():
    sound = "(d) t = 13.91\nt* = 2.776\nReject H0\n"
    # These blank parts earn marks from the test, and so are reviewed in any case.
    blank = ["a", "c"]
    assert reviewed(f"{sound}There is sufficient evidence.") == blank
    text = f"{sound}There is not enough evidence."
    assert (marks(text)[3], reviewed(text)) == (4, [*blank, "d"])


@pytest.fixture
def two_questions():
    saved("one.yaml", f"{UNEVEN}ask: line")
    saved("two.yaml", f"{DATA}ask: line")
    return load(saved("paper.yaml", "questions: [one.yaml, two.yaml]"))


def test_working_with_no_heading_goes_to_the_question_whose_values_it_is_near(two_questions):
    first, second = marks("Sxx = 77.9\nSxy = 168.2\nb1 = 2.159", two_questions)
    assert first == 0 < second


@pytest.mark.parametrize(
    ("heading", "question"),
    [
        ("The first problem", 0),
        ("The second problem", 1),
        ("Second question", 1),
        ("My second answer", 1),
        ("On second thoughts", 0),
    ],
)
def test_a_question_may_be_headed_in_words(two_questions, heading, question):
    parts = mark_text(two_questions, f"{heading}\nb1 = 9.99").parts
    assert [index for index, part in enumerate(parts) if part.review] == [question]


def test_an_operand_of_broken_arithmetic_is_not_taken_for_an_answer():
    paper = problem("x: [1, 3, 4, 6, 8, 9, 13]\ny: [6, 8, 11, 12, 17, 16, 23]")
    assert verdicts("Sxx = 376 - / 7", paper) == ["unreadable"]


def test_a_slip_is_found_under_a_name_with_its_letters_in_brackets():
    assert verdicts("S(xy) = -2.3") == ["wrong"]


def test_an_x_that_is_given_in_words_is_no_answer():
    paper = problem(f"{DATA}x_name: dose\nat: 9\nask: [pi_low, pi_high]")
    assert (
        verdicts("y_hat = 21.9\nthe prediction interval at dose 9 is (20, 22)", paper)[1] == "wrong"
    )


# Invented. s² = 1.46/5, and n − 1 for n − 2 gives 0.24333.
TO_FOUR_FIGURES = """
given: {n: 7, sse: 1.46, sxx: 2800, b1: 1.0568}
precision: {figures: 4}
parts: [{ask: s2}, {ask: [hypotheses, decision], test: b1 != 1}]
"""


def test_a_known_mistake_is_named_though_it_has_too_few_figures():
    text = "(a) variance = 1.46/6 = 0.243\n(b) se = sqrt(0.243/2800) = 0.00932"
    slip, following = (line.marked for line in mark_text(problem(TO_FOUR_FIGURES), text).lines)
    assert slip.mistakes == ("divided_by_n_minus_1",)
    assert following.verdict == "almost" and "follows from your s²" in following.feedback


@pytest.mark.parametrize(
    ("text", "step"), [("no clue", None), ("no.", "decision"), ("h0 b=1 h1 b not 1", "hypotheses")]
)
def test_only_a_lone_no_is_a_decision_and_an_alternative_may_say_not(text, step):
    (line,) = mark_text(problem(TO_FOUR_FIGURES), f"(b) {text}").lines
    assert line.marked.step == step
