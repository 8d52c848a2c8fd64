"""What a result means, in the problem's own names: a model sentence, and a scheme for one."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import TYPE_CHECKING, Literal, NamedTuple

from betahat.bank.table import Variable
from betahat.notation.render import in_full, show
from betahat.notation.rounding import to_figures
from betahat.notation.values import Matrix, entries
from betahat.regression import fit as fitting
from betahat.regression.errors import Impossible
from betahat.regression.fit import Coding
from betahat.regression.hypothesis import COEFFICIENTS, COMBINATION, LACK_OF_FIT, NESTED
from betahat.regression.quantities.inference import strength_of
from betahat.regression.quantity import Interval
from betahat.regression.setting import Setting

if TYPE_CHECKING:
    from betahat.regression.solve import Solution

Kind = Literal[
    "", "value", "slope", "intercept", "r", "r2", "slope interval", "interval", "decision"
]

ZERO = Fraction(0)
_MOST_FIGURES = 8
# What a plural's ending becomes. The first that fits is used.
_SINGULARS = {
    **{f"{stem}es": stem for stem in ("ch", "sh", "ss", "x")},
    **{same: same for same in ("ss", "us", "/s", " s", "species")},
    **{f"{stem}s": stem for stem in ("calorie", "movie", "cookie")},
    "ies": "y",
    "s": "",
}
# By the side of a test
_RELATIONS = {0: "differs from", 1: "is above", -1: "is below"}
_CORRELATED = {0: "correlated", 1: "positively correlated", -1: "negatively correlated"}


class Meaning(NamedTuple):
    """A model sentence and its scheme, with what a student's own sentence is checked against.

    `numbers` are those to quote. `sign` is the direction, or 0 if there is none to state.
    `others` names the predictors besides `x`. With no `kind`, no advice is given.
    """

    sentence: str
    points: tuple[str, ...]
    numbers: tuple[Fraction, ...] = ()
    kind: Kind = ""
    sign: int = 0
    x: Variable = Variable()
    y: Variable = Variable()
    others: tuple[str, ...] = ()
    confidence: Fraction = Fraction(0)
    rejects: bool = False

    @property
    def is_a_rate(self) -> bool:
        """Whether it is a change in y for a rise in x."""
        return self.kind in ("slope", "slope interval")


class Subject(NamedTuple):
    """What a sentence is about: a setting and its variables, solved only if a value is quoted."""

    solve: Callable[[], "Solution"]
    setting: Setting
    x: Variable
    y: Variable

    @property
    def solution(self) -> "Solution":
        return self.solve()

    def _as_fitted(self, letter: str) -> Variable:
        """The variable x or y, with any log or coding in its name."""
        variable, coding = self.x if letter == "x" else self.y, self.setting.fit.coding(letter)
        name = variable.name or letter
        return (
            Variable(name, variable.unit) if coding == Coding() else Variable(coding.written(name))
        )

    @property
    def response(self) -> Variable:
        return self._as_fitted(self.setting.fit.letters[1])

    def predictor(self, index: int = 1) -> Variable:
        names = self.setting.predictor_names
        if len(names) > 1 or self.setting.fit.is_a_model:
            return Variable(names[index - 1])
        return self._as_fitted(self.setting.fit.letters[0])

    @property
    def predictors(self) -> str:
        return self.predictor().name if self.setting.predictor_count == 1 else "the predictors"

    @property
    def others_held_fixed(self) -> str:
        return ", with the other predictors held fixed" if self.setting.predictor_count > 1 else ""

    def about(self, meaning: Meaning, kind: Kind, index: int = 1, sign: Fraction = ZERO) -> Meaning:
        """The meaning, with its kind, its variables and its direction."""
        x, names = self.predictor(index), self.setting.predictor_names
        others = tuple(name for name in names if name != x.name) if len(names) > 1 else ()
        way = (sign > 0) - (sign < 0)
        return meaning._replace(kind=kind, sign=way, x=x, y=self.response, others=others)

    @property
    def place(self) -> str:
        """The point that the part asks about, as in “depth is 3 m”."""
        indices = enumerate(self.setting.at_x or (), 1)
        if self.setting.fit.is_a_model:
            return " and ".join(f"{name} is {value}" for name, value in self.setting.place)
        if self.setting.fit.is_coded:
            return " and ".join(f"{self.x.name or 'x'} is {in_full(v)}" for _, v in indices)
        return " and ".join(
            f"{(p := self.predictor(i)).name} is {amount(v, p, 12)}" for i, v in indices
        )


def amount(value: Fraction, variable: Variable, figures: int = 3) -> str:
    """A rounded value with its unit, which is made singular for 1."""
    unit = variable.unit
    if value == 1 and len(unit) > 3:
        unit = _singular(unit)
    number = show(to_figures(value, figures), figures)
    return f"{number}%" if unit == "%" else f"{number} {unit}".strip()


def _singular(unit: str) -> str:
    """A unit for one of it."""
    ending = next((each for each in _SINGULARS if unit.endswith(each)), None)
    return unit.removesuffix(ending) + _SINGULARS[ending] if ending else unit


def _slope(subject: Subject, index: int) -> Meaning:
    is_of_a_term = subject.setting.fit.is_a_model and index <= len(subject.setting.terms)
    if is_of_a_term and (found := _of_a_term(subject, index)):
        return subject.about(found, "value", index)
    value, x, y = subject.solution.number(f"b{index}"), subject.predictor(index), subject.response
    way = "higher" if value >= 0 else "lower"
    size = amount(abs(value), y)
    one = amount(Fraction(1), x)
    points = (
        f"The size and direction of the change in {y.name}: {size} {way}",
        f"For a rise of {one} in {x.name}, and as an average or a prediction, not a certainty",
        *(["The other predictors are held fixed"] if subject.others_held_fixed else []),
    )
    expected = f"we expect {y.name} to be {size} {way} on average"
    sentence = f"For each rise of {one} in {x.name}, {expected}{subject.others_held_fixed}."
    return subject.about(Meaning(sentence, points, (value,)), "slope", index, value)


def _at_zero(variable: fitting.Variable) -> str:
    if variable.indicator:
        return f"{variable.name} is {variable.indicator.baseline}"
    return f"{variable} is 0"


def _of_a_term(subject: Subject, index: int) -> Meaning | None:
    """What the coefficient of an indicator, or in a product, means. None for an ordinary slope."""
    value, y, terms = subject.solution.number(f"b{index}"), subject.response, subject.setting.terms
    term = terms[index - 1]
    if not _can_move_alone(term, terms):
        reason = f"b{index} has no meaning alone, as its term cannot move while the others stay."
        raise Impossible(f"{reason} Write a `scheme` instead.", "explain")
    *inner, outer = sorted(term.variables, key=lambda variable: bool(variable.indicator))
    if not (inner or outer.indicator or _partners(term, terms)):
        return None
    what = f"the effect on {y.name} of {_change_in(inner[0])}" if inner else f"the mean {y.name}"
    way = "higher" if value >= 0 else "lower"
    effect = f"{what} is {amount(abs(value), y)} {way}"
    condition = _condition_on(term, terms)
    points = (f"The size and direction: {effect}", f"For {_change_in(outer)}", condition)
    sentence = f"{effect} for {_change_in(outer)}."
    sentence = f"{condition}, {sentence}" if condition else sentence[0].upper() + sentence[1:]
    return Meaning(sentence, tuple(filter(None, points)), (value,))


def _can_move_alone(term: fitting.Term, terms: Sequence[fitting.Term]) -> bool:
    """Whether a term can change while the others stay, as x cannot beside x²."""
    own = term.variables
    everywhere = {variable for other in terms for variable in other.variables}
    numbers = [variable for variable in own if not variable.indicator]
    is_curved = any(
        v.column == number.column and v != number for number in numbers for v in everywhere
    )
    return not is_curved and len({variable.column for variable in own}) == len(own) <= 2


def _partners(term: fitting.Term, terms: Sequence[fitting.Term]) -> list[fitting.Variable]:
    """The variables by which the model's larger products multiply the term."""
    products = (other for other in terms if {*term.variables} < {*other.variables})
    return [v for product in products for v in product.variables if v not in term.variables]


