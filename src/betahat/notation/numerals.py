"""Digits to exact numbers, for typed answers and files alike."""

import re
from fractions import Fraction

from betahat.notation.errors import Unreadable
from betahat.notation.rounding import of_units
from betahat.notation.tree import Number

MAX_DIGITS = 100
MAX_EXPONENT = 100
# Software prints p-values as small as this power of ten.
MIN_EXPONENT = -324
# Each word's place is its value.
COUNTS = (
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen"),
    *("nineteen", "twenty"),
)
ORDINALS = (
    *("first", "second", "third", "fourth", "fifth", "sixth"),
    *("seventh", "eighth", "ninth", "tenth", "eleventh", "twelfth"),
)
SCALES = {"hundred": 100, "thousand": 1000, "million": 10**6, "billion": 10**9}
ROMAN = ("i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x", "xi", "xii")

_NUMERAL = re.compile(r"([0-9.,'’ \u00a0\u202f\u2009]+?)(?:[eE]([-+−]?[0-9]+))?(…|\.\.\.)?")
_USUAL = re.compile(r"([0-9]{1,20})(?:\.([0-9]{1,20}))?")
_GROUPED = re.compile(r"[1-9]\d{0,2}(?:([.,' ])(?:\d{2,3}\1)*\d{3})")
_GROUP_MARKS = str.maketrans("’\u00a0\u202f\u2009", "'   ")
_AMBIGUOUS = re.compile(r"[1-9]\d{0,2},\d{3}")


def has_ambiguous_comma(text: str) -> bool:
    """Whether the comma may be a decimal mark or a thousands mark, as in 41,355."""
    return _AMBIGUOUS.fullmatch(text) is not None


def read_numeral(text: str, decimal_mark: str | None = None) -> Number:
    """Read unsigned digits. A lone mark is decimal unless `decimal_mark` names the other one."""
    if decimal_mark != "," and (usual := _USUAL.fullmatch(text)):
        whole, decimals = usual.groups("")
        return Number(Fraction(int(whole + decimals), 10 ** len(decimals)), len(decimals))
    match = _NUMERAL.fullmatch(text)
    if not match or not any(map(str.isdigit, match[1])):
        raise Unreadable(f"{text} is not a number.")
    digits = match[1].translate(_GROUP_MARKS)
    exponent = (match[2] or "0").replace("−", "-")
    is_in_range = len(exponent) <= 5 and MIN_EXPONENT <= int(exponent) <= MAX_EXPONENT
    if len(digits) > MAX_DIGITS or not is_in_range:
        raise Unreadable(f"A number may have {MAX_DIGITS} digits and a power of ten up to that.")
    marks = [character for character in digits if character in ".,"]
    if decimal_mark is None and marks and marks.count(marks[-1]) == 1:
        decimal_mark = marks[-1]
    whole, _, decimals = digits.partition(decimal_mark or "|")
    if _GROUPED.fullmatch(whole):
        whole = "".join(filter(str.isdigit, whole))
    if not (whole + decimals).isdigit():
        raise Unreadable(f"{text} is not a number. Check its points and commas.")
    places = len(decimals) - int(exponent)
    return Number(of_units(int(whole + decimals), places), places, trails_off=bool(match[3]))


def in_digits(text: str) -> str:
    """The digits for a count in words, such as “five”. Any other text is unchanged."""
    word = text.strip().lower()
    return str(COUNTS.index(word)) if word in COUNTS else text
