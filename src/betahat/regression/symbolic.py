"""The table's formulas in SymPy, where a root stays a root."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any

import sympy

from betahat.notation import tree
from betahat.notation.errors import Undefined
from betahat.notation.evaluate import Evaluator
from betahat.notation.values import ROOT_FIGURES, Matrix, Value

Exact = Any  # A SymPy number or matrix; SymPy ships no types.


class Symbolic(Evaluator):
    def __init__(self, known: Mapping[str, Exact]) -> None:
        self.known = known

    def number(self, node: tree.Number) -> Exact:
        return to_sympy(node.value)

    def name(self, name: str) -> Exact:
        return self.known[name]

    def grid(self, rows: list[list[Exact]]) -> Exact:
        return sympy.ImmutableMatrix(rows)

    def multiply(self, left: Exact, right: Exact) -> Exact:
        value = left * right
        return value[0] if getattr(value, "shape", None) == (1, 1) else value

    def divide(self, top: Exact, bottom: Exact) -> Exact:
        if bottom == 0:
            raise Undefined("it would divide by zero")
        return top / bottom

    def power(self, base: Exact, exponent: Exact) -> Exact:
        if isinstance(base, sympy.MatrixBase):
            matrix = from_sympy(base)
            assert isinstance(matrix, Matrix) and exponent == -1
            return to_sympy(matrix.inverse())
        if not exponent.is_Integer and base.is_negative:
            raise Undefined("it would need the root of a negative number")
        return base**exponent


def multiplied_out(node: tree.Node) -> list[tuple[Fraction, dict[str, int]]]:
    """A polynomial's terms: each coefficient, with the power of each name."""
    names = tree.names(node)
    _, *symbols = sympy.ring(names, sympy.QQ)
    polynomial = _InRing(dict(zip(names, symbols, strict=True)))(node)
    return [
        (Fraction(c.numerator, c.denominator), dict(zip(names, p, strict=True)))
        for p, c in polynomial.terms()
    ]


class _InRing(Symbolic):
    def power(self, base: Exact, exponent: Exact) -> Exact:
        return base ** int(exponent)


def to_sympy(value: Value, approximate: bool = False) -> Exact:
    if isinstance(value, Matrix):
        return sympy.ImmutableMatrix([[to_sympy(entry) for entry in row] for row in value.rows])
    number = sympy.Rational(value.numerator, value.denominator)
    return sympy.Float(number, ROOT_FIGURES) if approximate else number


def from_sympy(value: Exact) -> Value:
    if isinstance(value, sympy.MatrixBase):
        return Matrix.of(map(_fraction, row) for row in value.tolist())
    return _fraction(value)


def _fraction(value: Exact) -> Fraction:
    if value.is_Rational:
        return Fraction(value.p, value.q)
    return Fraction(str(value.evalf(ROOT_FIGURES)))


def exact_text(value: Exact) -> str:
    """`7/10` or `sqrt(10)/10`. What rests on a critical value has no closed form: 20 figures."""
    if isinstance(value, sympy.MatrixBase):
        return str(list(value) if value.cols == 1 else value.tolist())
    return str(value.evalf(20) if value.has(sympy.Float) else value)
