"""One typed value, beside everything that it could honestly be."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from betahat.notation.render import show
from betahat.notation.rounding import Precision, same
from betahat.notation.values import Value, entries, everywhere
from betahat.regression.follow import FollowThrough, Trace, is_possible
from betahat.regression.quantities import QUANTITIES
from betahat.regression.quantity import Quantity
from betahat.regression.worked import Pen


@dataclass(frozen=True)
class Case:
    """`places` is where a bare number's typed digits end. `row` picks one cell of a table."""

    pen: Pen
    follow: FollowThrough
    step: str
    value: Value
    places: int | None = None
    row: int | None = None

    @cached_property
    def quantity(self) -> Quantity:
        return QUANTITIES[self.step]

    @property
    def precision(self) -> Precision:
        return self.pen.precision

    @property
    def exact(self) -> Trace:
        return self.follow.exact(self.step)

    @cached_property
    def worked(self) -> list[Trace]:
        return self.follow.worked(self.step)

    @cached_property
    def sound(self) -> list[Trace]:
        """The exact value, then every possible value that follows from the student's own."""
        return [self.exact, *(t for t in self.worked if is_possible(self.step, t.value))]

    def part(self, value: Value) -> Value:
        return value if self.row is None else entries(value)[self.row]

    def entry_fits(self, written: Fraction, value: Fraction) -> bool:
        return same(written, value) if self.quantity.exact else self.precision.fits(written, value)

    def fits(self, value: Value) -> bool:
        return everywhere(self.entry_fits, self.value, self.part(value))

    def shown(self, value: Value) -> str:
        return self.pen.value(self.step, value) if self.row is None else show(self.part(value))

    def own(self, trace: Trace) -> str:
        """An earlier answer, as in `x̄ = 6.17`."""
        symbol = self.pen.notation.symbol(trace.name)
        if len(entries(trace.value)) > 2:
            return symbol
        return f"{symbol} = {self.pen.value(trace.name, trace.value)}"
