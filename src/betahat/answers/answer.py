"""What every kind of answer offers the tutor, the mock, the commands and the exports."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cached_property
from typing import Any, NamedTuple

from betahat.bank.cells import Cell
from betahat.bank.files import Fault
from betahat.bank.pictures import Picture
from betahat.bank.question import Part, Question
from betahat.marking.score.reading_doubts import NOT_READ
from betahat.marking.score.shares import Score, marks_for, shares
from betahat.marking.verdict import Doubt, Entry, Marked, Verdict
from betahat.notation.maths import Maths
from betahat.notation.tree import Node, Statement
from betahat.present import sheet
from betahat.present.figure import Plots, sketched
from betahat.present.views import Advice, Prompt, Row
from betahat.regression.language import Notation


class KeyLine(NamedTuple):
    """A line of the model answer. `maths` is a chain's links or a statement, if it is not prose.

    `in_full` is how a worked solution sets it out, under its `heading`.
    """

    step: str
    text: str
    maths: tuple[Node | str, ...] | Statement = ()
    reason: str = ""
    heading: str = ""
    in_full: str = ""


class Guess(NamedTuple):
    """What may be put in a blank: a number and how near it must be, or a choice."""

    value: Fraction | str
    is_right: bool
    feedback: str = ""
    within: Fraction = Fraction(0)


class Blanks(NamedTuple):
    """A step as an online quiz asks it, in rows of text and blanks."""

    lead: str
    rows: list[list[str | list[Guess]]]
    is_asked: bool = True

    @property
    def size(self) -> int:
        return sum(not isinstance(piece, str) for row in self.rows for piece in row)


class Answer(ABC):
    """One student's answer to one part. Its steps are what the part's marks are shared among."""

    is_left_to_a_person = False

    def __init__(self, question: Question, part: Part, label: str) -> None:
        self.question, self.part, self.label = question, part, label

    @property
    def notation(self) -> Notation:
        return self.question.notation

    # How it is asked

    @property
    @abstractmethod
    def steps(self) -> tuple[str, ...]: ...

    @property
    def asked(self) -> tuple[str, ...]:
        return self.steps[-1:]

    @property
    def wording(self) -> str:
        return self.question.worded(self.part.text, self.part)

    @property
    def as_set(self) -> str:
        return sheet.as_set(self.question, self.part, self.wording, self.out_of)

    def beside_task(self, prompt: Prompt) -> Prompt:
        return prompt.beside(self.wording) if self.as_set else prompt

    @property
    def given(self) -> str:
        """What the student is told from this part on."""
        return ",  ".join(sheet.told_in(self.part, self.question.notation))

    @property
    def instructions(self) -> list[str]:
        """What a printed paper says of how to answer."""
        return []

    @property
    def instructions_in_a_quiz(self) -> list[str]:
        return []

    @property
    def options(self) -> tuple[str, ...]:
        return ()

    @abstractmethod
    def prompt(self, step: str) -> Prompt: ...

    def table(self, step: str) -> list[Row]:
        return sheet.data_rows(self.question)

    @property
    def pictures(self) -> list[Picture]:
        """The author's figures that go with this part."""
        return [each for each in (self.question.figure, self.part.figure) if each and each.content]

    @property
    def plot(self) -> Plots | None:
        """The plot that the part asks about, if any."""
        return sketched(self.part.sketch) if self.part.sketch else None

    def tables(self) -> tuple[list[list[Row]], str]:
        """Any statistical tables that it needs, and a picture to go with them."""
        return [], ""

    @property
    def needs_tables(self) -> bool:
        return False

    @abstractmethod
    def name(self, step: str) -> str:
        """A few words for the step."""

    def skill(self, step: str) -> str:
        """The skill that the step counts towards, if any."""
        return ""

    def hints(self, step: str) -> list[str]:
        return []

    # How it is read and judged

    def preview(self, text: str, step: str) -> Maths | str:
        """The text as it would be read, shown while the student types. Raises Unreadable."""
        return ""

    def in_full(self, text: str, step: str) -> str:
        """What was typed at a prompt, as a line of a script."""
        return text

    @abstractmethod
    def write(self, text: str, step: str | None = None) -> Entry:
        """Mark a line and keep it. `step` is the one that it was asked for, if any."""

    @abstractmethod
    def scores(self) -> dict[str, Score]: ...

    def advice_on(self, text: str) -> list[Advice]:
        """The likely flaws of a written answer. They never change its marks."""
        return []

    def doubts(self, entries: Sequence[Entry]) -> list[Doubt]:
        """Why a person should look at its marks. `entries` are the lines under its label."""
        if self.is_left_to_a_person or self.marks(self.scores()) == self.out_of:
            return []
        unread = (each for each in entries if each.marked.verdict is Verdict.UNREADABLE)
        return [Doubt(each.marked.doubt or NOT_READ, each) for each in unread]

    @property
    def is_on_other_data(self) -> bool:
        return False

    @property
    def out_of(self) -> int:
        return self.part.marks or len(self.steps)

    @cached_property
    def worth(self) -> dict[str, Fraction]:
        return shares(self.out_of, self.steps, self.asked)

    def marks(self, scores: dict[str, Score]) -> Fraction:
        return marks_for(self.worth, scores)

    # How it is shown and exported

    @abstractmethod
    def key(self) -> list[KeyLine]:
        """The model answer. The last line for a step is the one that earns its marks."""

    def as_maths(self, line: KeyLine) -> Maths:
        """A line of the key, ready to typeset. Empty for a line of words."""
        if isinstance(line.maths, Statement):
            return Maths.of_statement(line.maths, self.notation.vocabulary)
        return Maths.of_chain(line.maths, self.notation.vocabulary)

    def right_line(self, step: str) -> str:
        return [line.text for line in self.key() if line.step == step][-1]

    def correction(self, step: str, marked: Marked) -> str:
        """What should have been written, for the student's page of mistakes."""
        return self.right_line(step) if self.skill(step) else ""

    def note_for_the_marker(self, step: str) -> str:
        """Advice that is printed in the key, for whoever marks by hand."""
        return ""

    def exported(self, step: str) -> dict[str, Any]:
        return {"name": step, "exact": self.right_line(step), "value": None}

    @cached_property
    def blanks(self) -> list[Blanks]:
        """The part as an online quiz asks it. Empty if a quiz cannot mark it."""
        return []

    # How it is checked

    @property
    def file(self) -> str:
        return self.question.file

    def model(self) -> list[Cell]:
        """Lines that should earn full marks, each with its place in the file."""
        return []

    def faults(self) -> Iterator[Fault]:
        return iter(())

    def remarks(self) -> Iterator[str]:
        """What its author may want to change."""
        return iter(())
