"""Whether each `=` in a chain is true, allowing for the rounding that was written."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import islice, pairwise, product

from betahat.marking.judge.candidates import CandidateValues
from betahat.marking.judge.claim import Link
from betahat.notation import tree
from betahat.notation.errors import Undefined, Unreadable
from betahat.notation.rounding import (
    Precision,
    figures_to,
    is_shortening,
    places_of,
    same,
    unit,
)
from betahat.notation.tree import Node, Number
from betahat.notation.values import Value, entries, everywhere, shape
from betahat.regression.errors import Impossible

_MAX_CHOICES = 64
# A side is worked again for each choice and each nudge, until this many parts have been.
_PARTS_REWORKED = 1500
# A power, root or function takes about as long as this many other parts.
_PARTS_IN_A_POWER = 5
# A figure this long is the calculator's, and stands for the value itself.
_CALCULATOR_FIGURES = 6


@dataclass(frozen=True)
class Stretch:
    """A link's value, and how far below and above it the unrounded value may lie."""

    value: Value
    below: tuple[Fraction, ...]
    above: tuple[Fraction, ...]

    @classmethod
    def point(cls, value: Value) -> "Stretch":
        nothing = (Fraction(0),) * len(entries(value))
        return cls(value, nothing, nothing)

    def meets(self, other: "Stretch") -> bool:
        return shape(self.value) == shape(other.value) and all(
            same(a, b)
            or (
                b - a < self.above[i] + other.below[i]
                if a < b
                else a - b < self.below[i] + other.above[i]
            )
            for i, (a, b) in enumerate(zip(entries(self.value), entries(other.value), strict=True))
        )


