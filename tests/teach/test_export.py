import html
import json
import re
import unicodedata
from pathlib import Path
from xml.etree import ElementTree

import pypdf
import pytest
from markdown_it import MarkdownIt
from moodle import blanks, generated, graded, sitting
from support import AWKWARD_TITLE, UNEVEN

from betahat.bank.catalogue import bundled
from betahat.present.figure import Axis, Figure
from betahat.teach.export.pdf import plot

STORY = '#import "x": $5 {1:NUMERICAL:=1} *bold* _u_ `c` <i>'
COURSE = [exercise.id for exercise in bundled().papers]


@pytest.fixture
def export(run):
    Path("p.yaml").write_text(f"title: '{AWKWARD_TITLE}'\ntext: '{STORY}'\nx_name: a|b\n{UNEVEN}")

    def to(form, *args):
        run("export", *args, "--to", form, "--out", f"out.{form}", "--force")
        return Path(f"out.{form}")

    return to


def pdf_text(path):
    text = "".join("".join(page.extract_text().split()) for page in pypdf.PdfReader(path).pages)
    return unicodedata.normalize("NFKC", text)


def test_a_paper_keeps_the_authors_text_and_only_its_key_has_answers(export):
    paper = pdf_text(export("pdf", "p.yaml"))
    assert all(text.replace(" ", "") in paper for text in (AWKWARD_TITLE, STORY, "14 marks"))
    assert "1.41" not in paper and "1.41235" in pdf_text(export("pdf", "p.yaml", "--key"))


def test_the_whole_course_can_be_typeset(export):
    key = pdf_text(export("pdf", *COURSE, "--key"))
    assert f"{len(COURSE)}." in key and "Solarroofs" in key


def test_markdown_renders_the_authors_text_as_text(export):
    rendered = (
        MarkdownIt().enable("table").render(export("md", "p.yaml").read_text(encoding="utf-8"))
    )
    assert all(
        html.escape(text).replace("&#x27;", "'") in rendered
        for text in (AWKWARD_TITLE, STORY, "x: a|b")
    )
    assert rendered.count("<tr>") == 8 and "1.41" not in rendered


def test_moodle_accepts_rounded_answers_and_names_mistakes(export):
    (question,) = ElementTree.parse(export("moodle", "p.yaml")).getroot()
    assert question.get("type") == "cloze" and "＜b＞ & $5" in question.findtext("name/text")
    assert STORY in html.unescape(question.findtext("questiontext/text"))
    parts = blanks(question)
    answers = [7, 44, 93, 376, 725, 6.2857, 13.286, 99.429, 140.43, 4.408, 1.4124]
    answers += [15.707, 1.2931]
    assert all(graded(part, number)[0] for part, number in zip(parts, answers, strict=True))
    assert not graded(parts[10], 1.44)[0] and "square of the sum" in graded(parts[3], 1936)[1]


def test_moodle_accepts_what_follows_from_a_rounded_given_value(export):
    Path("g.yaml").write_text(UNEVEN + "given: {x_bar: 6.29}\nask: sxx")
    (question,) = ElementTree.parse(export("moodle", "g.yaml")).getroot()
    assert graded(blanks(question)[-1], 99.05)[0] and graded(blanks(question)[-1], 99.4)[0]


def test_the_whole_course_goes_to_moodle_with_variants_by_category(export):
    quiz = ElementTree.parse(export("moodle", *COURSE)).getroot()
    cloze = [q for q in quiz if q.get("type") == "cloze"]
    assert all(blanks(q) or "MULTICHOICE" in q.findtext("questiontext/text") for q in cloze)
    assert len(cloze) > 40
    quiz = ElementTree.parse(export("moodle", "spring", "least-squares", "--variants", 2)).getroot()
    assert [q.get("type") for q in quiz] == ["category", "cloze", "cloze", "category", "essay"]


@pytest.mark.parametrize(
    ("name", "keyed"), [("hill-walks", "reject"), ("coffee-test", "do not reject")]
)
def test_moodle_keys_the_right_decision(export, name, keyed):
    (options,) = re.findall(r"MULTICHOICE_S:(.*?)\}", export("moodle", name).read_text("utf-8"))
    assert [option[1:] for option in options.split("~") if option[0] == "="] == [keyed]


