"""Reading a fitted equation, such as `3 + 2 hours`, whatever its predictors are called."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple
from unicodedata import normalize

from betahat.marking.reading.dialect import Dialect
from betahat.marking.reading.tokens import Kind, Token, Tokens, at, depths, has, pieces_of, text_of
from betahat.notation import signs, tree
from betahat.notation.errors import Unreadable
from betahat.notation.tree import Grid, Node
from betahat.regression.fit import Coding, Term, Variable, columns_of

# `age`, `age^2` or `(age)**2`
_WORD_AND_POWER = re.compile(r"([^\W\d_][^\W_]*?)(?:\)? *(?:\^|\*\*) *\{?(\d)|(?![^\W_]))")
_NUMBERED_PREDICTOR = re.compile(r"\W*[xz]\W*_?\W*(\d{1,2})[\W_i]*")  # x2, x_{2i}


class Written(NamedTuple):
    """One term of an equation: its number, and the tokens after it."""

    size: Node
    names: Tokens


def equations(side: Tokens, dialect: Dialect, read: Callable[[Tokens], Node]) -> Iterator[Node]:
    """The readings of a side as a line in x, or as a fit's coefficients. `read` reads a number."""
    terms = _written_terms(side, bool(dialect.predictors), read)
    variables = [term for term in terms if has(term.names, Kind.NAME, Kind.REMARK)]
    variables = variables or [term for term in terms if term.names]
    constants = [term.size for term in terms if term not in variables]
    if not variables or constants[1:]:
        return
    is_a_line = constants and len(variables) == 1 and not _is_worked(variables[0].names)
    if is_a_line and dialect.has_a_line:
        yield tree.added((False, constants[0]), (False, tree.times(variables[0].size, tree.X)))
        return
    written = [_renamed(term, dialect) for term in _with_products_parted(variables)]
    for fit in dialect.models:
        if column := _coefficients(constants, written, fit):
            yield Grid(tuple((size,) for size in column))


def _with_products_parted(terms: list[Written]) -> Iterator[Written]:
    """The terms, with a run of letters such as xD as a product, if each letter has a term too."""
    letters = {text_of(term.names) for term in terms}
    for term in terms:
        text = text_of(term.names)
        if len(text) == 2 and {*text} <= letters:
            first, second = (Token(Kind.NAME, letter) for letter in text)
            term = term._replace(names=(first, Token(Kind.OPERATOR, "*"), second))
        yield term


def _renamed(term: Written, dialect: Dialect) -> Written:
    """The term with its level in the place of any dummy that the student has defined."""
    names = [
        each._replace(text=dialect.indicators.get(each.word, each.text)) for each in term.names
    ]
    return term._replace(names=names)


def _coefficients(
    constants: list[Node], variables: list[Written], fit: Sequence[Term]
) -> list[Node]:
    """The intercept and slopes, with 0 for any left out. Empty if the terms are not this fit's."""
    places = _places([term.names for term in variables], fit)
    if not places or len(constants) + len(variables) < 2:
        return []
    sizes = dict(zip(places, (term.size for term in variables), strict=True))
    intercept = constants[0] if constants else tree.ZERO
    return [intercept, *(sizes.get(index, tree.ZERO) for index in range(len(fit)))]


def _is_worked(names: Tokens) -> bool:
    """Whether a term's names have arithmetic in them, as x² and x·z have."""
    return has(names[1:], Kind.OPERATOR) or "²" in text_of(names)


def _split_at_signs(side: Tokens) -> Iterator[Tokens]:
    start = 0
    for index, depth in enumerate(depths(side)):
        if side[index].is_a_sign and not depth and at(side, index - 1).kind is not Kind.OPERATOR:
            if index:
                yield side[start:index]
            start = index
    yield side[start:]


def _written_terms(
    side: Tokens, has_several: bool, read: Callable[[Tokens], Node]
) -> list[Written]:
    """The terms of a sum. Empty unless each is a number and then names."""
    found = []
    for term in _split_at_signs(side):
        if not has(term[:3], Kind.NUMBER) and has_several:
            start = 1 if at(term, 0).is_a_sign else 0
            term = [*term[:start], Token(Kind.NUMBER, "1"), *term[start:]]
        end = _end_of_number(term)
        rest = list(term[end:])
        if at(rest, 0).text in signs.TIMES:
            del rest[0]
        names = [each for each in rest if each.kind is not Kind.UNIT] or rest
        if has(term[:end], Kind.NAME) or has(names[:2], Kind.NUMBER):
            return []
        with suppress(Unreadable):
            found.append(Written(read(term[:end]), rest if has_several else names))
    return found


