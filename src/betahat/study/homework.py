"""A student's own data, typed or pasted, as a problem."""

import re

from betahat.bank.cells import Cell, read_column, split_list, split_pairs
from betahat.bank.document import Item
from betahat.bank.files import MAX_BYTES, lines_of, printable, refuse
from betahat.bank.load import read_ask
from betahat.bank.points import data_from_pairs, read_at
from betahat.bank.problem import Problem, Variable
from betahat.bank.spreadsheets import table_from_text
from betahat.bank.table import Columns, Table
from betahat.bank.write import with_source
from betahat.regression.data import Data, Setting

FILE = "your data"
_OPENING = re.compile(r"[(\[]\s*[-−+.\d]")
# A working may say for itself where it predicts: `ŷ(4) =` or `x = 4`.
_AT = re.compile(
    r"(?im)(?:^|\b(?:when|at|for) )(?:(?:ŷ|y.?hat|y)\(|x *= *)([-−]?[\d.]*\d)(?![\d.]|,? *[-−\d])"
)
_LABEL = re.compile(r"\s*([^\W\d][^:=\d]*?)\s*(?:[:=|]\s*|\s+)(?=[-−+\[({]*\s*[.\d])")


def homework(text: str, at: str = "", ask: str = "", working: str = "") -> Problem:
    """From two lists, pairs, or two spreadsheet columns. Raises BadFile."""
    if len(text) > MAX_BYTES:
        raise refuse(FILE, 1, "that is over the limit of 10 MB.")
    table = _table(printable("\n".join(lines_of(text))))
    if table.data.n < 2:
        raise refuse(FILE, 1, "a line needs at least two points. Add more.")
    named = _AT.search(working)
    at = at.strip() or (named[1] if named else "")
    at_x, at_y = read_at(Item(FILE, 1, "text", at), table.data, None) if at else (None, None)
    steps = read_ask(Item(FILE, 1, "text", ask))
    x, y = Variable(*table.data.predictors), Variable(table.y_name)
    setting = Setting(table.data, {}, at_x, at_y, steps)
    problem = Problem(file=FILE, title="My homework", setting=setting, x=x, y=y)
    problem.solve()
    return with_source(problem)


def _table(text: str) -> Table:
    lines = [Cell(line, number) for number, line in enumerate(text.split("\n"), 1) if line.strip()]
    if not lines:
        raise refuse(FILE, 1, "there is nothing here yet. Type or paste your x and y values.")
    if len(lines) == 1 and (second := re.search(r"[,;]?\s+(?=[yY]\s*[:=])", text)):
        lines = [Cell(text[: second.start()], 1), Cell(text[second.end() :], 1)]
    if _is_two_lists(lines):
        return _two_lists(lines)
    if first_pair := _OPENING.search(text):
        pairs = split_pairs(text[first_pair.start() :], FILE, 1)
        if re.search(r"\d", text[: first_pair.start()]):
            raise refuse(FILE, 1, "there is a number before the first pair. Write each as (x, y).")
        return Table(data_from_pairs(pairs, Item(FILE, 1, "text")), "y")
    return table_from_text(text, FILE, Columns())


def _unlabelled(line: Cell) -> tuple[str, list[Cell]]:
    label = _LABEL.match(line.text)
    values = line.text[label.end() if label else 0 :]
    return label[1] if label else "", split_list(values, FILE, line.line)


def _is_two_lists(lines: list[Cell]) -> bool:
    """Two rows of two numbers are two points, unless they are labelled."""
    if len(lines) != 2 or any(len(_OPENING.findall(line.text)) > 1 for line in lines):
        return False
    return any(label or len(cells) > 2 for label, cells in map(_unlabelled, lines))


def _two_lists(lines: list[Cell]) -> Table:
    rows = [_unlabelled(line) for line in lines]
    if [label.casefold() for label, _ in rows] == ["y", "x"]:
        rows.reverse()
    (x_name, x_cells), (y_name, y_cells) = rows
    x, y = read_column(x_cells, FILE, "x"), read_column(y_cells, FILE, "y")
    if len(x) != len(y):
        message = f"x has {len(x)} values but y has {len(y)}. Give one of each for every point."
        raise refuse(FILE, lines[1].line, message)
    return Table(Data({x_name or "x": x}, y), y_name or "y")
