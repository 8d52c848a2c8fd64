"""Points with their names, and how to pick them out of a data file."""

from pathlib import Path
from typing import NamedTuple

from betahat.regression.data import Data


def is_data_file(path: Path) -> bool:
    return path.suffix.lower() in (".csv", ".tsv", ".xlsx")


class Table(NamedTuple):
    data: Data
    y_name: str
    file: str = ""


class Columns(NamedTuple):
    """The columns to use, by heading or by number. Any left out must be evident."""

    x: tuple[str, ...] = ()
    y: str | None = None
    decimal_mark: str | None = None
