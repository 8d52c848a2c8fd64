"""What an author types is what is printed, and Moodle's questions give nothing away."""

import re
from itertools import islice
from pathlib import Path
from xml.etree import ElementTree

from support import problem, saved

from betahat.bank.variants import variants
from betahat.bank.write import paper_text
from betahat.present.sheet import data_rows

DATA = "x: [1, 3, 4, 6, 8, 9], y: [2.0, 4.1, 4.5, 7.0, 8.2, 11.0]"
TWO_QUESTIONS = f"questions: [{{{DATA}, ask: line}}, {{{DATA}, ask: p, test: b0 != 0}}]\n"


def test_data_print_as_they_were_typed_in_a_copy_and_in_variants():
    paper = problem(f"{{{DATA}}}")
    for each in (paper, problem(paper_text(paper))):
        assert data_rows(each.questions[0])[1].cells == ["2.0", "4.1", "4.5", "7.0", "8.2", "11.0"]
    drawn = zip(range(8), variants(paper, 0), strict=False)
    cells = [cell for _, each in drawn for cell in data_rows(each.questions[0])[1].cells]
    assert all(re.fullmatch(r"\d+\.\d", cell) for cell in cells) and any(".0" in c for c in cells)


def test_questions_share_their_data_in_variants_only_if_told_to(run):
    saved("p.yaml", f"{TWO_QUESTIONS}share_data: true")
    for count in (2, 3):
        run("export", "p.yaml", "--to", "md", "--out", "p.md", "--variants", count, "--force")
        tables = re.findall(r"(?m)(?:^\|.*\n)+", Path("p.md").read_text(encoding="utf-8"))
        assert tables[::2] == tables[1::2] and len({*tables}) == count
    unshared = islice(variants(problem(TWO_QUESTIONS), 3), 3)
    assert any(each.questions[0].data != each.questions[1].data for each in unshared)


def test_a_question_with_no_title_is_not_named_after_its_file(run):
    for form in ("md", "moodle"):
        run("export", saved("draft7.yaml", f"{{{DATA}}}"), "--to", form, "--out", form)
        assert "draft7" not in Path(form).read_text(encoding="utf-8")


def quiz(run, parts, *more):
    saved("p.yaml", f"{{{DATA}, parts: [{parts}]}}")
    run("export", "p.yaml", "--to", "moodle", "--out", "q.xml", *more)
    questions = ElementTree.parse("q.xml").getroot()
    return [(each.get("type"), each.findtext("questiontext/text")) for each in questions]


def test_a_tests_blanks_are_shuffled_and_do_not_state_the_answer(run):
    part = "{text: Does y rise with x?, test: b1 > 0, ask: [hypotheses, t, p, decision], marks: 4}"
    ((_, text),) = quiz(run, part)
    assert text.count(":MULTICHOICE_S:") == 2 and "Keep 5 significant figures" in text
    assert "above 0" not in text and "two tail areas" not in text


def test_the_intercept_is_asked_once(run):
    ((_, text),) = quiz(run, "{ask: line, marks: 6}")
    assert "Find β̂₀" not in text and "ŷ = " in text


def test_an_essay_in_a_random_draw_has_its_own_numbers_and_results(run):
    found = quiz(run, "{ask: b1}, {explain: slope}", "--variants", 3)
    tables = {
        kind: {re.search("<table.*</table>", text)[0] for each, text in found if each == kind}
        for kind in ("cloze", "essay")
    }
    assert len(tables["essay"]) == 3 and tables["essay"].isdisjoint(tables["cloze"])
    assert all("β̂₁ = Sxy/Sxx =" in text for kind, text in found if kind == "essay")
