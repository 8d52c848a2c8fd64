"""Data from a CSV, TSV or xlsx file, however it was saved."""

import csv
import io
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from betahat.bank.cells import MAX_POINTS, Cell, decimal_marks, is_number, read_column, tidy
from betahat.bank.document import suggest
from betahat.bank.files import Faults, decode, printable, quoted, read_bytes, refuse
from betahat.bank.table import Columns, Table
from betahat.regression.data import Column, Data

_MAX_ROWS = MAX_POINTS + 100
_MAX_UNPACKED = 200 * 1024 * 1024
_SAMPLE = 200
_MISSING = re.compile(r"#.*|n\.?/?a\.?|nan|null|none|missing|absent|[-–—?.]+", re.IGNORECASE)
_SUMMARY = re.compile(
    r"\b(totals?|summ?[ae]?|somme|gesamt|mean|average|avg|median|st(an)?d(ard)?\.? ?dev\w*|Σ)\b",
    re.IGNORECASE,
)
_IDENTIFIER = re.compile(r"(\w+[ _])?(id|no\.?|#)|index|row|obs(ervation)?", re.IGNORECASE)
# Under the headings of a Markdown table.
_RULE = re.compile(r":?-{3,}:?")
_YEAR = re.compile(r"(19|20)\d\d")
# Calamine gives an error, or a formula that was never calculated, as an empty cell.
_NO_VALUE = re.compile(rb'<c r="[A-Z]+(\d+)"[^>]*(?:t="e"|><f[^<]*</f>(?:<v ?/>|<v></v>)?</c>)')


