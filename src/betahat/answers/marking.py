"""Marking a whole script, from a file or from the boxes of a mock exam."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from betahat.answers.answer import Answer
from betahat.answers.booklet import Booklet, Section
from betahat.answers.borders import Written, strays_beside
from betahat.answers.calculation import CalculationAnswer
from betahat.answers.labels import place, rival_questions
from betahat.answers.script import MarkedPart, Script, ScriptLine
from betahat.bank.files import lines_of, printable, refuse
from betahat.bank.question import Paper, variant_name
from betahat.marking.align.lines import mark_line
from betahat.marking.reading.codings import with_codings
from betahat.marking.reading.joining import joined
from betahat.marking.reading.markup import plain
from betahat.marking.reading.runs import classified
from betahat.marking.reading.tokens import lex
from betahat.marking.score.credit import Credit
from betahat.marking.score.other_data import answers_another, looks_foreign
from betahat.marking.score.reading_doubts import UNPLACED
from betahat.marking.verdict import Entry, Marked, Verdict
from betahat.marking.working import Place
from betahat.notation.parse import MAX_LENGTH

MAX_LINES = 1000

# The other variants of a paper, each with its number. They are made only if a script needs them.
OtherVariants = Callable[[], Iterable[tuple[int, Paper]]]


def mark_text(
    paper: Paper, text: str, file: str = "working", variants: OtherVariants = tuple
) -> Script:
    """Mark a script that is one text, finding each line's part from its labels. Raises BadFile."""
    lines = _cleaned_lines(text.rstrip())
    if len(lines) > MAX_LINES:
        raise refuse(file, MAX_LINES + 1, f"a working may have {MAX_LINES:,} lines. Shorten it.")
    scripts = []
    for own in rival_questions(Booklet(paper), lines) or [range(len(lines))]:
        booklet = Booklet(paper)
        scripts.append(marked_script(booklet, [*_written(booklet, lines, own)], variants))
    return max(scripts, key=lambda script: script.marks)


def mark_parts(paper: Paper, texts: Mapping[str, str]) -> Script:
    """Mark a script that was written part by part.

    `texts` holds each part's working, by its label. Lines past the limit are not read.
    """
    booklet = Booklet(paper)
    written = []
    for section in booklet.sections:
        _look_ahead(section, (texts.get(answer.label, "") for answer in section.answers))
        for answer in section.answers:
            lines = _cleaned_lines(texts.get(answer.label, ""))
            pairs = zip(lines[:MAX_LINES], joined(lines), strict=False)
            for number, (line, whole) in enumerate(pairs, 1):
                shown = answer.in_full(line, "") if answer.options else line
                if entry := _write(section, answer, line, whole or ""):
                    written.append(Written(number, shown, answer, entry))
    return marked_script(booklet, written)


def _cleaned_lines(text: str) -> list[str]:
    return [printable(line).strip() for line in lines_of(text)]


def _look_ahead(section: Section, lines: Iterable[str]) -> None:
    """Adopt the conventions that a question's working shows anywhere, from its first line."""
    context = section.working.context
    texts = [plain(line[:MAX_LENGTH]) for line in lines]
    dialect = context.dialect.shown_by("\n".join(each.text for each in texts))
    for text in texts:
        # A variable is often defined after its use, as in “where t = x − 2013”.
        if "where" in text.text.casefold():
            dialect = with_codings(dialect, classified(lex(text), dialect))
    section.working.context = context._replace(dialect=dialect)


def _written(booklet: Booklet, lines: list[str], own: range) -> Iterator[Written]:
    """Mark each line in turn. Lines that are not the paper's `own` answer some other question."""
    places = list(place(booklet, lines))
    for section in booklet.sections:
        pairs = zip(lines, places, strict=True)
        _look_ahead(section, (line for line, where in pairs if where.section is section))
    placed = zip(lines, joined(lines), places, strict=True)
    for number, (line, whole, (section, answer, start)) in enumerate(placed, 1):
        text = (whole or "")[start:] if number - 1 in own else ""
        if entry := _write(section, answer, line, text):
            yield Written(number, line, answer or section.answers[0], entry, start)


