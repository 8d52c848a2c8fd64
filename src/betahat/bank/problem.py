"""What a problem or a proof says, once its file is read."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from betahat.bank.cells import Cell
from betahat.bank.files import refuse
from betahat.notation.rounding import Precision
from betahat.regression.data import Setting
from betahat.regression.language import BETA, Notation

if TYPE_CHECKING:
    from betahat.regression.solve import Solution
    from betahat.regression.worked import Pen


@dataclass(frozen=True)
class Variable:
    name: str = ""
    unit: str = ""

    def label(self, letter: str) -> str:
        name = "" if self.name.casefold() == letter else self.name
        described = f"{name} ({self.unit})" if name and self.unit else name or self.unit
        return f"{letter}: {described}" if described else letter


@dataclass(frozen=True, kw_only=True)
class Exercise:
    """`source` is the file's text, or that of a file that would say the same."""

    file: str
    title: str
    text: str = ""
    topic: str = ""
    order: int = 0
    notation: Notation = BETA
    source: str = ""

    @property
    def id(self) -> str:
        return Path(self.file).stem


@dataclass(frozen=True, kw_only=True)
class Problem(Exercise):
    setting: Setting
    precision: Precision = field(default_factory=Precision)
    x: Variable = Variable()
    y: Variable = Variable()
    hints: Mapping[str, str] = field(default_factory=dict)
    answers: Mapping[str, Cell] = field(default_factory=dict)
    data_file: str = ""
    lines: Mapping[str, int] = field(default_factory=dict)

    @cached_property
    def solution(self) -> Solution:
        return self.solve()

    def solve(self) -> Solution:
        """Raises BadFile for an impossible problem."""
        # Imported here, so that a screen can be drawn before SymPy has loaded.
        from betahat.regression.solve import Impossible, Solution

        try:
            return Solution(self.setting)
        except Impossible as error:
            keys = (error.key, "given", "x", "points", "data")
            line = next((self.lines[key] for key in keys if key in self.lines), 1)
            raise refuse(self.file, line, error.reason) from None

    @cached_property
    def pen(self) -> Pen:
        from betahat.regression.worked import Pen

        return Pen(self.solution, self.notation, self.precision)


class ModelLine(NamedTuple):
    line: Cell
    reason: str


class Checkpoint(NamedTuple):
    """Reached by a line that says what the last model line says, or one of `also`."""

    name: str
    purpose: str
    model: tuple[ModelLine, ...]
    hints: tuple[str, ...]
    also: tuple[Cell, ...]


@dataclass(frozen=True, kw_only=True)
class Proof(Exercise):
    checkpoints: tuple[Checkpoint, ...]
    definitions: tuple[Cell, ...] = ()
    premises: tuple[Cell, ...] = ()
    claim: Cell | None = None

    @property
    def skill(self) -> str:
        return f"proof:{self.id}"