def _condition_on(term: fitting.Term, terms: Sequence[fitting.Term]) -> str:
    """What must hold of the other variables for the term's coefficient to be its effect."""
    if partners := _partners(term, terms):
        return f"Where {' and '.join(dict.fromkeys(map(_at_zero, partners)))}"
    is_alone = all(v.column in term.columns for other in terms for v in other.variables)
    return "" if is_alone else "With the other predictors held fixed"


def _change_in(variable: fitting.Variable) -> str:
    if variable.indicator:
        return f"{variable.indicator.level} rather than {variable.indicator.baseline}"
    return f"a rise of 1 in {variable}"


def _where_all_is_zero(subject: Subject) -> str:
    """The place that the intercept is for, to follow “when”."""
    if subject.setting.levels:
        variables = (each for term in subject.setting.terms for each in term.variables)
        return " and ".join(dict.fromkeys(map(_at_zero, variables)))
    return f"{subject.predictors} {'is' if subject.setting.predictor_count == 1 else 'are all'} 0"


def _intercept(subject: Subject) -> Meaning:
    value, zero = subject.solution.number("b0"), _where_all_is_zero(subject)
    sentence = (
        f"When {zero}, the predicted {subject.response.name} is {amount(value, subject.response)}."
    )
    points = (
        f"It is the predicted {subject.response.name}, {amount(value, subject.response)}",
        f"When {zero}",
    )
    if _zero_is_outside_the_data(subject.setting):
        sentence += " That is outside the data, so it may mean little."
    return subject.about(Meaning(sentence, points, (value,)), "intercept")


