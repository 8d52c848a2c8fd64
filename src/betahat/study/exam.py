"""A timed paper: no hints and no verdicts until it is handed in."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import timedelta
from fractions import Fraction

from betahat.bank.problem import Proof
from betahat.marking.script import Script
from betahat.marking.verdict import FULL, NONE, Verdict, show_marks
from betahat.study.exam_paper import Part, Section
from betahat.study.progress import Progress
from betahat.study.views import Event

DEFAULT_MINUTES = 45


@dataclass(frozen=True)
class Result:
    scripts: tuple[tuple[str, Script], ...]
    missed: tuple[str, ...]

    @property
    def marks(self) -> Fraction:
        return sum((script.marks for _, script in self.scripts), NONE)

    @property
    def out_of(self) -> int:
        return sum(script.out_of for _, script in self.scripts)

    @property
    def total(self) -> str:
        return f"Score: {show_marks(self.marks)} of {self.out_of}"


@dataclass(eq=False)
class Exam:
    sections: Sequence[Section]
    progress: Progress
    minutes: float
    result: Result | None = field(default=None, init=False)

    def __post_init__(self) -> None:
        self._ends = self.progress.clock() + timedelta(minutes=self.minutes)

    @property
    def time_left(self) -> timedelta:
        return max(self._ends - self.progress.clock(), timedelta(0))

    @property
    def boxes(self) -> list[tuple[Section, Part]]:
        return [(section, part) for section in self.sections for part in section.parts]

    def hand_in(self) -> Result:
        """Mark and store the paper, once."""
        if self.result is None:
            scripts = [(section, section.marked()) for section in self.sections]
            events = [event for section, script in scripts for event in _events(section, script)]
            slips = (
                s.skill(line.marked.step or "") for s, script in scripts for line in script.slips
            )
            lost = (
                s.skill(step)
                for s, script in scripts
                for step, m in script.scores.items()
                if m < FULL
            )
            missed = tuple(filter(None, dict.fromkeys([*slips, *lost])))
            self.result = Result(
                tuple((section.title, script) for section, script in scripts), missed
            )
            if events:
                self.progress.record_exam(events, self.result.marks, self.result.out_of)
        return self.result


def _events(section: Section, script: Script) -> list[Event]:
    events: list[Event] = []
    for line in script.lines:
        marked, step = line.marked, line.marked.step or ""
        outcome: bool | None = marked.marks == FULL
        if isinstance(section.exercise, Proof):
            outcome = script.marks == script.out_of if line is script.lines[-1] else None
        elif not step or marked.verdict is Verdict.UNREADABLE:
            outcome = None
        right = (marked.mended or section.right_line(step)) if marked.shows_a_slip else ""
        events.append(
            Event(
                "answer",
                step,
                line.text,
                marked.verdict.value,
                marked.mistakes,
                right,
                section.skill(step),
                outcome,
            )
        )
    return events
