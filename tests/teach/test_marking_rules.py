"""Who wrote a script, which paper they sat, and what a person may do in review. All invented."""

import json
import re
from contextlib import closing
from fractions import Fraction
from pathlib import Path

import pytest
from scripts_on_disk import hand_in, needs_pandoc
from support import problem, saved

from betahat.bank.files import BadFile
from betahat.teach.export.upload import Upload
from betahat.teach.issued import IssueRecord
from betahat.teach.marking.class_examiner import ClassExaminer
from betahat.teach.marking.decisions import Decisions
from betahat.teach.marking.documents.read import read_document
from betahat.teach.marking.hand_ins import hand_ins
from betahat.teach.marking.identity import heading
from betahat.teach.marking.platforms import senders
from betahat.teach.marking.review import Review
from betahat.teach.marking.roster import Roster, read_roster
from betahat.teach.marking.set_papers import SetPapers
from betahat.teach.marking.summary import GradeRow, class_summary, confidence
from betahat.tui.review import ReviewApp

# Σx is 7 and Σx² is 21. Part (c) is for a person.
TEXT = """\
x: [1, 2, 4]
y: [2, 3, 7]
parts:
  - {ask: sum_x, marks: 1}
  - {ask: sum_xx, marks: 2}
  - {text: Why?, scheme: [It is so.], marks: 2}
"""
PAPER = problem(TEXT)
RIGHT = "sum x = 7\nsum x^2 = 21\n"


def refusal(call, *arguments):
    with pytest.raises((BadFile, ValueError)) as caught:
        call(*arguments)
    return str(caught.value)


def roster(text):
    return read_roster(saved("r.csv", text))


def examined(scripts, listed=None):
    hand_in(scripts)
    papers = SetPapers(PAPER, IssueRecord(Path("none.json")), None)
    sent = hand_ins(["in"])
    examiner = ClassExaminer(papers, Decisions(Path("d.json")), listed or Roster([]), None, sent)
    return examiner, [*map(examiner.mark, range(len(sent)))]


@pytest.mark.parametrize(
    ("top", "said"),
    [
        ("**Full name:** Al Bo", ("Al Bo", "", None, None)),
        ("Student = Al Bo | Candidate no. 4471", ("Al Bo", "4471", None, None)),
        ("Name: Al Bo ID s12-b variant 3", ("Al Bo", "s12-b", 3, None)),
        ("Name: Bo, Al  ID: 33", ("Bo, Al", "33", None, None)),
        ("Name: Al, group 3", ("Al", "", None, None)),
        ("Name: ____ Variant 2", ("", "", 2, None)),
        ("Variant #2, seed 41", ("", "", 2, 41)),
        ("Exam version no. 4", ("", "", 4, None)),
        ("Done in R version 4", ("", "", None, None)),
        ("Version 4.3", ("", "", None, None)),
        ("\n" * 11 + "Variant 2", ("", "", 2, None)),
        ("\n" * 12 + "Variant 2", ("", "", None, None)),
    ],
)
def test_a_heading_gives_the_name_id_variant_and_seed(top, said):
    assert heading(top)[:4] == said


def test_a_heading_is_taken_out_and_every_line_keeps_its_number():
    assert heading("Name: Al Bo\nVariant 2; n = 3.\nb = 2.").rest == "\nn = 3\nb = 2."


@pytest.mark.parametrize(
    ("text", "student"),
    [
        ("Surname,Forename,Student number\nBo,Al,77", ("Al Bo", "77", None)),
        ("Family name,Given name\nBo,Al", ("Al Bo", "", None)),
        ("Family name,Given name\nMean,Al\nMean,", ("Al Mean", "", None)),
        ("Name,User name\nAl Bo,abo", ("Al Bo", "abo", None)),
        ("Tutor name,Name,Phone number,ID\nDi,Al Bo,555,77", ("Al Bo", "77", None)),
        ("Name (as enrolled),Version no\nAl Bo,0", ("Al Bo", "", 0)),
        ("Email,Variant\nal@example.org,200", ("", "al@example.org", 200)),
        ("name,id,variant\nAl Bo,77,\nname,id,variant\nClass average:,,", ("Al Bo", "77", None)),
    ],
)
def test_a_roster_is_read_by_its_headings(text, student):
    assert [(each.name, each.id, each.variant) for each in roster(text).students] == [student]