def _zero_is_outside_the_data(setting: Setting) -> bool:
    if setting.data is None:
        return False
    columns = [*setting.data.predictors.values(), setting.data.y]
    for variable in (v for term in setting.terms for v in term.variables if not v.indicator):
        origin, column = variable.coding.origin, columns[variable.column]
        if origin is None or not min(column) <= origin <= max(column):
            return True
    return False


def _figures_to_tell_apart(first: Fraction, second: Fraction) -> int:
    """How many figures keep the gap between two values: 3, unless they are close."""
    for figures in range(3, _MOST_FIGURES):
        lost = max(abs(to_figures(each, figures) - each) for each in (first, second))
        if 4 * lost <= abs(first - second):
            return figures
    return _MOST_FIGURES


def _r(subject: Subject) -> Meaning:
    r, x, y = subject.solution.number("r"), subject.predictor().name, subject.response.name
    shown = amount(r, Variable(), _figures_to_tell_apart(abs(r), Fraction(1)))
    strength, lead = strength_of(r), f"With r = {shown}, there is"
    if abs(r) < Fraction(1, 10):
        sentence = f"{lead} next to no linear association between {x} and {y}."
        points = ("Next to no association", f"Of a linear kind, between {x} and {y}")
        return subject.about(Meaning(sentence, points, (r,)), "r")
    sign, way = ("positive", "higher") if r >= 0 else ("negative", "lower")
    sentence = (
        f"{lead} a {strength} {sign} linear association: higher {x} tends to go with {way} {y}."
    )
    points = (
        f"The direction, in context: higher {x} goes with {way} {y}",
        f"The strength: {strength}, and linear",
    )
    return subject.about(Meaning(sentence, points, (r,)), "r", sign=r)


def _r2(subject: Subject) -> Meaning:
    value, y = subject.solution.number("r2"), subject.response.name
    share = f"{show(to_figures(100 * value, 3 if value < Fraction(999, 1000) else 6))}%"
    part, predictors = f"{share} of the variation in {y}", subject.predictors
    is_straight = all(term.is_a_column for term in subject.setting.model_terms)
    source = f"its linear relation with {predictors}" if is_straight else "the fitted model"
    sentence = f"{part} is explained by {source}."
    points = (part, f"Is explained by the fit on {predictors}")
    return subject.about(Meaning(sentence, points, (value,)), "r2")


def _s(subject: Subject) -> Meaning:
    value, y = subject.solution.number("s"), subject.response
    size = amount(value, y)
    sentence = f"Actual {y.name} typically differs from predicted by about {size}."
    points = (f"A typical distance, of about {size}", f"Between actual and predicted {y.name}")
    return subject.about(Meaning(sentence, points, (value,)), "value")


