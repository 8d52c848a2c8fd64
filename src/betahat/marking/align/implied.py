"""Steps that a line shows without naming them. A slip costs the same wherever it is written."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from itertools import islice
from typing import NamedTuple

from betahat.marking.align.claims import judged_as
from betahat.marking.align.naming import HINTED, SAID
from betahat.marking.align.options import MOST_TRIED, Judged, Option, is_accepted, is_near
from betahat.marking.align.slots import Expected
from betahat.marking.judge.judgement import Judgement
from betahat.marking.reading.links import values_in
from betahat.marking.verdict import FULL, Verdict
from betahat.marking.working import Working
from betahat.notation.errors import Unreadable
from betahat.notation.render import as_node
from betahat.notation.rounding import is_within
from betahat.notation.values import entries
from betahat.regression import methods
from betahat.regression.kinds import LINE
from betahat.regression.quantities import MEANS
from betahat.regression.quantity import Stage

_INFERRED = "A slip was inferred from the lines that follow it."
_MOST_VALUES = 12
# How many times too large or too small a value may be, and still be taken for a slip in a step.
_TIMES_IF_EXACT = 2
_TIMES_IF_AN_OPERAND = 5
_TIMES_IF_A_STRAY = 50


class _Source(NamedTuple):
    """A value that may be an earlier step's: a `stray`, or one in the mention's own arithmetic."""

    value: Fraction
    stray: Judgement | None = None


def judgements(option: Option) -> Judged:
    """The option's judgements, looking inside one that is only roughly right.

    A line may be sound from the rounded slope that it shows. Arithmetic may hold a known mistake.
    """
    marked = option.judgements[0].marked
    if marked.verdict is Verdict.ALMOST and option.slot.quantity.kind is LINE:
        return _by_its_coefficients(option)
    is_rough = marked.verdict in (Verdict.ALMOST, Verdict.CARRIED) and not marked.follows
    if is_rough and option.evidence.operands and option.slot.quantity.kind is not LINE:
        slip, *carried = _as_carried_from(option, _operands_of(option)) or option.judgements
        if slip.is_wrong and slip.marked.mistakes:
            return [slip, *carried]
    return option.judgements


def _operands_of(option: Option) -> list[_Source]:
    return [_Source(sign * each.value) for each in option.evidence.operands for sign in (1, -1)]


def from_a_stray(options: Sequence[Option]) -> Judged:
    """Judge one of these as carried from an earlier stray, which was then a slip. May be empty."""
    for option in options:
        evidence = option.evidence
        shown = {each.value for each in evidence.operands}
        is_telling = option.score_from_place >= (HINTED if evidence.figures > 3 else SAID)
        is_telling = is_telling and (evidence.figures > 1 or option.name in evidence.symbols)
        sources = [
            _Source(stray.value, stray)
            for stray in evidence.working.context.strays[::-1]
            if isinstance(stray.value, Fraction) and (is_telling or abs(stray.value) in shown)
        ]
        if found := _as_carried_from(option, sources):
            return found
    return []


def traced_back(option: Option) -> Judged:
    """Judge an option that may be wrong, charging any slip to where it was first written."""
    return from_a_stray([option]) or from_an_operand(option)


def from_an_operand(option: Option) -> Judged:
    """Judge a wrong option, charging the slip to a number inside it if that one explains it."""
    evidence, own = option.evidence, option.judgements
    if option.slot.quantity.kind is LINE:
        return _by_its_coefficients(option)
    worked = values_in(link[0] for link in evidence.chain.links[:-1])
    is_worked_out = all(any(is_near(v, each) for v in evidence.values) for each in worked)
    if not (is_worked_out and (found := _as_carried_from(option, _operands_of(option)))):
        return own
    slip, *carried = found
    codes = dict.fromkeys(code for each in (slip, *own) for code in each.marked.mistakes)
    is_explained = slip.marked.mistakes or slip.basis
    said = slip.marked.feedback if is_explained else own[0].marked.feedback
    marked = replace(slip.marked, mistakes=tuple(codes), feedback=said)
    return [replace(slip, marked=marked), *carried]


def _as_carried_from(option: Option, sources: Sequence[_Source]) -> Judged:
    """One of the values as an earlier step's answer, and the option as carried from it."""
    working = option.evidence.working
    if option.evidence.place.is_tutored:
        return []
    for name, source in islice(_suppositions(option, sources), MOST_TRIED):
        slip = _as_step(_without(source.stray, working), option, name, source.value)
        slip = replace(slip, source=source.stray)
        draft = working.draft()
        draft.take(slip)
        again = option.judged_in(draft)
        follows = all(_is_sound(each, source) and name in each.marked.follows for each in again)
        if follows and (source.stray or slip.marked.marks < FULL):
            doubt = "" if slip.marked.mistakes or slip.basis else _INFERRED
            return [slip.with_doubt(doubt), *again]
    return []


