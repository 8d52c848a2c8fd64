"""What an answer is evidence of: sight of the data, the steps behind it, or only luck."""

from collections.abc import Collection, Iterator, Sequence
from fractions import Fraction

from betahat.bank.tasks import Calculation
from betahat.marking.judge.candidates import CandidateValues
from betahat.marking.judge.figures import figures
from betahat.marking.judge.judgement import Judgement
from betahat.marking.judge.recovery import recovered
from betahat.marking.verdict import FULL
from betahat.notation import tree
from betahat.notation.values import entries
from betahat.regression.follow import Trace
from betahat.regression.quantity import Quantity

# A value with fewer significant figures than this could be right by luck.
_CONVINCING_FIGURES = 3


def shown_in(judgement: Judgement, behind: list[str], part: Calculation) -> Iterator[str]:
    """The earlier steps whose values appear in the line's arithmetic, or as its entries."""
    links = [link for link in judgement.links if link.is_line or not link.is_plain]
    numbers = {number.value for link in links for number in tree.numbers(link.written)}
    for name in behind:
        value = entries(part.solution.value(name))
        if len(value) == 1 and any(part.precision.fits(n, abs(value[0])) for n in numbers):
            yield name


def shows_a_formula(judgement: Judgement, shown: list[str], candidates: CandidateValues) -> bool:
    """Whether its arithmetic is a formula for the step. 8/5 is only a way to write a result."""
    for link in (each for each in judgement.links if each.is_worked):
        count = len(tree.numbers(link.written))
        if link.is_line or candidates.is_exact or not isinstance(judgement.value, Fraction):
            is_one = count > (4 if link.is_line else 2)
        elif len(shown) > 1 or judgement.slips or not judgement.basis:
            is_one = True
        else:
            is_one = bool((shown or count > 2) and recovered(link, candidates))
        if is_one:
            return True
    return False


def could_be_a_guess(judgement: Judgement) -> bool:
    """Whether it could be right by luck: a choice of two, a range, or a value with few figures."""
    value, claim = judgement.value, judgement.claim
    quantity = judgement.quantity
    is_a_chance = bool(quantity and quantity.enough_places)
    if value is None or claim is None or quantity is None:
        return value is not None and is_a_chance
    if quantity.kind.words:
        return True
    if (_is_worked(judgement) and judgement.marked.marks == FULL) or not is_from_the_data(quantity):
        return False
    if judgement.marked.marks < FULL or is_a_chance:
        return min(map(figures, entries(value))) < _CONVINCING_FIGURES
    return all(abs(entry) in (0, 1) for entry in entries(value))


def is_from_the_data(quantity: Quantity | None) -> bool:
    """Whether it needs sight of the data, as a count, a table's entry or a sentence does not."""
    if quantity is None or quantity.printed or quantity.kind.is_a_sentence:
        return False
    return not quantity.is_a_count


def same_tests(part: Calculation) -> Iterator[tuple[str, ...]]:
    """The steps that can stand for a two-sided t: the interval at that level, or F = t²."""
    setting, test = part.setting, part.setting.tested
    if test.side or test.own or test.coefficient is None:
        return
    if setting.confidence + setting.significance == 1:
        intervals = {each.whole for each in part.table.values() if each.whole}
        yield from (each.ends for each in intervals if each.coefficient == test.coefficient)
    if setting.predictor_count == test.coefficient == 1 and not test.null:
        yield ("f",)


def has_a_footing(answers: Collection[Judgement]) -> bool:
    """Whether any of the answers shows that the student worked from these data."""
    wrong = {each.marked.step or "" for each in answers if each.basis is None}
    return any(_stands_on_the_data(each, wrong) for each in answers)


def _stands_on_the_data(judgement: Judgement, wrong: set[str]) -> bool:
    """Whether something in it is right from the data, or is a named mistake made on them."""
    name = judgement.marked.step or ""
    part, value = judgement.part, judgement.value
    if part is None or value is None:
        return False
    if not is_from_the_data(part.table[name]) or could_be_a_guess(judgement):
        return False
    is_long = figures(value) >= _CONVINCING_FIGURES
    if judgement.basis is None:
        earlier = (each for each in part.solution.ancestors([name]) if each != name)
        behind = [each for each in earlier if is_from_the_data(part.table[each])]
        is_named = judgement.marked.mistakes and is_long and wrong.isdisjoint(behind)
        return bool(is_named or any(shown_in(judgement, behind, part)))
    if judgement.slips and not (is_long or _is_worked(judgement)):
        return False
    return any(is_from_the_data(part.table.get(n)) for n in _right_inputs(judgement.basis, wrong))


def _is_worked(judgement: Judgement) -> bool:
    return any(link.is_worked for link in judgement.links)


def beneath(trace: Trace) -> Sequence[Trace]:
    """The unrounded value that it stands for, or else its inputs."""
    return (trace.stands_for,) if trace.stands_for else trace.inputs


def _right_inputs(trace: Trace, wrong: set[str]) -> Iterator[str]:
    if wrong.isdisjoint(trace.rests_on):
        yield trace.name
    else:
        for below in beneath(trace):
            yield from _right_inputs(below, wrong)
