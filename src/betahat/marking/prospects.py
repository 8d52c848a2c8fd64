"""Every value that an answer to one step could be, sound or mistaken, before any is typed."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, partial

from betahat.notation.errors import Unreadable
from betahat.notation.rounding import Precision, cut, to_figures
from betahat.notation.values import Value, entries, mapped
from betahat.regression import methods
from betahat.regression.follow import FollowThrough, Trace, is_possible
from betahat.regression.mistakes import Mistake, mistakes_for
from betahat.regression.quantities import QUANTITIES
from betahat.regression.quantity import Formula

# How many left-out steps back a mistake is looked for. Further, chance matches grow likely.
_LEFT_OUT_DEPTH = 2
_ROUNDED_TO_FIGURES = range(3, 7)


@dataclass(frozen=True)
class Prospects:
    follow: FollowThrough
    step: str
    precision: Precision

    def prepare(self) -> None:
        """Work it all out now, while the student is still thinking."""
        _ = self.unlike, self.mistaken, self.with_inputs_rounded, self.after_a_hidden_slip

    @cached_property
    def exact(self) -> Trace:
        return self.follow.exact(self.step)

    @cached_property
    def worked(self) -> list[Trace]:
        return self.follow.worked(self.step)

    @cached_property
    def sound(self) -> list[Trace]:
        """The exact value, then every possible value that follows from the student's own."""
        return [self.exact, *(t for t in self.worked if is_possible(self.step, t.value))]

    @cached_property
    def unlike(self) -> list[Trace]:
        """The sound values that differ by one digit past the precision: enough for near misses."""
        if QUANTITIES[self.step].exact:
            return self.sound
        found: dict[tuple[Fraction, ...], Trace] = {}
        for trace in self.sound:
            digits = tuple(cut(v, self.precision.places(v) + 1) for v in entries(trace.value))
            found.setdefault(digits, trace)
        return list(found.values())

    @cached_property
    def mistaken(self) -> list[tuple[Mistake, Trace]]:
        return [(m, trace) for m in mistakes_for(self.step) for trace in self._results(m)]

    @cached_property
    def with_inputs_rounded(self) -> list[tuple[Trace, Value]]:
        """A standard working, and what it gives once its direct inputs are rounded."""
        solution, found = self.follow.solution, []
        for way in () if QUANTITIES[self.step].exact else solution.methods_for(self.step):
            own = next(self.follow.results(self.step, way), None)
            if own and isinstance(way, Formula):
                exact = {name: solution.value(name) for name in own.known}
                for known in (own.known, exact) if own.known != exact else (exact,):
                    for rounded in _roundings(known):
                        with suppress(Unreadable):
                            found.append((own, methods.run(way, rounded, solution.setting.data)))
        return found

    @cached_property
    def after_a_hidden_slip(self) -> list[tuple[Mistake, Trace, Value]]:
        """A known mistake in a step that was not written down, and what this step then gives."""
        found = []
        for step in self._left_out(self.step, _LEFT_OUT_DEPTH):
            for mistake in mistakes_for(step):
                slip = next(self._results(mistake), None)
                if slip and is_possible(step, slip.value):
                    with suppress(Unreadable):
                        found.append((mistake, slip, self._after(slip, self.step, _LEFT_OUT_DEPTH)))
        return found

    def _results(self, mistake: Mistake) -> Iterator[Trace]:
        if self.follow.solution.usable(mistake.method):
            yield from self.follow.results(mistake.step, mistake.method, is_standard=False)

    def _left_out(self, step: str, depth: int) -> list[str]:
        route = self.follow.solution.route
        if not depth or step not in route:
            return []
        needed = methods.inputs(route[step])
        near = [name for name in needed if name in route and name not in self.follow.answered]
        return list(
            dict.fromkeys([*near, *(n for s in near for n in self._left_out(s, depth - 1))])
        )

    def _after(self, slip: Trace, step: str, depth: int) -> Value:
        if step == slip.name:
            return slip.value
        if step in self.follow.answered or slip.name not in self._left_out(step, depth):
            return self.follow.options(step)[0].value
        solution = self.follow.solution
        method = solution.route[step]
        known = {name: self._after(slip, name, depth - 1) for name in methods.inputs(method)}
        return methods.run(method, known, solution.setting.data)


def _roundings(known: dict[str, Value]) -> Iterator[dict[str, Value]]:
    """With all the inputs rounded, all but the raw sums, or any one of them."""
    steps = [name for name in known if name in QUANTITIES and name not in ("n", "df")]
    groups = [steps, [n for n in steps if not QUANTITIES[n].exact], *([n] for n in steps)]
    for figures in _ROUNDED_TO_FIGURES:
        short = {name: mapped(known[name], partial(to_figures, figures=figures)) for name in steps}
        changes = {tuple(name for name in group if short[name] != known[name]) for group in groups}
        for changed in sorted(filter(None, changes)):
            yield known | {name: short[name] for name in changed}
