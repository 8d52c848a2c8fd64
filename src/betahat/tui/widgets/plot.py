"""A scatter plot in characters. Each layer has its own shape, so it reads without colour."""

from textual.content import Content
from textual.widget import Widget

from betahat.study.figure import Figure, Point, Segment
from betahat.tui.widgets.text import ACCENT, CAUTION, GOOD, MUTED, lines, styled

# A braille character is a grid of dots, two across and four down.
_DOTS = ((0x01, 0x08), (0x02, 0x10), (0x04, 0x20), (0x40, 0x80))
_BLANK_BRAILLE = 0x2800


class _Canvas:
    def __init__(self, figure: Figure, columns: int, rows: int) -> None:
        self.figure, self.columns, self.rows = figure, columns, rows
        self.cells: dict[tuple[int, int], tuple[str, str]] = {}

    def dot(self, point: Point) -> tuple[int, int]:
        across, up = self.figure.x.share(point[0]), self.figure.y.share(point[1])
        return round(across * (2 * self.columns - 1)), round((1 - up) * (4 * self.rows - 1))

    def cell(self, point: Point) -> tuple[int, int]:
        across, down = self.dot(point)
        return across // 2, down // 4

    def line(self, segment: Segment, style: str, every: int = 1) -> None:
        (x0, y0), (x1, y1) = map(self.dot, segment)
        steps = min(max(abs(x1 - x0), abs(y1 - y0), 1), 2000)
        for step in range(0, steps + 1, every):
            x, y = round(x0 + (x1 - x0) * step / steps), round(y0 + (y1 - y0) * step / steps)
            before, _ = self.cells.get((x // 2, y // 4), (chr(_BLANK_BRAILLE), ""))
            self.cells[x // 2, y // 4] = chr(ord(before) | _DOTS[y % 4][x % 2]), style

    def draw(self) -> None:
        figure = self.figure
        for edge in figure.band:
            self.line(edge, MUTED, every=4)
        if figure.line:
            self.line(figure.line, ACCENT)
        for (column, top), (_, bottom) in (map(self.cell, miss) for miss in figure.residuals):
            for row in range(max(min(top, bottom), 0), min(max(top, bottom), self.rows) + 1):
                self.cells[column, row] = "│", CAUTION
        self.cells |= {self.cell(point): ("●", "") for point in figure.points}
        self.cells |= {self.cell(point): ("◆", CAUTION) for point, _ in figure.residuals}
        if figure.mean:
            self.cells[self.cell(figure.mean)] = "⊕", f"bold {GOOD}"


class Plot(Widget):
    def __init__(self, title: str, id: str | None = None) -> None:
        super().__init__(id=id, classes="panel")
        self.border_title = Content(title)
        self.figure: Figure | None = None
        self.add_class("-empty")

    def show(self, figure: Figure | None) -> None:
        self.figure = figure
        self.set_class(figure is None, "-empty")
        if figure:
            legend = {"⊕ mean": figure.mean, "◆ residual": figure.residuals, "⠂⠂ ±2s": figure.band}
            self.border_subtitle = Content(
                "  ".join(label for label, shown in legend.items() if shown)
            )
        self.refresh()

    def render(self) -> Content:
        figure, rows = self.figure, self.size.height - 2
        if figure is None or rows < 2:
            return Content()
        y_ticks = figure.y.ticks(max(min(rows // 2, 8), 3))
        margin = max((len(label) for _, label in y_ticks), default=0)
        columns = self.size.width - margin - 1
        if columns < 4:
            return Content()
        canvas = _Canvas(figure, columns, rows)
        canvas.draw()
        labels = {canvas.cell((figure.x.low, value))[1]: label for value, label in y_ticks}
        drawn = [
            Content.assemble(
                styled(labels.get(row, "").rjust(margin) + ("┤" if row in labels else "│"), MUTED),
                *(canvas.cells.get((column, row), " ") for column in range(columns)),
            )
            for row in range(rows)
        ]
        return lines([*drawn, *(styled(line, MUTED) for line in _x_axis(canvas, margin))])


def _x_axis(canvas: _Canvas, margin: int) -> tuple[str, str]:
    axis, labels = ["─"] * canvas.columns, ""
    for value, label in canvas.figure.x.ticks(max(canvas.columns // 5, 3)):
        column, _ = canvas.cell((value, canvas.figure.y.low))
        start = margin + 1 + column - len(label) // 2
        if start > len(labels) and start + len(label) <= margin + 1 + canvas.columns:
            axis[column], labels = "┬", labels.ljust(start) + label
    return f"{' ' * margin}└{''.join(axis)}", labels