NO_VARIANT = "is not a variant. Give a number up to 200."


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("name,variant,version\nAl,1,1", "1: two columns could be the variant. Rename one."),
        ("name,variant\nAl,1\n,2", "3: this row has a variant, but no name or id."),
        ("name,variant\nAl,201", f"2: “201” {NO_VARIANT}"),
        ("name,variant\nAl,-1", f"2: “-1” {NO_VARIANT}"),
        ("name,variant\nAl,1.5", f"2: “1.5” {NO_VARIANT}"),
        ("name,variant\nAl,B", f"2: “B” {NO_VARIANT}"),
        (
            "Al Bo,1\nCy Ng,2",
            "1: a roster is a table with a row for each student, under headings such as "
            "name,id,variant.",
        ),
    ],
)
def test_a_bad_roster_is_refused_by_row(text, fault):
    assert refusal(roster, text) == f"r.csv:{fault}"


@pytest.mark.parametrize(
    ("clues", "line"),
    [
        (["NUNEZ, ana"], 2),
        (["an7"], 2),
        (["Ana"], None),
        (["Al Bo"], None),
        (["Al Bo", "ab2"], 4),
        (["ab1", "Ana Núñez"], 3),
    ],
)
def test_the_first_clue_that_fits_just_one_student_decides(clues, line):
    listed = roster("name,email\nAna Núñez,an7@example.org\nAl Bo,ab1\nAl Bo,ab2")
    found = listed.find(None, *clues)
    assert (found and found.line) == line


@pytest.mark.parametrize(
    ("names", "ids"),
    [
        (["Al_12_assignsubmission_file", "a.txt"], ["12"]),
        (["Al_12_assignsubmission_file", "a.txt", "b.txt"], []),
        (["boal_1_5_a.txt", "ngcy_2_6_a.txt", "a.txt"], ["1", "2"]),
        (["boal_1_5_a.txt", "ngcy_2_6_a.txt", "a.txt", "b.txt"], []),
        (["boal_1_5_a.txt", "ngcy_1_6_b.txt"], []),
        (["boal_1_5_a.txt", "boal_1_6_a.txt", "ngcy_2_7_a.txt"], []),
        (["boal_1_text.html"], ["1"]),
    ],
)
def test_a_platform_must_have_named_enough_of_the_files(names, ids):
    assert [each.id for each in senders(names).values()] == ids


@pytest.mark.parametrize(
    ("exported", "own", "said", "variant", "doubts"),
    [
        ([], None, None, 1, []),
        ([], None, 0, 1, []),
        ([], None, 7, 1, ["Only the script says that its seed is 7. Confirm with --seed"]),
        ([], 4, 7, 1, ["It says seed 7, but was set seed 4"]),
        ([4], None, None, 2, []),
        ([4], None, 4, 3, ["Variant 3 is not among the 2 exported"]),
        ([4, 5], None, 4, 1, []),
        ([4, 5], None, None, 0, []),
        ([4, 5], None, None, 1, ["It names no seed, and was marked with seed 5"]),
        ([4, 5], 4, None, 1, []),
        ([0, 5], None, None, 1, []),
        ([0, 5], None, 7, 1, ["It says seed 7, but was set seed 0"]),
    ],
)
def test_any_doubt_about_a_scripts_seed_is_flagged(exported, own, said, variant, doubts):
    issues = [{"seed": seed, "paper": TEXT, "variants": [TEXT] * 2} for seed in exported]
    record = IssueRecord(saved("p.issued.json", json.dumps({"format": 1, "issues": issues})))
    assert SetPapers(PAPER, record, own).series_for(said, variant)[1] == doubts


def test_scripts_that_do_not_fit_the_roster_are_flagged():
    scripts = {"a.txt": "Name: Al Bo", "b.txt": "Name: Al Bo\nVariant 1", "c.txt": "Name: Zed"}
    examiner, marked = examined(scripts, roster("name,variant\nAl Bo,0\nCy Ng,0"))
    assert [each.flags for each in marked] == [
        [],
        ["in/a.txt is from the same student", "It says variant 1, but was set variant 0"],
        ["Not on the roster"],
    ]
    assert [each.student for each in examiner.absent()] == ["Cy Ng"]


def test_a_variant_that_cannot_exist_is_left_to_a_person():
    _, (marked,) = examined({"a.txt": f"Variant 201\n{RIGHT}"})
    assert marked.note == "it names variant 201, and there is no such paper."
    assert not marked.is_marked


@pytest.fixture
def review():
    answers = {"al.txt": "Luck", "bo.txt": "It is so.", "cy.txt": "luck."}
    scripts = {name: f"{RIGHT}(c) {words}" for name, words in answers.items()}
    with closing(Review(*examined(scripts))) as opened:
        yield opened


