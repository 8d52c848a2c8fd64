"""Naming a mistake, only ever by reproducing the student's number."""

from collections.abc import Iterator
from fractions import Fraction

from betahat.marking.case import Case
from betahat.notation.errors import Unreadable
from betahat.notation.render import show
from betahat.notation.rounding import magnitude, places_of, unit
from betahat.notation.values import Value, entries, everywhere
from betahat.regression import methods
from betahat.regression.follow import Trace, is_possible
from betahat.regression.mistakes import Mistake, mistakes_for
from betahat.regression.quantity import Kind

Diagnosis = dict[str, str]
# How many left-out steps back a mistake is looked for. Further, chance matches grow likely.
_LEFT_OUT_DEPTH = 2


def _results(case: Case, mistake: Mistake) -> Iterator[Trace]:
    if case.pen.solution.usable(mistake.method):
        try:
            yield from case.follow.results(mistake.step, mistake.method, is_standard=False)
        except Unreadable:
            return


def _message(case: Case, mistake: Mistake, trace: Trace, answer: Value) -> str:
    numbers = (
        case.pen.numbers(mistake.method, trace.known) if "{numbers}" in mistake.message else ""
    )
    return mistake.message.format(answer=show(answer), numbers=numbers)


def known_mistakes(case: Case) -> Diagnosis:
    found: Diagnosis = {}
    for mistake in mistakes_for(case.step):
        fitting = (trace for trace in _results(case, mistake) if case.fits(trace.value))
        if mistake.code not in found and (trace := next(fitting, None)):
            found[mistake.code] = _message(case, mistake, trace, case.value)
    return found


def right_digits(case: Case) -> Diagnosis:
    """The right digits with the wrong sign, or with the point in the wrong place."""
    if case.quantity.kind is Kind.DECISION or not all(entries(case.value)):
        return {}

    def fits_but_for_sign(written: Fraction, value: Fraction) -> bool:
        return case.entry_fits(written, value) or case.entry_fits(-written, value)

    def fits_but_for_point(written: Fraction, value: Fraction) -> bool:
        scale = unit(magnitude(written) - magnitude(value))
        return case.entry_fits(written, value) or (
            scale != 1 and case.entry_fits(written * scale, value)
        )

    for code, fits, message in (
        ("sign", fits_but_for_sign, "The digits are right, but check the sign."),
        ("decimal_point", fits_but_for_point, "The digits are right, but check the decimal point."),
    ):
        if any(everywhere(fits, case.value, case.part(trace.value)) for trace in case.sound):
            return {code: message}
    return {}


def mistakes_in_steps_left_out(case: Case) -> Diagnosis:
    """A known mistake in a step that was not written down, carried into this one."""
    found: Diagnosis = {}
    # A short number, such as 3, fits too many things to be evidence.
    if any(_figures(entry) < 3 for entry in entries(case.value)):
        return found
    for step in _left_out(case, case.step, _LEFT_OUT_DEPTH):
        for mistake in mistakes_for(step):
            slip = next(_results(case, mistake), None)
            if slip is None or mistake.code in found or not is_possible(step, slip.value):
                continue
            try:
                value = _with_slip(case, case.step, slip, _LEFT_OUT_DEPTH)
            except Unreadable:
                continue
            if case.fits(value):
                message = _message(case, mistake, slip, slip.value)
                symbol = case.pen.notation.symbol(step)
                found[mistake.code] = f"That follows from a slip in {symbol}. {message}"
    return found


def _left_out(case: Case, step: str, depth: int) -> list[str]:
    route = case.pen.solution.route
    if not depth or step not in route:
        return []
    near = [n for n in methods.inputs(route[step]) if n in route and n not in case.follow.answered]
    return list(dict.fromkeys([*near, *(n for s in near for n in _left_out(case, s, depth - 1))]))


def _with_slip(case: Case, step: str, slip: Trace, depth: int) -> Value:
    if step == slip.name:
        return slip.value
    if step in case.follow.answered or slip.name not in _left_out(case, step, depth):
        return case.follow.options(step)[0].value
    solution = case.pen.solution
    method = solution.route[step]
    known = {name: _with_slip(case, name, slip, depth - 1) for name in methods.inputs(method)}
    return methods.run(method, known, solution.setting.data)


def _figures(value: Fraction) -> int:
    places = places_of(value)
    return 99 if places is None else places + magnitude(value) + 1