@pytest.mark.parametrize("notation", ["a + bx", "ax + b"])
def test_moodle_puts_the_slope_in_the_blank_before_x(export, notation):
    Path("n.yaml").write_text(f"{UNEVEN}notation: {notation}")
    text = export("moodle", "n.yaml").read_text("utf-8")
    assert re.findall(r"NUMERICAL:=(\d\.\d\d)[^}]*\} x", text) == ["1.41"]


def test_a_fraction_in_a_pdf_is_the_right_way_up(export):
    Path("f.yaml").write_text("given: {sxx: 876, sxy: 543}\nask: b1")
    # A fraction's top is set first.
    assert "=543876=" in pdf_text(export("pdf", "f.yaml", "--key"))


def test_the_key_accepts_the_rounded_answer_and_what_a_rounded_given_leads_to(export):
    Path("g.yaml").write_text(UNEVEN + "given: {x_bar: 6.29}\nask: sxx")
    assert re.findall(r"Accept ([\d.]*\d)", export("md", "g.yaml", "--key").read_text("utf-8")) == [
        "99.4",
        "99.1",
    ]


def test_a_printed_plot_has_x_across_and_y_up():
    figure = Figure(Axis(0, 10), Axis(0, 100), [(2, 90)])
    assert plot(figure, "x", "y")["points"] == [(0.2, 0.9)]


def test_few_students_who_round_as_told_lose_a_mark_in_moodle():
    sittings = [sitting(seed, generated(seed)) for seed in range(6)]
    assert [step for each in sittings for step, o, typed in each if not graded(o, typed)[0]] == []


def test_moodle_takes_t_from_a_table_that_skips_the_row(export):
    Path("t.yaml").write_text("given: {n: 47, b1: 50, se_b1: 20}\nask: ci_b1_low")
    (question,) = ElementTree.parse(export("moodle", "t.yaml")).getroot()
    # With 40 degrees of freedom for 45: 50 − 2.021 × 20. With z it would be 10.8.
    assert [graded(blanks(question)[-1], low)[0] for low in (9.58, 10.8)] == [True, False]


@pytest.mark.parametrize(("name", "marks"), [("five-points", 14), ("coast-path", 14)])
def test_moodle_weights_add_up_to_the_papers_marks(export, name, marks):
    text = export("moodle", name).read_text("utf-8")
    assert sum(map(int, re.findall(r"\{(\d+):", text))) == marks and "Type decimals" in text


def test_a_part_with_more_blanks_than_marks_is_scaled_and_says_so(run):
    Path("s.yaml").write_text(UNEVEN + "parts: [{ask: line, marks: 1}, {ask: r, marks: 2}]")
    assert "maximum mark to 3" in run("export", "s.yaml", "--to", "moodle", "--out", "o").output
    assert sum(map(int, re.findall(r"\{(\d+):", Path("o").read_text("utf-8")))) == 6


def test_a_sum_that_does_not_terminate_has_a_tolerance(export):
    Path("s.yaml").write_text("x: [1/3, 1, 2]\ny: [1, 2, 4]\nparts: [{ask: sum_x, marks: 1}]")
    (question,) = ElementTree.parse(export("moodle", "s.yaml")).getroot()
    assert [graded(blanks(question)[0], each)[0] for each in (3.33, 3.3)] == [True, False]


def test_moodle_categories_survive_awkward_titles(export):
    titles = ["top", "top", "a < b / c", "long " * 60]
    questions = [{"title": title, "x": [1, 4, 9, 20], "y": [12, 35, 51, 99]} for title in titles]
    Path("c.yaml").write_text(json.dumps({"title": "top", "questions": questions}))
    quiz = ElementTree.parse(export("moodle", "c.yaml", "--variants", 1))
    paths = [each.text.split("/")[2:] for each in quiz.iterfind("question/category/text")]
    assert len({tuple(path) for path in paths}) == 4 and {len(path) for path in paths} == {2}
    assert all(n != "top" and "<" not in n and len(n) < 256 for path in paths for n in path)


