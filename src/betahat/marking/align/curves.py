"""Judging a log fit that is turned back into a curve, such as y = 29.1e^(0.455x) or y = 2x^1.5."""

import re
from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from itertools import product
from typing import NamedTuple

from betahat.bank.tasks import Calculation
from betahat.marking.align.evidence import Evidence
from betahat.marking.align.fits import raw_names
from betahat.marking.judge.judgement import Judgement
from betahat.marking.reading.dialect import Dialect
from betahat.marking.reading.line import whole_line
from betahat.marking.reading.runs import maths_of
from betahat.marking.reading.tokens import Tokens, traced
from betahat.marking.verdict import FULL, HALF, Marked, Verdict
from betahat.marking.working import Place, Working
from betahat.notation import tree
from betahat.notation.errors import Unreadable
from betahat.notation.evaluate import Calculator
from betahat.notation.rounding import is_within, unit
from betahat.notation.tree import Node, Number
from betahat.notation.values import Matrix, entries
from betahat.regression.fit import Coding, Fit
from betahat.regression.follow import Trace

_LINE = "line"
_NOT_STRAIGHT = "Taking logs of that curve does not give a line. A sum of logs undoes to a product."
_MOST_NUMBERS = 3
# Whoever types e^0.455x for a curve means the x to be in the power.
_UNBRACKETED_POWER = re.compile(r"\^([-−]?[\d.]+x)\b")


class Coefficient(NamedTuple):
    """A line's coefficient as a curve gives it, with the range that its rounding leaves open."""

    value: Fraction
    least: Fraction
    most: Fraction


def judged_curve(evidence: Evidence) -> Judgement | None:
    """Judge a curve as the line that taking logs makes of it. None if it is no such curve."""
    found = []
    for part, curve in curves_in(evidence):
        with suppress(Unreadable):
            if coefficients := _coefficients(curve, part.setting.fit):
                found.append(_judged(evidence, part, curve, coefficients))
            elif _has_x_in_a_power(curve):
                found.append(Judgement(Marked(Verdict.WRONG, _NOT_STRAIGHT), part=part))
    return max(found, key=lambda each: each.marked.rank, default=None)


def if_it_may_be_a_curve(working: Working, text: str, place: Place) -> Evidence | None:
    """A whole line as one chain, where the question has a log fit. Raises Unreadable."""
    if not any(map(_fits_a_curve, working.calculations)):
        return None
    whole = whole_line(text, working.context.dialect, False)
    return Evidence(working, whole, place) if whole else None


def curves_in(evidence: Evidence) -> list[tuple[Calculation, Node]]:
    """Each curve that is stated for y, with the part whose log fit it may be."""
    parts = [*filter(_fits_a_curve, evidence.working.calculations)]
    if not (parts and _is_claimed_for_y(evidence)):
        return []
    part = evidence.place.part if evidence.place.part in parts else parts[0]
    assert part is not None
    found = []
    for side in evidence.mention.sides:
        with suppress(Unreadable):
            if curve := _curve_in(side, evidence.dialect):
                found.append((part, curve))
    return found


def _is_claimed_for_y(evidence: Evidence) -> bool:
    """Whether it is plainly stated, of y itself and not of its log."""
    mention = evidence.mention
    if not mention.is_asserted or mention.doubt or mention.is_a_pair:
        return False
    said = raw_names((*mention.lead[-1:], *mention.label), evidence.dialect)
    is_y = not {tree.Y, tree.Name("y_hat")}.isdisjoint(evidence.chain.symbols)
    # The grammar takes v, which is the log of y, for y too.
    is_raw = bool(said) and not any(word in ("v", "vhat") for word in said)
    return not mention.label or (is_y and is_raw)


def _fits_a_curve(part: Calculation) -> bool:
    """Whether it finds a line for the log of y, on an x that can only be the raw one."""
    fit = part.setting.fit
    is_x_plain = fit.x == Coding() or bool(fit.x.log)
    return (
        _LINE in part.steps and part.setting.predictor_count == 1 and bool(fit.y.log) and is_x_plain
    )


