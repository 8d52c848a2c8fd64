"""How a calculation is asked for, whole or a step at a time."""

import re
from collections.abc import Sequence
from fractions import Fraction
from itertools import groupby

from betahat.bank.tasks import Calculation
from betahat.notation.render import in_full, show
from betahat.notation.rounding import Precision
from betahat.present.meaning import Subject, claim
from betahat.present.tables import is_looked_up
from betahat.present.views import Prompt
from betahat.regression.fit import Fit, columns_of
from betahat.regression.kinds import HYPOTHESES, LINE, NUMBER
from betahat.regression.methods import uses_a_table
from betahat.regression.setting import Setting

_A_LEVEL = re.compile(r"%|per ?cent|(?<!\d)0?\.\d")  # `5%`, “five per cent” or `.05`


def subject(task: Calculation) -> Subject:
    return Subject(lambda: task.solution, task.setting, task.x, task.y)


def of_step(task: Calculation, step: str) -> str:
    """The instruction for one step, such as `Find e, the residual at x = 2, where y = 3`."""
    quantity, symbol = task.table[step], task.symbols.symbol(step)
    if quantity.task:
        return quantity.task.format(
            level=show(100 * task.setting.significance), claim=claim(subject(task))
        )
    in_words = quantity.kind.is_named_in_words or (" " in symbol and not quantity.definition)
    in_words = in_words or symbol in (quantity.title, *quantity.title.split())
    title = _title(task, step)
    what = title if in_words else f"{symbol}, {title}"
    is_of_x = task.has_one_term and quantity.summand and "x" in symbol
    is_recoded = task.codings and (
        symbol != task.notation.symbol(step) or quantity.kind is LINE or is_of_x
    )
    where = f", where {task.codings}" if is_recoded and step != "y_back" else ""
    return f"Find {what}{_circumstances(task, step)}{where}"


def _title(task: Calculation, step: str) -> str:
    """A step's title. A model's coefficient goes by its term, as its number says little."""
    quantity, terms = task.table[step], task.setting.model_terms
    if quantity.definition:
        return quantity.title

    def by_its_term(found: re.Match[str]) -> str:
        is_in_it = int(found[1]) <= len(terms)
        return f"the coefficient of {terms[int(found[1]) - 1]}" if is_in_it else found[0]

    title = task.setting.fit.relettered(quantity.title)
    if len(terms) > 1:
        title = re.sub(
            r"coefficient (\d+)", by_its_term, title.replace("the slope", "coefficient 1")
        )
    return title


def of_part(task: Calculation) -> str:
    """A sentence for each run of steps that are asked at the same x and level."""
    sentences = []
    asked = task.asked or task.steps[-1:]
    for _, run in groupby(asked, lambda s: (task.table[s].task, _circumstances(task, s))):
        first, *rest = steps = list(run)
        *most, last = dict.fromkeys(_named(task, step, steps) for step in steps)
        listed = " and ".join(filter(None, (", ".join(most), last)))
        sentences.append(
            f"Find {listed}{_circumstances(task, first)}" if rest else of_step(task, first)
        )
    if task.codings and task.codings not in sentences[-1]:
        sentences.append(f"Take {task.codings}")
    return " ".join(f"{sentence}." for sentence in sentences)


def _named(task: Calculation, step: str, steps: list[str]) -> str:
    """What a step is called in a list. Both ends of an interval go by the interval's name."""
    quantity, symbol = task.table[step], task.symbols.symbol(step)
    if quantity.whole:
        both = sum(task.table[each].whole == quantity.whole for each in steps) > 1
        return task.setting.fit.relettered(quantity.whole.title if both else quantity.title)
    title = _title(task, step)
    return (
        title
        if quantity.kind.is_named_in_words or symbol in (title, "estimate", "critical")
        else f"{title} {symbol}"
    )


def _circumstances(task: Calculation, step: str) -> str:
    """The rise, the x, the observed y, the level and the fit, as far as the step needs them."""
    setting, bound = task.setting, task.table.bound_by(step)
    text = ""
    if "by" in bound and setting.by is not None:
        text += _for_a_rise(setting, setting.by)
    if "at_x" in bound and setting.at_x:
        text += ", starting at " if "by" in bound else " at "
        text += _point(setting)
    if "at_y" in bound and setting.at_y is not None:
        text += f", where {setting.fit.letters[1]} = {in_full(setting.at_y)}"
    text += _at_its_level(task, step)
    if "fit" in bound and _names_its_fit(task, step):
        text += f", in the fit of {setting.fit}"
    return text


def _for_a_rise(setting: Setting, rise: Fraction) -> str:
    is_named = setting.predictor_count > 1 or setting.fit.is_a_model
    name = setting.terms[0].variables[0].name if is_named else setting.fit.letters[0]
    has_others = len(columns_of(setting.terms)) > 1
    held = ", with the other predictors held fixed" if has_others else ""
    return f" when {name} rises by {in_full(rise)}{held}"


def _point(setting: Setting) -> str:
    is_named = len(setting.at_x or ()) > 1 or setting.fit.is_a_model
    letter = setting.fit.letters[0]
    return ", ".join(f"{name if is_named else letter} = {value}" for name, value in setting.place)


