"""A student's proof, line by line."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property

from betahat.bank.tasks import Proof
from betahat.marking.proof.argument import Argument
from betahat.marking.proof.calculus import PARAMETERS
from betahat.marking.proof.credit import Reached, credit
from betahat.marking.proof.line import LineMarker
from betahat.marking.proof.names import Names
from betahat.marking.proof.page import ProofPage
from betahat.marking.proof.scheme import scheme
from betahat.marking.proof.world import SAMPLED
from betahat.marking.reading.proof_clauses import introduces_a_name
from betahat.marking.verdict import Marked, Verdict
from betahat.notation import signs, tree
from betahat.notation.errors import Undefined, Unreadable
from betahat.notation.maths import Maths

# “⇔”, “iff” or “equivalent”
_REVERSIBLE = rf"{signs.pattern_for(signs.EQUIVALENT)}|\biff\b|equivalent|if and only if"


@dataclass(frozen=True)
class ProofLine:
    """One marked line, with the page and the credit as they stand after it."""

    marked: Marked
    page: ProofPage
    typeset: Maths = field(default_factory=Maths)
    is_a_leap: bool = False
    granted: frozenset[str] = frozenset()
    credit: Reached = field(default_factory=Reached)
    text: str = ""


class Derivation:
    """A student's proof, which marks each line as it is written."""

    def __init__(self, proof: Proof) -> None:
        self.proof = proof
        self.scheme = scheme(proof)
        self.lines: list[ProofLine] = []

    @cached_property
    def _blank(self) -> ProofLine:
        return ProofLine(
            Marked(Verdict.NOTE), ProofPage(self.scheme.names, Argument(self.scheme.ground))
        )

    @property
    def last(self) -> ProofLine:
        return self.lines[-1] if self.lines else self._blank

    @property
    def credit(self) -> Reached:
        return self.last.credit

    def write(self, text: str) -> Marked:
        """Mark a line and keep it, whatever the verdict."""
        line = self.mark(text)
        unread = self.last
        if (
            unread.marked.verdict is Verdict.UNREADABLE
            and line.page.names.own != unread.page.names.own
        ):
            line = self._with_the_line_above_read(line.page.names, text) or line
        self.lines.append(line)
        return self.last.marked

    def _with_the_line_above_read(self, names: Names, text: str) -> ProofLine | None:
        """Mark the unread line above again, with this line's names.

        Books often define a name on the line after they first use it.
        """
        unread = self.lines.pop()
        again = self._after(replace(self.last.page, names=names), unread.text)
        self.lines.append(again if again.marked.verdict.accepted else unread)
        return self.mark(text) if self.last is again else None

    def preview(self, text: str) -> Maths:
        """The likeliest reading of a line, typeset. Raises Unreadable."""
        names, clauses = self.last.page.names.read(text)
        statements = (names.lettering.readings(each)[0] for each in clauses)
        return Maths.joined("; ", map(names.lettering.as_maths, statements))

    def mark(self, text: str) -> ProofLine:
        """Mark a line without keeping it."""
        line = self._after(self.last.page, text)
        # A wide space may part two equations, or mean nothing.
        closed_up = " ".join(text.split())
        if not line.marked.verdict.accepted and closed_up != text.strip():
            other = self._after(self.last.page, closed_up)
            line = other if other.marked.verdict.accepted else line
        if not line.marked.verdict.accepted and introduces_a_name(text.partition("=")[0]):
            line = self._as_a_new_meaning(text) or line
        # A known mistake shows that it does go on from the last side.
        if line.marked.verdict is Verdict.WRONG and _goes_on(text) and not line.marked.mistakes:
            others = (self._after(page, text) for page in self._other_places_to_go_on_from())
            line = next((each for each in others if each.marked.verdict is Verdict.CORRECT), line)
        return replace(line, text=text)

    def _as_a_new_meaning(self, text: str) -> ProofLine | None:
        """The line as “let m = x̄”. What has both x and y may be a slip in a coefficient."""
        before = self.last.page
        line = self._after(before.with_coefficients_free(), text)
        theory = before.argument.ground.theory
        new = (each for name, each in line.page.names.own.items() if name not in before.names.own)
        used = (tree.names(theory.unfolded(each)) for each in new)
        is_mended = line.marked.verdict.accepted and not any(map(_has_both_variables, used))
        return line if is_mended else None

    def _other_places_to_go_on_from(self) -> Iterator[ProofPage]:
        """The page with another chain open, for an = that may not continue the last side."""
        page = self.last.page
        is_a_less_than = any(sign in self.last.text for sign in ("<", "≤", "\\le"))
        if is_a_less_than and page.chain[1:] and page.chain[-1].relation != "=":
            # `0 ≤ a` has been turned round.
            yield replace(page, chain=page.chain[:1])
        if len(self.lines) > 1 and not _goes_on(self.last.text):
            # The last line may only have given a reason, such as “now put in b = Sxy/Sxx”.
            yield replace(page, chain=self.lines[-2].page.chain)

    def _after(self, page: ProofPage, text: str) -> ProofLine:
        """A line as it is marked on that page."""
        before = self.last
        marker = LineMarker(page, is_reversible=bool(re.search(_REVERSIBLE, text)))
        try:
            marker.mark(text)
        except Unreadable as error:
            verdict = Verdict.WRONG if isinstance(error, Undefined) else Verdict.UNREADABLE
            marked = Marked(verdict, error.message, position=error.position)
            return replace(before, marked=marked, page=page.after_unread(text), typeset=Maths())
        line = ProofLine(
            marker.marked, marker.page, marker.typeset, marker.has_a_leap, before.granted
        )
        return self._credited(line)

    def granting(self, checkpoint: str) -> ProofLine:
        """A line that stands for the model's lines for that checkpoint."""
        before, links = self.last, self.scheme.model[checkpoint]
        argument = before.page.argument
        for link in links:
            argument = argument.with_granted(link)
        (model,) = (each.model for each in self.proof.checkpoints if each.name == checkpoint)
        names = before.page.names.adopting(self.scheme.lines[model[-1].line][1])
        page = replace(before.page, names=names, argument=argument).ending_with(links[-1])
        typeset = self.scheme.as_maths(model[-1].line)
        granted = before.granted | {checkpoint}
        return self._credited(ProofLine(Marked(Verdict.CORRECT), page, typeset, False, granted))

    def _credited(self, line: ProofLine) -> ProofLine:
        """The line with the credit so far, and with word of any checkpoint that it passes."""
        before, page = self.last.credit, line.page
        is_unchanged = (
            page.argument is self.last.page.argument and page.positives == self.last.page.positives
        )
        now = before if is_unchanged else credit(page.argument, self.scheme.targets, page.positives)
        now = now._replace(earned=(now.earned | before.earned) - now.slipped | line.granted)
        new = [each for each in self.proof.checkpoints if each.name in now.earned - before.earned]
        if not new or not line.marked.verdict.accepted:
            return replace(line, credit=now)
        is_done = len(now.earned) == len(self.proof.checkpoints)
        passed = " ".join(f"Checkpoint: {each.purpose}." for each in new)
        said = "That completes the proof." if is_done else passed
        marked = replace(line.marked, step=new[0].name, marks=Fraction(len(new)))
        return replace(line, marked=marked.saying(after=said), credit=now)


def _has_both_variables(names: tuple[str, ...]) -> bool:
    """Whether what has these names depends on x and on y, as a coefficient does."""
    has_x = any("x" in name or name in PARAMETERS for name in names)
    return has_x and not SAMPLED.isdisjoint(names)


def _goes_on(text: str) -> bool:
    """Whether a line starts with an equals sign."""
    return text.lstrip("&$ ").startswith("=")
