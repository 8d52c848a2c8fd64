"""A marked script: a verdict beside each line, the first slip, and the total."""

from collections.abc import Sequence
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.content import Content

from betahat.marking.script import Script
from betahat.tui.screens.base import BACK, SCROLL, Page
from betahat.tui.screens.drill import DrillScreen
from betahat.tui.widgets.text import BAD, MUTED, Words, lines, styled, verdict_label


class ScriptScreen(Page):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("d", "drill", "Drill what I missed"),
        SCROLL,
        BACK,
    ]

    def __init__(
        self, total: str, scripts: Sequence[tuple[str, Script]], missed: Sequence[str]
    ) -> None:
        super().__init__(f"Marked script. {total}")
        self._scripts, self._missed = scripts, missed

    def body(self) -> ComposeResult:
        with VerticalScroll(classes="reading script"):
            for title, script in self._scripts:
                yield Words(f"{title}: {script.total}", classes="heading")
                yield Words(lines(script.summary()), classes="summary")
                yield from _lines(script)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return action != "drill" or bool(self._missed)

    def action_drill(self) -> None:
        self.app.push_screen(DrillScreen(focus=self._missed))


def _lines(script: Script) -> ComposeResult:
    first = script.first_slip
    written: list[Content] = []
    for line in script.lines:
        label = verdict_label(line.marked)
        lead = styled(f"{line.number:>3}  ", MUTED) + label.pad_right(14 - len(label))
        flag = styled(("  ◀ first slip" if line is first else ""), f"bold {BAD}")
        written.append(Content.assemble(lead, line.text[:1000], flag))
        if line.marked.feedback:
            yield from (Words(lines(written)), Words(line.marked.feedback, classes="feedback"))
            written = []
    yield Words(lines(written))