def _without(stray: Judgement | None, working: Working) -> Working:
    """The working less a stray that was blamed on another step, where it would explain itself."""
    if not (stray and stray.step):
        return working
    draft = working.draft()
    draft.take(replace(stray, withdraws=True))
    return draft


def _is_sound(carried: Judgement, source: _Source) -> bool:
    """A value with too few figures will do only if its source stands on a line of its own."""
    return carried.is_accepted or bool(carried.basis and source.stray)


def _suppositions(option: Option, sources: Sequence[_Source]) -> Iterator[tuple[str, _Source]]:
    """Each step and value from which, by a quick reckoning, the option would follow."""
    if not sources:
        return
    part = option.slot.part
    working = option.evidence.working
    scored = working.scored_steps
    operands = {each.value for each in option.evidence.operands}
    # A step that carries no marks, such as a leverage, must be both written and seen to be used.
    used = [each for each in sources if each.stray and abs(each.value) in operands]
    for name in _open_inputs(option):
        right = part.solution.number(name)
        is_exact = part.table[name].exact
        tried = [] if is_exact else used
        if part.step(name) in scored:
            tried = [*sources[:_MOST_VALUES]]
        for source in tried:
            if _could_be_a_slip(source, right, is_exact):
                expected = Expected.of(working, part).assuming(name, source.value)
                with suppress(Unreadable):
                    if option.fit(expected) is not None:
                        yield name, source


def _could_be_a_slip(source: _Source, right: Fraction, is_exact: bool) -> bool:
    """Whether it is about the size of the right value, and yet not that value."""
    if is_exact:
        times = _TIMES_IF_EXACT
    elif source.stray:
        times = _TIMES_IF_A_STRAY
    else:
        times = _TIMES_IF_AN_OPERAND
    is_plausible = abs(right) / times < abs(source.value) < abs(right) * times
    return is_plausible and not is_within(source.value, right, 1000)


def _open_inputs(option: Option) -> Iterator[str]:
    """The steps, one or two back, that have no answer yet."""
    part = option.slot.part
    solution = part.solution
    answered = option.evidence.working.answered(part)
    if option.name not in solution.route:
        return
    near = [name for way in solution.methods_for(option.name) for name in methods.inputs(way)]
    for name in methods.inputs(solution.route[option.name]):
        if name in solution.route and name not in answered:
            near += methods.inputs(solution.route[name])
    # What lies behind a right answer was right, even if it was not written.
    right = [n for n, each in answered.items() if each.marked.verdict is Verdict.CORRECT]
    settled = {
        *answered,
        *solution.ancestors(n for n in right if part.table[n].stage is not Stage.TEST),
    }
    # Another part's value from a table may be looked up afresh, and wrongly.
    settled -= {
        n for n, each in answered.items() if part.table[n].printed and each.part is not part
    }
    for name in dict.fromkeys(near):
        if name in part.table and name not in settled and part.table[name].kind.is_number:
            yield name


def _as_step(working: Working, option: Option, name: str, value: Fraction) -> Judgement:
    found = judged_as(working, option.slot.part, name, [(as_node(value, 30),)])
    standing = working.answers.get(option.slot.part.step(name))
    is_anothers = standing is not None and standing.part is not option.slot.part
    return replace(found, is_implied=found.is_accepted, is_out_of_its_part=is_anothers)


def _by_its_coefficients(option: Option) -> Judged:
    """Judge a line by marking its slope and its intercept as if each stood alone."""
    evidence = option.evidence
    part = option.slot.part
    (own,) = option.judgements
    draft = evidence.working.draft()
    taken = []
    for name, value in _stated_by_a_line(option):
        if value and name in part.solution.route and part.step(name) not in draft.answers:
            taken.append(_as_step(draft, option, name, value))
            draft.take(taken[-1])
    if not taken or not (again := option.judged_in(draft)[0]).is_accepted:
        return [own]
    if is_accepted(taken):
        return [*taken, again]
    # With no working, a wrong line is only a wrong line.
    others = (j for step, j in evidence.working.answers.items() if step != option.slot.step)
    if evidence.place.is_tutored or not any(j.basis and not j.is_implied for j in others):
        return [own]
    # Its writer is told about the line as it was written.
    return [*(replace(each, is_implied=True) for each in (*taken, again)), replace(own, part=None)]


def _stated_by_a_line(option: Option) -> Iterator[tuple[str, Fraction]]:
    """Any means that it goes through, as in y − 13.3 = 1.41(x − 6.29), then its coefficients."""
    part = option.slot.part
    value = option.judgements[0].value
    for name in filter(part.solution.determines, MEANS):
        for operand in option.evidence.operands:
            if part.precision.fits(operand.value, part.solution.number(name)):
                yield name, operand.value
    if value is not None:
        yield from reversed([*zip(option.slot.quantity.entries, entries(value), strict=True)])