@dataclass(frozen=True)
class Row:
    line: int
    cells: Sequence[str]

    def __getitem__(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


def read_table(path: Path, columns: Columns) -> Table:
    content = read_bytes(path)
    if path.suffix.lower() == ".xlsx":
        return _table(_sheet_rows(content, path), str(path), columns, delimiter=None)
    return table_from_text(decode(content, path), str(path), columns)


def table_from_text(text: str, file: str, columns: Columns) -> Table:
    from clevercsv import Detector

    text = text.replace("\r\n", "\n").replace("\r", "\n")
    sample = "\n".join(
        line for line in text[:20_000].split("\n")[:_SAMPLE] if re.search(r"\d", line)
    )
    # A comma may be part of a number; the other delimiters never are.
    present = [mark for mark in "\t;|" if sample.count(mark) > sample.count("\n") / 2] or [",", " "]
    dialect = Detector().detect(sample or text[:1000], delimiters=present)
    delimiter = (dialect.delimiter if dialect else None) or present[0]
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    rows: list[Row] = []
    try:
        for cells in reader:
            row = Row(reader.line_num, [tidy(cell) for cell in cells])
            is_rule = len(rows) == 1 and all(_RULE.fullmatch(cell) for cell in row.cells if cell)
            if any(row.cells) and not is_rule:
                rows.append(row)
            if len(rows) > _MAX_ROWS:
                break
    except csv.Error:
        raise refuse(file, reader.line_num, "a quote is not closed. Save the file again.") from None
    return _table(rows, file, columns, delimiter)


def _sheet_rows(content: bytes, path: Path) -> list[Row]:
    from zipfile import BadZipFile, ZipFile

    from python_calamine import CalamineError, CalamineWorkbook

    try:
        archive = ZipFile(io.BytesIO(content))
        if sum(part.file_size for part in archive.infolist()) > _MAX_UNPACKED:
            raise refuse(path, 1, "the workbook is too large. Copy the data to a new one.")
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        sheets = (book.get_sheet_by_name(n, load_merged_cells=False) for n in book.sheet_names)
        tables = {sheet.name: _filled(sheet.to_python(False, 2 * _MAX_ROWS)) for sheet in sheets}
        sources = (archive.read(name) for name in archive.namelist() if "worksheets/" in name)
        valueless = {int(line) for source in sources for line in _NO_VALUE.findall(source)}
    except (BadZipFile, CalamineError):
        raise refuse(path, 1, "this is not an xlsx workbook. Save it again, or as CSV.") from None
    with_data = [name for name, rows in tables.items() if len(_numeric_columns(rows)) > 1]
    if len(with_data) > 1:
        listed = ", ".join(with_data)
        raise refuse(path, 1, f"several sheets hold numbers ({listed}). Save the right one as CSV.")
    rows = tables[with_data[0]] if with_data else []
    if lost := valueless - {row.line for row in rows}:
        remedy = "Open the workbook, mend any errors, and save it."
        raise refuse(path, min(lost), f"the formulas in this row have no values. {remedy}")
    return rows


def _filled(sheet: Sequence[Sequence[object]]) -> list[Row]:
    rows = (Row(line, [*map(_text, cells)]) for line, cells in enumerate(sheet, 1))
    return [row for row in rows if any(row.cells)]


def _text(value: object) -> str:
    # A spreadsheet keeps 15 figures; any more are binary noise, as in 0.30000000000000004.
    return f"{value:.15g}" if isinstance(value, float) else tidy(str(value))


def _numeric_columns(rows: Sequence[Row]) -> list[int]:
    sample = rows[:_SAMPLE]
    return sorted({i for row in sample for i, cell in enumerate(row.cells) if is_number(cell)})


def _is_gap(row: Row, header: Row | None, numeric: list[int]) -> bool:
    """Whether a row with no numbers stands for a point, such as `Al, ill, ill`."""
    cells = [row[column] for column in numeric]
    if any(map(_MISSING.fullmatch, cells)) or (len(set(cells)) == 1 < len(cells) and any(cells)):
        return True
    if header is None or header.line + 1 != row.line or not all(header.cells):
        return False
    return len(header.cells) == len(row.cells) > 2 or any(cell[:1].isdigit() for cell in cells)


def _split_header(rows: Sequence[Row], wanted: Columns) -> tuple[Row | None, Sequence[Row]]:
    """The heading is the last row of words above the numbers. Titles above it are passed over."""
    header, first_point, numeric = None, None, _numeric_columns(rows)
    for index, row in enumerate(rows[:_SAMPLE]):
        numbers = [cell for cell in row.cells if is_number(cell)]
        is_named = wanted.y in numbers and _YEAR.fullmatch(wanted.y or "")
        is_words = not numbers and not _is_gap(row, header, numeric)
        if is_named or (is_words and sum(bool(row[column]) for column in numeric) > 1):
            header, first_point = row, index + 1
        elif not is_words and first_point is None:
            first_point = index
        if numbers[1:]:
            break
    return header, rows[first_point or 0 :]


def _refuse_years_on_top(body: Sequence[Row], file: str) -> None:
    years = [cell for cell in body[0].cells if is_number(cell)]
    others = (cell for row in body[1:_SAMPLE] for cell in row.cells)
    if (
        years[1:]
        and all(map(_YEAR.fullmatch, years))
        and not any(re.match(r"\d{4}", c) for c in others)
    ):
        remedy = (
            f"If they are headings, name them: --x {years[0]} --y {years[1]}. If not, add some."
        )
        raise refuse(file, body[0].line, f"these years could be headings or a point. {remedy}")


def _without_footnotes(rows: Sequence[Row]) -> Sequence[Row]:
    """Single cells of words, set off from the table by an empty row."""
    end = len(rows)
    while (
        end
        and sum(map(bool, rows[end - 1].cells)) == 1
        and not any(map(is_number, rows[end - 1].cells))
    ):
        end -= 1
    return rows[:end] if 0 < end < len(rows) and rows[end].line > rows[end - 1].line + 1 else rows


def _refuse_summaries(body: Sequence[Row], columns: Sequence[Column], file: str) -> None:
    message = "this row looks like a total or an average. Remove it, or rename it if it is a point."
    for row in body[-5:]:
        if any(map(_SUMMARY.search, row.cells)):
            raise refuse(file, row.line, message)
    set_off = len(body) > 3 and body[-1].line > body[-2].line + 1
    if set_off and all(sum(column[:-1]) == column[-1] for column in columns):
        raise refuse(file, body[-1].line, message)


def _table(rows: Sequence[Row], file: str, wanted: Columns, delimiter: str | None) -> Table:
    header, body = _split_header(_without_footnotes(rows), wanted)
    if len(_numeric_columns(body)) < 2:
        raise refuse(file, 1, "two columns of numbers are needed, one for x and one for y.")
    if header is None:
        _refuse_years_on_top(body, file)
    names = {i: printable(name) for i, name in enumerate(header.cells) if name} if header else {}
    xs, y = _choose(names, _numeric_columns(body), wanted, file, (header or body[0]).line)
    width = max(names) + 1 if names else len(body[0].cells)
    for row in body:
        if any(row.cells[width:]):
            message = "this row has more cells than the first. Check it for a stray delimiter."
            raise refuse(file, row.line, message)
    proved = decimal_marks(row[column] for row in body for column in (*xs, y))
    usual = "." if delimiter in (",", None) else None
    mark = wanted.decimal_mark or (proved.pop() if len(proved) == 1 else usual)
    faults, columns = Faults(), {}
    for column in (*xs, y):
        cells = [Cell(row[column], row.line) for row in body]
        with faults.gather():
            what = f"column {quoted(names[column]) if column in names else column + 1}"
            columns[column] = read_column(
                cells, file, what, mark, ",." if delimiter == ";" else ","
            )
    faults.raise_any()
    _refuse_summaries(body, list(columns.values()), file)
    predictors = {names.get(x, "x" if len(xs) == 1 else f"x{x + 1}"): columns[x] for x in xs}
    return Table(Data(predictors, columns[y]), names.get(y, "y"), file)


def _choose(
    names: dict[int, str], numeric: list[int], wanted: Columns, file: str, line: int
) -> tuple[list[int], int]:
    def find(name: str) -> list[int]:
        """By its heading, or by the letter in one such as `Hours (x)`."""
        plain, headings = tidy(name).casefold(), {i: h.casefold() for i, h in names.items()}
        exact = [i for i, heading in headings.items() if heading == plain]
        return exact or [i for i, heading in headings.items() if heading.endswith(f"({plain})")]

    def column(name: str) -> int:
        found = find(name) or ([int(name) - 1] if re.fullmatch("[1-9][0-9]{0,3}", name) else [])
        if len(found) > 1:
            raise refuse(file, line, f"two columns are called {quoted(name)}. Rename one.")
        if not found:
            advice = suggest(name, [*names.values()]) if names else "Give the column's number."
            raise refuse(file, line, f"there is no column {quoted(name)}. {advice}")
        return found[0]

    xs = [column(name) for name in wanted.x or (["x"] if find("x") and wanted.y != "x" else [])]
    ys = [column(name) for name in ([wanted.y] if wanted.y else (["y"] if find("y") else []))]
    ys = ys if wanted.y else [y for y in ys if y not in xs]
    # A column of numbers with no heading, beside others that have one, is a row index.
    free = [i for i in numeric if i not in xs + ys and (i in names or not names)]
    doubtful = any(_IDENTIFIER.fullmatch(names.get(i, "")) for i in free) and len(names) > 2
    if not (xs and ys) and (doubtful or len(free) != (not xs) + (not ys)):
        listed = ", ".join(names.values()) or f"{len(numeric)}, with no headings and a point a row"
        advice = "Name them with --x and --y, or with x: and y: in a problem file."
        raise refuse(file, line, f"which columns are x and y? There are {listed}. {advice}")
    xs, ys = xs or free[:1], ys or free[-1:]
    if len({*xs, *ys}) <= len(xs):
        raise refuse(file, line, "one column is named twice. Choose a different one for each.")
    return xs, ys[0]
