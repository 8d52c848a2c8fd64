"""The verdict on a value. The first rule that applies wins."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from fractions import Fraction

from betahat.marking.judge import diagnose, early_rounding
from betahat.marking.judge.case import Case
from betahat.marking.judge.chain import Stretch
from betahat.marking.judge.figures import figures
from betahat.marking.judge.recovery import recovered
from betahat.marking.verdict import EARLY_ROUNDING, FULL, HALF, NONE, Marked, Verdict
from betahat.notation.errors import Unreadable
from betahat.notation.rounding import (
    Precision,
    is_rounding,
    is_shortening,
    is_within,
    places_of,
)
from betahat.notation.values import Matrix, entries, everywhere, mapped, shape
from betahat.regression.follow import Trace
from betahat.regression.kinds import NUMBER, Equation

_ROUNDED = "Sound, with something rounded on the way."


@dataclass(frozen=True)
class Ruling:
    """A rule's verdict. `basis` is the unrounded value that a sound answer stands for."""

    marked: Marked
    basis: Trace | None = None


def _ruling(
    case: Case,
    verdict: Verdict,
    feedback: str = "",
    basis: Trace | None = None,
    marks: Fraction = NONE,
    mistakes: tuple[str, ...] = (),
    origin: tuple[str, str] | None = None,
) -> Ruling:
    follows = basis.rests_on if basis else frozenset()
    marked = Marked(verdict, feedback, case.step, marks, mistakes, follows=follows, origin=origin)
    return Ruling(marked, basis)


def _blamed(case: Case, diagnosis: diagnose.Diagnosis, step: str = "") -> Ruling | None:
    if not diagnosis:
        return None
    feedback = " Or: ".join(diagnosis.values())
    origin = (step, "") if step else None
    return _ruling(case, Verdict.WRONG, feedback, mistakes=tuple(diagnosis), origin=origin)


def wrong_shape(case: Case) -> Ruling | None:
    rows, columns = wanted = shape(case.part(case.exact.value))
    if shape(case.value) == wanted:
        return None
    if not rows:
        raise Unreadable("This step is a single number.")
    if isinstance(kind := case.quantity.kind, Equation):
        raise Unreadable(kind.how_to_type(case.exact.value, False))
    form = (
        f"a list of {rows} numbers, such as [1, 2]"
        if columns == 1
        else f"{rows} × {columns}, with ; between rows, as in [1 2; 3 4]"
    )
    if not isinstance(case.value, Matrix):
        raise Unreadable(f"This step is {form}.")
    if columns > 1 and shape(case.value) in ((columns, 1), (1, columns)):
        raise Unreadable(f"That is one row. This step is {form}.")
    return _ruling(case, Verdict.WRONG, f"That is the wrong size. This step is {form}.")


def correct(case: Case) -> Ruling | None:
    if not case.is_right:
        return None
    return _ruling(case, Verdict.CORRECT, "", case.exact, FULL)


def impossible(case: Case) -> Ruling | None:
    limit = case.quantity.limit
    if limit is None or case.quantity.is_possible(case.value):
        return None
    causes = diagnose.known_mistakes(case)
    origin = None
    for trace in case.candidates.worked:
        if case.fits(trace.value) and (blame := early_rounding.blame(case, trace, with_size=False)):
            causes = {EARLY_ROUNDING: blame.message} | causes
            origin = blame.origin
            break
    causes = causes or diagnose.right_digits(case)
    feedback = f"That cannot be: {limit.reason}. {' Or: '.join(causes.values())}"
    return _ruling(case, Verdict.WRONG, feedback.strip(), mistakes=tuple(causes), origin=origin)


def _fitting(case: Case, traces: Iterable[Trace]) -> Trace | None:
    return next((trace for trace in traces if case.fits(trace.value)), None)


def _sources(case: Case, trace: Trace) -> str:
    """The student's own earlier answers that the value follows from, if they are not exact."""
    return " and ".join(dict.fromkeys(map(case.own, trace.nearest_sources)))


def _exact_value(case: Case) -> str:
    """A sentence that gives the exact value."""
    opening = "The exact value is"
    if case.quantity.whole:
        opening = f"Exactly, {case.quantity.symbol} is"
    if case.quantity.kind.words:
        opening = "From the exact values:"
    said = f"{opening} {case.shown(case.exact.value)}"
    return said if said.endswith("…") else f"{said}."


