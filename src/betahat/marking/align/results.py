"""A result that is written after its arithmetic, on the next line or in the next clause."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from betahat.marking.align.asides import is_told
from betahat.marking.align.claims import end_of, judged_as
from betahat.marking.align.evidence import Evidence
from betahat.marking.align.options import Judged, is_accepted
from betahat.marking.judge.claim import Link
from betahat.marking.judge.judgement import Judgement
from betahat.marking.reading.links import values_in
from betahat.marking.verdict import NOT_PLAINLY_NAMED
from betahat.notation import tree
from betahat.notation.rounding import is_within
from betahat.notation.values import entries
from betahat.regression.ideas import IDLE

# Words that may lead to any result.
_OF_ANY_RESULT = IDLE | {"mean", "prediction"}


def left_unworked(evidence: Evidence, found: Sequence[Judgement]) -> tuple[Judgement, ...]:
    """The sound answer that now awaits its result, as `4.2 + 3(5)` does. An interval has two."""
    last = [each for each in found if each.step][-2:]
    if not last:
        # Numbers from the question may come between.
        is_another_value = any(each.is_stray or each.is_accepted for each in found)
        return () if is_another_value else evidence.working.context.unworked
    if not (last[-1].quantity and last[-1].quantity.whole):
        last = last[-1:]
    return tuple(last) if all(map(_is_sound_arithmetic, last)) else ()


def _is_sound_arithmetic(answer: Judgement) -> bool:
    is_a_number = answer.quantity is not None and answer.quantity.kind.is_number
    return bool(is_a_number and answer.basis and answer.links and answer.links[-1].is_worked)


def as_the_result_of_what_came_before(evidence: Evidence, found: Judged) -> Judged:
    """Judge an unsound value as what the sound arithmetic before it was worked out to.

    Arithmetic earns its mark with no result, so a wrong result must not go unnoticed.
    `found` is returned if the value is something else.
    """
    before = evidence.working.context.unworked
    here = evidence.place.part
    if not before or (here and here.step(before[0].marked.step or "") != before[0].step):
        return found
    steps = {each.marked.step for each in before}
    placed = [each for each in found if each.step]
    is_placed = is_accepted(placed) or any(each.marked.step not in steps for each in placed)
    if is_placed or not _could_be_its_result(evidence, before):
        return found
    judged = [*_as_their_results(evidence, before)]
    if not any(each.is_wrong for each in judged):
        return found
    is_sure = evidence.mention.goes_on
    return [each if is_sure else each.with_doubt(NOT_PLAINLY_NAMED) for each in judged]


def _as_their_results(evidence: Evidence, before: Sequence[Judgement]) -> Iterator[Judgement]:
    """Each piece of arithmetic, judged again with the value at its end."""
    is_an_interval = len(before) > 1
    for end, earlier in enumerate(before):
        assert earlier.part and earlier.marked.step
        result = end_of([evidence.finals], end) if is_an_interval else [evidence.finals]
        links = [earlier.chain[-1:], *result]
        yield judged_as(evidence.working, earlier.part, earlier.marked.step, links)


def _could_be_its_result(evidence: Evidence, before: Sequence[Judgement]) -> bool:
    """Whether it has the shape of that answer, and is tied to it or else is about its size."""
    written = next((entries(value) for value in evidence.values), ())
    if len(written) != len(before) or not evidence.mention.is_asserted:
        return False
    if evidence.mention.goes_on:
        return True
    if is_told(evidence) or any(_is_a_piece(written[0], each) for each in before):
        return False
    result = evidence.finals[0]
    is_plain = len(evidence.chain.links) == 1 and Link(result, result).is_plain
    worked = (entries(each.value)[0] for each in before if each.value is not None)
    is_near = all(is_within(abs(a), abs(b), 2) for a, b in zip(written, worked, strict=True))
    # With words after it, a size with no sign may be meant as one: “2.1 below the line”.
    is_a_size = len(written) == 1 and written[0] > 0 and len(evidence.mention.trail) > 1
    return is_plain and is_near and not is_a_size and evidence.naming.ideas <= _OF_ANY_RESULT


def _is_a_piece(number: Fraction, arithmetic: Judgement) -> bool:
    """Whether it is one of the numbers in the arithmetic, or what a piece of it comes to."""
    return number in values_in(tree.walk(arithmetic.chain[-1]))