@pytest.mark.parametrize("marks", ["-0.5", "0.25", "2.5"])
def test_an_impossible_mark_is_not_saved(review, marks):
    assert refusal(review.award, Fraction(marks)) == "Give 0 to 2, in halves."
    assert not Path("d.json").exists()


def test_review_says_who_gave_a_mark_and_why_the_part_is_there(review):
    assert (review.title, review.why, review.standing, review.status) == (
        "bo, part c",
        "A written part.",
        "Not marked yet. It is out of 2.",
        "3 of 3 left",
    )
    assert refusal(review.proposed) == "This part needs your mark: 0 to 2."
    review.award(Fraction(3, 2))
    assert (review.standing, review.status) == ("You gave 1.5 of 2.", "2 of 3 left")
    review.move(parts=-1)
    assert (review.why, review.standing, review.proposed()) == (
        "It was marked with confidence.",
        "betahat gives 2 of 2.",
        2,
    )


def test_skipping_and_moving_go_round(review):
    seen = []
    for _ in range(3):
        review.go_on()
        seen.append(review.title)
    review.move(students=2, parts=1)
    assert [*seen, review.title] == ["al, part c", "cy, part c", "bo, part c", "al, part a"]


def test_undo_goes_back_to_the_last_mark_and_no_further(review):
    assert refusal(review.undo) == "There is nothing to take back."
    review.award(Fraction(1))
    review.go_on()
    review.award(Fraction(0))
    review.go_on()
    review.undo()
    assert (review.title, review.status) == ("al, part c", "2 of 3 left")
    assert refusal(review.undo) == "There is nothing to take back."


@pytest.mark.parametrize(("student", "label"), [("zed", "a"), ("", "a"), ("al", "d")])
def test_going_to_a_part_needs_one_student_and_a_real_label(review, student, label):
    assert refusal(review.find, student, label) == "Name one student, and one of the parts a, b, c."


def test_a_parts_last_three_comments_are_at_hand(review):
    for text in ("One", "Two", "Three", "Four"):
        review.add_comment(text)
    assert review.comments_at_hand == ["Four", "Three", "Two"]
    review.move(parts=1)
    assert review.comments_at_hand == []


def test_the_summary_ranks_the_parts_by_the_marks_that_they_cost():
    scripts = {
        "a.txt": RIGHT,
        "b.txt": "sum x = 7\nsum x^2 = 100",
        "c.txt": "sum x = 90\nsum x^2 = 100",
        "d.txt": "sum x = 7\nsum x^2 = 100",
        "e.png": b"",
    }
    rows = [*map(GradeRow.of, examined(scripts)[1])]
    assert [*class_summary(rows, has_parts=True)] == [
        "Class: 4 of 5 scripts marked. Mean 1.2 of 3, without the parts still to be marked.",
        "Parts that cost most, in marks:",
        "     6  part b",
        "     1  part a",
        "To look into:",
        "     !  e: a scan or picture is not read.",
    ]


@pytest.mark.parametrize(("count", "bars"), [(4, []), (5, ["0+ |", "1+ |", "2+ |■■■■■ 5"])])
def test_marks_are_plotted_from_five_scripts_on(count, bars):
    rows = [*map(GradeRow.of, examined({"a.txt": RIGHT})[1])] * count
    assert [line.strip() for line in class_summary(rows, has_parts=True)][1:] == bars
    assert next(confidence(rows)).count(";") == 2


@pytest.mark.parametrize(
    ("most", "grade", "scaling"),
    [("5", "3.5", ""), ("100", "70", "100"), ("1.25", "0.88", "1.25"), ("0", "3.5", "")],
)
def test_an_upload_is_scaled_to_its_column(most, grade, scaling):
    sheet = f"Student,ID,Quiz (7)\nPoints Possible,,{most}\nal,1,\nbo,2,\n"
    listed = roster(sheet)
    examiner, marked = examined(dict.fromkeys(("al.txt", "zed.txt"), RIGHT), listed)
    examiner.award(marked[0], 2, Fraction(1, 2))
    content, notes = Upload(Path("r.csv"), "", listed, 5).filled([*map(GradeRow.of, marked)])
    scaled = f" Marks out of 5 were scaled to its {scaling}." if scaling else ""
    assert content.decode() == sheet.replace("al,1,", f"al,1,{grade}")
    assert notes == [
        f"Filled “Quiz (7)” for 1 of 2.{scaled}",
        "Left blank: bo. No script was handed in.",
        "Not uploaded: zed, who is not in the sheet.",
    ]


