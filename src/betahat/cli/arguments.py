"""Arguments and options that several commands share."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click
from click.shell_completion import CompletionItem

from betahat.bank.files import bundled_folder, refuse

if TYPE_CHECKING:
    from betahat.bank.problem import Exercise

Command = TypeVar("Command", bound=Callable[..., Any])


def complete_problem(
    context: click.Context, parameter: click.Parameter, start: str
) -> list[CompletionItem]:
    from betahat.bank.catalogue import problem_files

    ids = [path.stem for path in problem_files(bundled_folder()) if path.stem.startswith(start)]
    return [*map(CompletionItem, ids)] or [CompletionItem(start, type="file")]


problem_argument = click.argument("problem", shell_complete=complete_problem)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
force_option = click.option("--force", is_flag=True, help="Replace the file if it is there.")
seed_option = click.option(
    "--seed", type=click.IntRange(0, 10**18), help="The same seed gives the same numbers."
)


def column_options(command: Command) -> Command:
    x = click.option(
        "--x",
        multiple=True,
        metavar="COLUMN",
        help="In a data file, the x column. Repeat for several.",
    )
    y = click.option("--y", metavar="COLUMN", help="In a data file, the y column.")
    return x(y(command))


def open_problem(name: str, x: tuple[str, ...] = (), y: str | None = None) -> "Exercise":
    from betahat.bank.catalogue import locate
    from betahat.bank.load import load
    from betahat.bank.tables import SUFFIXES, Columns

    path = locate(name)
    if path.is_dir():
        raise refuse(name, 1, "this is a folder. Name one problem in it.")
    if (x or y) and path.suffix.lower() not in SUFFIXES:
        raise click.UsageError("--x and --y are for a data file. In a problem file, use x: and y:.")
    return load(path, Columns(x, y))


def fresh_seed() -> int:
    from random import randrange

    return randrange(10**6)


def claim_output(path: Path, force: bool) -> None:
    """Ask before any work is done, and never replace a file unasked."""
    import sys

    question = f"{path} is already there. Replace it?"
    if (
        path.exists()
        and not force
        and not (sys.stdin.isatty() and click.confirm(question, err=True))
    ):
        raise refuse(path, 1, "this file is already there. Choose another name, or add --force.")


def write_output(path: Path, content: bytes) -> None:
    try:
        path.write_bytes(content)
    except OSError as error:
        raise refuse(path, 1, f"cannot be written: {error.strerror}.") from None
    click.echo(f"Wrote {path}", err=True)