def _interval_asked(subject: Subject) -> Interval:
    """The last interval that the part asks for. Raises Impossible."""
    wholes = (subject.solution.table[name].whole for name in subject.solution.asked)
    intervals = [whole for whole in wholes if whole and whole.name != "band"]
    if not intervals:
        raise Impossible("`explain: interval` needs a part that asks for an interval.", "explain")
    return intervals[-1]


def _estimated_by(interval: Interval, subject: Subject) -> tuple[Kind, str, Variable]:
    """An interval's kind, what it is for in words, and the variable whose unit it has."""
    y = subject.response
    match interval.name:
        case "pi":
            # It is fair to say that a prediction interval holds a share of the points.
            return "value", f"the {y.name} of one new case where {subject.place}", y
        case "ci_mean":
            return "interval", f"the mean {y.name} of all cases where {subject.place}", y
        case "ci_sigma2":
            return "interval", f"the true variance of {y.name} about the fit", Variable()
        case "ci_b0":
            return "interval", f"the true mean {y.name} when {_where_all_is_zero(subject)}", y
    if interval.coefficient is None:
        return "interval", f"the true value of {subject.setting.tested.parameter}", Variable()
    x = subject.predictor(interval.coefficient)
    if subject.setting.fit.is_a_model:
        return "interval", f"the true coefficient of {x.name}", y
    rise = f"a rise of {amount(Fraction(1), x)} in {x.name}{subject.others_held_fixed}"
    return "slope interval", f"the true mean change in {y.name} for {rise}", y


def _interval(subject: Subject) -> Meaning:
    interval = _interval_asked(subject)
    low, high = map(subject.solution.number, interval.ends)
    if subject.solution.table[interval.ends[0]].definition:
        raise Impossible("an interval of your own needs a `scheme`, and not `explain`.", "explain")
    kind, what, measured_as = _estimated_by(interval, subject)
    level = show(100 * subject.setting.confidence)
    figures = _figures_to_tell_apart(low, high)
    span = f"between {amount(low, Variable(), figures)} and {amount(high, measured_as, figures)}"
    points = (f"{level}% confidence that it is {span}", f"It is about {what.rstrip(',')}")
    comma = "," if kind == "slope interval" and subject.others_held_fixed else ""
    sentence = f"We are {level}% confident that {what}{comma} is {span}."
    found = Meaning(sentence, points, (low, high), confidence=subject.setting.confidence)
    sign = low if kind == "slope interval" and low * high > 0 else ZERO
    return subject.about(found, kind, interval.coefficient or 1, sign)


def claim(subject: Subject) -> str:
    """The alternative hypothesis in words, to follow “whether”."""
    test = subject.setting.tested
    if test.own:
        return test.own.claim or "H₀ is false"
    if test.subject == LACK_OF_FIT:
        return f"the model for {subject.response.name} lacks fit"
    if test.subject == COMBINATION:
        return f"{test.parameter} {_RELATIONS[test.side]} {in_full(test.null)}"
    if test.subject == NESTED:
        return _claim_of_a_nested_test(subject)
    if test.is_f:
        some = subject.predictors
        some = f"at least one of {some}" if some.startswith("the ") else some
        return f"{some} helps to predict {subject.response.name}"
    if test.subject == "r":
        return (
            f"{subject.predictor().name} and {subject.response.name} are {_CORRELATED[test.side]}"
        )
    what = _coefficient_in_words(subject, test.coefficient)
    return f"the true {what} {_RELATIONS[test.side]} {in_full(test.null)}"


def _claim_of_a_nested_test(subject: Subject) -> str:
    test = subject.setting.tested
    if test.restrictions and not test.reduced:
        listed = test.hypotheses[0].replace(" and ", ", ")
        return f"at least one of these is false in the model for {subject.response.name}: {listed}"
    helps = f"helps to predict {subject.response.name}"
    terms = dict(zip(COEFFICIENTS[1:], subject.setting.terms, strict=False))
    extra = [terms[each.combination] for each in test.restrictions if each.combination in terms]
    some = " or ".join(dict.fromkeys(map(_called, extra))) or "at least one extra predictor"
    return f"{some} {helps}" + (", given the others" if len(extra) < len(terms) else "")


def _called(term: fitting.Term) -> str:
    """A term's name, with a factor's own in place of a level's."""
    return "·".join(each.name if each.indicator else str(each) for each in term.variables)


