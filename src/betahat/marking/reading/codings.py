"""The variables that a student makes for themselves, such as `t = x − 2013` or `D = 1 for day`."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from itertools import takewhile

from betahat.marking.reading.comparisons import DENIALS
from betahat.marking.reading.dialect import Dialect
from betahat.marking.reading.links import readings
from betahat.marking.reading.mood import SECOND_THOUGHTS
from betahat.marking.reading.runs import maths_of, runs
from betahat.marking.reading.tokens import Kind, Token, Tokens, after_the_last, has, split, words
from betahat.notation import tree
from betahat.notation.errors import Unreadable
from betahat.notation.tree import Node, Number, Product, Sum
from betahat.regression.fit import Coding

_FOR = words("for if when means on in")
_TAKING_BACK = SECOND_THOUGHTS | words("actually instead")


def with_codings(dialect: Dialect, tokens: Tokens) -> Dialect:
    """The dialect, with each variable that a line defines."""
    if not _TAKING_BACK.isdisjoint(token.word for token in tokens):
        afresh = _with_those_defined(replace(dialect, indicators={}), tokens)
        return replace(afresh, indicators={**dialect.indicators, **afresh.indicators})
    return _with_those_defined(dialect, tokens)


def _with_those_defined(dialect: Dialect, tokens: Tokens) -> Dialect:
    """A dummy keeps its first meaning, as a later `D = 0` only puts in a value."""
    for run in runs(tokens):
        sides = split(tokens[run.start : run.stop], Kind.EQUALS)
        if coding := coding_in(sides, dialect):
            dialect = replace(dialect, coded_x=(sides[0][0].word, coding))
        elif coding := _by_its_origin(sides, tokens[run.stop :], dialect):
            letter = sides[0][0].word if sides[0][0].kind is Kind.NAME else "x"
            dialect = replace(dialect, coded_x=(letter, coding))
        elif dialect.levels:
            dialect = _with_an_indicator(dialect, tokens[: run.start], sides, tokens[run.stop :])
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


def _with_an_indicator(
    dialect: Dialect, before: Tokens, sides: Sequence[Tokens], after: Tokens
) -> Dialect:
    """The dialect with a dummy, if an equation sets one to 1 or 0 and its clause names a level."""
    match sides:
        case [[label], [value, *units]] if value.text in ("0", "1") and not maths_of(units):
            # As in “at hours = 1 on the day shift”.
            is_another_variable = label.word in dialect.variables.keys() - dialect.levels
            clause = _naming_a_level(dialect, (*before, label), (*units, *after))
            if clause and not is_another_variable:
                return _with_its_level(dialect, label.word, clause, is_one=value.text == "1")
    return dialect


def _naming_a_level(dialect: Dialect, before: Tokens, after: Tokens) -> list[str]:
    """The words that say which level a value is for. They may come before it, or after."""
    leading = [each.word for each in after_the_last(before, _ends_a_clause)]
    following = [each.word for each in takewhile(lambda each: not _ends_a_clause(each), after)]
    is_linked = not _FOR.isdisjoint(following[:1])
    clauses = (following, leading) if is_linked else (leading, following)
    return next((each for each in clauses if dialect.levels.keys() & each), [])


def _ends_a_clause(token: Token) -> bool:
    is_a_break = token.kind in (Kind.NUMBER, Kind.PAUSE, Kind.STOP) and token.text != ":"
    return is_a_break or token.word in ("and", "or")


def _with_its_level(dialect: Dialect, name: str, clause: list[str], is_one: bool) -> Dialect:
    """The dialect with a dummy that is 1 for the level in the clause, or else for the other."""
    named = dialect.levels.keys() & clause
    # Beside another level, “a” is only the article.
    level, *more = named - {"a"} or named
    factor = dialect.levels[level]
    others = [each for each, its in dialect.levels.items() if its == factor and each != level]
    meant = [level] if is_one == DENIALS.isdisjoint(clause) else others
    if more or len(meant) > 1:
        return dialect
    # After `day = 1`, the equation has the factor's own name.
    name = factor.casefold() if name == level else name
    return replace(dialect, indicators={name: meant[0], **dialect.indicators})
