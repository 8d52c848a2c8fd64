"""Judging work that codes x, or a factor, in the student's own way.

It is judged as if the question had been set that way, and a fitted equation is then turned back.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from itertools import product

from betahat.bank.tasks import Calculation
from betahat.marking.align.evidence import Evidence
from betahat.marking.align.fits import is_in_the_coded_letter
from betahat.marking.align.naming import SAID
from betahat.marking.align.options import Judged, is_accepted
from betahat.marking.judge.judgement import Judgement
from betahat.marking.reading.codings import coding_in, usual_codings
from betahat.marking.reading.dialect import Dialect
from betahat.marking.reading.tokens import pieces_of
from betahat.marking.verdict import Marked, Verdict
from betahat.marking.working import Place, Working
from betahat.notation.values import Matrix, Value, entries
from betahat.regression.fit import Fit, Indicator, Term, Variable, X
from betahat.regression.fitted import FittedEquation
from betahat.regression.follow import Trace
from betahat.regression.setting import Setting
from betahat.regression.solve import Solution

_TRUE = Marked(Verdict.CORRECT, "True for your own coding.")
_NOT_AS_ASKED = "That is right for your own coding. Give it for the question's."
_MAY_BE_CODED = "It may follow from earlier work in the student's own coding."
_WHOLE_FITS = ("line", "beta")


def in_either_coding(evidence: Evidence, judge: Callable[[Evidence], Judged]) -> Judged:
    """What `judge` makes of a mention, in the question's coding or else in the student's.

    An equation that is plainly in the student's variables is judged only in theirs. Anything else
    is tried as the question is set, then as they have coded it, and is in doubt if wrong in both.
    """
    part = evidence.place.part or evidence.working.calculations[0]
    fit = _own_fit(evidence, part)
    if fit is None:
        return judge(evidence)
    if coding_in(evidence.mention.sides, evidence.dialect):
        return [Judgement(Marked(Verdict.NOTE, "Taken as your own coding of x."))]
    coded = _set_with(part, fit)
    working = Working(replace(evidence.dialect, tasks=(coded,)))
    as_coded = [each for each in judge(Evidence(working, evidence.mention, Place())) if each.step]
    equations = [each for each in as_coded if each.marked.step in _WHOLE_FITS and each.value]
    # A line in x may be in either coding.
    if equations and (fit.is_a_model or is_in_the_coded_letter(evidence)):
        return [_turned_back(equations[-1], part)]
    as_set = judge(evidence)
    if _is_plainly_right(as_set):
        return as_set
    if not _is_plainly_right(as_coded):
        return [each.with_doubt(_MAY_BE_CODED) if each.is_wrong else each for each in as_set]
    return [_turned_back(equations[-1], part) if equations else _as_an_aside(as_coded[-1], part)]


def _is_plainly_right(found: Judged) -> bool:
    """Whether it is accepted as what it is named as, and not only as some other step."""
    return is_accepted(found) and not found[-1].otherwise


def with_its_coding_of_years(evidence: Evidence) -> Dialect:
    """The dialect, with any usual coding of the years under which a Σx or Σx² is right."""
    dialect = evidence.dialect
    if not dialect.years or (dialect.coded_x and dialect.coded_x[0] != "x"):
        return dialect
    standing = [dialect.coded_x[1]] if dialect.coded_x else []
    said = (name for name, cue in evidence.naming.cues.items() if cue >= SAID)
    sums = (dialect.table[name].powers or (0, 0) for name in said)
    powers = [of_x for of_x, of_y in sums if of_x and not of_y]
    for coding, power in product((*standing, *usual_codings(dialect.years)), powers):
        if sum(coding.applied(year) ** power for year in dialect.years) in evidence.numbers:
            return replace(dialect, coded_x=("x", coding))
    return dialect


def _words_of_its_value(evidence: Evidence) -> set[str]:
    said = (*evidence.mention.sides[-1], *evidence.mention.trail[:1])
    return {piece for token in said for piece in pieces_of(token.word)}


def _own_fit(evidence: Evidence, part: Calculation) -> Fit | None:
    """The part's fit as the student has coded it. None if they have left it as it is."""
    dialect, fit = evidence.dialect, part.setting.fit
    if not part.setting.data or part.setting.defined or part.setting.data.lost:
        return None
    if dialect.coded_x and fit == Fit():
        return Fit(terms=(Term.of(X._replace(coding=dialect.coded_x[1])),))
    if not dialect.levels:
        return None
    used = {*dialect.indicators.values(), *_words_of_its_value(evidence)}
    terms = tuple(
        Term(tuple(_rebased(each, part.setting, used) for each in term.variables))
        for term in fit.terms
    )
    return None if terms == fit.terms else replace(fit, terms=terms)


def _rebased(variable: Variable, setting: Setting, used: set[str]) -> Variable:
    """The variable, unless it indicates a level that is the student's baseline.

    Then it indicates the question's baseline. `used` are the levels that they have indicators for.
    """
    old = variable.indicator
    if old is None or old.baseline.casefold() not in used:
        return variable
    levels = setting.levels[variable.name]
    if [level for level in levels if level.casefold() not in used] != [old.level]:
        return variable
    swapped = Indicator(levels.index(old.baseline), level=old.baseline, baseline=old.level)
    return variable._replace(indicator=swapped)


@lru_cache(maxsize=64)
def _set_with(part: Calculation, fit: Fit) -> Calculation:
    setting = Setting(part.setting.data, ask=("line",), fit=fit, levels=part.setting.levels)
    return replace(part, setting=setting, earlier=())


def _as_an_aside(coded: Judgement, part: Calculation) -> Judgement:
    """A step that is right as coded. It is queried if the part asks for it, and gets no other."""
    step = coded.marked.step
    query = Judgement.of_a_hedge(_NOT_AS_ASKED, step, part) if step in part.asked else None
    return Judgement(_TRUE, otherwise=query)


def _turned_back(coded: Judgement, part: Calculation) -> Judgement:
    """The judgement of a fitted equation, as an answer to the question's own."""
    assert coded.part and coded.value and coded.marked.step
    step = coded.marked.step if part.solution.determines(coded.marked.step) else "beta"
    marked = replace(coded.marked, step=step)
    value = _in_the_questions_coding(coded.value, coded.part, part)
    if coded.basis is None:
        return Judgement(replace(marked, doubt=_MAY_BE_CODED), value, part=part)
    exact = Trace(step, part.solution.value(step))
    return Judgement(marked.saying(before="In your own coding."), value, exact, part=part)


def _in_the_questions_coding(
    coefficients: Value, coded: Calculation, part: Calculation
) -> Value | None:
    """The question's coefficients for the same equation, found by fitting its own predictions."""
    assert coded.data and part.data
    intercept, *slopes = entries(coefficients)
    if len(slopes) != len(coded.data.predictors):
        return None
    points = zip(*coded.data.predictors.values(), strict=True)
    predictions = tuple(map(FittedEquation(intercept, tuple(slopes)).at, points))
    same = Solution(Setting(replace(part.data, y=predictions))).equation
    return Matrix.column([same.intercept, *same.slopes])
