"""The same question with new numbers: the same scale and character, and wording that stays true."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial
from itertools import count, islice, tee

from betahat.bank.character import (
    has_character_of,
    has_other_answers,
    kept_values,
    speaks_of_points,
    with_old_figures_noted,
)
from betahat.bank.files import BadFile, refuse
from betahat.bank.generate import Dice, generate, level_of
from betahat.bank.givens import with_those_told_elsewhere
from betahat.bank.mentions import mentions
from betahat.bank.question import Paper, Part, Question, in_order
from betahat.bank.redraw import jittered, redrawn, stand_in
from betahat.bank.retell import retold
from betahat.bank.tasks import Calculation
from betahat.bank.weighed_mistakes import WEIGHED_MISTAKES
from betahat.notation.rounding import magnitude, rounded
from betahat.notation.values import Value, entries, mapped
from betahat.regression.data import Data
from betahat.regression.errors import Impossible
from betahat.regression.fit import Fit, Y
from betahat.regression.given import Given
from betahat.regression.hidden import departures_from_print, hidden_mistakes
from betahat.regression.hypothesis import LACK_OF_FIT
from betahat.regression.quantities import QUANTITIES
from betahat.regression.setting import Setting
from betahat.regression.solve import Solution

_MAX_DRAWS = 400
# Of this many that would do, the best is taken.
_SHORTLIST = 12
_MAX_EXTRA_PLACES = 8


def variants(paper: Paper, seed: int) -> Iterator[Paper]:
    """Variant 1, variant 2 and so on. Raises BadFile when there are no more."""
    for questions in zip(*variants_by_question(paper, seed), strict=True):
        yield replace(paper, questions=questions, source="")


def sharing_groups(paper: Paper) -> list[list[int]]:
    """The places of the questions that are varied together. Most are alone."""
    groups: list[list[int]] = []
    for place, question in enumerate(paper.questions):
        same = [each for each in groups if paper.questions[each[0]].data == question.data]
        if same and paper.shares_data and question.data is not None:
            same[0].append(place)
        else:
            groups.append([place])
    return groups


def variants_by_question(paper: Paper, seed: int) -> list[Iterator[Question]]:
    found: dict[int, Iterator[Question]] = {}
    for group in sharing_groups(paper):
        questions = [paper.questions[place] for place in group]
        if len(group) == 1:
            found[group[0]] = question_variants(questions[0], seed)
            continue
        copies = tee(question_variants(_as_one(questions), seed), len(group))
        for index, (place, copy) in enumerate(zip(group, copies, strict=True)):
            found[place] = map(partial(_taken_back, questions, index), copy)
    return [found[place] for place in sorted(found)]


def _as_one(questions: Sequence[Question]) -> Question:
    """One question with all their parts and words, so that new data must suit every one."""
    return replace(
        questions[0],
        parts=tuple(part for each in questions for part in each.parts),
        text="\n".join(each.text for each in questions),
        given={name: told for each in questions for name, told in each.given.items()},
        figure=next((each.figure for each in questions if each.figure), None),
    )


def _taken_back(questions: Sequence[Question], index: int, whole: Question) -> Question:
    """One question out of a variant of them all."""
    own = questions[index]
    start = sum(len(each.parts) for each in questions[:index])
    parts = in_order(whole.parts[start : start + len(own.parts)])
    given = {name: whole.given[name] for name in own.given}
    return replace(own, data=whole.data, given=given, parts=parts, notes=())


def question_variants(question: Question, seed: int) -> Iterator[Question]:
    """One question's variants, preferring those with short given values and no hidden mistake."""
    dice = Dice(seed)
    while not can_vary(question):
        yield _with_new_plots(question, dice)
    kept = kept_values(question)
    taken = [_settings(question)]
    for found in count():
        best: tuple[tuple[int, int], Question] | None = None
        for variant in islice(_candidates(question, taken, kept, dice), _SHORTLIST):
            flaws = _flaws(variant, question)
            if best is None or flaws < best[0]:
                best = (flaws, variant)
            if not any(flaws):
                break
        if best is None:
            remedy = f"Ask for {found} at most" if found else "Export it as it is"
            raise refuse(
                question.file,
                1,
                "variants must keep this problem's range and character, and too few were found "
                f"that do. {remedy}, or give its numbers more digits.",
            )
        taken.append(_settings(best[1]))
        yield _with_new_plots(with_old_figures_noted(best[1], question), dice)


def can_vary(question: Question) -> bool:
    """Whether it has data or given values to change, and no figure that would then be false."""
    has_numbers = any(each.setting.data or each.setting.given for each in question.calculations)
    return has_numbers and not question.figures