def _write(section: Section, answer: Answer | None, line: str, text: str) -> Entry | None:
    """Mark one line and keep it.

    `text` is the part of the line to mark. A comment is left out, unless it holds a result.
    """
    is_a_comment = line.startswith("#")
    is_a_calculation = answer.part.calculation if answer else section.question.calculations
    if not line or (is_a_comment and not (is_a_calculation and text)):
        return None
    if not text:
        return Entry(Marked(Verdict.NOTE))
    if not is_a_calculation:
        return (answer or section.answers[0]).write(text)
    entry = mark_line(section.working, text, Place(answer.part.calculation if answer else None))
    section.working.keep(entry)
    has_a_value = any(each.value or each.otherwise for each in entry.judgements)
    if is_a_comment and entry.marked.verdict is Verdict.NOTE and not has_a_value:
        return None
    return entry


def marked_script(
    booklet: Booklet, written: Sequence[Written], variants: OtherVariants = tuple
) -> Script:
    """Score the lines that were written in a booklet, and gather them into a script."""
    sections = booklet.sections
    whole = _other_variant(sections, variants) if len(sections) > 1 else None
    fitting = [_other_variant([each], variants) if whole is None else whole for each in sections]
    notes = [*map(_credit, sections, fitting)]
    owners: dict[object, Answer] = {
        each.part.task: each for each in booklet if each.part.calculation
    }
    return Script(
        tuple(_script_line(line, owners.get(line.entry.task)) for line in written),
        tuple(_marked_part(answer, written) for answer in booklet),
        booklet.paper.has_parts,
        [*map(booklet.heading, sections)],
        notes,
        next((number for number in fitting if number is not None), None),
    )


def _script_line(line: Written, owner: Answer | None) -> ScriptLine:
    """A line with its places counted from before its label. `owner` is the part that it answers."""
    number, text, answer, entry, start = line
    marked = entry.marked
    if marked.position is not None:
        marked = replace(marked, position=min(start + marked.position, len(text)))
    if owner and owner.question is answer.question:
        answer = owner
    spans = tuple((start + first, min(start + last, len(text))) for first, last in entry.spans)
    return ScriptLine(number, text, marked, answer, entry.is_slip, spans)


def _marked_part(answer: Answer, written: Sequence[Written]) -> MarkedPart:
    own = [each for each in written if each.answer is answer]
    numbers = {each.entry: each.number for each in written}
    doubts: dict[str, list[int]] = {}
    for reason, entry in answer.doubts([each.entry for each in own]):
        lines = doubts.setdefault(reason, [])
        if entry in numbers and numbers[entry] not in lines:
            lines.append(numbers[entry])
    scores = answer.scores()
    has_a_gap = answer.part.calculation and not all(any(scores[step]) for step in answer.asked)
    if has_a_gap and not doubts:
        beside = sorted({line.number for line in strays_beside(answer.question, written)})
        doubts = {UNPLACED: beside} if beside else {}
    text = " ".join(each.text[each.start :] for each in own)
    return MarkedPart(answer, scores, doubts, advice=answer.advice_on(text))


def _other_variant(sections: Sequence[Section], variants: OtherVariants) -> int | None:
    """The number of another variant whose answers the working has, if any."""
    worked = [each for each in sections if each.question.calculations]
    if looks_foreign(each.working for each in worked):
        for number, paper in variants():
            pairs = ((s.working, paper.questions[s.number - 1].calculations) for s in worked)
            if answers_another(pairs):
                return number
    return None


def _credit(section: Section, other: int | None) -> list[str]:
    """Settle what the question's calculations earn, and return the notes on that."""
    if not section.question.calculations:
        return []
    answers = section.working.answers.values()
    other = other if any(each.marked.verdict is Verdict.WRONG for each in answers) else None
    credit = Credit(section.working, is_on_other_data=other is not None)
    for answer in section.answers:
        if isinstance(answer, CalculationAnswer):
            answer.credit = credit
    if not credit.is_on_other_data:
        return credit.notes
    cause = "Most of the sums are wrong"
    if other is not None:
        cause = f"The numbers are those of {variant_name(other)}"
    return [f"{cause}, so this working is on other data. Lines that follow from them earn nothing."]
