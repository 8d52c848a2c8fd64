"""A mapping of keys to a Question. Whether it can be worked is for the solver to say."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from string import ascii_lowercase

from betahat.bank import keys, load_tasks
from betahat.bank.document import Item
from betahat.bank.fields import FileContext
from betahat.bank.files import quoted
from betahat.bank.form import Form
from betahat.bank.givens import Told, still_given, with_those_told_elsewhere
from betahat.bank.points import read_points
from betahat.bank.printout import as_printed, beside_the_printout
from betahat.bank.question import Part, Question, in_order
from betahat.bank.table import Columns, Table, Variable
from betahat.bank.tasks import Calculation, Essay, Proof, Task
from betahat.notation.rounding import counted
from betahat.regression.data import Data
from betahat.regression.definition import Definition
from betahat.regression.errors import Impossible
from betahat.regression.given import Given
from betahat.regression.setting import Setting

MAX_PARTS = len(ascii_lowercase)

_OTHER_TASKS = (keys.SCHEME.name, keys.EXPLAIN.name, keys.CHOICES.name, keys.PROOF_PART.name)


def proof_question(form: Form, path: Path) -> Question:
    proof = load_tasks.proof(form, str(path))
    title = form.get("title")
    return Question(file=str(path), title=title, parts=(Part(proof),), notation=proof.notation)


def question(form: Form, path: Path, open_proof: Callable[[Item], Proof]) -> Question:
    context = form.context
    file = str(path)
    context.decimal_mark = form.get("decimal", None)
    table = _table(form, path)
    every = _every_definition(form)
    is_normal = form.get("distribution", False)
    own = tuple(definition.own_name for definition in every)
    context.notation = replace(context.notation, own=own, is_normal=is_normal)
    given = form.get("given", {})
    data = table.data if table else None
    defined = form.get("define", ())
    columns = form.get("predictors", {})
    x = _variable(form, "x", table.x if table else Variable())
    y = _variable(form, "y", table.y if table else Variable())
    # Every part knows every name, though one that a later part defines has no value yet.
    declared = [Definition(each.key, symbol=each.symbol) for each in every]
    setting = Setting(
        data,
        given,
        population=form.get("population", False),
        names=tuple(columns),
        levels=data.levels if data else {name: each for name, each in columns.items() if each},
        is_normal=is_normal,
        defined=_overlaid(declared, defined),
    )
    base = Calculation(file=file, setting=setting, notation=context.notation, x=x, y=y)
    is_lettered = "parts" in form.fields
    base = load_tasks.calculation(form, base, is_asked=not is_lettered)
    behind_the_printout = None
    if output := form.get("output"):
        base = replace(base, setting=_through_output(form, base.setting, output))
        given = base.setting.given
        behind_the_printout, data = data, None
    parts: tuple[Part, ...] = (Part(base),)
    if is_lettered:
        parts = in_order(_parts(form, base, open_proof, behind_the_printout))
    if not (data or every or form.faults.found) and _lack_numbers(parts):
        remedy = "Add x and y, points, data, given or define."
        form.faults.add(form.item.fault(f"there are no data. {remedy}"))
    read = Question(
        file=file,
        title=form.get("title"),
        parts=parts,
        is_lettered=is_lettered,
        text=form.get("text"),
        notation=context.notation,
        data=data,
        given=given,
        x=x,
        y=y,
        output=output,
        base=base.setting,
        defined=defined,
        figure=form.get("figure", None),
        data_file=table.file if table else "",
        notes=tuple(_notes(table, file)) if table else (),
        lines=form.lines,
    )
    return with_those_told_elsewhere(read)


def _table(form: Form, path: Path) -> Table | None:
    """The question's points, if it has any and they can be read."""
    how = Columns(decimal_mark=form.context.decimal_mark, drop_missing=form.get("missing", False))
    with form.faults.gather():
        return read_points(form.fields, path.parent, how)
    # The faults of `at` would only repeat those of the data.
    form.fields.pop("at", None)
    return None


def _lack_numbers(parts: Iterable[Part]) -> bool:
    """Whether there are calculations, and none of them has a given value."""
    tasks = [part.calculation for part in parts if part.calculation]
    return bool(tasks) and not any(task.setting.given for task in tasks)


def _forms_ahead(form: Form) -> list[Form]:
    """The question's form and its parts', for a look ahead. Their faults are told later."""
    quiet = FileContext(notation=form.context.notation, decimal_mark=form.context.decimal_mark)
    parts = (Form(item, "a part", keys.PART_KEYS, quiet) for item in form.items("parts"))
    return [Form(form.item, "a problem", keys.QUESTION_KEYS, quiet), *parts]


def _every_definition(form: Form) -> tuple[Definition, ...]:
    """The first definition of each name, anywhere in the question."""
    found: dict[str, Definition] = {}
    for quiet in _forms_ahead(form):
        for each in quiet.get("define", ()):
            found.setdefault(each.name, each)
    return tuple(found.values())


def _overlaid(earlier: Iterable[Definition], new: Iterable[Definition]) -> tuple[Definition, ...]:
    """Merge definitions. A redefined name keeps its symbol, and its title if it has no new one."""
    found = {each.name: each for each in earlier}
    for each in new:
        old = found.get(each.name, each)
        found[each.name] = replace(each, title=each.title or old.title, symbol=old.symbol)
    return tuple(found.values())


