"""A calculation's key: its lines, what else to accept, what to look out for, and what it hides."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction

from betahat.answers.answer import Guess, KeyLine
from betahat.bank.files import Fault
from betahat.bank.tasks import Calculation
from betahat.marking.align.lines import mark_line
from betahat.marking.reading.dialect import Dialect
from betahat.marking.verdict import Marked, Verdict
from betahat.marking.working import Place, Working
from betahat.notation.render import show
from betahat.notation.rounding import Precision, places_of, unit
from betahat.notation.values import entries, mapped
from betahat.regression.hidden import (
    departures_from_print,
    hidden_mistakes,
    mistaken_values,
    passes_for,
    spoils,
    swamped_steps,
)
from betahat.regression.honest import HonestAnswers
from betahat.regression.kinds import LINE

_MAX_SLIPS = 3
_MAX_TYPED = 8
_CLOSE = Fraction(1, 200)
# A quiz cannot see a student's roundings, so it tells them from slips by asking for more figures.
_MORE_IN_A_QUIZ = 2


def in_a_quiz(precision: Precision) -> Precision:
    """The precision that an online quiz asks for."""
    return replace(precision, digits=max(precision.digits, 3) + _MORE_IN_A_QUIZ)


def key_line(task: Calculation, step: str) -> KeyLine:
    worked = task.writer.model(step)
    short = _safely_rounded(task, step) if worked.is_cut_off and not worked.matrix else ""
    heading = task.table[step].stage.value
    return KeyLine(step, str(worked), worked.trees, "", heading, worked.laid_out() + short)


def _safely_rounded(task: Calculation, step: str) -> str:
    """“≈” and the value, with the figures that later steps need. Empty if they need too many."""
    value, asked = task.solution.value(step), task.precision
    for more in range(3 if step in task.asked else 1):
        finer = replace(asked, digits=asked.digits + more)
        if not spoils(task.solution, step, mapped(value, finer.round), asked):
            return f" ≈ {replace(task.writer, precision=finer).rounded(step, value)}"
    return ""


def note_for_the_marker(task: Calculation, step: str) -> str:
    """Which roundings of a step to accept, and which mistaken values to look out for."""
    writer, solution = task.writer, task.solution
    notes = []
    if writer.model(step).is_cut_off:
        notes.append(f"Accept {writer.rounded(step, solution.value(step))}.")
    if (printed := departures_from_print(solution, task.precision).get(step)) is not None:
        notes.append(f"Accept {writer.rounded(step, printed)}, from the given values as printed.")
    slips = [
        f"{writer.rounded(step, value)} ({mistake.code.replace('_', ' ')})"
        for mistake, value in mistaken_values(solution, step)
        if task.table[step].kind.is_number and not passes_for(value, solution, step, task.precision)
    ]
    if slips:
        notes.append(f"Look out for {', '.join([*dict.fromkeys(slips)][:_MAX_SLIPS])}.")
    return " ".join(notes)


def _marked(task: Calculation, step: str, text: str) -> Marked:
    """The verdict on an answer to one step, with no working before it."""
    working = Working(Dialect(task.notation, task.x, task.y, (task,)))
    return mark_line(working, text, Place(task, step)).marked


def blanks(task: Calculation, step: str, honest: HonestAnswers) -> list[list[str | list[Guess]]]:
    """A step as rows of a quiz: text, and for each blank the answers that it recognises."""
    value, kind = task.solution.value(step), task.table[step].kind
    if kind.is_a_sentence:
        choices = [Guess(kind.exported(v, "", None)[0], v == value) for v in kind.choices(value)]
        return [[choices]] if choices else []
    slips = []
    for _, wrong in mistaken_values(task.solution, step):
        marked = _marked(task, step, task.writer.rounded(step, wrong))
        if marked.mistakes and not marked.verdict.accepted:
            slips.append((wrong, marked.feedback))

    def filled(piece: str | int) -> str | list[Guess]:
        if isinstance(piece, str):
            return _in_own_letters(task, step, piece)
        keys = list(dict.fromkeys(entries(key)[piece] for key in honest.of(step)))
        return _guesses(task, step, keys, {entries(v)[piece]: said for v, said in slips})

    return [[*map(filled, row)] for row in kind.layout(value, task.notation.slope_first)]


def _guesses(
    task: Calculation, step: str, keys: list[Fraction], slips: dict[Fraction, str]
) -> list[Guess]:
    """What one blank recognises. `keys` has the exact value first; `slips` have their feedback."""
    exact = Guess(keys[0], True, "", _tolerance(task, step, keys[0]))
    near = [Guess((a + b) / 2, True, "", (b - a) / 2) for a, b in _spans(task, step, keys)]
    wrong = [
        Guess(number, False, said, _tolerance(task, step, number))
        for number, said in slips.items()
        if not any(abs(number - key) <= 2 * _tolerance(task, step, key) for key in keys)
    ]
    # The first guess that holds an answer decides, so a named mistake is not passed as near.
    return [exact, *wrong, *near] if len(keys) > 1 else [exact, *wrong]


def _in_own_letters(task: Calculation, step: str, text: str) -> str:
    """The text beside a blank, with the letters of this part's fit in place of x and y."""
    if text == "ŷ = ":
        return f"{task.symbols.symbol('line')} = "
    fit = task.setting.fit
    return fit.relettered(fit.in_roles(text)) if task.table[step].kind is LINE else text


