"""What a working earns for each step: its own answer, or a later answer that stands on it."""

from collections.abc import Iterator

from betahat.bank.tasks import Calculation
from betahat.marking.judge.judgement import Judgement
from betahat.marking.score.other_data import raw_sums
from betahat.marking.score.shares import EARNED, UNANSWERED, Score
from betahat.marking.score.support import (
    beneath,
    could_be_a_guess,
    has_a_footing,
    is_from_the_data,
    same_tests,
    shown_in,
    shows_a_formula,
)
from betahat.marking.verdict import FULL, NONE
from betahat.marking.working import Working
from betahat.notation.tree import Name
from betahat.regression import methods
from betahat.regression.follow import Trace
from betahat.regression.hypothesis import CORRELATION
from betahat.regression.quantity import Formula, Quantity, Stage
from betahat.regression.step import Step


class Credit:
    """The score of each step in a finished working.

    `notes` are for the report, and `doubts` say why a step's answer earned nothing.
    `is_on_other_data` may be known from outside.
    """

    def __init__(self, working: Working, is_on_other_data: bool = False) -> None:
        working.settle()
        self._working = working
        last = working.calculations[-1]
        self.sums = raw_sums(working.answered(last), last)
        self.is_on_other_data = is_on_other_data or self.sums.are_of_other_data
        self.notes: list[str] = []
        self.doubts: dict[Step, str] = {}
        self._has_a_footing = has_a_footing(working.answers.values())

        self._scores: dict[Step, Score] = {}
        # A slip in copying an answer into a later part is charged there.
        self._asked = working.scored_steps - working.miscopied.keys()
        answers = (working.answers | working.miscopied).items()
        for step, judgement in sorted(answers, key=lambda pair: _scoring_order(pair[1])):
            self._score(step, judgement)
        if self.sums.one_mistake and not self.is_on_other_data:
            self._scores |= {last.step(name): EARNED for name in self.sums.wrong[1:]}
            self.notes.append(f"One mistake explains the wrong sums: {self.sums.one_mistake}.")
        self._charge_slips_not_asked()
        self.doubts = {step: why for step, why in self.doubts.items() if not self.of(step).earned}

    def of(self, step: Step) -> Score:
        return self._scores.get(step, UNANSWERED)

    def _score(self, step: Step, judgement: Judgement) -> None:
        part, marked = judgement.part, judgement.marked
        assert part is not None
        if self.is_on_other_data and (judgement.slips or judgement.basis is None):
            self._scores[step] = Score(NONE, is_slip=True)
            return
        if doubt := self._doubt(judgement):
            self._scores[step] = Score(NONE, is_slip=True)
            self.doubts[step] = doubt
            return
        self._scores[step] = Score(marked.marks, is_slip=marked.marks < FULL)
        behind = [name for name in self._behind(judgement, part) if name in part.table]
        if step not in self._working.scored_steps:
            behind = [name for name in behind if not self._is_still_ahead(name, step, part)]
        if judgement.basis:
            behind.append(step.name)
        for name in filter(None, [*behind, *(part.table[name].twin for name in behind)]):
            # A rough number that was not even named takes nothing from a step that is vouched for.
            own = self._working.answers.get(part.step(name))
            if own is None or (own.evidence is not None and own is not judgement):
                self._scores[part.step(name)] = EARNED
        self._scores |= dict.fromkeys(self._same_as(step), self._scores[step])

    def _is_still_ahead(self, name: str, found: Step, part: Calculation) -> bool:
        """Whether it is asked for, and usually comes after the step found, as R² does after SSreg.

        Working backwards, our route may reach them in the other order.
        """
        order = [*part.table]
        parts = self._working.calculations
        is_asked = any(name in each.asked and each.step(name) == part.step(name) for each in parts)
        return is_asked and order.index(name) > order.index(found.name)

    def _same_as(self, step: Step) -> Iterator[Step]:
        """Unanswered steps whose whole formula is this one, as a test's t may be the slope's."""
        for part in self._working.calculations:
            for name in (n for n in part.steps if part.step(n) not in self._working.answers):
                formulas = (m for m in part.solution.methods_for(name) if isinstance(m, Formula))
                if Name(step.name) in map(methods.tree_of, formulas):
                    yield part.step(name)

    def _doubt(self, judgement: Judgement) -> str:
        if judgement.slips and judgement.basis and not self._has_a_footing:
            return "It follows from numbers that are not from the data."
        name = judgement.marked.step or ""
        part = judgement.part
        is_a_decision = judgement.quantity and judgement.quantity.kind.words
        if part and judgement.basis and is_a_decision and not self._is_founded(name, part):
            return "A decision with no sound working behind it could be a guess."
        if judgement.evidence is not None and judgement.evidence < self._working.evidence_needed:
            return "Its value has no name, and is one of so many that it could be a guess."
        return ""

    def _behind(self, judgement: Judgement, part: Calculation) -> list[str]:
        """The steps that this answer shows to have been done."""
        assert judgement.step is not None
        name = judgement.step.name
        answered = self._working.answered(part)
        wrong = {n for n, each in answered.items() if each.basis is None} - {name}
        behind = [each for each in part.solution.ancestors([name]) if each != name]
        shown = list(shown_in(judgement, behind, part))
        if part.needs_working:
            candidates = self._working.candidates(part, name)
            if not shows_a_formula(judgement, shown, candidates):
                return []
        if judgement.basis and could_be_a_guess(judgement):
            rest = self._rest_of_the_test(name, behind, part)
            return [*part.solution.ancestors(shown, stop=wrong), *rest]
        if judgement.basis:
            sound = [*_sound_parts(judgement.basis, wrong, part)]
            return [*sound, *_bypassed(judgement.basis, wrong, part)]
        # A wrong answer vouches for nothing, until a sound one is carried from it.
        if not any(judgement in later.slips for later in self._working.answers.values()):
            return []
        return part.solution.ancestors([*shown, *_used_by_mistake(judgement, behind)], stop=wrong)

    def _rest_of_the_test(self, name: str, behind: list[str], part: Calculation) -> list[str]:
        """The steps that a decision or a p-value shows to have been done, with its statistic."""
        if not self._has_its_statistic(name, part):
            return []
        is_a_choice = part.table[name].kind.words
        is_another_route = is_a_choice and self._has_an_equivalent_statistic(part)
        rest = [each for each in behind if is_another_route or _is_part_of_a_test(part.table[each])]
        # To choose between two shows nothing that is asked for in its own right.
        return [each for each in rest if each not in part.asked or not is_a_choice]

    def _has_its_statistic(self, name: str, part: Calculation) -> bool:
        """Whether a test's statistic earned credit or, if given, what it is held against did."""
        if part.table[name].stage is not Stage.TEST:
            return False
        if self._has_an_equivalent_statistic(part):
            return True
        for way in part.solution.ways(name):
            statistic, *others = methods.inputs(way)
            is_untested = statistic == CORRELATION and not self._has_begun_a_test(part)
            is_known = statistic in part.setting.told or is_untested
            needed = others[0] if is_known and others else statistic
            if needed not in part.table or self.of(part.step(needed)).earned:
                return True
        return False

    def _has_an_equivalent_statistic(self, part: Calculation) -> bool:
        """Whether the test was made another way, by work that no part asks for in its own right."""
        answered = self._working.answered(part)
        own = (name for name in answered if part.step(name) not in self._asked)
        sound = {name for name in own if self.of(part.step(name)).earned}
        return any(sound.issuperset(names) for names in same_tests(part))

    def _has_begun_a_test(self, part: Calculation) -> bool:
        """Whether a statistic or a table's value is written. Finding r alone is no test of it."""
        written = map(part.table.get, self._working.answered(part))
        return any(each and each.stage is Stage.TEST and each.kind.is_number for each in written)

    def _is_founded(self, decision: str, part: Calculation) -> bool:
        """Whether a decision has a sound statistic, or a wrong one in a working with a footing."""
        if self._has_its_statistic(decision, part):
            return True
        if part.table[decision].stage is not Stage.TEST:
            return self._has_a_footing
        inputs = {name for way in part.solution.ways(decision) for name in methods.inputs(way)}
        written = (inputs - {CORRELATION}) & self._working.answered(part).keys()
        return self._has_a_footing and bool(written)

    def _charge_slips_not_asked(self) -> None:
        """Charge each slip in a step that carries no marks to the first asked step to use it."""
        paid: set[Step | None] = set()
        for step, judgement in self._working.answers.items():
            owed = [s for s in judgement.slips if s.step not in self._asked | paid]
            if step in self._asked and owed and judgement.part and not self.is_on_other_data:
                paid.update(slip.step for slip in owed)
                self._scores[step] = Score(NONE, is_slip=True)
                label = judgement.part.symbols.label
                slip = label(owed[0].marked.step or "")
                self.notes.append(f"The slip in {slip} costs the mark for {label(step.name)}.")


