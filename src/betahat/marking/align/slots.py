"""The steps that a value in a question could be, and roughly what each should come to."""

from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from betahat.bank.tasks import Calculation
from betahat.marking.working import Place, Working
from betahat.notation.errors import Unreadable
from betahat.notation.values import Value, entries, shape
from betahat.regression import methods
from betahat.regression.quantity import Method, Quantity
from betahat.regression.solve import Solution
from betahat.regression.step import Step

# Each of a student's answers is used as it was written, or as the calculator held it.
_HABITS = (0, 1)


class Slot(NamedTuple):
    """A step, in the part that owns it.

    It `is_scored` if it carries marks, and `is_relevant` if some route to an answer passes it.
    """

    part: Calculation
    name: str
    is_scored: bool
    is_relevant: bool

    @property
    def step(self) -> Step:
        return self.part.step(self.name)

    @property
    def quantity(self) -> Quantity:
        return self.part.table[self.name]

    @property
    def exists(self) -> bool:
        return self.part.solution.determines(self.name)

    @property
    def exact(self) -> Value:
        return self.part.solution.value(self.name)


@lru_cache(maxsize=64)
def slots_of(parts: tuple[Calculation, ...]) -> dict[str, list[Slot]]:
    """The slots of these parts, by name. A critical value that matters hides any that does not."""
    best: dict[Step, Slot] = {}
    for part in parts:
        solution = part.solution
        relevant = {name for asked in solution.asked for name in solution.influences(asked)}
        for name in filter(part.table.__contains__, solution.rank):
            slot = Slot(part, name, name in part.steps, name in relevant)
            best[slot.step] = max(best.get(slot.step, slot), slot, key=_importance)
    found: dict[str, list[Slot]] = {}
    for slot in best.values():
        found.setdefault(slot.name, []).append(slot)
    for name, each in found.items():
        if each[0].quantity.printed or each[0].quantity.kind.is_a_sentence:
            found[name] = [slot for slot in each if slot.is_relevant] or each
    return found


def _importance(slot: Slot) -> tuple[bool, bool]:
    return slot.is_scored, slot.is_relevant


def owner(working: Working, place: Place, name: str) -> Calculation | None:
    """The part that a test's step is for: the labelled, the latest, or the first to need it."""
    if place.asked:
        return place.part if place.asked == name else None
    parts = [each for each in working.calculations if name in each.steps]
    waiting = [each for each in parts if each.step(name) not in working.answers]
    if place.part in parts or (parts and place.part and place.part.setting.test):
        # Work may go on to the next test with no new label.
        last = next(reversed(working.answers.values()), None)
        if last and last.part in waiting and place.part not in waiting:
            return last.part
        return place.part
    latest = [each.part for each in working.answers.values() if each.part in (waiting or parts)]
    return next(iter([*latest[-1:], *waiting, *parts[-1:]]), None)


def _own_values(working: Working, part: Calculation) -> dict[str, tuple[Value, Value]]:
    """Each of the student's answers, as written and unrounded, and the entries of any list."""
    solution = part.solution
    own: dict[str, tuple[Value, Value]] = {}
    for name, answer in working.answered(part).items():
        value = answer.value
        if value is None or not solution.determines(name):
            continue
        if shape(value) == shape(solution.value(name)):
            own[name] = value, answer.basis.value if answer.basis else value
            if part.setting.predictor_count == 1:
                for entry, number in zip(part.table[name].entries, entries(value), strict=False):
                    own.setdefault(entry, (number, number))
    return own


class Expected:
    """The formulas run forwards on the student's `own` answers, to shortlist what a value is.

    It is far quicker than follow-through, which then has the last word.
    """

    def __init__(self, solution: Solution, own: Mapping[str, tuple[Value, Value]]) -> None:
        self._solution, self._own = solution, own
        self._departures = {n for n, pair in own.items() if {*pair} != {solution.value(n)}}
        self._used: dict[tuple[str, int], Value] = {}
        self._values: dict[str, list[Value]] = {}

    @classmethod
    def of(cls, working: Working, part: Calculation) -> "Expected":
        if (cls, part) not in working.derived:
            working.derived[cls, part] = cls(part.solution, _own_values(working, part))
        found: Expected = working.derived[cls, part]
        return found

    def assuming(self, name: str, value: Value) -> "Expected":
        return Expected(self._solution, {**self._own, name: (value, value)})

    def used(self, name: str, habit: int = 0) -> Value:
        """What the student has for it. Raises Unreadable."""
        solution = self._solution
        if name in self._own:
            return self._own[name][habit]
        if (
            name not in solution.route
            or name in solution.facts
            or self._departures.isdisjoint(solution.influences(name))
        ):
            return solution.value(name)
        if (name, habit) not in self._used:
            self._used[name, habit] = self._run(name, solution.route[name], habit)
        return self._used[name, habit]

    def _run(self, name: str, method: Method, habit: int) -> Value:
        solution = self._solution
        known = {each: self.used(each, habit) for each in methods.inputs(method)}
        if all(value == solution.value(each) for each, value in known.items()):
            return solution.value(name)
        return methods.run(method, known, solution.setting.data)

    def values(self, name: str) -> list[Value]:
        """The exact value, then what each formula gives from the student's own answers."""
        if name not in self._values:
            solution = self._solution
            found = [solution.value(name)]
            is_moved = not (self._departures - {name}).isdisjoint(solution.influences(name))
            if is_moved and name in solution.route:
                found += self._by_each_method(name)
            self._values[name] = found
        return self._values[name]

    def _by_each_method(self, name: str) -> list[Value]:
        found: list[Value] = []
        for method in self._solution.methods_for(name):
            if all(map(self._solution.determines, methods.inputs(method))):
                with suppress(Unreadable):
                    found += (self._run(name, method, habit) for habit in _HABITS)
        return found