def _end_of_number(term: Tokens) -> int:
    """The index after a term's first number, and after any bracket round it."""
    index = next((i for i, token in enumerate(term) if token.kind is Kind.NUMBER), len(term))
    is_bracketed = has(term[:index], Kind.OPEN) and at(term, index + 1).kind is Kind.CLOSE
    return index + 2 if is_bracketed else index + 1


def _places(written: Sequence[Tokens], fit: Sequence[Term]) -> list[int]:
    """Each written term's index in the fit. Unknown names go in order, if no term is left out."""
    known = [_place(names, fit) for names in written]
    free = [index for index in range(len(fit)) if index not in known]
    strangers = [names for names, place in zip(written, known, strict=True) if place is None]
    if len(known) - len(strangers) + len(free) != len(fit):
        return []
    if not strangers:
        return [place for place in known if place is not None]
    if len(strangers) != len(free) or _names_a_baseline(strangers, fit):
        return []
    if any(map(_is_worked, strangers)):
        named = _in_the_fits_names(written, strangers, [fit[index] for index in free])
        return [] if named == written else _places(named, fit)
    return [free.pop(0) if place is None else place for place in known]


def _names_a_baseline(written: Sequence[Tokens], fit: Sequence[Term]) -> bool:
    indicators = (each.indicator for term in fit for each in term.variables if each.indicator)
    baselines = {each.baseline.casefold() for each in indicators}
    return any(each.word in baselines for names in written for each in names)


def _in_the_fits_names(
    written: Sequence[Tokens], strangers: Sequence[Tokens], free: Sequence[Term]
) -> Sequence[Tokens]:
    """The terms with each lone unknown letter as the next free variable, in products too."""
    letters = [names[0].text for names in strangers if len(names) == 1 and not _is_worked(names)]
    alone = (term.variables[0] for term in free if len(term.variables) == 1)
    plain = (_words_for(each, False)[0] for each in alone if each.coding == Coding())
    called = dict(zip(letters, plain, strict=False))
    return [
        [each._replace(text=called.get(each.text, each.text)) for each in names]
        for names in written
    ]


def _place(names: Tokens, fit: Sequence[Term]) -> int | None:
    """The index of the fit's term that these names stand for."""
    text = normalize("NFKC", text_of(names).casefold().replace("²", "^2").replace("³", "^3"))
    powers: Counter[str] = Counter()
    for word, power in _WORD_AND_POWER.findall(text):
        powers[word] += int(power or 1)
    fitting = _terms_among(powers, fit)
    if any(each.text in signs.TIMES for each in names[1:]) and len(powers) > 1:
        fitting = [index for index in fitting if fit[index].variables[1:]]
    if fitting:
        return max(fitting, key=lambda i: sum(1 + bool(v.coding.log) for v in fit[i].variables))
    numbered = _NUMBERED_PREDICTOR.fullmatch(text)
    return int(numbered[1]) - 1 if numbered and 0 < int(numbered[1]) <= len(fit) else None


def _terms_among(powers: Counter[str], fit: Sequence[Term]) -> list[int]:
    """The index of each term whose variables are all among these words, at these powers."""
    is_one_column = len(columns_of(fit)) == 1
    is_logged = not {"ln", "log", "log10"}.isdisjoint(powers)

    def is_written(variable: Variable) -> bool:
        power = max(variable.coding.power, 1)
        is_named = any(powers[word] == power for word in _words_for(variable, is_one_column))
        return is_named and (is_logged or not variable.coding.log)

    return [index for index, term in enumerate(fit) if all(map(is_written, term.variables))]


def _words_for(variable: Variable, is_one_column: bool) -> list[str]:
    """The words that may stand for a variable, chiefly the last word of its name."""
    last_word = pieces_of(variable.name.casefold())[-1:]
    if variable.indicator:
        level = pieces_of(variable.indicator.level.casefold())
        # R runs a factor's name into its level.
        return [*level[-1:], "".join((*last_word, *level[:1]))]
    return [*last_word, "x"] if is_one_column else last_word