def _carried(case: Case, trace: Trace | None, how: str = "") -> Ruling | None:
    """The ruling on a value that follows by `trace`. `how` says what else moved it, if anything."""
    if trace is None:
        return None
    exactly = _exact_value(case)
    marked = Marked(
        Verdict.CARRIED, exactly, case.step, FULL, follows=trace.rests_on, exactly=exactly
    )
    if not (trace.rests_on or how):
        verdict = Verdict.CORRECT if case.quantity.printed else Verdict.CARRIED
        marked = replace(marked, verdict=verdict)
        return Ruling(marked.saying(before="Fine, with a value from a printed table."), trace)
    sources = _sources(case, trace)
    marked = marked.saying(before=f"Follows from your {sources}." if sources else how)
    is_explained = EARLY_ROUNDING in case.candidates.mistakes_made
    if not is_explained and (blame := early_rounding.blame(case, trace)):
        marked = replace(marked, mistakes=(EARLY_ROUNDING,), origin=blame.origin)
        marked = marked.saying(after=blame.message)
    elif (
        how
        and not sources
        and early_rounding.is_noticeable(case.value, case.part(case.exact.value))
    ):
        marked = marked.saying(after="The rounding shows, so keep more figures until the end.")
    return Ruling(marked, trace)


def carried(case: Case) -> Ruling | None:
    return _carried(
        case, _fitting(case, case.candidates.likely) or _fitting(case, case.candidates.near)
    )


def shown_to_be_sound(case: Case) -> Ruling | None:
    """The arithmetic is by a formula that holds on other data, whether or not we list it."""
    if case.row is not None:
        return None
    for link in case.arithmetic:
        trace = recovered(link, case.candidates)
        if trace and any(entries(trace.value)[0] * entries(t.value)[0] >= 0 for t in case.sound):
            # The numbers shown may be short for those that the calculator held.
            return _carried(case, _fitting(case, [trace, *case.candidates.mixed]), _ROUNDED)
    return None


def left_to_the_calculator(case: Case) -> Ruling | None:
    """Arithmetic with no result, as in `12.73/√20`, need only be right to the precision asked."""
    if not case.is_unworked or case.is_exact:
        return None
    short = replace(case, value=mapped(case.value, case.precision.round))
    return _carried(case, _fitting(short, case.candidates.unlike), _ROUNDED)


def jotting_rounded(case: Case) -> Ruling | None:
    is_short = case.places is not None and case.places < case.precision.places(
        entries(case.value)[0]
    )
    if is_short and imprecise(case):
        return None
    return _carried(case, _fitting(case, case.candidates.jotted(case.value, case.slack)), _ROUNDED)


def far_fetched(case: Case) -> Ruling | None:
    """It fits only an unlikely mixture of roundings. There are so many that a slip could too."""
    trace = _fitting(case, case.candidates.mixed)
    if not trace and case.row is None:
        for link in case.arithmetic:
            if case.chain.span(link).meets(Stretch.point(case.value)):
                trace = trace or recovered(link, case.candidates)
    feedback = (
        "That may be right, but it comes out only if some earlier answers went in rounded and "
        "others did not. Show the arithmetic, with the numbers that you used."
    )
    if case.arithmetic:
        feedback = (
            "The numbers shown do not quite give that. Show them to the figures that you used."
        )
    return _unsure(_ruling(case, Verdict.ALMOST, feedback, trace, HALF)) if trace else None


def _unsure(ruling: Ruling) -> Ruling:
    doubt = "It is near a sound value, and may differ only by rounding."
    return replace(ruling, marked=replace(ruling.marked, doubt=doubt))


def known_mistake(case: Case) -> Ruling | None:
    return _blamed(case, diagnose.known_mistakes(case))


def _is_shortened(case: Case, written: Fraction, value: Fraction) -> bool:
    # A table of numbers is rounded to one place throughout, which leaves small entries one figure.
    is_one_of_many = isinstance(case.value, Matrix) and len(entries(case.value)) > 2
    is_a_rounded_chance = case.quantity.enough_places and is_rounding(written, value, 2)
    may_be_rough = is_one_of_many or is_a_rounded_chance
    if not written or not (may_be_rough or is_within(written, value, one_part_in=10)):
        return False
    places = case.places if case.places and case.places > 0 else places_of(written)
    if places is None:
        return False
    if case.is_exact:
        # Nobody rounds a sum to one figure: 20 for 19 is a slip.
        return is_rounding(written, value, max(places, Precision(2).places(value)))
    return is_shortening(written, value, places)


