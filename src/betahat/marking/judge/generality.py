"""Whether a formula holds on other data, and not only on the problem's own."""

from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from itertools import count
from random import Random

from betahat.marking.judge.claim import Link
from betahat.notation import tree
from betahat.notation.errors import Unreadable
from betahat.notation.rounding import same
from betahat.notation.tree import Node
from betahat.notation.values import everywhere, mapped
from betahat.regression.data import Data
from betahat.regression.definition import Definition
from betahat.regression.errors import Impossible
from betahat.regression.fit import Coding, Fit
from betahat.regression.given import Given
from betahat.regression.hypothesis import LACK_OF_FIT, NESTED
from betahat.regression.setting import Setting
from betahat.regression.solve import Solution

_REDUCED = {"sse_reduced": Given(Fraction(98765), 0), "df_reduced": Given(Fraction(42), 0)}


@lru_cache(maxsize=256)
def other_problem(like: Solution, falls: bool = False) -> Solution:
    """The same test, fit and definitions, on numbers with no coincidences among them."""
    old = like.setting
    fit = old.fit if old.fit.is_a_model else _recoded(old.fit)
    test = old.tested if old.test or old.comparison else None
    test = test and test._replace(null=test.null and Fraction(13, 17))
    has_a_reduced_fit = old.tested.subject == NESTED or "sse_reduced" in old.given
    # With restrictions, the data themselves give the reduced fit.
    told = _REDUCED if has_a_reduced_fit and not old.restrictions else {}
    other = Setting(
        ask=old.ask, confidence=old.confidence, alpha=old.alpha, is_normal=old.is_normal
    )
    other = replace(other, test=test, defined=(*map(_moved, old.defined, count()),))
    if old.has_a_fit:
        names = tuple(old.as_told.predictors) if old.as_told else old.column_names
        data = _invented(old, names, falls)
        *at, at_y = _point_like(old, data)
        other = replace(other, data=data, given=told, at_x=(*at,), at_y=at_y, levels=old.levels)
        other = replace(other, population=True, by=Fraction(23), fit=fit)
    return Solution(other)


def _point_like(old: Setting, data: Data) -> tuple[Fraction, ...]:
    """A point of the data, with y last, whose factors are at the levels that are asked about.

    At other levels, a dummy that is wrongly set to 0 or 1 would seem right.
    """
    points = [*zip(*data.predictors.values(), data.y, strict=True)][3:]
    terms = zip(old.model_terms, old.at_x or (), strict=False)
    dummies = [pair for pair in terms if all(each.indicator for each in pair[0].variables)]
    alike = (point for point in points if all(term.at(point) == value for term, value in dummies))
    return next(alike, points[0])


def _recoded(fit: Fit) -> Fit:
    """The fit with x uncoded, and with any coding of y done by other numbers."""
    terms = () if fit.x != Coding() else fit.terms
    coding = fit.y
    if coding != Coding():
        coding = coding._replace(shift=Fraction(-3), scale=Fraction(7))
    return replace(fit, terms=terms, response=fit.response._replace(coding=coding))


def _invented(like: Setting, names: tuple[str, ...], falls: bool) -> Data:
    size = like.predictor_count
    draw = Random(size).random
    spare_rows = 26 if like.levels else 6
    rows = range(size + spare_rows)
    columns = [[Fraction(int(97 * draw()) + 2) for _ in rows] for _ in names]
    for name, column in zip(names, columns, strict=True):
        if levels := like.levels.get(name):
            column[:] = (value % len(levels) for value in column)
        if like.tested.subject == LACK_OF_FIT:
            column += column[:4]
    y = tuple(sum(row, Fraction(int(89 * draw()))) for row in zip(*columns, strict=True))
    y = tuple(2000 - each for each in y) if falls else y
    return Data(dict(zip(names, map(tuple, columns), strict=True)), y)


def _moved(definition: Definition, place: int) -> Definition:
    """The definition with another value. A whole number stays whole, and a share below 1."""
    if definition.value is None:
        return definition

    def moved(value: Fraction) -> Fraction:
        return value + place % 3 + 1 if value.denominator == 1 else value * (97 - place % 11) / 101

    return replace(definition, value=Given(mapped(definition.value.value, moved), 0))


def holds_in_general(link: Link, step: str, like: Solution) -> bool:
    other = other_problem(like)
    try:
        value = link.value(other, {name: other.value(name) for name in link.names})
        wanted = other.value(step)
    except (Unreadable, Impossible):
        return False
    # By size, as a student supplies the sign of a root from the slope.
    return everywhere(same, mapped(value, abs), mapped(wanted, abs))


def can_probe(node: Node) -> bool:
    """Whether having a value at all could tell how a name compares with something else.

    √(b1 − 0.6) would tell a student, for nothing, whether the slope is over 0.6.
    """

    def is_named(part: Node) -> bool:
        return any(isinstance(each, tree.Name | tree.Total) for each in tree.walk(part))

    def compares(part: Node) -> bool:
        return any(
            isinstance(each, tree.Sum | tree.Grid) and is_named(each) for each in tree.walk(part)
        )

    for part in tree.walk(node):
        match part:
            case tree.Root(operand) if compares(operand):
                return True
            case tree.Power(base, exponent) if is_named(exponent) or (
                exponent != tree.TWO and compares(base)
            ):
                return True
            case tree.Product(factors) if any(under and compares(f) for under, f in factors):
                return True
    return False
