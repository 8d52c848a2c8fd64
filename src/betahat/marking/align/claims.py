"""Judging a chain as one step's answer, by the soundest of its readings."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from itertools import islice, product
from typing import NamedTuple

from betahat.bank.tasks import Calculation
from betahat.marking.align.repairs import repairs
from betahat.marking.judge.chain import ChainCheck
from betahat.marking.judge.claim import interpret
from betahat.marking.judge.judgement import Judgement
from betahat.marking.reading.links import Readings
from betahat.marking.verdict import Marked, Verdict
from betahat.marking.working import Place, Sides, Working
from betahat.notation import tree
from betahat.notation.errors import Unreadable
from betahat.notation.maths import Maths
from betahat.notation.render import show
from betahat.notation.rounding import places_of
from betahat.notation.tree import Grid, Node, Number, Statement
from betahat.notation.values import POINT
from betahat.regression.fit import Coding
from betahat.regression.language import RESERVED_NAMES

MAX_LINKS = 20
_MAX_READINGS = 6


class Caveats(NamedTuple):
    """What the parsed sides of a chain do not show."""

    is_lossy: bool = False  # Its earlier sides may have been misread, so are not blamed
    has_a_scale: bool = False  # A word such as “thousand” follows its value


_NO_CAVEATS = Caveats()


def is_formula(node: Node) -> bool:
    """Whether it has a Σ, or any name other than x and y."""
    return not {*tree.names(node)} <= {"x", "y"} or any(map(tree.summand, tree.walk(node)))


def end_of(links: Sequence[Readings], index: int) -> list[Readings]:
    """One end's chain, from an interval's."""

    def end(node: Node) -> Node:
        if not (isinstance(node, Grid) and is_a_pair(node)):
            return node
        return node.rows[1 - index if _is_in_order_of_size(node) else index][0]

    *earlier, last = links
    pairs = [tuple(map(end, link)) for link in earlier if any(map(is_a_pair, link))]
    return [*pairs, tuple(map(end, filter(is_a_pair, last)))]


def _is_in_order_of_size(pair: Grid) -> bool:
    """Whether it is like (−6.8, −13.8), with the upper end first."""
    match pair.rows:
        case [[tree.Negative(tree.Number(first))], [tree.Negative(tree.Number(second))]]:
            return first < second
    return False


def is_a_pair(node: Node) -> bool:
    return isinstance(node, Grid) and [len(row) for row in node.rows] == [1, 1]


def judged_as(
    working: Working,
    part: Calculation,
    name: str,
    links: Sequence[Readings],
    caveats: Caveats = _NO_CAVEATS,
) -> Judgement:
    """Judge a chain as the answer to one of a part's steps."""
    return judged(working, tree.Name(name), links, Place(part), caveats)


def judged(
    working: Working,
    head: Node | None,
    links: Sequence[Readings],
    place: Place,
    caveats: Caveats = _NO_CAVEATS,
) -> Judgement:
    """Judge each reading of the chain, and take the best. `head` names the step."""
    assert place.part is not None
    trial = _Trial(working, (head,) if head else (), place.part, place, caveats)
    *earlier, last = links
    usable = ([node for node in link if _is_usable(node, place.part)] for link in earlier)
    tried = []
    for chain in islice(product(*filter(None, usable), last), _MAX_READINGS):
        tried.append((trial.in_either_unit(chain), chain))
        if tried[-1][0].marked.verdict is Verdict.CORRECT:
            break
    best, chain = min(tried, key=lambda pair: pair[0].marked.rank)
    if len(chain) > 1 and best.marked.verdict in (Verdict.WRONG, Verdict.UNREADABLE):
        meant = trial.as_meant(chain, best)
        best = best if meant == chain else trial.in_either_unit(meant)
    if len(last) > 1 and best.marked.is_a_verdict and not any(map(is_formula, last)):
        return best.saying(before=f"Read as {_rendered((*trial.head, chain[-1]), place.part)}.")
    return best


