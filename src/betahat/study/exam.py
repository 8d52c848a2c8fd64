"""A timed paper: no hints and no verdicts until it is handed in."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import timedelta
from fractions import Fraction
from random import Random

from betahat.bank.catalogue import bundled_proofs
from betahat.bank.generate import generate
from betahat.bank.problem import Exercise, Problem, Proof
from betahat.marking.preview import preview
from betahat.marking.script import Script, ScriptLine, mark_lines, start
from betahat.marking.verdict import FULL, NONE, Verdict, show_marks
from betahat.regression.data import Given
from betahat.regression.quantities import QUANTITIES
from betahat.regression.quantity import Kind
from betahat.study import sheet
from betahat.study.concepts import Concept
from betahat.study.lessons import lessons
from betahat.study.progress import Progress
from betahat.study.proof_attempt import proof_story
from betahat.study.views import Event, Question, Row

DEFAULT_MINUTES = 45
MAX_PROOF_LINES = 60
_CONCEPTS = 4


@dataclass(eq=False)
class Part:
    """One box to write in. `step` is set for a step of a problem."""

    label: str
    question: Question
    step: str | None = None
    concept: Concept | None = None
    answer: str = ""


@dataclass(eq=False)
class Section:
    """One question of the paper. With no exercise, it is the questions on ideas."""

    title: str
    story: str
    parts: list[Part]
    exercise: Exercise | None = None

    def table(self, part: Part) -> list[Row]:
        if not isinstance(self.exercise, Problem):
            return []
        return (
            sheet.t_table(self.exercise)
            if part.step == "t_crit"
            else sheet.data_rows(self.exercise)
        )

    def preview(self, part: Part, text: str) -> str:
        """Raises Unreadable."""
        if self.exercise is None:
            return ""
        lists = part.step is not None and QUANTITIES[part.step].kind in (Kind.MATRIX, Kind.TABLE)
        return "   or   ".join(
            map(str, preview(text, self.exercise.notation, lists)[: 1 if lists else 2])
        )

    def write(self, part: Part, text: str) -> None:
        """A proof always has a blank line at its end."""
        part.answer = text.strip()
        if (
            isinstance(self.exercise, Proof)
            and self.parts[-1].answer
            and len(self.parts) < MAX_PROOF_LINES
        ):
            self.parts.append(_proof_line(len(self.parts) + 1))

    def lines(self) -> list[tuple[int, str]]:
        """What was written, as the lines of a working file."""
        return [
            (number, f"{part.step} = {part.answer.lstrip('=≈ ')}" if part.step else part.answer)
            for number, part in enumerate(self.parts, 1)
            if part.answer
        ]

    def marked(self) -> Script:
        if self.exercise is None:
            return self._ideas_marked()
        script = mark_lines(self.exercise, self.lines())
        return replace(script, lines=tuple(map(self._as_written, script.lines)))

    def _as_written(self, line: ScriptLine) -> ScriptLine:
        """As it stood in its box, without the step's name that was put before it."""
        part = self.parts[line.number - 1]
        if part.step is None:
            return line
        text = (
            part.answer if "=" in part.answer else f"{part.question.prompt} {part.answer}".strip()
        )
        return ScriptLine(
            line.number,
            text,
            replace(line.marked, position=None, step=line.marked.step or part.step),
        )

    def _ideas_marked(self) -> Script:
        lines, scores, labels = [], {}, {}
        for number, part in enumerate(self.parts, 1):
            assert part.concept is not None
            concept, skill = part.concept, part.concept.skill
            marked, choice = concept.mark(part.answer), concept.chosen(part.answer)
            right = f" Right: {concept.right.text}." * (marked.verdict is not Verdict.CORRECT)
            marked = replace(
                marked, step=skill, feedback=f"“{concept.text}” {marked.feedback}{right}"
            )
            if part.answer:
                lines.append(ScriptLine(number, choice.text if choice else part.answer, marked))
            scores[skill], labels[skill] = marked.marks, part.label
        return Script(tuple(lines), scores, labels, is_one_working=False)

    def skill(self, step: str) -> str:
        return f"proof:{self.exercise.id}" if isinstance(self.exercise, Proof) else step

    def right_line(self, step: str | None) -> str:
        if isinstance(self.exercise, Problem) and step in self.exercise.solution.steps:
            return str(self.exercise.pen.model(step))
        return next(
            (p.concept.right.text for p in self.parts if p.concept and p.concept.skill == step), ""
        )


def _proof_line(number: int) -> Part:
    return Part(f"line {number}", Question("", "Write the proof, one line at a time."))


def section_for(exercise: Exercise) -> Section:
    """Raises BadFile."""
    start(exercise)
    if isinstance(exercise, Proof):
        return Section(exercise.title, proof_story(exercise), [_proof_line(1)], exercise)
    assert isinstance(exercise, Problem)
    parts = [
        Part(exercise.notation.label(step), sheet.question(exercise, step), step)
        for step in exercise.solution.steps
    ]
    given = ",  ".join(sheet.given_lines(exercise))
    story = "\n".join(filter(None, (sheet.story(exercise), given and f"Given: {given}")))
    return Section(exercise.title, story, parts, exercise)


def default_paper(seed: int) -> list[Section]:
    """A fit, an error variance, a proof, and questions on the ideas."""
    random = Random(seed)
    variance = generate(random.randrange(10**6), 1, ("s",))
    told = {name: variance.solution.number(name) for name in ("n", "sum_y", "sxx", "sxy")}
    given = {name: Given(value, 300) for name, value in told.items()}
    variance = replace(
        variance,
        title=f"{variance.title}: error variance",
        setting=replace(variance.setting, given=given),
    )
    exercises = [generate(random.randrange(10**6)), variance, random.choice(bundled_proofs())]
    parts = []
    for number, lesson in enumerate(random.sample(list(lessons().values()), _CONCEPTS), 1):
        concept = random.choice(lesson.concepts()).shuffled(random)
        question = Question("", concept.text, "Letter:", concept.lettered)
        parts.append(Part(f"idea {number}", question, concept=concept))
    return [
        *map(section_for, exercises),
        Section("The ideas", "Choose one answer for each.", parts),
    ]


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
        right = (
            (marked.mended or section.right_line(step))
            if marked.verdict is Verdict.WRONG or marked.mistakes
            else ""
        )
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
