"""Carrying an edit of a question over to variants that were drawn before it."""

from collections.abc import Iterator
from dataclasses import replace

from betahat.bank.character import (
    has_character_of,
    kept_values,
    speaks_of_points,
    with_old_figures_noted,
)
from betahat.bank.files import BadFile
from betahat.bank.givens import with_those_told_elsewhere
from betahat.bank.question import Part, Question, in_order
from betahat.bank.variants import can_vary, moved_to, with_setting

# What a part prints beside its data, by the key that sets it.
_CHOSEN = {
    "at": "at_x",
    "by": "by",
    "confidence": "confidence",
    "alpha": "alpha",
    "test": "test",
    "fit": "fit",
}


def has_same_data(new: Question, old: Question) -> bool:
    """Whether the numbers that variants are drawn from are unchanged."""
    return _drawn_from(new) == _drawn_from(old)


def _drawn_from(question: Question) -> object:
    givens = [(part.label, part.given) for part in question.parts if part.given]
    plots = [(part.label, part.sketch) for part in question.parts if part.sketch]
    data = question.data
    columns = data and (*data.predictors.values(), data.y, data.lost, data.levels)
    told = [(each.name, each.value) for each in question.definitions if each.value]
    return columns, question.given, givens, plots, question.output, told


def changed_numbers(new: Question, old: Question) -> Iterator[str]:
    """Each change to a number that the student was told, in a few words."""
    if not has_same_data(new, old):
        yield "the data or given values"
    before = {part.label: part.calculation for part in old.parts}
    for part in new.parts:
        now, then = part.calculation, before.get(part.label)
        if now and then:
            where = f" in part {part.label}" if new.is_lettered else ""
            for key, field in _CHOSEN.items():
                if getattr(now.setting, field) != getattr(then.setting, field):
                    yield f"`{key}`{where}"


def with_numbers_of(question: Question, variant: Question) -> Question:
    """The question's wording, parts and marks, on the numbers of an earlier variant of it."""
    theirs = {part.label: part for part in variant.parts}
    told = dict(variant.given)
    parts: list[Part] = []
    for part in question.parts:
        twin = theirs.get(part.label)
        if twin:
            part = replace(part, given=twin.given, sketch=twin.sketch)
            told |= twin.given
        if task := part.calculation:
            setting = moved_to(task.setting, variant.data) if variant.data else task.setting
            setting = replace(setting, given={name: told[name] for name in task.setting.given})
            part = replace(part, task=with_setting(task, setting))
        parts.append(part)
    new = replace(question, data=variant.data, given=variant.given, parts=in_order(parts), notes=())
    new = with_those_told_elsewhere(new)
    return new if has_same_data(new, question) else with_old_figures_noted(new, question)


def still_suits(variant: Question, new: Question, old: Question) -> bool:
    """Whether the `new` wording is true of a variant that was drawn for the `old`."""
    if not can_vary(new):
        return True
    if not kept_values(new) <= kept_values(old):
        return False
    pairs = zip(variant.calculations, new.calculations, strict=True)
    is_spoken_of = speaks_of_points(new)
    try:
        return all(has_character_of(a.solution, b.solution, is_spoken_of) for a, b in pairs)
    except BadFile:
        return False