def _through_output(form: Form, setting: Setting, output: str) -> Setting:
    """The setting, with any data replaced by the values that the printout shows."""
    fit = setting.fit
    if output == "anova" and not fit.is_of_y_with_intercept:
        raise form.fields["output"].fault("`output: anova` is for a fit of y with an intercept.")
    if setting.data is None:
        return setting
    asked = {name for each in _forms_ahead(form) for name in each.get("ask", ())}
    try:
        given = as_printed(replace(setting.without_definitions, ask=()), output, asked)
    except Impossible as error:
        raise form.fields["output"].fault(error.reason) from None
    is_named = len(setting.column_names) > 1 or fit.is_a_model
    names = setting.column_names if is_named else ()
    return replace(setting, data=None, given=given | dict(setting.given), names=names)


def _parts(
    form: Form, base: Calculation, open_proof: Callable[[Item], Proof], hidden: Data | None
) -> Iterator[Part]:
    """The question's parts. `hidden` are the data, if the student sees only a printout."""
    items = form.items("parts")
    if ask := form.fields.get("ask"):
        form.faults.add(ask.fault("beside `parts`, `ask` belongs in a part. Move it there."))
    elif not 0 < len(items) <= MAX_PARTS:
        form.faults.add(form.fields["parts"].fault(f"a question has 1 to {MAX_PARTS} parts."))
    told: list[tuple[Mapping[str, Given], Setting]] = [(base.setting.given, base.setting)]
    labels = set()
    answers = base.answers
    for letter, item in zip(ascii_lowercase, items, strict=False):
        before = len(form.faults.found)
        own = Form(item, "a part", keys.PART_KEYS, form.context)
        label = own.get("label", letter)
        given = own.get("given", {})
        defined = own.get("define", ())
        defined_so_far = _overlaid(base.setting.defined, defined)
        base = replace(base, setting=replace(base.setting, defined=defined_so_far))
        plain_label = re.sub(r"\W", "", label).casefold()
        if plain_label in labels:
            form.faults.add(item.fault(f"two parts are labelled {quoted(label)}. Rename one."))
        labels.add(plain_label)
        is_misspelt = len(form.faults.found) > before
        with form.faults.gather():
            so_far = {name: value for values, _ in told for name, value in values.items()} | given
            known = replace(base, setting=replace(base.setting, given=so_far))
            task, text = _task(own, known, open_proof, is_misspelt)
            if hidden and isinstance(task, Calculation):
                given = {**_from_hidden_data(item, task, told, given, hidden), **given}
            told.append((given, task.setting if isinstance(task, Calculation) else base.setting))
            if isinstance(task, Calculation):
                setting = replace(task.setting, given=still_given(told, task.setting))
                # The file's own key is checked with the first calculation.
                task = replace(task, setting=setting, answers={**answers, **task.answers})
                answers = {}
            yield Part(
                task,
                label,
                own.get("text") or text,
                own.get("marks", None),
                given,
                item.line,
                own.get("plot", None),
                defined,
                own.get("figure", None),
            )


def _from_hidden_data(
    item: Item, task: Calculation, told: Told, own: Mapping[str, Given], hidden: Data
) -> dict[str, Given]:
    setting = replace(task.setting, given={**still_given(told, task.setting), **own})
    try:
        return beside_the_printout(setting, hidden)
    except Impossible as error:
        raise item.fault(error.reason) from None


def _task(
    form: Form, base: Calculation, open_proof: Callable[[Item], Proof], is_misspelt: bool
) -> tuple[Task, str]:
    """The task that a part sets, and any wording that comes with it."""
    calculating = [key.name for key in keys.CALCULATION if key.name in form.fields]
    kinds = [*calculating[:1], *(key for key in _OTHER_TASKS if key in form.fields)]
    if len(kinds) > 1:
        remedy = "Give each a part of its own."
        raise form.item.fault(f"this part has both `{kinds[0]}` and `{kinds[1]}`. {remedy}")
    if {"ask", "at", "by", "test", "fit", "reduced", "baseline"} & form.fields.keys():
        return load_tasks.calculation(form, base, is_worded="text" in form.fields), ""
    if "proof" in form.fields:
        return open_proof(form.fields["proof"]), ""
    if "choices" in form.fields:
        choices = Form(form.fields["choices"], "choices", keys.CHOICE, form.context)
        if "ask" not in choices.fields:
            form.require("text")
        return load_tasks.multiple_choice(choices), choices.get("ask")
    if "scheme" in form.fields:
        form.require("text")
        return load_tasks.essay(form), ""
    if subject := form.get("explain"):
        return Essay(subject=subject), ""
    if sketch := form.get("plot", None):
        return sketch.question, "What does the plot show?"
    if is_misspelt:
        return Essay(()), ""
    raise form.item.fault(
        "this part asks nothing. Add `ask`, `explain`, `scheme`, `choices` or `proof`."
    )


def _variable(form: Form, letter: str, found: Variable) -> Variable:
    name, unit = form.get(f"{letter}_name"), form.get(f"{letter}_unit")
    return Variable(name or found.name, unit or found.unit)


def _notes(table: Table, file: str) -> Iterator[str]:
    if table.dropped:
        rows = counted(table.dropped, "row")
        yield f"Left out {rows} with a missing value; {table.data.n} remain."
    if table.by_order:
        x = quoted(table.x.name) if table.x.name else "the first column of numbers"
        y = quoted(table.y.name) if table.y.name else "the second"
        remedy = "with --x and --y" if table.file == file else "with x: and y: in the problem file"
        yield f"Took {x} as x and {y} as y, by their order. To change that, name them {remedy}."
