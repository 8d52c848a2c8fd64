"""A whole written working, marked line by line."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction

from betahat.bank.files import lines_of, printable, refuse
from betahat.bank.problem import Exercise, Problem, Proof
from betahat.marking.proof.derivation import Derivation
from betahat.marking.verdict import NONE, Marked, Verdict, show_marks
from betahat.marking.working import Working

MAX_LINES = 1000


@dataclass(frozen=True)
class ScriptLine:
    number: int
    text: str
    marked: Marked


@dataclass(frozen=True)
class Script:
    """`scores` and `labels` are by step or checkpoint, for all that were asked."""

    lines: tuple[ScriptLine, ...]
    scores: dict[str, Fraction]
    labels: dict[str, str]
    answered: frozenset[str] = frozenset()
    is_one_working: bool = True

    @property
    def marks(self) -> Fraction:
        return sum(self.scores.values(), NONE)

    @property
    def out_of(self) -> int:
        return len(self.scores)

    @property
    def total(self) -> str:
        return f"{show_marks(self.marks)} of {self.out_of}"

    @property
    def slips(self) -> list[ScriptLine]:
        """The wrong lines that no later line put right."""
        answers = (line for line in self.lines if line.marked.verdict is not Verdict.UNREADABLE)
        last = {line.marked.step or line.number: line for line in answers}
        wrong = (line for line in last.values() if line.marked.verdict is Verdict.WRONG)
        return sorted(wrong, key=lambda line: line.number)

    @property
    def first_slip(self) -> ScriptLine | None:
        return next(iter(self.slips), None) if self.is_one_working else None

    def followers(self, slip: ScriptLine) -> list[ScriptLine]:
        later = (line for line in self.lines if line.number > slip.number)
        return [line for line in later if slip.marked.step in line.marked.follows]

    def summary(self) -> list[str]:
        """The first slip, what followed from it, and what was never answered."""
        notes = []
        if slip := self.first_slip:
            notes.append(f"First slip: line {slip.number}, {slip.text}")
            if numbers := [str(line.number) for line in self.followers(slip)]:
                lines = f"Lines {', '.join(numbers)}" if numbers[1:] else f"Line {numbers[0]}"
                notes.append(
                    f"{lines} followed from it by a sound method, so the slip costs only once."
                )
        written = {line.marked.step for line in self.lines} | self.answered
        missing = [
            self.labels[s] for s, marks in self.scores.items() if not marks and s not in written
        ]
        if missing:
            notes.append(f"Not answered: {'; '.join(missing)}.")
        return notes


def start(exercise: Exercise) -> Working | Derivation:
    """Raises BadFile for a problem or proof that cannot be worked."""
    if isinstance(exercise, Proof):
        return Derivation(exercise)
    assert isinstance(exercise, Problem)
    return Working(exercise)


def labels(exercise: Exercise) -> dict[str, str]:
    """A short name for each step or checkpoint that is asked."""
    if isinstance(exercise, Proof):
        return {checkpoint.name: checkpoint.purpose for checkpoint in exercise.checkpoints}
    assert isinstance(exercise, Problem)
    return {step: exercise.notation.label(step) for step in exercise.solution.steps}


def mark_lines(
    exercise: Exercise,
    lines: Iterable[tuple[int, str]],
    asked: Mapping[int, str | None] | None = None,
) -> Script:
    """`asked` gives the step that a line was written for, where it had a box of its own."""
    working = start(exercise)

    def write(number: int, text: str) -> Marked:
        if asked and isinstance(working, Working):
            return working.write(text, asked[number])
        return working.write(text)

    marked = tuple(ScriptLine(number, text, write(number, text)) for number, text in lines)
    answered = frozenset(working.lines) if isinstance(working, Working) else frozenset()
    return Script(marked, working.scores, labels(exercise), answered)


def mark_text(exercise: Exercise, text: str, file: str = "working") -> Script:
    lines = [printable(line).strip() for line in lines_of(text.rstrip())]
    if len(lines) > MAX_LINES:
        raise refuse(file, MAX_LINES + 1, f"a working may have {MAX_LINES:,} lines. Shorten it.")
    numbered = enumerate(lines, 1)
    return mark_lines(exercise, ((n, line) for n, line in numbered if line[:1] not in ("", "#")))