def _curve_in(side: Tokens, dialect: Dialect) -> Node | None:
    """The side, if x is in a power or a function there. Raises Unreadable."""
    text = dialect.in_standard_names(traced(maths_of(side))).text
    text = _UNBRACKETED_POWER.sub(r"^(\1)", text)
    node = dialect.notation.readings(text)[0].chains[0].links[-1]
    bent = (each for each in tree.walk(node) if isinstance(each, tree.Call | tree.Power))
    is_in_x = tree.names(node) == ("x",) and any(map(tree.names, bent))
    return node if is_in_x and len(tree.numbers(node)) <= _MOST_NUMBERS else None


def _has_x_in_a_power(curve: Node) -> bool:
    exponents = (each.exponent for each in tree.walk(curve) if isinstance(each, tree.Power))
    calls = (each for each in tree.walk(curve) if isinstance(each, tree.Call))
    return any(map(tree.names, (*exponents, *(each for each in calls if each.function == "exp"))))


def _line_of(curve: Node, fit: Fit) -> tuple[Fraction, Fraction] | None:
    """The intercept and slope in the fit's variables. None if the curve is not straight there."""
    heights = []
    for coded in range(3):
        x = fit.x.undoing(Number(Fraction(coded)))
        heights.append(fit.y.applied(Calculator()(tree.substitute(curve, {"x": x}))))
    first, second, third = heights
    return (first, second - first) if is_within(third - second, second - first, 10**9) else None


def _as_rounded(curve: Node) -> Iterator[Node]:
    """The curve with each decimal moved to either end of what rounds to it."""
    decimals = [number for number in tree.numbers(curve) if number.places]
    for signs in product((-1, 1), repeat=len(decimals)):
        moved: dict[Node, Node] = {
            number: Number(number.value + sign * unit(number.places) / 2)
            for number, sign in zip(decimals, signs, strict=True)
        }
        yield tree.rewrite(curve, moved.get)


def _coefficients(curve: Node, fit: Fit) -> list[Coefficient]:
    """The intercept and the slope, or nothing. Raises Unreadable."""
    line = _line_of(curve, fit)
    if line is None:
        return []
    lines = [line, *filter(None, (_line_of(each, fit) for each in _as_rounded(curve)))]
    return [Coefficient(values[0], min(values), max(values)) for values in zip(*lines, strict=True)]


def _judged(
    evidence: Evidence, part: Calculation, curve: Node, coefficients: list[Coefficient]
) -> Judgement:
    working, precision = evidence.working, part.precision
    standing = working.answers.get(part.step(_LINE))
    # Once the line is found, a curve is a step further, which carries no marks.
    step = None if standing and standing.basis else _LINE
    candidates = working.candidates(part, _LINE)

    def fits(trace: Trace) -> bool:
        pairs = zip(coefficients, entries(trace.value), strict=True)
        return all(c.least <= v <= c.most or precision.agrees(c.value, v) for c, v in pairs)

    trace = next(filter(fits, (candidates.exact, *candidates.likely)), None)
    if trace is None:
        value = Matrix.column([precision.round(each.value) for each in coefficients])
        line = f"{part.symbols.symbol(_LINE)} = {part.writer.value(_LINE, value)}"
        said = f"Taking logs of that curve gives {line}, which is not the fitted line."
        return Judgement(Marked(Verdict.WRONG, said, step), value, part=part)
    verdict = Verdict.CORRECT if trace is candidates.exact else Verdict.CARRIED
    said = "That is the fitted line, turned back into a curve."
    marked = Marked(verdict, said, step, FULL, follows=trace.rests_on)
    decimals = (number for number in tree.numbers(curve) if number.places)
    if any(number.places < precision.places(number.value) for number in decimals):
        marked = Marked(Verdict.ALMOST, f"Nearly. Give its numbers to {precision}.", step, HALF)
    slips = working.slips_among(trace.rests_on, part)
    # Later steps may use the curve's own numbers, whose rounding is not the line's.
    written = Matrix.column([each.value for each in coefficients])
    return Judgement(marked, written, trace, part=part, slips=slips)
