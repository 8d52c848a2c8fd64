"""The variables that a student makes for themselves, such as `t = x − 2013` or `D = 1 for day`."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from itertools import takewhile

from betahat.marking.reading.dialect import Dialect
from betahat.marking.reading.links import readings
from betahat.marking.reading.runs import maths_of, runs
from betahat.marking.reading.tokens import Kind, Tokens, has, split
from betahat.notation import tree
from betahat.notation.errors import Unreadable
from betahat.notation.tree import Node, Number, Product, Sum
from betahat.regression.fit import Coding


def with_codings(dialect: Dialect, tokens: Tokens) -> Dialect:
    """The dialect, with each variable that a line defines."""
    for run in runs(tokens):
        sides = split(tokens[run.start : run.stop], Kind.EQUALS)
        if coding := coding_in(sides, dialect):
            dialect = replace(dialect, coded_x=(sides[0][0].word, coding))
        elif coding := _by_its_origin(sides, tokens[run.stop :], dialect):
            letter = sides[0][0].word if sides[0][0].kind is Kind.NAME else "x"
            dialect = replace(dialect, coded_x=(letter, coding))
        elif dialect.levels:
            dialect = _with_an_indicator(dialect, sides, tokens[run.stop :])
    for remark in (token for token in tokens if token.inside):
        dialect = with_codings(dialect, remark.inside)
    return dialect


def coding_in(sides: Sequence[Tokens], dialect: Dialect) -> Coding | None:
    """The coding of x that an equation gives a letter to, if it does."""
    match sides:
        case [[name], side] if len(name.word) == 1 and name.word not in "yŷ":
            if has(side, Kind.NAME) and not (dialect.is_coded or dialect.predictors):
                with suppress(Unreadable):
                    return _as_a_coding(readings(side, dialect)[0])
    return None


def _as_a_coding(node: Node) -> Coding | None:
    """The coding that x − a, (x − a)/b or b(x − a) is."""
    match node:
        case Sum(((False, tree.X), (True, Number(shift)))):
            return Coding(shift=shift)
        case Product(((False, shifted), (True, Number(scale)))) if scale:
            return _scaled(shifted, scale)
        case Product(((False, Number(factor)), (False, shifted))) if factor:
            return _scaled(shifted, 1 / factor)
    return None


def _scaled(shifted: Node, scale: Fraction) -> Coding | None:
    coding = _as_a_coding(shifted)
    return coding._replace(scale=coding.scale * scale) if coding else None


def _by_its_origin(sides: Sequence[Tokens], after: Tokens, dialect: Dialect) -> Coding | None:
    """The coding in `t = 1 for 2011` or `2011 = 1`, where x is a run of years."""
    years = dialect.years
    match sides:
        case [[name], [code]] if years and code.text in ("0", "1"):
            said = (name, *after[:3])
            for year in (each for each in years if any(t.text == str(each) for t in said)):
                step = years[1] - years[0]
                return Coding(shift=year - step * int(code.text), scale=step)
    return None


def usual_codings(years: Sequence[Fraction]) -> list[Coding]:
    """The ways that books code a run of years: about the middle, or from 1 or 0."""
    step, middle = years[1] - years[0], (years[0] + years[-1]) / 2
    centred = Coding(shift=middle, scale=step if len(years) % 2 else step / 2)
    from_the_start = (Coding(shift=years[0] - each * step, scale=step) for each in (1, 0))
    return [centred, centred._replace(scale=step), *from_the_start]


def _with_an_indicator(dialect: Dialect, sides: Sequence[Tokens], after: Tokens) -> Dialect:
    """The dialect with a dummy, if an equation sets one to 1 or 0 and its clause names a level."""
    match sides:
        case [[label], [value, *units]] if value.text in ("0", "1") and not maths_of(units):
            return _with_its_level(dialect, (label, *units, *after), is_one=value.text == "1")
    return dialect


def _with_its_level(dialect: Dialect, said: Tokens, is_one: bool) -> Dialect:
    """The dialect with the name that opens `said`, as 1 for the level named or for the other."""
    name = said[0].word
    if name in dialect.variables and name not in dialect.levels:
        # As in “at hours = 1 on the day shift”.
        return dialect
    in_its_clause = takewhile(lambda token: token.kind not in (Kind.NUMBER, Kind.PAUSE), said)
    level = next((token.word for token in in_its_clause if token.word in dialect.levels), None)
    if level is None:
        return dialect
    factor = dialect.levels[level]
    meant = [w for w, each in dialect.levels.items() if each == factor and (w == level) == is_one]
    if len(meant) > 1:
        return dialect
    # After `day = 1`, the equation has the factor's own name.
    name = factor.casefold() if name == level else name
    return replace(dialect, indicators={name: meant[0], **dialect.indicators})
