"""Whether a true equation reaches a checkpoint: it says the same, at least as far worked out.

Truth alone cannot see progress, since all true identities say 0 = 0, and a normal equation is
a multiple of its own solution. So this compares content and written form, never text.
"""

from collections.abc import Sequence
from itertools import permutations

from betahat.marking.proof import algebra
from betahat.marking.proof.algebra import MARKERS, PARAMETERS, Level, Poly, Ratio
from betahat.marking.proof.theory import Equation, Side


def reaches(equation: Equation, model: Equation, claims: Sequence[Equation]) -> bool:
    """`claims` are the ways to write what is to be proved, and may include the model."""
    if "=" not in (equation.relation, model.relation):
        alike = _alike(equation.gap(Level.MEANS), model.gap(Level.MEANS))
        return alike and equation.relation == model.relation
    if equation.relation != model.relation:
        return False
    derivatives = _derivatives(equation)
    if derivatives or _derivatives(model):
        return len(derivatives) == 1 and equation.is_identity and _same_derivative(equation, model)
    if model in claims:
        # Stated, that is, and not on the way there with terms still to collect.
        found, wanted = equation.gap(Level.ALGEBRA), model.gap(Level.ALGEBRA)
        return bool(found) and found.monic() == wanted.monic() and _size(equation) == _size(model)
    if not model.is_identity:
        # The claim, rearranged, is a multiple of the premise that gives it, but no step there.
        if claims and (
            _closed(equation) != _closed(model) or any(_restates(equation, c) for c in claims)
        ):
            return False
        return _same_condition(equation, model)
    return any(
        _same_rewriting(form, start, end, model) or _same_split(form, start, end, model, claims)
        for form in filter(None, (equation, equation.without_common_terms))
        for start, end in permutations((form.left, form.right))
    )


def _restates(equation: Equation, claim: Equation) -> bool:
    """Whether plain algebra turns it into the claim."""
    found, wanted = equation.gap(Level.ALGEBRA), claim.gap(Level.ALGEBRA)
    as_folded = all(algebra.mentions(found, m) == algebra.mentions(wanted, m) for m in MARKERS)
    return as_folded and _alike(found, wanted)


def _closed(equation: Equation) -> int:
    return sum("closed" in side.folds for side in (equation.left, equation.right))


def _size(equation: Equation) -> int:
    return sum(len(side.terms) for side in (equation.left, equation.right) if not side.is_zero)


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
    """For an identity: the model's own step, on the same thing, by the same kind of rule."""
    depth, wanted = equation.depth, model.depth
    assert wanted is not None
    level = max(wanted, Level.SUM_RULES)
    if depth is None or not wanted <= depth <= level:
        return False
    if not (start.folds >= model.left.folds and end.folds <= model.right.folds):
        return False
    # A closed Σ that equals something only by the means is what such proofs set out to show.
    is_lemma = not start.parts[1:] and not end.value.top
    if "closed" in start.folds and not (
        "closed" in model.left.folds and (is_lemma or level < Level.MEANS)
    ):
        return False
    if model.right.folds and model.right.parts[1:]:
        return False
    before = Level(wanted - 1)
    return _multiples(end, model.right, level) or _alike(equation.gap(before), model.gap(before))


def _same_split(
    equation: Equation, start: Side, end: Side, model: Equation, claims: Sequence[Equation]
) -> bool:
    """For an identity: the model's very terms, though other rules were used in the same breath."""
    depth, wanted = equation.depth, model.depth
    assert wanted is not None
    if depth is None or not model.right.parts[1:] or not end.folds <= model.right.folds:
        return False
    if wanted is Level.DEFINITIONS:
        moves = len(start.parts) < len(end.parts)
    else:
        moves = depth >= wanted and start.folds >= model.left.folds - {"named"}
    results = (side for claim in claims for side in (claim.left, claim.right))
    return (
        moves
        and _same_terms(end.terms, model.right.terms)
        and not any(_same_terms(end.terms, result.terms) for result in results)
    )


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

    def parameters(of: Equation) -> set[str]:
        return of.left.parameters | of.right.parameters

    if equation.isolates != model.isolates or equation.is_identity:
        return False
    if _closed(equation) > _closed(model) or not parameters(equation) <= parameters(model):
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
