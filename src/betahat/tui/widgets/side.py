"""Beside the working: the values found so far, and whatever else helps now."""

from textwrap import wrap

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content
from textual.geometry import Size
from textual.widget import Widget

from betahat.present.columns import as_text, folded, narrowed, pad, width
from betahat.present.figure import Plots
from betahat.present.views import Aside
from betahat.tui.widgets.panels import stop_labels
from betahat.tui.widgets.plot import Plot
from betahat.tui.widgets.text import ACCENT, MUTED, Words, lines, styled

_KINDS = ("values", "plot", "table", "tails", "checkpoints")


class Values(Widget):
    """Where they do not all fit, the oldest that are not needed now give way."""

    def __init__(self) -> None:
        super().__init__(classes="panel")
        self._aside = Aside("values")

    def show(self, aside: Aside) -> None:
        self._aside = aside
        self.border_title = Content(aside.title)
        self.refresh(layout=True)

    @property
    def _listed(self) -> list[tuple[str, str]]:
        aside = self._aside
        is_brief = aside.kind != "values" and self.screen.has_class("-short")
        return [each for each in aside.values if each[0] in aside.needed or not is_brief]

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(_in_columns(self._listed, width))

    def render(self) -> Content:
        values = self._listed
        spare = [each for each in values if each[0] not in self._aside.needed]
        while spare and len(_in_columns(values, self.size.width)) > self.size.height:
            values.remove(spare.pop(0))
        empty = [styled("Values appear here as you find them.", MUTED)]
        return lines(_in_columns(values, self.size.width) or empty)


def _in_columns(values: list[tuple[str, str]], room: int) -> list[Content]:
    half = room // 2
    rows = list[Content]()
    is_open = False
    for symbol, value in values:
        label = pad(symbol, 3)
        cell = styled(label, ACCENT) + Content(f" {value}")
        if is_open and cell.cell_length < room - half:
            rows[-1] += Content(" " * (half + 1 - rows[-1].cell_length)) + cell
            is_open = False
        else:
            first, *rest = folded(value, max(room - width(label) - 1, 8))
            rows += [
                styled(label, ACCENT) + Content(f" {first}"),
                *(Content(f"    {r}") for r in rest),
            ]
            is_open = not rest and cell.cell_length <= half
    return rows


class SidePanel(Vertical):
    def __init__(self) -> None:
        super().__init__(id="side", classes="-values -alone")
        self._values = Values()
        self._aid = Words(id="aid", classes="panel")
        self._scatter = Plot("")
        self._residuals = Plot("Residuals", id="residual-plot")

    def compose(self) -> ComposeResult:
        yield from (self._values, self._aid, self._scatter, self._residuals)

    def show(self, aside: Aside, plots: Plots) -> None:
        is_short = self.screen.has_class("-short")
        has_room = aside.kind == "plot" or (aside.kind == "values" and not is_short)
        points, residuals = (figure if has_room else None for figure in plots[:2])
        self._scatter.show(points)
        self._scatter.border_title = Content(f"{plots.up} against {plots.across}")
        self._residuals.show(residuals)
        self._residuals.set_class(points is not None, "-second")
        self._values.show(aside)
        # In a short window, a table needs all the rows, so the values go on its frame.
        is_on_the_frame = is_short and aside.kind == "table"
        needed = (f"{symbol} = {value}" for symbol, value in aside.values if symbol in aside.needed)
        self._aid.border_subtitle = Content(", ".join(needed) if is_on_the_frame else "")
        is_listed = (aside.needed if is_short else aside.values) and not is_on_the_frame
        self._values.display = bool(is_listed) or (aside.kind == "values" and not points)
        title, aid = _aid(aside)
        self._aid.border_title = Content(title)
        self._aid.say(aid)
        for kind in _KINDS:
            self.set_class(aside.kind == kind, f"-{kind}")
        self.set_class(not (aid or points or residuals), "-alone")


def _aid(aside: Aside) -> tuple[str, Content]:
    if aside.kind == "table":
        first, *rest = as_text(narrowed(aside.rows), room=46).split("\n")
        return aside.rows[0].label, lines([styled(first, ACCENT), *rest])
    if aside.kind == "tails":
        return "Where H₀ is rejected", Content(aside.picture)
    stops = (each._replace(label="\n  ".join(wrap(each.label, 29))) for each in aside.checkpoints)
    return aside.title, lines(stop_labels(stops))
