"""Tiny data sets, on which a false line can be seen to fail."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from math import prod
from random import Random

from betahat.marking.proof.algebra import MOMENTS, NAMES, Poly, Ratio
from betahat.marking.proof.theory import Equation, Theory
from betahat.notation.render import show
from betahat.regression.data import Data
from betahat.regression.language import Notation

_TIDY = (((1, 2, 3), (4, 6, 14)), ((1, 2, 6), (2, 9, 10)), ((0, 1, 3, 4), (5, 1, 2, 0)))
_SEARCHED = 30


@dataclass(frozen=True)
class Sample:
    """`values` holds every variable of the algebra. A lone x or y is the last point's."""

    data: Data
    values: dict[str, Fraction]

    def of(self, ratio: Ratio) -> Fraction:
        """Raises ZeroDivisionError."""
        return self._of(ratio.top) / self._of(ratio.bottom)

    def _of(self, poly: Poly) -> Fraction:
        values = [self.values[name] for name in NAMES]
        return sum(
            (
                prod(
                    (v**p for v, p in zip(values, powers, strict=True) if p),
                    start=Fraction(c.numerator, c.denominator),
                )
                for powers, c in poly.items()
            ),
            Fraction(0),
        )


def sample(
    theory: Theory,
    x: tuple[int, ...],
    y: tuple[int, ...],
    solved: bool,
    guess: tuple[int, int] = (1, 2),
) -> Sample:
    """With `solved`, the coefficients meet the premises. Raises ZeroDivisionError."""
    data = Data({"x": tuple(map(Fraction, x))}, tuple(map(Fraction, y)))
    n = Fraction(data.n)
    values = {f"m{i}{j}": data.moment(i, j) for i, j in MOMENTS}
    values |= {"x": data.x[-1], "y": data.y[-1], "b0": Fraction(guess[0]), "b1": Fraction(guess[1])}
    values |= {"n": n, "x_bar": values["m10"] / n, "y_bar": values["m01"] / n}
    values |= {"named": Fraction(1), "closed": Fraction(1)}
    found = Sample(data, values)
    for name, solution in reversed(theory.solved) if solved else ():
        values[name] = found.of(solution)
    return found


def _candidates() -> Iterator[tuple[tuple[int, ...], tuple[int, ...], tuple[int, int]]]:
    yield from ((x, y, (1, 2)) for x, y in _TIDY)
    random = Random(0)
    for attempt in range(_SEARCHED):
        size = 3 + attempt % 5
        x, y = (tuple(random.sample(range(-9, 10), size)) for _ in "xy")
        yield x, y, (random.randint(-9, 9), random.randint(-9, 9))


def counterexample(equation: Equation, solved: bool, notation: Notation) -> str | None:
    left, right = equation.left, equation.right
    for x, y, guess in _candidates():
        try:
            found = sample(left.theory, x, y, solved, guess)
            a, b = found.of(left.value), found.of(right.value)
        except ZeroDivisionError:
            continue
        if not {"=": a == b, "≠": a != b, ">": a > b, "≥": a >= b}[equation.relation]:
            sides = f"the left side is {show(a)} and the right side is {show(b)}."
            return (
                f"{_setting(equation, found, notation)}{sides}"
                if _uses(equation, *NAMES)
                else sides.capitalize()
            )
    return None


def _uses(equation: Equation, *names: str) -> bool:
    return any(
        side.value.mentions(name) for name in names for side in (equation.left, equation.right)
    )


def _setting(equation: Equation, found: Sample, notation: Notation) -> str:
    x, y = (", ".join(map(show, column)) for column in (found.data.x, found.data.y))
    text = f"Try x = {x} and y = {y}"
    used = [
        f"{notation.symbol(p)} = {show(found.values[p])}"
        for p in ("b0", "b1")
        if _uses(equation, p)
    ]
    text += f", with {' and '.join(used)}" if used else ""
    return text + (", at the last point: " if _uses(equation, "x", "y") else ": ")
