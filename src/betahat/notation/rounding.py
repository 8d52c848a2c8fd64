"""Exact rounding, and when a written number stands for a value."""

from dataclasses import dataclass
from fractions import Fraction
from math import floor, trunc

# Irrational roots are held to 80 figures; two routes to one root agree far beyond this.
_INDISTINGUISHABLE = 10**40


def unit(places: int) -> Fraction:
    return Fraction(1, 10**places) if places >= 0 else Fraction(10**-places)


def magnitude(value: Fraction) -> int:
    """The power of ten of the leading digit; 0 for zero."""
    if not value:
        return 0
    power = floor((value.numerator.bit_length() - value.denominator.bit_length() - 1) * 0.30103) - 1
    while unit(-power - 1) <= abs(value):
        power += 1
    return power


def places_of(value: Fraction) -> int | None:
    """Where the last non-zero digit stands (−2 for 1300), or None if the digits never end."""
    if value.denominator == 1:
        digits = str(value.numerator)
        return len(digits.rstrip("0")) - len(digits) if value else 0
    twos = (value.denominator & -value.denominator).bit_length() - 1
    rest, fives = value.denominator >> twos, 0
    while rest % 5 == 0:
        rest, fives = rest // 5, fives + 1
    return max(twos, fives) if rest == 1 else None


def rounded(value: Fraction, places: int) -> Fraction:
    """Halves go away from zero, as at school."""
    size = floor(abs(value) / unit(places) + Fraction(1, 2)) * unit(places)
    return size if value >= 0 else -size


def to_figures(value: Fraction, figures: int) -> Fraction:
    return rounded(value, figures - 1 - magnitude(value))


def cut(value: Fraction, places: int) -> Fraction:
    return trunc(value / unit(places)) * unit(places)


def same(a: Fraction, b: Fraction) -> bool:
    left, right = a.numerator * b.denominator, b.numerator * a.denominator
    return abs(left - right) * _INDISTINGUISHABLE <= abs(right)


def is_rounding(written: Fraction, value: Fraction, places: int) -> bool:
    """Whether `written`, which ends by `places`, is the value rounded there, ties either way."""
    return 2 * abs(written - value) <= unit(places)


def is_shortening(written: Fraction, value: Fraction, places: int) -> bool:
    """Whether `written` is the value rounded or cut off at `places`."""
    return is_rounding(written, value, places) or written == cut(value, places)


@dataclass(frozen=True)
class Precision:
    digits: int = 3
    counts_decimals: bool = False

    def __str__(self) -> str:
        kind = "decimal place" if self.counts_decimals else "significant figure"
        return f"{self.digits} {kind}{'' if self.digits == 1 else 's'}"

    def places(self, value: Fraction) -> int:
        return self.digits if self.counts_decimals else self.digits - 1 - magnitude(value)

    def round(self, value: Fraction) -> Fraction:
        return rounded(value, self.places(value))

    def fits(self, written: Fraction, value: Fraction) -> bool:
        """Equal, or rounded to this precision or finer, or cut off finer than it."""
        if same(written, value):
            return True
        places = places_of(written)
        if places is None or not (value or self.counts_decimals):
            return False
        asked = self.places(value)
        if not written:
            places = asked
        return is_rounding(written, value, max(places, asked)) or written == cut(
            value, max(places, asked + 1)
        )

    def agrees(self, written: Fraction, value: Fraction) -> bool:
        """Whether `written`, once rounded to this precision, would fit."""
        return self.fits(self.round(written), value)