def _with_new_plots(question: Question, dice: Dice) -> Question:
    if not any(part.sketch for part in question.parts):
        return question
    parts = list(question.parts)
    for place, part in enumerate(parts):
        if part.sketch:
            parts[place] = replace(part, sketch=part.sketch._replace(seed=dice.whole(1, 10**6)))
    return replace(question, parts=tuple(parts))


def _settings(question: Question) -> list[Setting]:
    return [each.setting for each in question.calculations]


def _pairs(new: Question, old: Question) -> Iterator[tuple[Calculation, Calculation]]:
    return zip(new.calculations, old.calculations, strict=True)


def _candidates(
    question: Question, taken: list[list[Setting]], kept: set[Fraction], dice: Dice
) -> Iterator[Question]:
    is_spoken_of = speaks_of_points(question)
    for _ in range(_MAX_DRAWS):
        try:
            variant = _drawn(question, kept, dice)
            if _settings(variant) not in taken and all(
                has_other_answers(new, old)
                and has_character_of(new.solution, old.solution, is_spoken_of)
                for new, old in _pairs(variant, question)
            ):
                yield variant
        except (BadFile, Impossible):
            continue


def _flaws(variant: Question, original: Question) -> tuple[int, int]:
    """How many exact given values are now rounded, and how many mistakes the numbers hide."""
    rounded_now = sum(
        given.value != new.solution.value(name)
        and old.setting.given[name].value == old.solution.value(name)
        for new, old in _pairs(variant, original)
        for name, given in new.setting.given.items()
    )
    hidden = (hidden_mistakes(c.solution, c.steps, c.precision) for c in variant.calculations)
    return rounded_now, sum(each.code in WEIGHED_MISTAKES for found in hidden for each in found)


def _drawn(question: Question, kept: set[Fraction], dice: Dice) -> Question:
    """The question on one draw of new numbers. Raises Impossible or BadFile for a bad draw."""
    # The last calculation has been told the most.
    solution = question.calculations[-1].solution
    old = question.data
    if old:
        data = _new_points(question, old, kept, dice)
    elif _can_stand_in(question):
        data = stand_in(solution, dice)
    else:
        return _with_givens(question, retold(question, dice))
    solved = {each: Solution(moved_to(each.setting, data)) for each in question.calculations}
    # The given values get more digits, until the key follows from them as they are printed.
    for extra in range(_MAX_EXTRA_PLACES):
        variant = _with_numbers(question, data, solved, extra)
        is_found = not (old and old.lost) or variant.calculations[0].data == variant.data
        if is_found and not any(
            departures_from_print(c.solution, c.precision) for c in variant.calculations
        ):
            return variant
    raise Impossible("the key does not follow from the given values", "given")


def _new_points(question: Question, old: Data, kept: set[Fraction], dice: Dice) -> Data:
    """New points, drawn in the way that suits the question's fits."""
    settings = _settings(question)
    fullest = max(question.calculations, key=lambda task: len(task.setting.model_terms))
    if fullest.has_one_term or any(_is_not_a_plain_line(setting.fit) for setting in settings):
        return jittered(old, kept, dice)
    kept_x = {abs(x) for setting in settings for x in setting.at_x or ()}
    if fullest.setting.model_terms:
        model = Solution(Setting(old, fit=replace(fullest.setting.fit, response=Y)))
        assert model.setting.data is not None
        drawn = redrawn(model, model.setting.data, kept, kept_x, dice, keeps_sides=True)
        return replace(old, y=drawn.y)
    if old.lost:
        old = replace(question.calculations[-1].solution.setting.data or old, lost=None)
    is_curved = any(setting.tested.subject == LACK_OF_FIT for setting in settings)
    keeps_sides = is_curved or speaks_of_points(question)
    return redrawn(Solution(Setting(old)), old, kept, kept_x, dice, keeps_sides)


def _is_not_a_plain_line(fit: Fit) -> bool:
    """Whether a fit is other than a straight line with an intercept, in the data's own units."""
    return fit.has_rounded_data or not (fit.has_intercept and fit.x.is_linear and fit.y.power == 1)


def _can_stand_in(question: Question) -> bool:
    """Whether invented points could have given all that it tells."""
    last = question.calculations[-1]
    is_usual = all(
        each.setting.fit == Fit() and not (each.setting.comparison or each.solution.is_roundabout)
        for each in question.calculations
    )
    is_usual &= not any(getattr(way, "rearranges", None) for way in last.solution.route.values())
    return is_usual and not question.output and last.solution.determines("sxx")