def imprecise(case: Case) -> Ruling | None:
    """A sound value with too few digits, or with its later digits off."""
    if case.quantity.kind.words:
        return None

    def agrees(written: Fraction, value: Fraction) -> bool:
        exact = case.is_exact
        return case.entry_fits(written, value) or (
            not exact and case.precision.agrees(written, value)
        )

    def is_near(written: Fraction, value: Fraction) -> bool:
        return agrees(written, value) or _is_shortened(case, written, value)

    for trace in case.candidates.unlike:
        if everywhere(agrees, case.value, case.part(trace.value)):
            feedback = f"Right to {case.precision}, but the later digits are off. Round it there."
            return _ruling(case, Verdict.ALMOST, feedback, trace, FULL)
    for trace in case.candidates.unlike:
        if everywhere(is_near, case.value, case.part(trace.value)):
            feedback = f"Nearly. Give it to {case.precision} or more, rounded and not cut off."
            if case.is_exact:
                feedback = "Nearly. Give this one exactly, as later steps magnify any rounding."
            if sources := _sources(case, trace):
                feedback += f" It follows from your {sources}."
            return _ruling(case, Verdict.ALMOST, feedback, trace, HALF)
    return None


def _short_of_figures(case: Case, trace: Trace) -> Ruling:
    moved = early_rounding.is_noticeable(case.value, case.part(trace.value))
    feedback = (
        "The method is right, but rounded numbers went in, and that shows in the result. Keep "
        "more figures until the end."
    )
    codes = (EARLY_ROUNDING,) if moved else ()
    return _unsure(_ruling(case, Verdict.ALMOST, feedback, trace, HALF, codes))


def inputs_rounded(case: Case) -> Ruling | None:
    found = case.candidates.with_inputs_rounded
    return next(
        (_short_of_figures(case, trace) for trace, value in found if case.fits(value)), None
    )


def rounded_in_the_arithmetic(case: Case) -> Ruling | None:
    """Its formula is not known, but only its rounded numbers keep it from a sound value."""
    for span in map(case.chain.span, case.arithmetic):
        if any(span.above) and everywhere(case.entry_fits, case.value, span.value):
            for trace in case.sound:
                if span.meets(Stretch.point(case.part(trace.value))):
                    return _short_of_figures(case, trace)
    return None


def known_mistake_rounded(case: Case) -> Ruling | None:
    """A known mistake that is given to fewer figures than were asked for, but to three or more."""
    if case.precision.places(entries(case.value)[0]) <= (case.places or 0):
        return None
    is_telling = not case.is_exact and all(figures(entry) >= 3 for entry in entries(case.value))
    return _blamed(case, diagnose.known_mistakes(case, is_rough=True)) if is_telling else None


def right_digits(case: Case) -> Ruling | None:
    return _blamed(case, diagnose.right_digits(case))


def mistake_in_step_left_out(case: Case) -> Ruling | None:
    diagnosis, step = diagnose.mistakes_in_steps_left_out(case)
    if (
        case.writer.solution.table[step or case.step].exact
        and case.candidates.mistakes_made & diagnosis.keys()
    ):
        # The same miscount has already been paid for, inside an earlier answer.
        said = f"Follows from your {case.writer.notation.symbol(step)}."
        return _ruling(case, Verdict.CARRIED, said, Trace(case.step, case.value), FULL)
    return _blamed(case, diagnosis, step)


def _entries_off(case: Case) -> str:
    typed = entries(case.value)
    off = (
        [i for i, v in enumerate(entries(case.part(t.value))) if not case.entry_fits(typed[i], v)]
        for t in case.sound
    )
    kind = case.quantity.kind if case.row is None else NUMBER
    return kind.what_is_off(min(off, key=len), case.value)


RULES: tuple[Callable[[Case], Ruling | None], ...] = (
    wrong_shape,
    correct,
    impossible,
    carried,
    shown_to_be_sound,
    known_mistake,
    left_to_the_calculator,
    jotting_rounded,
    imprecise,
    far_fetched,
    inputs_rounded,
    rounded_in_the_arithmetic,
    known_mistake_rounded,
    right_digits,
    mistake_in_step_left_out,
)


def judge(case: Case) -> Ruling:
    for rule in RULES:
        if ruling := rule(case):
            return ruling
    return _ruling(case, Verdict.WRONG, _entries_off(case))