def _at_its_level(task: Calculation, step: str) -> str:
    """The significance or confidence level, if the step depends on one."""
    setting, bound = task.setting, task.table.bound_by(step)
    has_interval = any(task.table[name].whole for name in task.steps)
    is_of_a_test = "significance" in bound or (
        "tail" in bound and (setting.has_two_levels or not has_interval)
    )
    is_tested = setting.test or setting.alpha or setting.tested.is_f or "decision" in task.steps
    if is_of_a_test and task.table[step].printed and is_tested:
        return f", for this test at the {show(100 * setting.significance)}% level"
    if "confidence" in bound or "tail" in bound:
        return f", for {show(100 * setting.confidence)}% confidence"
    return ""


def level_left_unsaid(task: Calculation, text: str) -> str:
    """A sentence that gives the level of what is asked, unless the author's text has one."""
    setting = task.setting
    if _A_LEVEL.search(text) or setting.tested.own:
        return ""
    asked = [task.table[step] for step in task.asked if not task.table[step].definition]
    bound = {field for each in asked if each.whole for field in task.table.bound_by(each.name)}
    if not bound.isdisjoint(("tail", "confidence")):
        return f"Use {show(100 * setting.confidence)}% confidence."
    is_a_test = any(each.kind.words for each in asked)
    return f"Use the {show(100 * setting.significance)}% level." if is_a_test else ""


def _names_its_fit(task: Calculation, step: str) -> bool:
    """Whether the step is asked of an unusual fit, which nothing else in the wording names."""
    fit = task.setting.fit
    is_unusual = bool(str(fit)) and fit != Fit() and not task.table[step].definition
    return is_unusual and step in task.asked and not task.codings


def precision(task: Calculation, step: str) -> str:
    quantity = task.table[step]
    if quantity.kind.is_a_sentence:
        return ""
    return "Give it exactly" if task.route.is_exact(step) else f"Give {task.precision} or more"


def prompt(task: Calculation, step: str) -> Prompt:
    kind, notation = task.table[step].kind, task.symbols
    form = (
        "" if kind is NUMBER else kind.how_to_type(task.solution.value(step), notation.slope_first)
    )
    if kind is LINE:
        form = notation.fit.relettered(notation.fit.in_roles(form))
    if kind is HYPOTHESES:
        form = f"{form} {_numbering(task.setting)}".strip()
    has_no_symbol = kind.is_a_sentence or task.table[step].enough_places
    lead = "" if has_no_symbol else f"{notation.symbol(step)} ="
    return Prompt(f"{of_step(task, step)}. {form}".strip(), lead, precision=precision(task, step))


def _numbering(setting: Setting) -> str:
    """Which coefficient is which, where a hypothesis has to pick some of several."""
    test = setting.tested
    if setting.predictor_count == 1 or (test.is_f and not test.restrictions) or test.own:
        return ""
    pairs = (f"b{index} {name}" for index, name in enumerate(setting.predictor_names, 1))
    return f"Here: {', '.join(pairs)}."


def on_a_blank_page(task: Calculation) -> Prompt:
    text = "Write your working, and name each result."
    return Prompt(text, precision=f"Give {task.precision} or more")


def progress(step: str, steps: Sequence[str]) -> str:
    return f"Step {steps.index(step) + 1} of {len(steps)}" if len(steps) > 1 else ""


def instructions(task: Calculation, in_a_quiz: Precision | None = None) -> list[str]:
    """What a paper says about notation, working, rounding and tables.

    A quiz takes no working, and has a precision of its own.
    """
    said = [model] if (model := _the_model(task)) else []
    if not in_a_quiz:
        said.append("Marks need working." if task.needs_working else "Show your working.")
    has_sums = any(task.table[step].powers for step in task.steps)
    if has_sums and not task.setting.fit.has_rounded_data:
        said.append("Give sums exactly.")
    if in_a_quiz:
        said.append(f"Keep {in_a_quiz} or more, in your working and in your answers.")
    else:
        said.append(f"Round to {task.precision} or more.")
    route = task.solution.route
    if any(is_looked_up(task.table[step]) or uses_a_table(route[step]) for step in task.steps):
        said.append("You will need statistical tables.")
    return said


def _the_model(task: Calculation) -> str:
    """What a paper says of how its fit is written, if anything."""
    if task.setting.predictor_count == 1 and task.solution.determines("line"):
        where = f", where {task.codings}" if task.codings else ""
        return f"The fitted line is written {task.writer.line_form}{where}."
    if not task.setting.fit.is_a_model:
        return ""
    terms, notation = task.setting.terms, task.notation
    slopes = "".join(f" + {notation.symbol(f'b{j}')} {term}" for j, term in enumerate(terms, 1))
    indicators = dict.fromkeys(
        f" “{each}” is 1 where {each.name} is {each}, and otherwise 0."
        for term in terms
        for each in term.variables
        if each.indicator
    )
    fitted = f"{task.symbols.symbol('line')} = {notation.intercept}{slopes}"
    return f"The model is {fitted}.{''.join(indicators)}"