def _spans(task: Calculation, step: str, keys: list[Fraction]) -> list[tuple[Fraction, Fraction]]:
    """The stretch that rounds to each key. Close stretches join."""
    spans: list[tuple[Fraction, Fraction]] = []
    for key in sorted(keys):
        near = _tolerance(task, step, key)
        low, high = key - near, key + near
        if spans and low - spans[-1][1] <= _CLOSE * abs(key):
            low, _ = spans.pop()
        spans.append((low, high))
    return spans


def _tolerance(task: Calculation, step: str, value: Fraction) -> Fraction:
    """Half a unit in the last place asked for. A sum that can be typed in full must be."""
    places = places_of(value)
    can_be_typed = task.solution.is_exact(step) and places is not None and places <= _MAX_TYPED
    if can_be_typed or not (value or task.precision.counts_decimals):
        return Fraction(0)
    return unit(task.precision.places(value)) / 2


def faults_in_authors_key(task: Calculation) -> Iterator[Fault]:
    for step, answer in task.answers.items():
        marked = _marked(task, step, answer.text)
        if marked.verdict is Verdict.UNREADABLE:
            message = f"the key for {step} cannot be used. {marked.feedback}"
            yield Fault(task.file, answer.line, message)
        elif marked.verdict is not Verdict.CORRECT:
            right = task.writer.value(step, task.solution.value(step))
            cause = f" ({', '.join(marked.mistakes)}: {marked.feedback})" if marked.mistakes else ""
            message = f"the key has {step} = {answer.text}, but it is {right}{cause}"
            yield Fault(task.file, answer.line, message)


def remarks(task: Calculation) -> Iterator[str]:
    """What an author may want to change in a calculation's steps or numbers."""
    solution, precision = task.solution, task.precision
    earlier = {each.step(name) for each in task.earlier for name in each.steps}
    if again := [name for name in task.steps if task.step(name) in earlier]:
        yield f"an earlier part already needs {', '.join(again)}, so one answer counts in both"
    hidden: dict[str, dict[str, None]] = {}
    for mistake in hidden_mistakes(solution, task.steps, precision):
        hidden.setdefault(mistake.code, {})[mistake.step] = None
    if hidden:
        listed = ", ".join(f"{code} ({', '.join(steps)})" for code, steps in hidden.items())
        yield f"these mistakes give the right answer here: {listed}"
    if moved := [name for name in departures_from_print(solution, precision) if name in task.steps]:
        yield f"the given values, as rounded, change {', '.join(moved)}. Give them more digits"
    for step, value in swamped_steps(solution, precision):
        becomes = "has no value" if value is None else f"comes to {show(value, 4)}"
        exact = show(solution.value(step), 4)
        if step in task.steps:
            yield f"with each answer rounded to {precision}, {step} {becomes}, not {exact}"
