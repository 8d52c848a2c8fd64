"""A Problem as the text of its file."""

import json
from collections.abc import Iterable, Iterator
from fractions import Fraction
from pathlib import Path

from betahat.bank.load import load_text
from betahat.bank.problem import Problem
from betahat.notation.numerals import MAX_DIGITS
from betahat.notation.render import decimal, in_full
from betahat.notation.rounding import places_of
from betahat.regression.data import Given, Setting
from betahat.regression.language import BETA


def _number(value: Fraction) -> str:
    return in_full(value).replace("−", "-")


def _list(values: Iterable[Fraction]) -> str:
    return f"[{', '.join(map(_number, values))}]"


def _text(text: str) -> str:
    """A JSON string is a YAML string, whatever it holds."""
    return json.dumps(text, ensure_ascii=False)


def _given(given: Given) -> str:
    """With the digits that were written, as they say how closely it must agree with the data."""
    exact = places_of(given.value) is None or given.places > MAX_DIGITS
    return _number(given.value) if exact else decimal(given.value, given.places).replace("−", "-")


def _data_lines(setting: Setting) -> Iterator[str]:
    data = setting.data
    if data:
        yield from ("", "# One y for each x. Numbers are read exactly as written.")
        if setting.predictor_count == 1:
            yield f"x: {_list(data.x)}"
        else:
            named = (f"{_text(name)}: {_list(column)}" for name, column in data.predictors.items())
            yield f"x: {{{', '.join(named)}}}"
        yield f"y: {_list(data.y)}"
    if setting.given:
        yield "given:"
        yield from (f"  {name}: {_given(told)}" for name, told in setting.given.items())
    if setting.at_x:
        at = _list(setting.at_x) if setting.at_x[1:] else _number(setting.at_x[0])
        rows = zip(*data.predictors.values(), data.y, strict=True) if data else ()
        if setting.at_y is not None and {y for *x, y in rows if tuple(x) == setting.at_x} != {
            setting.at_y
        }:
            at = f"{{x: {at}, y: {_number(setting.at_y)}}}"
        yield from ("", "# The x to predict at. If a point has this x, its residual is asked too.")
        yield f"at: {at}"


def problem_text(problem: Problem, heading: str = "") -> str:
    """Commented, as a starting point for an author."""
    setting = problem.setting
    lines = ([f"# {heading}"] if heading else []) + [f"title: {_text(problem.title)}"]
    described = {"text": problem.text, "x_name": problem.x.name, "x_unit": problem.x.unit}
    described |= {"y_name": problem.y.name, "y_unit": problem.y.unit}
    described["notation"] = "" if problem.notation is BETA else problem.notation.key
    lines += [f"{key}: {_text(text)}" for key, text in described.items() if text]
    lines += _data_lines(setting)
    lines += ["", "# The steps to reach. The steps before them are worked out."]
    lines += [f"ask: [{', '.join(setting.ask)}]" if setting.ask else "# ask: [line, s, r]"]
    if setting.population:
        lines += ["population: true"]
    if setting.confidence != Setting.confidence:
        lines += [f"confidence: {_number(setting.confidence)}"]
    kind = "decimals" if problem.precision.counts_decimals else "figures"
    lines += ["", "# How exact an answer must be: so many figures, or so many decimals."]
    return "\n".join([*lines, f"precision: {{{kind}: {problem.precision.digits}}}", ""])


def with_source(problem: Problem, heading: str = "") -> Problem:
    """The problem as its file would give it, so that it can be stored and opened again."""
    loaded = load_text(problem_text(problem, heading), Path(problem.file))
    assert isinstance(loaded, Problem)
    return loaded
