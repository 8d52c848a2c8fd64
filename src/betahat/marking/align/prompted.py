"""The answer to a step that was asked for. It is read as any line is, but needs no name."""

import re

from betahat.marking.align import asides, fits
from betahat.marking.align.claims import end_of, judged
from betahat.marking.align.curves import if_it_may_be_a_curve, judged_curve
from betahat.marking.align.evidence import Evidence
from betahat.marking.align.naming import SAID
from betahat.marking.judge.judgement import Judgement
from betahat.marking.reading.line import Memory, read_line, whole_line
from betahat.marking.reading.markup import is_bare_arithmetic
from betahat.marking.reading.qualifying import ONE_ANSWER
from betahat.marking.reading.tokens import last_of, text_of
from betahat.marking.verdict import Marked, Verdict
from betahat.marking.working import Place, Working
from betahat.notation import tree
from betahat.notation.errors import Unreadable
from betahat.regression.kinds import LINE
from betahat.regression.quantity import Quantity

# One symbol serves for these and for the line or list that holds them.
_ENTRIES = {"y_hat", "fitted", "residual", "b1", "b0"}
_MOST_MEANINGS = 2
_TWO_COUNTS = re.compile(r"\d,\d\d?\)? *$")  # `(2,21)`, where the comma is no decimal point


def answer_in(working: Working, text: str, place: Place) -> Evidence:
    """The one mention that answers the prompt. Raises Unreadable."""
    assert place.part is not None and place.asked is not None
    dialect = working.context.dialect
    kind = place.part.table[place.asked].kind
    mention = whole_line(text, dialect, kind.is_typed_as_list and place.row is None)
    whole = mention and Evidence(working, mention, place)
    if whole and not whole.chain.error:
        return whole
    every = _mentions(working, text, place)
    results = _results([each for each in every if not each.mention.is_supposed], place.asked)
    if len(results) == 1 and _may_be_replaced(results[0], every[-1]):
        raise Unreadable(ONE_ANSWER)
    is_among_words = len(results) == 1 and (results[0].mention.lead or results[0].mention.trail)
    if whole and whole.chain.error and not is_among_words:
        raise whole.chain.error
    return _only_value(results)


def _only_value(results: list[Evidence]) -> Evidence:
    """The one result, if it is a value that can be read. Raises Unreadable."""
    if len(results) != 1:
        raise Unreadable(ONE_ANSWER if results else "Give its value.")
    if results[0].chain.error:
        raise results[0].chain.error
    if results[0].mention.is_compared:
        raise Unreadable("That is a comparison. Give the value itself.")
    return results[0]


def _may_be_replaced(result: Evidence, last: Evidence) -> bool:
    """Whether the line ends in another value, which may be the one that is meant."""
    mention = last.mention
    is_left_standing = not (mention.trail or mention.label or mention.is_tentative)
    is_offered = last_of(mention.lead).word in ("so", "be", "its", ",")
    return last.values != result.values and is_left_standing and is_offered


def _mentions(working: Working, text: str, place: Place) -> list[Evidence]:
    """Each value on the line. Raises Unreadable if any is in doubt."""
    mentions = read_line(text, working.context.dialect, Memory()).mentions
    for mention in mentions:
        if mention.doubt:
            raise Unreadable(mention.doubt)
    return [Evidence(working, mention, place) for mention in mentions]


def _results(found: list[Evidence], asked: str) -> list[Evidence]:
    """The last that is named as the step, or else all that are not from the question."""
    found = [each for each in found if each.values] or found
    if asked == "line":
        found = [each for each in found if each.is_a_line] or found
    named = [each for each in found if each.cue_for(asked) >= SAID]
    if named and sum(each.mention.is_tentative for each in named) < 2:
        return named[-1:]
    if len(found) == 2 and text_of(found[1].mention.lead).strip(", ") == "so":
        # As in “n − 2, so 3”.
        return found[1:]
    return [each for each in found if not asides.is_told(each)] or found


def judged_at_a_prompt(working: Working, text: str, place: Place) -> Judgement:
    """Judge the text as the answer to `place.asked`. Raises Unreadable."""
    assert place.part is not None and place.asked is not None
    asked = place.asked
    quantity = place.part.table[asked]
    if quantity.is_a_count and _TWO_COUNTS.search(text):
        raise Unreadable(f"Give one whole number: {quantity.title}.")
    if is_bare_arithmetic(text) and not quantity.kind.is_typed_as_list:
        # Most answers are, and they have no words to look through.
        nodes = tuple(each.chains[0].links[0] for each in place.part.notation.readings(text))
        return judged(working, None, [nodes], place)
    whole = if_it_may_be_a_curve(working, text, place) if quantity.kind is LINE else None
    curve = judged_curve(whole) if whole else None
    return curve or _judged_as_asked(answer_in(working, text, place))


def _judged_as_asked(evidence: Evidence) -> Judgement:
    """Judge a mention as the step at the prompt, unless it is named as another."""
    working, place = evidence.working, evidence.place
    assert place.part is not None and place.asked is not None
    asked = place.asked
    quantity = place.part.table[asked]
    links = evidence.chain.links
    head = tree.Name(asked)
    sure = evidence.naming.sure
    is_another_interval = quantity.whole and len(sure) == 1 and sure[0] not in quantity.whole.ends
    if evidence.is_a_pair and (quantity.whole or quantity.is_unsigned) and not is_another_interval:
        return judged(working, head, end_of(links, quantity.end if quantity.whole else 1), place)
    if _is_named_as_another(evidence, quantity):
        symbol = place.part.symbols.symbol
        wanted = f"This step is {symbol(asked)}, {quantity.title}."
        said = f"That line is about {symbol(sure[0])}. {wanted}"
        return Judgement(Marked(Verdict.UNREADABLE, said, asked, position=0))
    if quantity.kind is LINE:
        return fits.judged_line(evidence, working, place)
    return judged(working, head, links, place, evidence.caveats)


def _is_named_as_another(evidence: Evidence, asked: Quantity) -> bool:
    sure = evidence.naming.sure
    meanings = {name for each in sure for name in (each, *evidence.dialect.table[each].may_mean)}
    same = {asked.name, asked.twin}
    if not asked.kind.is_number:
        same |= _ENTRIES
    is_a_function_of_x = asked.kind is LINE and text_of(evidence.chain.label).endswith("(x)")
    # A bare “se” may be any standard error, even one of the author's own.
    is_too_loose = asked.definition and len(sure) > _MOST_MEANINGS
    return bool(sure) and same.isdisjoint(meanings) and not (is_a_function_of_x or is_too_loose)
