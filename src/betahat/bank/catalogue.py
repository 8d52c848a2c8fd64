"""Finding problems: the bundled course, a folder, or a name on the command line."""

from dataclasses import dataclass
from difflib import get_close_matches
from functools import cache
from pathlib import Path

from betahat.bank.files import BadFile, bundled_folder, refuse
from betahat.bank.load import FOLDER_SETTINGS, load
from betahat.bank.problem import Exercise, Proof


@dataclass(frozen=True)
class Shelf:
    exercises: list[Exercise]
    unreadable: list[BadFile]


def problem_files(folder: Path) -> list[Path]:
    """Every problem in or below the folder. Hidden files and folders are passed over."""
    return sorted(
        path
        for path in folder.rglob("*")
        if path.suffix.lower() in (".yaml", ".yml")
        and path.name != FOLDER_SETTINGS
        and not any(part.startswith(".") for part in path.relative_to(folder).parts)
    )


def read_shelf(folder: Path) -> Shelf:
    shelf = Shelf([], [])
    for path in problem_files(folder):
        try:
            shelf.exercises.append(load(path))
        except BadFile as error:
            shelf.unreadable.append(error)
    shelf.exercises.sort(key=lambda exercise: exercise.order)
    return shelf


@cache
def bundled() -> Shelf:
    return read_shelf(bundled_folder())


def bundled_proofs() -> list[Proof]:
    return [exercise for exercise in bundled().exercises if isinstance(exercise, Proof)]


def locate(name: str) -> Path:
    """A file or folder by that name, or else the bundled problem."""
    ids = {path.stem: path for path in problem_files(bundled_folder())}
    try:
        if Path(name).is_file() or (Path(name).exists() and name not in ids):
            return Path(name)
    except OSError as error:
        raise refuse(name[:80], 1, f"cannot be read: {error.strerror}.") from None
    if name in ids:
        return ids[name]
    near = get_close_matches(Path(name).stem, ids, n=1)
    advice = f"Did you mean {near[0]}?" if near else "Run `betahat list` to see the bundled ones."
    raise refuse(name, 1, f"there is no such file or bundled problem. {advice}")