def _in_the_units_of_y(trial: "_Trial", chain: Sides, wrong: Judgement) -> Judgement | None:
    """A sound judgement of an amount that is given in full, as 4768 for 47.68 hundred."""
    part, quantity = trial.part, wrong.quantity
    y = part.y if part.setting.fit.letters[1] == "y" else part.x
    if y.scale == 1 or not (quantity and quantity.is_an_amount_of_y and tree.literal(chain[-1])):
        return None
    # A transformed y has no such units.
    if part.setting.fit.y != Coding() and quantity.needs != "y_recoded":
        return None

    def rescaled(node: Node) -> Node | None:
        if not isinstance(node, Number):
            return None
        # The zeros that end an amount in full are not its figures.
        value = node.value / y.scale
        return Number(value, max(places_of(value) or 0, 0))

    *working, last = chain
    for earlier in (working, [tree.over(side, Number(Fraction(y.scale))) for side in working]):
        found = trial.as_written((*earlier, tree.rewrite(last, rescaled)))
        if found.basis and found.value is not None:
            return found.saying(before=f"Taken as {show(found.value)}, in {y.unit}.")
    return None


def _rendered(chain: Sides, part: Calculation) -> str:
    statement = Statement((tree.Chain(chain, ("=",) * (len(chain) - 1)),))
    return str(Maths.of_statement(statement, part.symbols.vocabulary))


def _is_usable(node: Node, part: Calculation) -> bool:
    names = (name for name in tree.names(node) if name not in (*POINT, *RESERVED_NAMES))
    return all(
        n in part.solution.facts or (n in part.table and part.solution.determines(n)) for n in names
    )


class _Trial(NamedTuple):
    """Tries chains as the answer in one place. `head` holds the step's name, if it is known."""

    working: Working
    head: Sides
    part: Calculation
    place: Place
    caveats: Caveats

    def as_written(self, chain: Sides) -> Judgement:
        whole = (*self.head, *chain)
        try:
            if len(chain) > MAX_LINKS:
                raise Unreadable(f"A chain of = signs may have {MAX_LINKS} links.")
            claim = interpret(list(whole), self.part, self.place.asked)
        except Unreadable as error:
            return Judgement(Marked.unread(error, self.place.asked))
        return self.working.judge(claim, whole, self.part, self.place.row)

    def in_either_unit(self, chain: Sides) -> Judgement:
        """As written or, where y is counted in thousands, as an amount in full."""
        found = self.as_written(chain)
        may_be_in_full = found.is_wrong and not self.caveats.has_a_scale
        return (may_be_in_full and _in_the_units_of_y(self, chain, found)) or found

    def as_meant(self, chain: Sides, was: Judgement) -> Sides:
        """A false chain as it may have been meant.

        A formula may be in another book's symbols, and arithmetic may have lost a power.
        """
        is_a_line = bool(tree.names(chain[-1]))
        kept = tuple(k for k in chain if not (is_formula(k) or (tree.names(k) and not is_a_line)))
        # In n − k − 1, k may count only the predictors.
        is_loose = self.caveats.is_lossy or any("k" in tree.names(side) for side in chain)
        shows_a_mistake = was.marked.mistakes and len(kept) == 1 and not is_loose
        if not (self.head and kept) or shows_a_mistake:
            kept = chain
        return next(filter(self._is_true, self._versions(kept)), kept)

    def _versions(self, chain: Sides) -> Iterator[Sides]:
        yield chain
        yield from repairs(chain)
        if self.caveats.is_lossy:
            yield chain[-1:]

    def _is_true(self, chain: Sides) -> bool:
        with suppress(Unreadable):
            claim = interpret([*self.head, *chain], self.part, self.place.asked)
            check = ChainCheck(self.working.candidates(self.part, claim.step), claim.step)
            return not check.false_link(claim.links)
        return False
