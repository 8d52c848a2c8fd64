"""The solver with a student's own answers pinned: every value that a step could honestly have."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from itertools import chain, islice, zip_longest

from betahat.notation.errors import Unreadable
from betahat.notation.values import Value, entries
from betahat.regression import methods
from betahat.regression.quantities import QUANTITIES
from betahat.regression.quantity import Kind, Method
from betahat.regression.solve import Solution

# Enough for every mix of formulas in the five steps with only the means written down. Longer
# gaps keep the likeliest: the worked solution's formula, fed with the answers as written.
MAX_VALUES = 160


@dataclass(frozen=True, eq=False)
class Trace:
    """A value and where it came from: exact, worked by a method, or written by the student.

    A written value that was sound `stands_for` the unrounded one.
    """

    name: str
    value: Value
    method: Method | None = None
    inputs: tuple[Trace, ...] = ()
    written: bool = False
    stands_for: Trace | None = None
    left_out: Mapping[str, Value] = field(default_factory=dict)

    @property
    def known(self) -> dict[str, Value]:
        return {trace.name: trace.value for trace in self.inputs}

    @cached_property
    def sources(self) -> tuple[Trace, ...]:
        """Every written answer that this value rests on, nearest first."""
        below = [*self.inputs, *filter(None, [self.stands_for])]
        found = [self] * self.written + [source for trace in below for source in trace.sources]
        return tuple(dict.fromkeys(found))

    @property
    def nearest_sources(self) -> list[Trace]:
        if self.written:
            return [self]
        return list(dict.fromkeys(s for trace in self.inputs for s in trace.nearest_sources))


def is_possible(name: str, value: Value) -> bool:
    quantity = QUANTITIES.get(name)
    if not quantity or not quantity.limit or quantity.kind is not Kind.NUMBER:
        return True
    return all(map(quantity.limit.holds, entries(value)))


class FollowThrough:
    """The values open to a student working `step`. Nothing that rests on that step is used."""

    def __init__(
        self,
        solution: Solution,
        pinned: Mapping[str, Sequence[Trace]],
        answered: Collection[str],
        step: str | None,
    ) -> None:
        self.solution = solution
        self._pinned = {
            name: [t for t in traces if all(source.name != step for source in t.sources)]
            for name, traces in pinned.items()
            if name != step
        }
        self.answered = {name for name in answered if self._pinned.get(name)}
        self._step = step
        self._options: dict[str, list[Trace]] = {}
        self._worked: dict[str, list[Trace]] = {}

    @cached_property
    def rounded_numbers(self) -> set[Fraction]:
        """The sizes of the numbers that the student wrote for longer ones."""
        rounded = (t for traces in self._pinned.values() for t in traces if t.stands_for)
        return {abs(entry) for trace in rounded for entry in entries(trace.value)}

    def exact(self, name: str) -> Trace:
        return Trace(name, self.solution.value(name))

    def options(self, name: str) -> list[Trace]:
        """What the student may have used for `name`, the likeliest first."""
        if name not in self._options:
            self._options[name] = self._own(name)
            if name not in self.answered and name in self.solution.route:
                possible = [t for t in self.worked(name) if is_possible(name, t.value)]
                own, exact = self._own(name)[:-1], self._own(name)[-1:]
                found = [*own, *possible[:1], *exact, *possible[1:]]
                self._options[name] = _distinct(found, exact)[:MAX_VALUES]
        return self._options[name]

    def worked(self, name: str) -> list[Trace]:
        """Every standard formula for `name`, fed with the student's values."""
        if name not in self._worked:
            streams = [self.results(name, way) for way in self.solution.methods_for(name)]
            mixed = filter(None, chain.from_iterable(zip_longest(*streams)))
            found = _distinct(list(islice(mixed, 4 * MAX_VALUES)))
            self._worked[name] = found + self._printed(name, found)
        return self._worked[name]

    def results(self, name: str, method: Method, is_standard: bool = True) -> Iterator[Trace]:
        """One method on each consistent choice of inputs."""
        rank = self.solution.rank
        # A later step feeds an earlier one only if it was written down, which rules out circles.
        direct = {n for n in methods.inputs(method) if is_standard and rank[n] >= rank[name]}
        choices = [self._own(n) if n in direct else self.options(n) for n in methods.inputs(method)]
        for inputs, left_out in islice(_consistent(choices, {}), 2 * MAX_VALUES):
            sources = any(trace.sources or trace.method for trace in inputs)
            try:
                if is_standard and not sources:
                    yield Trace(name, self.solution.value(name), method, inputs)
                    continue
                value = methods.run(
                    method, {t.name: t.value for t in inputs}, self.solution.setting.data
                )
            except Unreadable:
                continue
            yield Trace(name, value, method, inputs, left_out={**left_out, name: value})

    def _own(self, name: str) -> list[Trace]:
        """As written, as the calculator held it, then exact."""
        exact = [self.exact(name)] if self.solution.determines(name) else []
        own = [t for t in self._pinned.get(name, ()) if not exact or t.value != exact[0].value]
        return [*_distinct(own), *exact]

    def _printed(self, name: str, worked: list[Trace]) -> list[Trace]:
        printed = QUANTITIES[name].printed
        return [
            Trace(name, value, trace.method, trace.inputs, left_out={name: value})
            for trace in (worked if printed else ())
            if printed
            for value in dict.fromkeys(printed(trace.known))
        ]


def _distinct(traces: Sequence[Trace], preferred: Sequence[Trace] = ()) -> list[Trace]:
    first: dict[Value, Trace] = {}
    for trace in traces:
        first.setdefault(trace.value, trace)
    return list((first | {trace.value: trace for trace in preferred}).values())


def _consistent(
    choices: Sequence[Sequence[Trace]], left_out: Mapping[str, Value]
) -> Iterator[tuple[tuple[Trace, ...], Mapping[str, Value]]]:
    """Choose one of each, such that a step that was left out has one value throughout."""
    if not choices:
        yield (), left_out
        return
    for trace in choices[0]:
        if all(left_out.get(name, value) is value for name, value in trace.left_out.items()):
            for rest, merged in _consistent(choices[1:], {**left_out, **trace.left_out}):
                yield (trace, *rest), merged


def replay(
    solution: Solution, trace: Trace, swap: Mapping[Trace, Value], unround: bool = False
) -> Value:
    """The same working with some values swapped, and perhaps with no rounding besides."""
    values = dict(swap)

    def value(part: Trace) -> Value:
        if part not in values:
            if part.stands_for and unround:
                values[part] = value(part.stands_for)
            elif part.method and (known := {t.name: value(t) for t in part.inputs}) != part.known:
                values[part] = methods.run(part.method, known, solution.setting.data)
            else:
                values[part] = part.value
        return values[part]

    return value(trace)