def test_latex_is_typeset_and_prices_are_left_alone(export):
    story = r"Rent ($1000) or cost ($), at $5 and $10. Recall $\hat\beta_1 = \frac{77}{88}$."
    Path("m.yaml").write_text(f"text: {story}\n{UNEVEN}")
    text = pdf_text(export("pdf", "m.yaml", "--date", "14 March", "--duration", "1 hour"))
    assert "($1000)orcost($),at$5and$10" in text and "=7788" in text and "frac" not in text
    assert all(each in text for each in ("14March", "1hour", "StudentID"))
    assert r"$\hat\beta_1 = \frac{77}{88}$" in export("md", "m.yaml").read_text("utf-8")
    assert r"\(\hat\beta_1" in html.unescape(
        html.unescape(export("moodle", "m.yaml").read_text("utf-8"))
    )


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('text: "\\U0010FFF0"', "no font here has"),
        (r"text: $\nosuch x$", r"\nosuch cannot be typeset"),
        (r"text: $\frac{1$", "not well formed"),
        ("answers: {slope: 9}", "the key has b1 = 9"),
    ],
)
def test_a_paper_that_would_be_faulty_is_refused(run, line, cause):
    Path("f.yaml").write_text(f"{UNEVEN}{line}")
    assert cause in run("export", "f.yaml", "--to", "pdf", "--out", "o", exit_code=1).output
    assert not Path("o").exists()


def test_ten_questions_are_compact_and_many_variants_stay_in_order(export):
    assert len(pypdf.PdfReader(export("pdf", *["seed-trays", "coast-path"] * 5)).pages) <= 4
    text = pdf_text(export("pdf", "spring", "--variants", 7, "--seed", 3))
    assert re.findall("“variant(\\d)seed3”", text) == [*"1234567"]


def test_a_folder_is_a_paper_and_its_sub_folders_are_headings(run, export):
    for name in ("week 1/b", "week 2/a"):
        (path := Path(f"course/{name}.yaml")).parent.mkdir(parents=True)
        path.write_text(f"title: {path.stem}\n{UNEVEN}")
    assert re.findall("(?m)^week .", run("list", "course").output) == ["week 1", "week 2"]
    assert re.findall("## (.{4})", export("md", "course").read_text("utf-8")) == ["1. b", "2. a"]


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("marks: 3", "It belongs in a part"),
        ("titel: A", "Did you mean title?"),
        ("ask: t test", "Did you mean t?"),
        ("ask: intercpt", "Did you mean b0?"),
        ("ask: banana", "lists their names"),
    ],
)
def test_an_unknown_word_suggests_what_was_meant_or_nothing(run, line, advice):
    Path("f.yaml").write_text(UNEVEN + line)
    assert advice in run("check", "f.yaml", exit_code=1).output


def test_a_moodle_choice_shows_what_the_author_typed(export):
    typed = ["y ~ x", r"a \ b", "{#1}", "= 5% & up", "x < 3"]
    Path("c.yaml").write_text(
        f"parts: [{{text: Pick., choices: {{right: B, wrong: {json.dumps(typed)}}}}}]"
    )
    (question,) = ElementTree.parse(export("moodle", "c.yaml")).getroot()
    blank = re.search(r"MULTICHOICE:(.*)\}", question.findtext("questiontext/text"))[1]
    # Moodle splits at each ~, decodes entities, and takes a backslash off } and # alone.
    shown = [re.sub(r"\\([}#])", r"\1", html.unescape(each)) for each in blank.split("~")]
    assert sorted(shown) == sorted([*typed, "=B"])


def test_a_pdf_key_has_the_words_of_a_scheme(export):
    Path("w.yaml").write_text("parts: [{text: Why?, scheme: [Zebras are striped]}]")
    assert "Zebrasarestriped" in pdf_text(export("pdf", "w.yaml", "--key"))


@pytest.mark.parametrize(
    ("formula", "is_needed"), [("exp(u)", False), ("ln(u)", False), ("qt(0.975, u)", True)]
)
def test_a_paper_calls_for_tables_only_if_a_formula_looks_something_up(export, formula, is_needed):
    Path("f.yaml").write_text(f"define: {{u: 3, w: '{formula}'}}\nask: w")
    paper = export("md", "f.yaml").read_text(encoding="utf-8")
    assert ("You will need statistical tables." in paper) == is_needed


def test_a_pdf_key_gives_the_marks_for_each_point(export):
    Path("w.yaml").write_text("parts: [{text: Why?, scheme: [Zebras, Okapis], marks: 7}]")
    key = pdf_text(export("pdf", "w.yaml", "--key"))
    assert re.search(r"Zebras\D*3\.5\D*Okapis\D*3\.5", key)
