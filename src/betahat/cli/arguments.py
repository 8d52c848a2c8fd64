"""Arguments and options that several commands share."""

import os
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click
from click.shell_completion import CompletionItem

from betahat.bank.files import bundled_folder, refuse

if TYPE_CHECKING:
    from betahat.bank.problem import Exercise

MAX_VARIANTS = 200
SEED = click.IntRange(0, 10**18)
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
seed_option = click.option("--seed", type=SEED, help="The same seed gives the same numbers.")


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
    from betahat.bank.table import Columns, is_data_file

    path = locate(name)
    if path.is_dir():
        raise refuse(name, 1, "this is a folder. Name one problem in it.")
    if (x or y) and not is_data_file(path):
        raise click.UsageError("--x and --y are for a data file. In a problem file, use x: and y:.")
    return load(path, Columns(x, y))


def fresh_seed() -> int:
    from random import randrange

    return randrange(10**6)


def variant_options(command: Command) -> Command:
    variant = click.option(
        "--variant",
        type=click.IntRange(1, MAX_VARIANTS),
        metavar="K",
        help="Variant K, as exported.",
    )
    seed = click.option("--seed", type=SEED, default=0, help="The seed that it was exported with.")
    return variant(seed(command))


def as_variant(exercise: "Exercise", number: int | None, seed: int) -> "Exercise":
    from betahat.bank.problem import Problem

    if number is None or not isinstance(exercise, Problem):
        return exercise
    from betahat.bank.variants import variants

    return variants(exercise, number, seed)[-1]


def claim_output(
    path: Path, force: bool, exercises: Sequence["Exercise"], workings: Sequence[str] = ()
) -> None:
    """Ask before any work is done. No file is replaced unasked, and an input never is."""
    if not os.access(path, os.F_OK):
        return
    inputs = [
        *workings,
        *(name for e in exercises for name in (e.file, getattr(e, "data_file", ""))),
    ]
    if any(Path(name).is_file() and path.samefile(name) for name in inputs):
        raise refuse(path, 1, "this file is one of the inputs. Choose another name.")
    question = f"{path} is already there. Replace it?"
    if not force and not (sys.stdin.isatty() and click.confirm(question, err=True)):
        raise refuse(path, 1, "this file is already there. Choose another name, or add --force.")


def write_output(path: Path, content: bytes) -> None:
    try:
        path.write_bytes(content)
    except OSError as error:
        raise refuse(path, 1, f"cannot be written: {error.strerror}.") from None
    click.echo(f"Wrote {path}", err=True)
