"""The same problem with new numbers, on the same scale."""

from dataclasses import replace
from fractions import Fraction
from itertools import pairwise

from betahat.bank.files import BadFile, refuse
from betahat.bank.generate import Dice, generate, level_of
from betahat.bank.problem import Problem
from betahat.bank.write import with_source
from betahat.notation.rounding import magnitude, places_of, rounded, unit
from betahat.notation.values import entries, square_root
from betahat.regression.data import Column, Data, Given, Setting
from betahat.regression.hidden import hidden_mistakes
from betahat.regression.quantities import QUANTITIES
from betahat.regression.solve import Impossible, Solution

_TRIES = 60
_STAND_IN_POINTS = 40


def variants(problem: Problem, count: int, seed: int) -> list[Problem]:
    """Each differs from the rest. One that hides no mistake is preferred."""
    dice = Dice(seed)
    found: list[Problem] = []
    seen = [problem.setting]
    for _ in range(count):
        best: tuple[int, Problem] | None = None
        for _ in range(_TRIES):
            try:
                variant = replace(
                    problem, setting=_new_setting(problem, dice), answers={}, source=""
                )
                solution = variant.solution
            except (BadFile, Impossible):
                continue
            hidden = len(list(hidden_mistakes(solution, solution.steps, problem.precision)))
            if variant.setting not in seen and (best is None or hidden < best[0]):
                best = hidden, variant
            if best and not best[0]:
                break
        if best is None:
            raise refuse(
                problem.file, 1, "there are not that many variants of this problem. Ask for fewer."
            )
        found.append(best[1])
        seen.append(best[1].setting)
    return found


def _places(column: Column) -> int:
    """Where the column's digits end."""
    ends = [places_of(value) for value in column if value]
    return max((2 if places is None else places for places in ends), default=0)


def _new_setting(problem: Problem, dice: Dice) -> Setting:
    setting = problem.setting
    data = _new_data(problem.solution, dice) if setting.data else _stand_in(problem.solution, dice)
    at_y = setting.at_y
    if setting.data and setting.at_x is not None:
        rows = list(zip(*setting.data.predictors.values(), setting.data.y, strict=True))
        if (*setting.at_x, at_y) in rows:
            at_y = data.y[rows.index((*setting.at_x, at_y))]
    bare = replace(setting, data=data, given={}, at_y=at_y)
    solved = Solution(bare)
    given = {}
    for name, told in setting.given.items():
        value = solved.number(name)
        places = max(min(told.places, 6), 2 - magnitude(value))
        if QUANTITIES[name].exact and setting.data:
            given[name] = Given(value, told.places)
        elif name == "n":
            given[name] = told
        else:
            given[name] = Given(rounded(value, places), places)
    return replace(bare, data=data if setting.data else None, given=given)


def _new_data(solution: Solution, dice: Dice) -> Data:
    data, at = solution.setting.data, solution.setting.at_x
    assert data is not None
    predictors = dict(data.predictors)
    if len(predictors) == 1:
        predictors = {name: _moved(column, at, dice) for name, column in predictors.items()}
    intercept, *slopes = entries(solution.value("beta"))
    places = _places(data.y)
    spread = square_root(solution.number("syy") / data.n)
    noise = max(2 * square_root(solution.number("sse") / data.n), spread / 6, unit(places))
    tilt, lift = dice.between(0.8, 1.2), dice.between(-spread / 3, spread / 3)
    mean, y = solution.number("y_bar"), []
    for row in zip(*predictors.values(), strict=True):
        fitted = intercept + sum(slope * x for slope, x in zip(slopes, row, strict=True))
        y.append(mean + lift + tilt * (fitted - mean) + dice.between(-noise, noise))
    # Squeezed into the old range, as nothing says whether a mark may pass 100.
    least, most = min(y), max(y)
    low, high = max(least, min(data.y)), min(most, max(data.y))
    squeeze = (high - low) / (most - least) if high > low else Fraction(1)
    return Data(predictors, tuple(rounded(low + (v - least) * squeeze, places) for v in y))


def _moved(x: Column, at: Column | None, dice: Dice) -> Column:
    """Each x may shift, keeping its order, its repeats, the ends, and the x asked about."""
    values, places = sorted(set(x)), _places(x)
    gaps = [b - a for a, b in pairwise(values)]
    moved = {value: value for value in values}
    for before, value, after in zip(values, values[1:], values[2:], strict=False):
        if len(set(gaps)) > 1 and (value,) != at:
            new = rounded(dice.between(moved[before], after), places)
            moved[value] = new if moved[before] < new < after and (new,) != at else value
    return tuple(moved[value] for value in x)


def _stand_in(solution: Solution, dice: Dice) -> Data:
    """Points with much the same summary as a problem that gives only a summary."""

    def known(name: str, otherwise: Fraction) -> Fraction:
        return solution.number(name) if solution.determines(name) else otherwise

    n = int(known("n", Fraction(_STAND_IN_POINTS)))
    if n > 5000:
        raise Impossible("too many points to stand in for", "given")
    sd_x = known("sd_x", square_root(known("sxx", Fraction(n)) / (n - 1)))
    slope = known("b1", Fraction(1)) * dice.between(0.85, 1.15)
    sd_y = known("sd_y", abs(slope) * sd_x * Fraction(11, 10))
    scatter = sd_y * square_root(1 - known("r", Fraction(9, 10)) ** 2)
    scatter = known(
        "s", known("se_b1", Fraction(0)) * sd_x * square_root(Fraction(n - 1)) or scatter
    )
    # An even spread of half-width 1.73 has a standard deviation of 1.
    offsets = [sd_x * dice.between(-1.73, 1.73) for _ in range(n)]
    errors = [scatter * dice.between(-1.73, 1.73) for _ in range(n)]
    x_bar = known("x_bar", 3 * sd_x)
    y_bar = known("y_bar", known("b0", sd_y) * dice.between(0.85, 1.15) + slope * x_bar)
    x = tuple(rounded(x_bar + offset, max(0, -magnitude(sd_x))) for offset in offsets)
    y = (y_bar + slope * (v - x_bar) + error for v, error in zip(x, errors, strict=True))
    return Data({"x": x}, tuple(rounded(value, max(0, -magnitude(sd_y))) for value in y))


def another_like(problem: Problem, seed: int) -> Problem:
    """Fresh numbers for the same steps: a new story at the same level, where one can be made."""
    setting = problem.setting
    if setting.data is None or setting.predictor_count > 1 or setting.given:
        (variant,) = variants(problem, 1, seed)
        return with_source(replace(variant, file=f"{problem.id}-{seed}"))
    usual = not setting.ask and "residual" in problem.solution.asked
    fresh = generate(seed, level_of(setting.data), () if usual else problem.solution.asked)
    return with_source(replace(fresh, notation=problem.notation, precision=problem.precision))
