"""Whether a true equation reaches a checkpoint: it says the same, at least as far worked out.

Truth alone cannot see progress, since all true identities say 0 = 0, and a normal equation is
a multiple of its own solution. So this compares content and written form, never text.
"""

from betahat.marking.proof import algebra
from betahat.marking.proof.algebra import MARKERS, PARAMETERS, Level, Poly, Ratio
from betahat.marking.proof.theory import Equation, Side


def reaches(equation: Equation, model: Equation, is_claim: bool) -> bool:
    if (equation.relation == "=") != (model.relation == "="):
        return False
    if model.relation != "=":
        return equation.relation == model.relation and _alike(
            equation.gap(Level.MEANS), model.gap(Level.MEANS)
        )
    derivatives = _derivatives(equation)
    if derivatives or _derivatives(model):
        return len(derivatives) == 1 and equation.is_identity and _same_derivative(equation, model)
    if is_claim:
        found, wanted = equation.gap(Level.ALGEBRA), model.gap(Level.ALGEBRA)
        as_folded = all(algebra.mentions(found, m) == algebra.mentions(wanted, m) for m in MARKERS)
        return as_folded and _alike(found, wanted)
    if model.is_identity:
        sides = (equation.left, equation.right)
        return any(_same_rewriting(equation, a, b, model) for a, b in (sides, sides[::-1]))
    return _same_condition(equation, model)


def _derivatives(equation: Equation) -> list[Side]:
    return [side for side in (equation.left, equation.right) if side.has_derivative]


def _same_derivative(equation: Equation, model: Equation) -> bool:
    (found,), wanted = _derivatives(equation), _derivatives(model)
    return bool(wanted) and _multiples(found, wanted[0], Level.MEANS)


def _alike(a: Poly, b: Poly) -> bool:
    """Equal, but for a factor such as −2, n or x̄."""
    return bool(a and b and algebra.core(a)[0].monic() == algebra.core(b)[0].monic())


def _multiples(a: Side, b: Side, level: Level) -> bool:
    ratio = a.theory.reduce(a.value, level), b.theory.reduce(b.value, level)
    left = algebra.multiply(ratio[0].top, ratio[1].bottom)
    right = algebra.multiply(ratio[1].top, ratio[0].bottom)
    return bool(left and right and left.monic() == right.monic())


def _same_rewriting(equation: Equation, start: Side, end: Side, model: Equation) -> bool:
    """For an identity: from the model's kind of expression, to one unfolded at least as far."""
    depth, wanted = equation.depth, model.depth
    assert wanted is not None
    if depth is None or depth < wanted:
        return False
    if not (start.folds >= model.left.folds and end.folds <= model.right.folds):
        return False
    if len(model.right.terms) > 1 and _same_terms(end.terms, model.right.terms):
        return True
    level = max(wanted, Level.SUM_RULES)
    if depth > level or ("closed" in start.folds) != ("closed" in model.left.folds):
        return False
    before = Level(wanted - 1)
    return _multiples(end, model.right, level) or _alike(equation.gap(before), model.gap(before))


def _same_terms(found: list[Ratio], wanted: list[Ratio]) -> bool:
    rest = list(wanted)
    for term in found if len(found) == len(wanted) else ():
        match = next((other for other in rest if not (term - other).top), None)
        if match is None:
            return False
        rest.remove(match)
    return not rest


def _same_condition(equation: Equation, model: Equation) -> bool:
    """For what holds only given the premises: the same condition on the coefficients."""

    def closed(of: Equation) -> int:
        return sum("closed" in side.folds for side in (of.left, of.right))

    def parameters(of: Equation) -> set[str]:
        return of.left.parameters | of.right.parameters

    if equation.isolates != model.isolates or equation.is_identity:
        return False
    if closed(equation) > closed(model) or not parameters(equation) <= parameters(model):
        return False
    found, wanted = (_by_parameters(of.gap(Level.MEANS)) for of in (equation, model))
    if found.keys() != wanted.keys():
        return False
    first = next(iter(wanted))
    multiply = algebra.multiply
    return all(
        multiply(found[k], wanted[first]) == multiply(wanted[k], found[first]) for k in wanted
    )


def _by_parameters(poly: Poly) -> dict[tuple[int, int], Poly]:
    return {
        (i, j): inner
        for i, outer in enumerate(algebra.coefficients(poly, PARAMETERS[0]))
        for j, inner in enumerate(algebra.coefficients(outer, PARAMETERS[1]))
        if inner
    }
