"""What is worth noticing once a step is done, in this problem's numbers."""

from collections.abc import Callable
from fractions import Fraction

from betahat.bank.tasks import Calculation
from betahat.notation.render import show
from betahat.notation.values import Matrix, Value, entries
from betahat.present.meaning import conclusion
from betahat.present.wording import subject
from betahat.regression.hypothesis import LACK_OF_FIT


def _residuals(task: Calculation, written: Value) -> str:
    data = task.data
    assert data is not None
    if not task.setting.fit.has_intercept:
        return "With no intercept, the residuals need not add to 0."
    total = sum(entries(written), Fraction(0))
    weighted = sum((x * e for x, e in zip(data.x, entries(written), strict=True)), Fraction(0))
    across = task.setting.fit.relettered("x")
    checks = f"Σe = {show(total, 3)} and Σ{across}e = {show(weighted, 3)}"
    verdict = "as they must be" if not (total or weighted) else "where unrounded residuals give 0"
    return f"Two checks to repeat in the exam: {checks}, {verdict}."


def _band(task: Calculation, written: Value) -> str:
    data, solution = task.solution.setting.data_as_fitted, task.solution
    if data is None or len(data.predictors) > 1:
        return ""
    equation, s2 = solution.equation, solution.number("s2")
    inside = sum((y - equation.at([x])) ** 2 <= 4 * s2 for x, y in zip(data.x, data.y, strict=True))
    held = f"The band holds {inside} of these {data.n} points."
    return f"{held} Expect about 95% only with a large n and roughly normal errors."


def _xtx(task: Calculation, written: Value) -> str:
    if task.setting.predictor_count > 1:
        return ""
    return task.setting.fit.relettered("Its entries are your own raw sums: n, Σx and Σx².")


def _xty(task: Calculation, written: Value) -> str:
    solution, symbol = task.solution, task.notation.symbol
    xtx = solution.value("xtx")
    if task.setting.predictor_count > 1 or not isinstance(xtx, Matrix):
        return ""
    equations = (
        f"{show(a)}{symbol('b0')} {'−' if b < 0 else '+'} {show(abs(b))}{symbol('b1')} = {show(c)}"
        for (a, b), c in zip(xtx.rows, entries(solution.value("xty")), strict=True)
    )
    return f"Row by row, XᵀX·β̂ = Xᵀy is the two normal equations: {' and '.join(equations)}."


def _prediction(task: Calculation, written: Value) -> str:
    if task.setting.outside(task.setting.at_x or ()):
        return "This is outside the data, so the prediction is an extrapolation: trust it less."
    return ""


def _decision(task: Calculation, written: Value) -> str:
    said = conclusion(subject(task), bool(written))
    if not written:
        return f"{said} That does not show that H₀ is true."
    is_of_an_effect = task.setting.tested.subject not in (LACK_OF_FIT, "b0")
    return f"{said} That alone does not show a cause." if is_of_an_effect else said


_REMARKS: dict[str, Callable[[Calculation, Value], str]] = {
    "y_hat": _prediction,
    "residuals": _residuals,
    "band_high": _band,
    "xtx": _xtx,
    "xty": _xty,
    "decision": _decision,
}


def remark(task: Calculation, step: str, written: Value) -> str:
    """The remark on a step, given the value that was written for it. Most have none."""
    is_known = step in _REMARKS and not task.table[step].definition
    return _REMARKS[step](task, written) if is_known else ""
