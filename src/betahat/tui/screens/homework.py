"""Check my homework: be tutored on your own data, or have a whole working marked."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.widgets import Input, TextArea

from betahat.bank.files import BadFile
from betahat.bank.problem import Problem
from betahat.marking.script import mark_text
from betahat.study.homework import homework
from betahat.tui.screens.base import BACK, HELP, Page
from betahat.tui.screens.practice import PracticeScreen
from betahat.tui.screens.script import ScriptScreen
from betahat.tui.widgets.text import BAD, Words, styled

_DATA_EXAMPLES = (
    "x: 1, 2, 3\ny: 2, 4, 7\n\nor pairs: (1, 2), (2, 4), (3, 7)\n\nor two spreadsheet columns"
)
_WORKING_EXAMPLE = "Optional. One step a line:\n\nsum x = 6\nxbar = 6/3 = 2\nyhat = -0.667 + 2.5x"


class HomeworkScreen(Page):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+t", "tutor", "Tutor me", priority=True),
        Binding("ctrl+r", "mark", "Mark my working", priority=True),
        Binding("tab", "app.focus_next", "Next box"),
        HELP,
        BACK,
    ]

    def __init__(self) -> None:
        super().__init__("Check my homework")
        self.data = TextArea(
            placeholder=_DATA_EXAMPLES, classes="panel", highlight_cursor_line=False
        )
        self.working = TextArea(
            placeholder=_WORKING_EXAMPLE, classes="panel", highlight_cursor_line=False
        )
        self.at = Input(placeholder="Optional: 2, or (2, 4)", classes="panel", max_length=200)
        self.ask = Input(
            placeholder="line, or a list: r, s, se_b1", classes="panel", max_length=200
        )
        titles = ("Your data", "Your working", "Predict at x", "Steps to reach")
        for box, title in zip((self.data, self.working, self.at, self.ask), titles, strict=True):
            box.border_title = title
        self._fault = Words(id="fault")

    def body(self) -> ComposeResult:
        yield Words(
            "Type or paste your data. Be tutored on it, or have your working marked.",
            classes="lead",
        )
        yield Horizontal(self.data, self.working, id="boxes")
        yield Horizontal(self.at, self.ask, id="extras")
        yield self._fault

    def _complain(self, message: str) -> None:
        self._fault.say(styled(f"✗ {message}", BAD))

    def _explain(self, error: BadFile) -> None:
        fault = error.faults[0]
        self._complain((f"line {fault.line}: " if fault.line > 1 else "") + fault.message)

    def _problem(self) -> Problem | None:
        self._fault.say("")
        try:
            return homework(self.data.text, self.at.value, self.ask.value, self.working.text)
        except BadFile as error:
            self._explain(error)
            return None

    def on_input_submitted(self) -> None:
        self.action_mark() if self.working.text.strip() else self.action_tutor()

    def action_tutor(self) -> None:
        if problem := self._problem():
            self.app.push_screen(PracticeScreen(problem, []))

    def action_mark(self) -> None:
        if not (problem := self._problem()):
            return
        if not self.working.text.strip():
            self._complain("There is no working to mark yet. Type or paste it on the right.")
            self.working.focus()
            return
        try:
            script = mark_text(problem, self.working.text)
        except BadFile as error:
            self._explain(error)
            return
        missed = [line.marked.step for line in script.slips if line.marked.step]
        self.app.push_screen(
            ScriptScreen(f"Total: {script.total}", [(problem.title, script)], missed)
        )
