"""Running one formula on exact fractions."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import cache
from operator import add, mul, sub, truediv
from typing import Any

from betahat.notation import tree
from betahat.notation.errors import Undefined
from betahat.notation.evaluate import Calculator
from betahat.notation.values import POINT, Polynomial, Value
from betahat.regression.data import Data
from betahat.regression.language import expression
from betahat.regression.quantity import Formula, Lookup, Method, Tally

Moments = Callable[[int, int], Fraction]


class DataCalculator(Calculator):
    """Opens each Σ by linearity, so that its cost does not grow with the data."""

    def __init__(self, known: Mapping[str, Value | Polynomial], moment: Moments) -> None:
        super().__init__(known)
        self._moment = moment

    def total(self, body: tree.Node) -> Fraction:
        terms = Polynomial.of(self(body)).terms
        return sum((c * self._moment(*powers) for powers, c in terms.items()), Fraction(0))


@cache
def inputs(method: Method) -> tuple[str, ...]:
    match method:
        case Formula(text):
            return tuple(name for name in tree.names(expression(text)) if name not in POINT)
        case Lookup():
            return method.inputs
        case Tally():
            return ()


@cache
def needs_points(method: Method) -> bool:
    if isinstance(method, Formula):
        return any(isinstance(part, tree.Total) for part in tree.walk(expression(method.text)))
    return isinstance(method, Tally)


Compiled = Callable[[Mapping[str, Any], Data | None], Any]


@cache
def _compiled(text: str) -> Compiled:
    return _compile(expression(text))


def _compile(node: tree.Node) -> Compiled:
    """Plain arithmetic as closures, as follow-through runs one formula hundreds of times."""
    match node:
        case tree.Name(name):
            return lambda known, data: known[name]
        case tree.Number(value):
            return lambda known, data: value
        case tree.Power(base, tree.TWO):
            inner = _compile(base)
            return lambda known, data: inner(known, data) ** 2
        case tree.Sum(parts) | tree.Product(parts):
            plain, flagged = (add, sub) if isinstance(node, tree.Sum) else (mul, truediv)
            (_, first), *rest = ((flagged if flag else plain, _compile(p)) for flag, p in parts)

            def folded(known: Mapping[str, Any], data: Data | None) -> Any:
                value = first(known, data)
                for operation, part in rest:
                    value = operation(value, part(known, data))
                return value

            return folded
    return lambda known, data: DataCalculator(known, data.moment if data else _no_points)(node)


def _no_points(x_power: int, y_power: int) -> Fraction:
    raise Undefined("That sum needs the points, and this problem does not list them.")


def run(method: Method, known: Mapping[str, Value], data: Data | None) -> Value:
    """Raises Unreadable where the formula has no value."""
    match method:
        case Formula(text):
            try:
                value: Value = _compiled(text)(known, data)
            except ZeroDivisionError:
                raise Undefined("That divides by zero.") from None
            return value
        case Lookup():
            return method.compute(*(known[name] for name in method.inputs))
        case Tally():
            assert data is not None
            return method.compute(data)
