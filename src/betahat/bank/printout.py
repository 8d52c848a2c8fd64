"""The given values of a question that shows its data only through a table of output."""

from collections.abc import Collection, Iterable
from dataclasses import replace

from betahat.notation.rounding import Precision, rounded
from betahat.regression.data import Data
from betahat.regression.given import Given
from betahat.regression.hypothesis import LACK_OF_FIT, NESTED
from betahat.regression.quantities.coefficients import steps_of
from betahat.regression.quantities.comparing import SHOWS_AN_F_TEST
from betahat.regression.setting import Setting

PRINTED = Precision(4)
_OF_THE_OTHER_MODEL = {NESTED: ("sse_reduced",), LACK_OF_FIT: ("ss_pure", "df_pure")}


def as_printed(setting: Setting, output: str, asked: Collection[str]) -> dict[str, Given]:
    """The values that fill the table of output, less what is asked. Raises Impossible."""
    names = ["n", "sst", "sse" if "ss_reg" in asked else "ss_reg"]
    if output != "anova":
        has_intercept = setting.fit.has_intercept
        names = ["n", "s", "r2"] if has_intercept else ["n", "s"]
        for index in range(0 if has_intercept else 1, setting.predictor_count + 1):
            row = steps_of(index)
            needs_t = row.estimate in asked or row.error in asked
            names += row if needs_t else (row.estimate, row.error)
    return _rounded(setting, [name for name in names if name not in asked])


def beside_the_printout(setting: Setting, data: Data) -> dict[str, Given]:
    """What a part that compares two models must be told, as no printout has it.

    Raises Impossible.
    """
    subject = setting.tested.subject
    is_told = not SHOWS_AN_F_TEST.get(subject, set()).isdisjoint(setting.given)
    if not setting.comparison or is_told or (subject == NESTED and not setting.restrictions):
        return {}
    on_the_data = replace(setting.without_definitions, data=data, given={}, names=(), ask=())
    return _rounded(on_the_data, _OF_THE_OTHER_MODEL[subject])


def _rounded(setting: Setting, names: Iterable[str]) -> dict[str, Given]:
    from betahat.regression.solve import Solution

    solution = Solution(setting)
    found = {}
    for name in names:
        value = solution.number(name)
        places = 0 if solution.table[name].is_a_count else PRINTED.places(value)
        found[name] = Given(rounded(value, places), places)
    return found
