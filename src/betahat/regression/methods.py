"""Running one formula on exact fractions."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import cache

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


def _no_points(x_power: int, y_power: int) -> Fraction:
    raise Undefined("That sum needs the points, and this problem does not list them.")


def run(method: Method, known: Mapping[str, Value], data: Data | None) -> Value:
    """Raises Unreadable where the formula has no value."""
    match method:
        case Formula(text):
            value: Value = DataCalculator(known, data.moment if data else _no_points)(
                expression(text)
            )
            return value
        case Lookup():
            return method.compute(*(known[name] for name in method.inputs))
        case Tally():
            assert data is not None
            return method.compute(data)