class ChainCheck:
    """Evaluates the links of a chain for one `step`, from the student's earlier answers."""

    def __init__(self, candidates: CandidateValues, step: str | None) -> None:
        self.step = step
        self.earlier = candidates.earlier
        self.precision = candidates.precision
        self.solution = candidates.solution
        self._known_spans: dict[tuple[int, bool], tuple[Link, Stretch]] = {}

    def require(self, name: str) -> None:
        """Raise Unreadable unless the problem gives this name a value."""
        try:
            self.solution.value(name)
        except Impossible:
            # The solver's own reason is for an author, and speaks of the file's keys.
            table = self.solution.table
            what = table[name].title if name in table else "one of those names"
            raise Unreadable(f"Not in this problem: it gives no value for {what}.") from None

    def value(self, link: Link) -> Value:
        """The link's likeliest value."""
        return next(self._each_value(link)) if link.names else link.value(self.solution, {})

    def values(self, link: Link) -> list[Value]:
        """What the link comes to, for each value that its names may have. Never empty."""
        return list(dict.fromkeys(self._each_value(link)))

    def _each_value(self, link: Link) -> Iterator[Value]:
        """The likeliest comes first. Raises Undefined if there is none."""
        has_a_value = False
        errors: list[Unreadable] = []
        for known in self._choices(link):
            try:
                yield link.value(self.solution, known)
                has_a_value = True
            except Undefined as error:
                errors.append(error)
        if not has_a_value:
            raise errors[0]

    def unrounded(self, link: Link) -> Value | None:
        """The arithmetic again, with each long decimal taken as the step it was copied from."""

        def exact(node: Node) -> Node | None:
            if not isinstance(node, Number) or node.places < 1:
                return None
            if not node.trails_off and figures_to(node.value, node.places) < _CALCULATOR_FIGURES:
                return None
            found = (v for v in self._exact_numbers if is_shortening(node.value, v, node.places))
            return Number(next(found, node.value))

        node = tree.rewrite(link.node, exact)
        return None if link.is_plain or node == link.node else link.value(self.solution, {}, node)

    def false_link(self, links: tuple[Link, ...], padded: bool = False) -> tuple[Link, Link] | None:
        """The first pair that is not equal. With `padded`, 0.7 has to mean 0.700."""
        for left, right in pairwise(links):
            if left.is_plain and right.is_plain:
                (a,), (b,) = self._spans(left, padded), self._spans(right, padded)
                holds = a.meets(Stretch.point(b.value)) or b.meets(Stretch.point(a.value))
            else:
                rights = list(dict.fromkeys(self._spans(right, padded)))
                holds = any(a.meets(b) for a in self._spans(left, padded) for b in rights)
                holds = holds or self._agrees_as_far_as_asked(left, right)
            if not holds:
                return left, right
        return None

    def _agrees_as_far_as_asked(self, worked: Link, result: Link) -> bool:
        """Whether arithmetic gives its result to the precision asked. Later digits may be off."""
        if worked.is_formula or not result.is_plain or not self.step:
            return False
        written, value = self.value(result), self.value(worked)
        is_rounded = not self.solution.is_exact(self.step) and shape(written) == shape(value)
        return is_rounded and everywhere(self.precision.agrees, written, value)

    def _choices(self, link: Link) -> Iterator[dict[str, Value]]:
        options = []
        for name in link.names:
            self.require(name)
            options.append([trace.value for trace in self.earlier.follow.options(name)])
        yield {name: values[0] for name, values in zip(link.names, options, strict=True)}
        if link.names:
            yield {name: self.solution.value(name) for name in link.names}
            for values in islice(product(*options), 1, _times_reworked(link)):
                yield dict(zip(link.names, values, strict=True))

    @cached_property
    def _exact_numbers(self) -> Collection[Fraction]:
        """The sizes of the values that a student may have copied into this step."""
        solution = self.solution
        names = solution.ancestors([*solution.asked, *filter(None, [self.step])])
        steps = [n for n in (*solution.facts, *names) if n != "x_matrix" and solution.determines(n)]
        sizes = [abs(entry) for name in steps for entry in entries(solution.value(name))]
        if self.step and solution.table[self.step].enough_places:
            # One tail's area is worked from both tails', or the reverse.
            area = solution.number(self.step)
            sizes += (2 * area, area / 2)
        return dict.fromkeys(sizes)

    def _may_be_rounded(self, number: Number) -> bool:
        """Whether a number in arithmetic may be rounded. A short or exact one is not."""
        if self.step and self.solution.is_exact(self.step):
            return False
        if number.trails_off or number.value in self.earlier.rounded_numbers:
            return True
        figures = figures_to(number.value, number.places)
        # The zeros of 12.00 say that it was rounded, though a 12 is among the data.
        is_padded = figures >= 3 and number.places > max(places_of(number.value) or 0, 0)
        if number.value in self._exact_numbers and not is_padded:
            return False
        return (
            figures >= 3
            or 0 < number.places >= self.precision.places(number.value)
            or any(self.precision.fits(number.value, value) for value in self._exact_numbers)
            or (figures == 2 and number.places > 0 and self._shortens_a_step(number))
        )

    def _shortens_a_step(self, number: Number) -> bool:
        return any(is_shortening(number.value, each, number.places) for each in self._exact_numbers)

    def span(self, link: Link) -> Stretch:
        return next(self._spans(link, padded=False))

    def _spans(self, link: Link, padded: bool) -> Iterator[Stretch]:
        if not link.is_formula:
            if (id(link), padded) not in self._known_spans:
                # By identity, as 1.5 and 1.50 are equal. Keeping the link keeps its id.
                self._known_spans[id(link), padded] = link, self._span(link, {}, padded)
            yield self._known_spans[id(link), padded][1]
            return
        yield from map(Stretch.point, self._each_value(link))
        # As in 64.45 = a + 30.63, a formula may have rounded numbers in it too.
        with suppress(Undefined):
            yield self._span(link, next(self._choices(link)), padded)

    def _span(self, link: Link, known: dict[str, Value], padded: bool) -> Stretch:
        """The link's value, widened by nudging each number in it that may be rounded."""
        value = link.value(self.solution, known)
        below, above = ([Fraction(0)] * len(entries(value)) for _ in range(2))
        soft = self._soft_numbers(link, padded)
        # In a very long sum, each number that is tried stands for several.
        stride = -(-2 * len(soft) // _times_reworked(link)) if len(entries(value)) == 1 else 1
        for number, places in soft[:: stride or 1][:_MAX_CHOICES]:
            # It was rounded from up to half a unit less, or cut off from under a unit more.
            for nudge in (-unit(places) * Fraction(500_001, 10**6), unit(places)):
                moved = Number(number.value + nudge)
                node = tree.rewrite(link.node, lambda part: moved if part is number else None)  # noqa: B023
                try:
                    nudged = entries(link.value(self.solution, known, node))
                except Unreadable:
                    continue
                for i, (a, b) in enumerate(zip(entries(value), nudged, strict=True)):
                    (above if b > a else below)[i] += abs(b - a) * stride
        return Stretch(value, tuple(below), tuple(above))

    def _soft_numbers(self, link: Link, padded: bool) -> list[tuple[Number, int]]:
        """The numbers that may be rounded, each with the place where it was."""
        soft = []
        for number in (part for part in tree.walk(link.written) if isinstance(part, Number)):
            asked = self.precision.places(number.value)
            if link.is_plain:
                # 1370 may be rounded to the tens, but 20 is not 25 rounded.
                coarsest = max(places_of(number.value) or 0, Precision(2).places(number.value))
                places = min(coarsest, 0) if number.value and not number.places else number.places
                soft.append((number, max(places, asked) if padded else places))
            elif self._may_be_rounded(number):
                is_to_tens = not number.places and number.value in self.earlier.rounded_numbers
                soft.append((number, min(asked, 0) if is_to_tens else number.places))
        return soft


def _times_reworked(link: Link) -> int:
    slow = sum(
        isinstance(part, tree.Power | tree.Root | tree.Call) for part in tree.walk(link.node)
    )
    parts = tree.size(link.node) + slow * _PARTS_IN_A_POWER
    return min(max(_PARTS_REWORKED // parts, 2), _MAX_CHOICES)