def _coefficient_in_words(subject: Subject, index: int | None) -> str:
    if not index:
        return "intercept"
    if subject.setting.predictor_count == 1 and not subject.setting.levels:
        return "slope"
    return f"coefficient of {subject.predictor(index).name}"


def conclusion(subject: Subject, rejects: bool) -> str:
    """A test's conclusion, as a sentence."""
    evidence = "is evidence" if rejects else "is not enough evidence"
    level = show(100 * subject.setting.significance)
    return f"At the {level}% level, there {evidence} that {claim(subject)}."


def _decision(subject: Subject) -> Meaning:
    test = subject.setting.tested
    rejects = bool(subject.solution.value("decision"))
    hedge = (
        "There is evidence, and not proof"
        if rejects
        else "Not enough evidence, and not that H₀ is true"
    )
    sentence = conclusion(subject, rejects)
    if subject.setting.predictor_count == 1 and test.coefficient in (0, 1):
        sentence = sentence.replace(
            "the true", f"for {subject.response.name} on {subject.predictors}, the true", 1
        )
    points = (hedge, f"In context, naming {subject.response.name}: that {claim(subject)}")
    is_of_the_trend = test.subject in ("b1", "r") and not (
        test.null or subject.setting.fit.is_a_model
    )
    has_a_way = rejects and is_of_the_trend and subject.solution.determines(test.subject)
    sign = subject.solution.number(test.subject) if has_a_way else ZERO
    return subject.about(Meaning(sentence, points, rejects=rejects), "decision", sign=sign)


def _reliability(subject: Subject) -> Meaning:
    is_outside, where = _place_in_the_data(subject)
    if is_outside:
        verdict = "It is unreliable: the line may not hold there"
    elif subject.solution.determines("r2") and subject.solution.number("r2") < Fraction(1, 2):
        verdict = "It is only rough, as the fit is weak"
    else:
        verdict = "It is fairly reliable, if the fit suits the data"
    kind = "extrapolation" if is_outside else "interpolation"
    return Meaning(f"{where}, so this is {kind}. {verdict}.", (f"{where}: {kind}", verdict))


def _place_in_the_data(subject: Subject) -> tuple[bool, str]:
    """Whether the part's point is outside the data, and a clause that says where it is."""
    setting, at = subject.setting, subject.setting.at_x
    if not (setting.data and at):
        raise Impossible("`explain: reliability` needs data, and a part with `at`.", "explain")
    outside = setting.outside(at)
    predictors = zip(setting.column_names, at, setting.predictor_columns, strict=True)
    numeric = [
        (value, column)
        for index, (name, value, column) in enumerate(predictors)
        if setting.uses_column(index) and name not in setting.levels
    ]
    if not numeric:
        raise Impossible("`explain: reliability` needs a predictor that is a number.", "explain")
    if len(numeric) > 1 and not outside:
        if _has_more_leverage_than_any_case(subject.solution):
            return True, "Each value is inside its own range, but no case has them together"
        return False, "That combination is within the data"
    value, column = (outside or numeric)[0]
    side = "outside" if outside else "inside"
    span = f"{in_full(min(column))} to {in_full(max(column))}"
    return bool(outside), f"{in_full(value)} is {side} the data's range, {span}"


def _has_more_leverage_than_any_case(solution: "Solution") -> bool:
    cases = zip(*solution.setting.predictor_columns, strict=True)
    rows = (Matrix.column([Fraction(1), *case]) for case in cases)
    inverse, own = solution.value("xtx_inv"), solution.number("leverage")
    return all(entries(row.T * inverse * row)[0] < own for row in rows)


_MEANINGS: dict[str, Callable[[Subject], Meaning]] = {
    "intercept": _intercept,
    "b0": _intercept,
    "r": _r,
    "r2": _r2,
    "s": _s,
    "interval": _interval,
    "decision": _decision,
    "reliability": _reliability,
}


def meaning(name: str, subject: Subject) -> Meaning:
    """The model sentence and scheme for the result of that name. Raises Impossible."""
    if name in _MEANINGS:
        return _MEANINGS[name](subject)
    return _slope(subject, 1 if name == "slope" else COEFFICIENTS.index(name))