def _is_part_of_a_test(quantity: Quantity) -> bool:
    return quantity.stage is Stage.TEST or not is_from_the_data(quantity)


def _scoring_order(judgement: Judgement) -> tuple[bool, bool]:
    """What could be a guess is scored last, as it counts only with the others' support."""
    return could_be_a_guess(judgement), judgement.evidence is None


def shown_to_be_right(wrong: Judgement) -> list[str]:
    """The steps behind a wrong answer that cannot be where it went wrong."""
    assert wrong.part is not None and wrong.marked.step is not None
    solution = wrong.part.solution
    origin = wrong.marked.origin
    name = origin[0] if origin else wrong.marked.step
    steps = solution.ancestors([wrong.marked.step])
    behind = [each for each in steps if name not in solution.ancestors([each])]
    shown = (*shown_in(wrong, behind, wrong.part), *_used_by_mistake(wrong, behind))
    return behind if origin else solution.ancestors(shown)


def _sound_parts(trace: Trace, wrong: set[str], part: Calculation) -> Iterator[str]:
    """All that is behind a right value. Behind a carried one, what did not come from the slip."""
    if wrong.isdisjoint(trace.rests_on):
        yield from part.solution.ancestors([trace.name])
    elif not trace.written or trace.stands_for:
        yield trace.name
        for below in beneath(trace):
            yield from _sound_parts(below, wrong, part)


def _bypassed(trace: Trace, wrong: set[str], part: Calculation) -> list[str]:
    """The usual inputs that an answer did without by another formula, as F from R² needs no s²."""
    usual = part.solution.route.get(trace.name)
    is_straight_from_a_slip = any(each.name in wrong for each in trace.inputs)
    if usual is None or trace.method in (None, usual) or is_straight_from_a_slip:
        return []
    may_hide_the_slip = part.solution.ancestors(wrong)
    return [name for name in methods.inputs(usual) if name not in may_hide_the_slip]


def _used_by_mistake(judgement: Judgement, behind: list[str]) -> list[str]:
    """The steps that a named mistake was reproduced from, which must have been right."""
    name = judgement.marked.step or ""
    codes = judgement.marked.mistakes
    assert judgement.part is not None
    own = [mistake for mistake in judgement.part.table.mistakes_for(name) if mistake.code in codes]
    used = {each for mistake in own for each in methods.inputs(mistake.method)}
    return behind if codes and (name in used or not own) else [n for n in behind if n in used]
