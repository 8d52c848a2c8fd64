"""Reading tables in a script. A cell is named by its row's label and its column's heading."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from itertools import chain, dropwhile, repeat
from typing import NamedTuple

from betahat.marking.reading.dialect import Dialect
from betahat.marking.reading.ideas import ideas
from betahat.marking.reading.links import readings, values_of
from betahat.marking.reading.mentions import Mention, is_a_number
from betahat.marking.reading.tokens import (
    SPACERS,
    Kind,
    Token,
    Tokens,
    has,
    split,
    text_of,
    unplaced,
)
from betahat.notation import tree
from betahat.notation.errors import Unreadable
from betahat.notation.render import as_node

_OF_A_POINT = {"x", "y", "x_bar", "y_bar", "y_hat", "residual"}
_MAX_COLUMNS = 20
_SIGMA = Token(Kind.NAME, "Σ")
_OF_AN_ANOVA = (Token(Kind.NAME, "df"), Token(Kind.NAME, "SS"))
_OPEN = Token(Kind.OPEN, "(")
_CLOSE = Token(Kind.CLOSE, ")")


class Table(NamedTuple):
    """A table as far as it has been read.

    `points` counts the rows that are each about one data point. `first` is the column of a
    row's first number, once a row has shown it.
    """

    headings: Sequence[Tokens] = ()
    points: int = 0
    first: int | None = None


def headed_by(tokens: Tokens) -> Table | None:
    """The table that this line would start."""
    cells = split(tokens, *SPACERS)
    if len(cells) == 1 and not has(tokens[1:] if tokens[3:] else tokens, Kind.WORD):
        cells = []
        for token in tokens:
            if token.is_spaced or not cells:
                cells.append([])
            cells[-1].append(token)
    is_a_heading = has(tokens, Kind.NAME, Kind.WORD) and not any(map(is_a_number, cells))
    return Table(cells) if is_a_heading and 1 < len(cells) <= _MAX_COLUMNS else None


def row(
    tokens: Tokens, found: list[Mention], table: Table, dialect: Dialect
) -> tuple[list[Mention], Table] | None:
    """Read a line as a row: its mentions, and the table after it. None if it is no row."""
    cells = _cells(tokens, found, table)
    if not cells:
        return None
    label = _label_before(cells[0], tokens)
    said = ideas(label, dialect)
    is_totals = _is_of_totals(label, table, dialect)
    if _has_one_for_each_point(found, dialect) and not (is_totals or table.headings):
        return _along_the_data(found, label, dialect), Table()
    if not said & {"sum", "total", "mean"} and (x := _x_of_its_point(cells, dialect)) is not None:
        at_its_x = [replace(cell, x=as_node(x, 30), is_data=True) for cell in cells]
        return at_its_x, table._replace(points=table.points + 1)
    headings, is_sure, first = _lined_up(tokens, cells, table, bool(label))
    is_sure = is_sure or (bool(said) and _fills_an_anova_row(tokens, headings, dialect))
    is_known = is_sure and (bool(said) or is_totals)
    placed = {}
    for cell, heading in zip(cells, chain(headings, repeat(())), strict=False):
        named = Mention(cell.sides, (*label, *heading), is_tentative=True, is_a_cell=True)
        if is_known and heading:
            total = _total(heading, cell, dialect) if is_totals else None
            named = total or replace(named, is_tentative=False)
        placed[cell.span] = named
    context = (*label, *chain.from_iterable(table.headings))
    return _with_cells(found, placed, context), Table(table.headings, 0, first)


def _along_the_data(found: list[Mention], label: Tokens, dialect: Dialect) -> list[Mention]:
    """A row with a cell for each data point, and perhaps their total."""
    size = _point_count(dialect)
    points = [replace(cell, is_data=True) for cell in found[:size]]
    return [*points, *(_total(label, each, dialect) or each for each in found[size:])]


def _label_before(cell: Mention, tokens: Tokens) -> Tokens:
    return [token for token in tokens if token.end <= cell.span[0] and token.kind not in SPACERS]


def _with_cells(
    found: list[Mention], cells: dict[tuple[int, int], Mention], context: Tokens
) -> list[Mention]:
    """Each mention as the cell at its span. One that is no cell becomes tentative."""
    return [
        cells.get(mention.span) or replace(mention, context=context, is_tentative=True)
        for mention in found
    ]


def _is_of_totals(label: Tokens, table: Table, dialect: Dialect) -> bool:
    """Whether a row is labelled as totals, or has no label and follows the last data point."""
    if label:
        return bool(ideas(label, dialect) & {"sum", "total"})
    return table.points == _point_count(dialect) > 0


def _point_count(dialect: Dialect) -> int:
    return dialect.data.n if dialect.data else 0


def _cells(tokens: Tokens, found: list[Mention], table: Table) -> list[Mention]:
    """A row's numbers, or none if the line is no row."""
    cells = [mention for mention in found if mention.is_bare]
    is_ruled = has(tokens, *SPACERS)
    has_words = [has(cell.lead, Kind.WORD, Kind.NAME, Kind.REMARK) for cell in cells]
    if is_ruled and cells[2:] and has_words[1] and cells[0].sides[0][0] is tokens[0]:
        # A row's own number may come before its label.
        del cells[0], has_words[0]
    is_a_comparison = len(cells) == 2 and cells[1].is_compared
    is_a_row = not (any(has_words[1:]) or is_a_comparison) or (is_ruled and table.headings)
    fewest = 3 if has(tokens, Kind.EQUALS) else 2
    return cells if is_a_row and len(cells) >= fewest else []


