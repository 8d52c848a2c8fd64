"""An answer that is worked out. All of a question's calculations share one working."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any

from betahat.answers import calculation_key
from betahat.answers.answer import Answer, Blanks, KeyLine
from betahat.bank.cells import Cell
from betahat.bank.files import Fault
from betahat.bank.question import Part, Question
from betahat.marking.align.lines import mark_line
from betahat.marking.judge.foresight import safest
from betahat.marking.preview import shown_as_read
from betahat.marking.score.credit import Credit
from betahat.marking.score.doubts import doubts
from betahat.marking.score.shares import Score
from betahat.marking.verdict import Doubt, Entry, Marked
from betahat.marking.working import Place, Working
from betahat.notation.maths import Maths
from betahat.notation.render import show
from betahat.present import output, wording
from betahat.present import tables as printed
from betahat.present.hints import hints
from betahat.present.numbers import as_json
from betahat.present.views import Prompt, Row
from betahat.regression.honest import HonestAnswers
from betahat.regression.hypothesis import COEFFICIENTS
from betahat.regression.kinds import HYPOTHESES
from betahat.regression.language import Notation
from betahat.regression.step import Step
from betahat.regression.symbolic import exact_text

_PLAIN_LEADS = {
    "hypotheses": "Choose the hypotheses",
    "t": "Find the test statistic",
    "p": "Find the p-value, with a calculator or software",
    "decision": "Choose the decision",
}


class CalculationAnswer(Answer):
    """The answer to a calculation. `credit` is set once the whole script is marked."""

    def __init__(self, question: Question, part: Part, label: str, working: Working) -> None:
        super().__init__(question, part, label)
        assert part.calculation is not None
        self.task, self.working = part.calculation, working
        self.credit: Credit | None = None

    @property
    def notation(self) -> Notation:
        return self.task.symbols

    @property
    def steps(self) -> tuple[str, ...]:
        return self.task.steps

    @property
    def asked(self) -> tuple[str, ...]:
        return self.task.asked

    def same_number(self, name: str) -> Step:
        """One key for steps that have one answer, such as Syy and SST."""
        return self.task.step(min(filter(None, (name, self.task.table[name].twin))))

    @property
    def boxes(self) -> tuple[str, ...]:
        """The steps that each need an answer of their own."""
        # Of two steps with one answer, the first gives the name, and the last gives the place.
        from_the_end = {self.same_number(name): name for name in reversed(self.steps)}
        return tuple(reversed(from_the_end.values()))

    @property
    def wording(self) -> str:
        own = super().wording
        if not own:
            return wording.of_part(self.task)
        parts = self.question.parts[: self.question.parts.index(self.part) + 1]
        so_far = " ".join((self.question.text, *(part.text for part in parts)))
        return f"{own} {wording.level_left_unsaid(self.task, so_far)}".strip()

    @property
    def instructions(self) -> list[str]:
        return wording.instructions(self.task)

    def prompt(self, step: str) -> Prompt:
        return wording.prompt(self.task, step)

    def table(self, step: str) -> list[Row]:
        answers = self.working.answers.items()
        found = {each.name: j.value for each, j in answers if j.value is not None}
        return output.rows(self.question, found, step) or super().table(step)

    @property
    def needs_tables(self) -> bool:
        return any(printed.is_looked_up(self.task.table[step]) for step in self.steps)

    def tables(self) -> tuple[list[list[Row]], str]:
        """The statistical tables, and a sketch of the test.

        Which way the test goes is kept back while that is still being asked.
        """
        test, answered = self.task.setting.tested, self.working.answered(self.task)
        name = printed.critical_step(self.task)
        value = answered[name].value if name in answered else None
        critical = self.task.notation.symbol(name) if value is None else show(value)
        if test.is_f or test.own or "hypotheses" in answered or name in answered:
            picture = printed.region_of(self.task, critical)
        else:
            picture = printed.one_tail()
        is_on_the_axis = name in self.task.solution.ancestors(self.asked) or "p" in self.steps
        return printed.handout(self.task), picture if is_on_the_axis else ""

    def name(self, step: str) -> str:
        return self.task.symbols.label(step)

    def skill(self, step: str) -> str:
        return self.task.skill(step)

    def hints(self, step: str) -> list[str]:
        # Every view asks for them, and they change only with the answers.
        key = hints, self.task, step
        if key not in self.working.derived:
            authors = self.question.worded(self.task.hints.get(step, ""), self.part)
            method = safest(self.working.candidates(self.task, step).follow, step)
            self.working.derived[key] = hints(self.task, step, authors, method)
        return [*self.working.derived[key]]

    def preview(self, text: str, step: str) -> Maths | str:
        return shown_as_read(self.working, text, Place(self.task, step or None))

    def in_full(self, text: str, step: str) -> str:
        is_whole = re.search(r"[=<>]|[A-Za-z]{2} [A-Za-z]{2}", text)
        return text if is_whole else f"{self.prompt(step).lead} {text}".strip()

    def write(self, text: str, step: str | None = None) -> Entry:
        line = mark_line(self.working, text, Place(self.task, step))
        self.working.keep(line)
        if step and (other := self.other_end(step, text)):
            self.working.keep(mark_line(self.working, text, Place(self.task, other)))
        return line

    def other_end(self, step: str, text: str) -> str | None:
        """If the text is a whole interval, the step for its other end, unless that is answered."""
        whole, answered = self.task.table[step].whole, self.working.answered(self.task)
        ends = (name for name in self.steps if whole and self.task.table[name].whole == whole)
        other = next((name for name in ends if name != step and name not in answered), None)
        if other is None:
            return None
        as_this = mark_line(self.working, text, Place(self.task, step)).judgements
        as_other = mark_line(self.working, text, Place(self.task, other)).judgements
        gives_both = as_this and as_other and as_other[0].value not in (None, as_this[0].value)
        return other if gives_both else None

    def scores(self) -> dict[str, Score]:
        credit = self.credit or Credit(self.working)
        return {name: credit.of(self.task.step(name)) for name in self.steps}

    def doubts(self, entries: Sequence[Entry]) -> list[Doubt]:
        reasons = self.credit.doubts if self.credit else {}
        own = [Doubt(reasons[step]) for step in map(self.task.step, self.steps) if step in reasons]
        return [*own, *doubts(self.working, self.task, self.scores(), self.is_on_other_data)]

    @property
    def is_on_other_data(self) -> bool:
        return self.credit is not None and self.credit.is_on_other_data

    def key(self) -> list[KeyLine]:
        first, *rest = (calculation_key.key_line(self.task, step) for step in self.steps)
        codings = self.task.codings
        if codings and all(each.codings != codings for each in self.task.earlier):
            first = first._replace(in_full=f"Let {codings}.\n{first.in_full}")
        return [first, *rest]

    def right_line(self, step: str) -> str:
        return str(self.task.writer.model(step))

    def correction(self, step: str, marked: Marked) -> str:
        return self.right_line(step) if step in self.task.solution.route else ""

    def note_for_the_marker(self, step: str) -> str:
        return calculation_key.note_for_the_marker(self.task, step)

    def exported(self, step: str) -> dict[str, Any]:
        value, exact = self.task.solution.value(step), exact_text(self.task.solution.exact(step))
        exact, numbers = self.task.table[step].kind.exported(value, exact, as_json(value))
        return {"name": step, "exact": exact, "value": numbers, "working": self.right_line(step)}

    @cached_property
    def blanks(self) -> list[Blanks]:
        honest = HonestAnswers(self.task.solution, calculation_key.in_a_quiz(self.task.precision))
        asked = {self.same_number(name) for name in self.asked}
        # The fitted line has a blank for each coefficient already.
        in_the_line = COEFFICIENTS if "line" in self.boxes else ()
        return [
            Blanks(self._lead_of_blanks(step), rows, self.same_number(step) in asked)
            for step in self.boxes
            if step not in in_the_line and (rows := calculation_key.blanks(self.task, step, honest))
        ]

    def _lead_of_blanks(self, step: str) -> str:
        """The instruction above a step's blanks.

        If the author worded the part, our words for its test would give the choice away.
        """
        is_reworded = (self.part.text or step == "p") and not self.task.table[step].definition
        plain = _PLAIN_LEADS.get(step) if is_reworded else None
        return f"{plain or wording.of_step(self.task, step)}."

    @property
    def instructions_in_a_quiz(self) -> list[str]:
        return wording.instructions(self.task, calculation_key.in_a_quiz(self.task.precision))

    def model(self) -> list[Cell]:
        task = self.task
        typed_as = {each.name: each.key for each in task.setting.defined}
        lines = []
        for step in self.boxes:
            text = task.writer.rounded(step, task.solution.value(step))
            if task.table[step].kind is not HYPOTHESES:
                text = f"{typed_as.get(step, step)} = {text}"
            lines.append(Cell(text, task.lines.get("ask", 1)))
        return lines

    def faults(self) -> Iterator[Fault]:
        return calculation_key.faults_in_authors_key(self.task)

    def remarks(self) -> Iterator[str]:
        return calculation_key.remarks(self.task)
