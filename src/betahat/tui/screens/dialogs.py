"""Small questions asked over another screen."""

from collections.abc import Sequence
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.content import Content
from textual.screen import ModalScreen
from textual.widgets import Input, OptionList

from betahat.tui.widgets.menu import Menu
from betahat.tui.widgets.text import MUTED, Words, styled


class Choose(ModalScreen[int | None]):
    """The first choice is the safe one, as Enter takes it."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "dismiss")]

    def __init__(self, question: str, choices: Sequence[str]) -> None:
        super().__init__()
        self._question, self._choices = question, choices

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog"):
            yield Words(styled(self._question, "bold"))
            yield Menu(*map(Content, self._choices), compact=True)
            yield Words(styled("↑↓ and Enter to choose, Esc to cancel", MUTED))

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        event.stop()
        if self.is_active:
            self.dismiss(event.option_index)


class AskText(ModalScreen[str | None]):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "dismiss")]

    def __init__(self, question: str, value: str = "") -> None:
        super().__init__()
        self._question, self._value = question, value

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog"):
            yield Words(styled(self._question, "bold"))
            yield Input(self._value, compact=True, max_length=40)
            yield Words(styled("Enter to save, Esc to cancel", MUTED))

    def on_input_submitted(self, event: Input.Submitted) -> None:
        event.stop()
        if self.is_active:
            self.dismiss(event.value.strip())