def _x_of_its_point(cells: list[Mention], dialect: Dialect) -> Fraction | None:
    """The x of the data point that a row's first cells copy out, if they do."""
    if data := dialect.data_to_copy:
        written = {value for each in cells[:4] for value in values_of(each.sides[0], dialect)}
        for point in zip(*data.predictors.values(), data.y, strict=True):
            if written.issuperset(point):
                return Fraction(point[0])
    return None


def _has_one_for_each_point(found: list[Mention], dialect: Dialect) -> bool:
    """Whether there are as many values as points, or one more for a total."""
    size = _point_count(dialect)
    return size > 2 and len(found) in (size, size + 1)


def _places_between_rules(cells: list[Mention], ruled: Sequence[Tokens]) -> list[int]:
    return [i for cell in cells for i, each in enumerate(ruled) if cell.sides[0][0] in each]


def _lined_up(
    tokens: Tokens, cells: list[Mention], table: Table, has_a_label: bool
) -> tuple[Sequence[Tokens], bool, int | None]:
    """The heading of each cell, whether that is certain, and the column of the first."""
    ruled = split(tokens, Kind.CELL)
    headings, first = table.headings, table.first
    places = _places_between_rules(cells, ruled)
    named = [heading for heading in headings if heading]
    if len(cells) >= len(named):
        return (named, True, 0) if len(cells) == len(named) else ([], False, None)
    if len(set(places)) == len(cells):
        # Empty cells at the start of a line are lost, so the rows are lined up by their numbers.
        if first is None or len(ruled) == len(headings):
            first = places[0] - max(len(ruled) - len(headings), 0)
        columns = [first + place - places[0] for place in places]
        if first >= 0 and columns[-1] < len(headings):
            return [headings[column] for column in columns], True, first
    # A column of labels, or of the points' numbers, may have a heading too.
    is_full = len(cells) == len(named) - 1 and not (has_a_label and table.first == 0)
    return named[1:] if is_full or has_a_label else named, False, None


def _fills_an_anova_row(tokens: Tokens, headings: Sequence[Tokens], dialect: Dialect) -> bool:
    """Whether it is only a label and numbers, under df and SS, so that any gap is at the end."""
    first_two = ideas([token for heading in headings[:2] for token in heading], dialect)
    from_its_first = [*dropwhile(lambda token: token.kind is not Kind.NUMBER, tokens)]
    is_unbroken = all(token.kind in (Kind.NUMBER, Kind.GAP) for token in from_its_first)
    return is_unbroken and first_two == ideas(_OF_AN_ANOVA, dialect)


def _total(heading: Tokens, cell: Mention, dialect: Dialect) -> Mention | None:
    """The cell as the Σ of its heading, if that is something that each point has."""
    with suppress(Unreadable):
        summand = split(heading, Kind.EQUALS, Kind.STOP)[-1] or heading[:-1]
        if text_of(summand[-3:]).lower() in ("(x)", "(y)") and summand[-3].is_spaced:
            # In “Time (y)” the bracket says which variable it is, and is no factor.
            summand = summand[-2:-1]
        names = set(tree.names(readings(summand, dialect)[0]))
        if names and names <= _OF_A_POINT:
            return Mention(
                ((_SIGMA, _OPEN, *unplaced(summand), _CLOSE), cell.sides[-1]), is_a_cell=True
            )
    return None