def _with_givens(question: Question, given: dict[Calculation, dict[str, Given]]) -> Question:
    first = given[question.calculations[0]]

    def part(old: Part) -> Part:
        if not (task := old.calculation):
            return old
        new = replace(task, setting=replace(task.setting, given=given[task]), answers={}, hints={})
        return replace(old, task=new, given={name: given[task][name] for name in old.given})

    told = {name: first.get(name, old) for name, old in question.given.items()}
    parts = in_order(map(part, question.parts))
    return with_those_told_elsewhere(replace(question, given=told, parts=parts, notes=()))


def moved_to(setting: Setting, data: Data) -> Setting:
    """The setting on other data, with its observed y following and its given values cleared."""
    at_y = setting.at_y
    if setting.data and setting.at_x is not None:
        rows = list(zip(*setting.data.predictors.values(), setting.data.y, strict=True))
        if setting.fit.letters[0] == "y":
            at_y = data.x[data.y.index(setting.at_x[0])] if setting.at_x[0] in data.y else None
        elif (*setting.at_x, at_y) in rows:
            at_y = data.y[rows.index((*setting.at_x, at_y))]
    return replace(setting, data=data, given={}, at_y=at_y, elsewhere=())


def with_setting(task: Calculation, setting: Setting) -> Calculation:
    """The task on new numbers, without the author's key or any hint that quotes a number."""
    hints = {name: hint for name, hint in task.hints.items() if not any(mentions(hint))}
    return replace(task, setting=setting, answers={}, hints=hints)


def _typed_like(original: Data, drawn: Data) -> Data:
    """The drawn data, with each column typed to fixed decimals if the original's was."""
    places = []
    for column in range(len(original.predictors) + 1):
        decimals = {len(cell.partition(".")[2]) for cell in original.as_typed(column)}
        places.append((decimals.pop() if len(decimals) == 1 else 0,) * drawn.n)
    return replace(drawn, lost=original.lost, places=tuple(places))


def _with_numbers(
    question: Question, drawn: Data, solved: dict[Calculation, Solution], extra: int
) -> Question:
    first = solved[question.calculations[0]]
    data = _typed_like(question.data, drawn) if question.data else None

    def told(given: Mapping[str, Given], solution: Solution) -> dict[str, Given]:
        return {
            n: _printed_like(n, old, solution.value(n), extra, bool(data))
            for n, old in given.items()
        }

    def part(old: Part) -> Part:
        if not (task := old.calculation):
            return replace(old, given=told(old.given, first))
        given = told(task.setting.given, solved[task])
        setting = replace(moved_to(task.setting, drawn), data=data, given=given)
        new = with_setting(task, setting)
        return replace(old, task=new, given={name: given[name] for name in old.given})

    parts = in_order(map(part, question.parts))
    return replace(question, data=data, given=told(question.given, first), parts=parts, notes=())


def _printed_like(name: str, old: Given, value: Value, extra: int, has_data: bool) -> Given:
    numbers = entries(value)
    ends = all(number.denominator < 10**20 for number in numbers)
    if QUANTITIES[name].exact and ((has_data and ends) or all(n.denominator == 1 for n in numbers)):
        return Given(value, old.places)
    places = max(min(old.places, 6), *(2 - magnitude(number) for number in numbers)) + extra
    return Given(mapped(value, lambda number: rounded(number, places)), places)


def _could_be_generated(question: Question) -> bool:
    """Whether it is a plain line, with nothing given, defined or chosen beside its data."""
    if question.given or question.output or question.defined or question.base.is_normal:
        return False
    return not any(
        each.test or each.by or each.alpha or each.comparison or each.fit != Fit()
        for each in _settings(question)
    )


def another_like(paper: Paper, seed: int) -> Paper:
    """Fresh numbers for the same steps: a new story at the same level, where one can be made."""
    question = paper.questions[0]
    data = question.data
    if paper.has_parts or not data or len(data.predictors) > 1 or not _could_be_generated(question):
        return replace(next(variants(paper, seed)), file=f"{paper.id}-{seed}")
    (old,) = question.calculations
    usual = not old.setting.ask and old.setting.at_y is not None
    fresh = generate(seed, level_of(data), () if usual else old.solution.asked)
    (new,) = fresh.calculations
    setting = replace(new.setting, confidence=old.setting.confidence)
    new = replace(new, setting=setting, notation=old.notation, precision=old.precision)
    return Paper.of(Question.of(new, fresh.title, fresh.text))
