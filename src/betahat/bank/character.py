"""What a variant must share with its question, and what it must not."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from itertools import pairwise

from betahat.bank.files import BadFile, quoted, refuse
from betahat.bank.mentions import Mention, mentions
from betahat.bank.question import Question
from betahat.bank.tasks import Calculation, Essay
from betahat.notation.values import entries, square_root
from betahat.regression import methods
from betahat.regression.data import Data
from betahat.regression.hidden import passes_for
from betahat.regression.quantities.inference import strength_of
from betahat.regression.quantity import Quantity
from betahat.regression.setting import Setting
from betahat.regression.solve import Solution

_MAX_CHANGE_IN_R = Fraction(1, 10)
# A story may speak of these though no part asks for them.
_DESCRIPTIVE = ("x_bar", "y_bar", "b1", "b0", "r", "r2")
_SIGNED = ("beta", "b1", "y_bar", "decision")
_SMALL_COUNT = 10
_OLD_FIGURES = "(As in the original paper. Check the figures for this variant.)"
_EXTREME = re.compile(
    r"(?i)\b(most|least(?![- ]squares)|best(?! fit)|worst|(?!inter|near)\w{3,}est)\b"
)


def _depends_only_on_n(quantity: Quantity) -> bool:
    return quantity.is_a_count or bool(quantity.table) or quantity.name == "r_crit"


def _can_change(name: str, solution: Solution) -> bool:
    """Whether a step or fact takes another value when the y values are drawn again."""
    quantity = solution.table.get(name)
    if quantity is None:
        return name == "column_y"
    if quantity.definition or (solution.setting.tested.own and name == "p"):
        behind = solution.ancestors([name])
        needed = {n for each in behind for n in methods.inputs(solution.route[each])}
        defined = {each.name for each in solution.table.values() if each.definition}
        return any(_can_change(each, solution) for each in needed - defined)
    return not (
        quantity.is_of_x_alone or _depends_only_on_n(quantity) or quantity.kind.is_a_sentence
    )


def has_other_answers(new: Calculation, old: Calculation) -> bool:
    """Whether the old answers would fail on the variant, where anything asked can change."""
    free = [name for name in old.steps if _can_change(name, old.solution)]
    aimed_at = [name for name in free if name in old.asked] or free[-1:]
    if old.setting.fit.letters[1] == "x":
        # Its SST is Sxx, which variants may share, so y's total is the one that has to differ.
        # Papers that were handed out were drawn so.
        aimed_at = ["syy" if name == "sst" else name for name in aimed_at]
    return not any(
        passes_for(old.solution.value(name), new.solution, name, old.precision) for name in aimed_at
    )


def has_character_of(new: Solution, old: Solution, is_spoken_of: bool) -> bool:
    """Whether a variant has the original's signs, strength, decision and any steady rise or fall.

    Which side of the line a point is on, and which y is the greatest or least, are free unless
    the wording might speak of them.
    """
    names = {*old.ancestors(old.asked), *_SIGNED}
    if not is_spoken_of:
        names.discard("residual")
    if any(_is_reversed(name, new, old) for name in names) or not _is_as_strong(new, old):
        return False
    was, now = old.setting.data, new.setting.data
    if not (was and now):
        return True
    if is_spoken_of and _outline(now) != _outline(was):
        return False
    directions = _directions(was)
    return len(directions) > 1 or _directions(now) <= directions | {0}


def _is_reversed(name: str, new: Solution, old: Solution) -> bool:
    """Whether a quantity has lost its sign, or an answer in words has changed."""
    if not (new.determines(name) and old.determines(name)):
        return False
    kind = old.table[name].kind
    pairs = zip(entries(old.value(name)), entries(new.value(name)), strict=True)
    if kind.words and old.value(name) != new.value(name):
        return True
    return (kind.is_number or name == "beta") and any(a and a * b <= 0 for a, b in pairs)


def _is_as_strong(new: Solution, old: Solution) -> bool:
    if not old.determines("r2"):
        return True
    before, after = square_root(old.number("r2")), square_root(new.number("r2"))
    return abs(after - before) <= _MAX_CHANGE_IN_R and strength_of(before) == strength_of(after)


def speaks_of_points(question: Question) -> bool:
    """Whether a scheme, a choice or a superlative might be about single points."""
    texts = (question.text, *(part.text for part in question.parts))
    return any(part.task.wording for part in question.parts) or any(map(_EXTREME.search, texts))


def _outline(data: Data) -> list[tuple[bool, bool, bool]]:
    """For each point, whether it is above the line, has the least y, and has the greatest."""
    equation = Solution(Setting(replace(data, lost=None))).equation
    rows = zip(data.y, *data.predictors.values(), strict=True)
    least, most = min(data.y), max(data.y)
    return [(y > equation.at(x), y == least, y == most) for y, *x in rows]


def _directions(data: Data) -> set[int]:
    """The directions that y takes from one x to the next."""
    if len(data.predictors) > 1 or len(set(data.x)) < data.n:
        return {-1, 1}
    y = [y for _, y in sorted(zip(data.x, data.y, strict=True))]
    return {(b > a) - (b < a) for a, b in pairwise(y)}


def kept_values(question: Question) -> set[Fraction]:
    """The data that the wording names. Raises BadFile if it states what must change."""
    cells: set[Fraction] = set()
    if data := question.data:
        cells = {abs(value) for column in (*data.predictors.values(), data.y) for value in column}
    fixed: set[Fraction] = set()
    results = []
    for task in question.calculations:
        fixed |= _chosen_numbers(task.setting, cells)
        for name, value in _quotable_numbers(task):
            if _is_fixed(name, task.solution):
                fixed.add(value)
            else:
                results.append((name, value))
    kept: set[Fraction] = set()
    for line, mention in _mentions_of_numbers(question):
        is_known = mention.value in fixed or mention.value in cells
        named = [name for name, value in results if mention.states(value)]
        if named and (mention.is_statistic or not is_known):
            message = (
                f"the wording says {quoted(mention.text)}, which is {named[0]} here and would "
                f"be false in a variant. Outside the title, write {{{{{named[0]}}}}} for it."
            )
            raise refuse(question.file, line, message)
        kept.add(mention.value)
    return (kept & cells) - fixed


def with_old_figures_noted(variant: Question, original: Question) -> Question:
    """The variant, with a warning on each point of a scheme whose figures may no longer hold."""
    if not any(isinstance(part.task, Essay) for part in variant.parts):
        return variant
    texts = (original.text, *(part.text for part in original.parts))
    told = {each.value for text in texts for each in mentions(text)}
    told |= {n for task in original.calculations for n in _chosen_numbers(task.setting, set())}
    with suppress(BadFile):
        told |= kept_values(original)

    def noted(point: str) -> str:
        figures = (each for each in mentions(point) if each.places or each.value > _SMALL_COUNT)
        is_old = any(each.value not in told and not _is_a_level(each) for each in figures)
        return f"{point} {_OLD_FIGURES}" if is_old and _OLD_FIGURES not in point else point

    parts = (
        replace(part, task=replace(part.task, points=(*map(noted, part.task.points),)))
        if isinstance(part.task, Essay)
        else part
        for part in variant.parts
    )
    return replace(variant, parts=tuple(parts))


def _is_a_level(number: Mention) -> bool:
    return number.is_percent and number.value in (90, 95, 99)


def _chosen_numbers(setting: Setting, cells: set[Fraction]) -> set[Fraction]:
    """The sizes of the numbers that the author chose, which every variant has too."""
    x, y = setting.fit.x, setting.fit.y
    optional = (setting.by, setting.significance, x.shift, x.scale, y.shift, y.scale)
    numbers = [*(setting.at_x or ()), *filter(None, optional)]
    if setting.at_y is not None and abs(setting.at_y) not in cells:
        numbers.append(setting.at_y)
    for definition in setting.defined:
        if definition.value:
            numbers += entries(definition.value.value)
    return {abs(number) for number in numbers}


def _quotable_numbers(task: Calculation) -> Iterator[tuple[str, Fraction]]:
    """The name and value of each quantity that the wording might state."""
    solution = task.solution
    for name in (*task.setting.given, *solution.ancestors(solution.asked), *_DESCRIPTIVE, "n"):
        if solution.table[name].kind.is_number and solution.determines(name):
            yield name, solution.number(name)


def _is_fixed(name: str, solution: Solution) -> bool:
    quantity = solution.table[name]
    if quantity.definition and not _can_change(name, solution):
        return True
    return _depends_only_on_n(quantity)


def _mentions_of_numbers(question: Question) -> Iterator[tuple[int, Mention]]:
    """Each number in the wording with its line, other than a test's level or null value."""
    settings = [task.setting for task in question.calculations]
    levels = {100 * level for each in settings for level in (each.confidence, each.significance)}
    nulls = {abs(setting.test.null) for setting in settings if setting.test}
    for line, text in _wording(question):
        for mention in mentions(text):
            is_a_level = mention.is_percent and mention.value in levels
            if not is_a_level and mention.value not in nulls:
                yield line, mention


def _wording(question: Question) -> Iterator[tuple[int, str]]:
    yield question.lines.get("title", 1), question.title
    yield question.lines.get("text", 1), question.text
    for each in question.definitions:
        said = (each.title, each.hint, *(message for _, message in each.mistakes))
        yield from ((each.line, text) for text in said)
    for part in question.parts:
        yield from ((part.line, text) for text in (part.text, *part.task.wording))
