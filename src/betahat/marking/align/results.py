"""A result that is written on the line after its arithmetic."""

from betahat.marking.align.claims import end_of, judged_as
from betahat.marking.align.evidence import Evidence
from betahat.marking.align.options import Judged
from betahat.marking.judge.claim import Link
from betahat.marking.judge.judgement import Judgement
from betahat.marking.verdict import NOT_PLAINLY_NAMED
from betahat.notation.rounding import is_within
from betahat.notation.values import entries
from betahat.regression.ideas import IDLE

# Words that may lead to any result.
_OF_ANY_RESULT = IDLE | {"y", "prediction", "interval", "confidence"}


def as_the_result_of_the_line_above(evidence: Evidence, found: Judged) -> Judged:
    """Judge an unsound value as what the sound arithmetic above it was worked out to.

    Arithmetic earns its mark with no result, so a wrong result must not go unnoticed.
    `found` is returned if the value is something else.
    """
    above = _left_unworked(evidence)
    steps = {each.marked.step for each in above}
    is_placed = any(each.step and each.marked.step not in steps for each in found)
    if not above or is_placed or not _could_be_its_result(evidence, above):
        return found
    judged = []
    for end, earlier in enumerate(above):
        assert earlier.part and earlier.marked.step
        result = end_of([evidence.finals], end) if above[1:] else [evidence.finals]
        links = [earlier.chain[-1:], *result]
        judged.append(judged_as(evidence.working, earlier.part, earlier.marked.step, links))
    if not any(each.is_wrong for each in judged):
        return found
    is_sure = _goes_on_from_above(evidence)
    return [each if is_sure else each.with_doubt(NOT_PLAINLY_NAMED) for each in judged]


def _left_unworked(evidence: Evidence) -> list[Judgement]:
    """The sound answer that ends the line above in arithmetic. An interval has two."""
    lines = [line for line in evidence.working.lines[-3:] if line.judgements]
    last = [each for line in lines[-1:] for each in line.judgements if each.step][-2:]
    if last and not (last[-1].quantity and last[-1].quantity.whole):
        last = last[-1:]
    is_in_place = not lines or lines[-1].place in (None, evidence.place.part)
    return last if is_in_place and all(map(_is_sound_arithmetic, last)) else []


def _is_sound_arithmetic(answer: Judgement) -> bool:
    is_a_number = answer.quantity is not None and answer.quantity.kind.is_number
    return bool(is_a_number and answer.basis and answer.links and answer.links[-1].is_worked)


def _goes_on_from_above(evidence: Evidence) -> bool:
    """Whether the line opens with =, so that it has been given the sides above."""
    first = evidence.mention.sides[0]
    return bool(first) and not first[0].end


def _could_be_its_result(evidence: Evidence, above: list[Judgement]) -> bool:
    """Whether it has the shape of that answer, and is tied to it or else is about its size."""
    written = next((entries(value) for value in evidence.values), ())
    if len(written) != len(above) or not evidence.mention.is_asserted:
        return False
    if _goes_on_from_above(evidence):
        return True
    result = evidence.finals[0]
    is_plain = Link(result, result).is_plain and evidence.naming.ideas <= _OF_ANY_RESULT
    worked = (entries(each.value)[0] for each in above if each.value is not None)
    is_near = all(is_within(a, b, 2) for a, b in zip(written, worked, strict=True))
    return is_plain and is_near and len(evidence.chain.links) == 1