def test_a_grade_that_is_no_number_is_not_overwritten_unasked():
    listed = roster("Student,ID,Quiz (7)\nPoints Possible,,5\nal,1,EX\n")
    with pytest.raises(BadFile, match="has grades in it already"):
        Upload(Path("r.csv"), "", listed, 5)
    _, marked = examined({"al.txt": RIGHT}, listed)
    _, notes = Upload(Path("r.csv"), "Quiz", listed, 5).filled([*map(GradeRow.of, marked)])
    assert notes[1].startswith("Left at EX: al.")


def test_a_quoted_cell_after_a_space_does_not_move_the_grade():
    listed = roster('Student,ID,Note,Quiz (7)\nPoints Possible,,,5\nal,1, "late, ill",\n')
    examiner, marked = examined({"al.txt": RIGHT}, listed)
    examiner.award(marked[0], 2, Fraction(1, 2))
    content, _ = Upload(Path("r.csv"), "", listed, 5).filled([*map(GradeRow.of, marked)])
    assert content.decode().endswith('al,1,"late, ill",3.5\n')


def test_no_mark_is_uploaded_for_a_student_with_two_scripts():
    listed = roster("Student,ID,Quiz (7)\nPoints Possible,,5\nAl Bo,1,\n")
    _, marked = examined(dict.fromkeys(("a.txt", "b.txt"), "Name: Al Bo"), listed)
    content, notes = Upload(Path("r.csv"), "", listed, 5).filled([*map(GradeRow.of, marked)])
    assert content == Path("r.csv").read_bytes()
    assert notes[1:] == ["Left blank: Al Bo. There are 2 scripts. Remove all but one."]


@needs_pandoc
def test_a_documents_powers_code_and_tables_become_lines():
    page = (
        "<p>S<sub>xx</sub> = 5<sup>n - 1</sup> <code>*b_1*</code></p><pre>a = 1\nb = 2</pre>"
        "<table><tr><th>x<th>y<tr><td>1<td>2<tr><td>n = 3<td>r = 1</table>"
        "<h2>Part b</h2>one<br>two"
    )
    assert read_document(page.encode(), "a.html").text.splitlines() == [
        "S_xx = 5^(n - 1) *b_1*",
        "a = 1",
        "b = 2",
        "| x | y |",
        "| 1 | 2 |",
        "n = 3",
        "r = 1",
        "Part b",
        "one",
        "two",
    ]


@pytest.mark.parametrize(
    ("name", "why"),
    [
        ("a.JPG", "a scan or picture is not read."),
        ("a.doc", "this kind of document is not read. Save it as PDF."),
        ("a.7z", "an archive inside a submission is not read. Unpack it."),
        ("a.docx", "this document may be damaged, or need a password."),
        ("a.odt", "this document may be damaged, or need a password."),
    ],
)
def test_a_file_that_is_not_read_says_why(name, why):
    assert refusal(read_document, b"n = 3", name) == f"{name}:1: {why}"


def test_the_summary_lists_only_the_five_parts_that_cost_most(run):
    steps = ["n", "sum_x", "sum_y", "sum_xx", "sum_xy", "x_bar", "y_bar"]
    parts = ", ".join(f"{{ask: {step}, marks: {marks}}}" for marks, step in enumerate(steps, 1))
    saved("p.yaml", f"x: [1, 2, 4]\ny: [2, 3, 7]\nparts: [{parts}]")
    hand_in({"a.txt": "n = 3", "b.txt": "n = 3"})
    listed = re.findall(r"(?m)^ +(\d+)  part (\w)$", run("mark", "p.yaml", "in").output)
    assert listed == [("14", "g"), ("12", "f"), ("10", "e"), ("8", "d"), ("6", "c")]


def test_review_shows_the_scheme_with_its_marks_and_no_empty_note(review):
    assert review.scheme
    assert all(marks and not text.endswith(". ") for text, marks in review.scheme)


async def test_review_says_whether_a_mark_will_go_to_those_who_wrote_the_same(review):
    app = ReviewApp(review, print)

    def screen():
        return "\n".join(strip.text for strip in app.screen._compositor.render_strips())

    async with app.run_test(size=(100, 30)) as pilot:
        await pilot.press("1")
        await pilot.pause()
        assert "Also mark the 1 other" in screen()
        await pilot.press("a")
        await pilot.pause()
        assert "Your mark goes to the 1 other" in screen()
