"""Working a question: the question, the working, what helps, and the answer box."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.content import Content

from betahat.present.views import Aside
from betahat.study.views import Closing, Offer, Preview, TutorView
from betahat.tui.screens.base import FORMULAS, HELP, MENU, Page, key
from betahat.tui.widgets.answer_box import AnswerBox
from betahat.tui.widgets.panels import QuestionPanel, WorkingPanel
from betahat.tui.widgets.side import SidePanel
from betahat.tui.widgets.text import GOOD, Task, lines, styled, verdict_label


def _labelled(keys: str, word: str, label: str) -> Binding:
    """A binding for a word whose label changes. Only the one with the present label is shown."""
    return Binding(keys, f"send_as('{word}', '{label}')", label, priority=True, id=word)


class TutorScreen(Page[TutorView]):
    # The answer box takes the focus as each question is asked.
    AUTO_FOCUS = ""
    BINDINGS: ClassVar[list[BindingType]] = [
        key("enter", "continue", "Go on"),
        key("enter", "done"),
        key("r", "redo", "Redo"),
        key("n", "next", "Next"),
        key("a", "another", "Another like this"),
        key("m", "meaning", "Meaning"),
        _labelled("question_mark", "hint", "Hint"),
        _labelled("question_mark", "hint", "Show answer"),
        key("tab,ctrl+g", "blank", "Blank page", priority=True),
        key("tab,ctrl+g", "steps", "Steps", priority=True),
        key("ctrl+t", "table", "By cell", priority=True),
        key("ctrl+z", "undo", "Take back", priority=True),
        key("ctrl+b", "tables", "Tables", priority=True),
        key("ctrl+l", "lesson", "Lesson", priority=True),
        key("ctrl+p", "plot", priority=True),
        key("ctrl+r", "restart", priority=True),
        Binding("up", "scroll_question(-1)", show=False),
        Binding("down", "scroll_question(1)", show=False),
        Binding("pageup", "scroll_working(-1)", show=False, priority=True, id="working"),
        Binding("pagedown", "scroll_working(1)", show=False, priority=True),
        FORMULAS,
        HELP,
        MENU,
        _labelled("escape", "back", "Back"),
        _labelled("escape", "back", "Stop"),
    ]

    def __init__(self, view: TutorView) -> None:
        super().__init__(view)
        self.box = AnswerBox(self._preview, self.submit)
        self._question = QuestionPanel(view.story, view.table)
        self._as_set = Task()
        self._working = WorkingPanel(empty="Your working will build up here. Stuck? Just say so.")
        self._side = SidePanel()
        self._typed = ""
        self.set_class(view.is_a_printout, "-output", update=False)

    def body(self) -> ComposeResult:
        yield from (self._question, self._as_set)
        yield Horizontal(self._working, self._side, id="desk")
        yield self.box

    def on_resize(self) -> None:
        if self.host.is_loaded:
            self.call_after_refresh(self._show_side)

    def show(self) -> None:
        view, reply = self.view, self.view.reply
        self._question.show(view.story, view.table)
        self._question.display = bool(view.story or view.table)
        self._working.show(
            view.working, view.notes, reply if reply and reply.is_on_the_last_line else None
        )
        self._working.display = bool(
            view.working or view.notes or (view.aside and not view.is_about_its_plot)
        )
        self._show_side()
        self.set_class(view.aside is None and view.question >= 0, "-quiz")
        self.set_class(view.is_about_its_plot, "-judging")
        self.set_class(bool(view.aside and view.aside.kind == "table"), "-looking-up")
        self.set_class(view.is_a_printout, "-output")
        self._as_set.say("" if view.is_a_choice else view.task)
        self._show_box()
        if self.host.is_loaded and (groundwork := self.host.study.groundwork()):
            self.call_after_refresh(self.run_worker, groundwork, thread=True)

    def _show_side(self) -> None:
        self._side.set_class(self.view.aside is None, "-unused")
        self._side.show(self.view.aside or Aside("values"), self.view.plots)

    def _show_box(self) -> None:
        view, reply, typed = self.view, self.view.reply, self._typed
        if view.box == "clear":
            self.box.clear()
        if view.prompt:
            self.box.ask(view.prompt, view.task if view.is_a_choice else "")
        elif view.closing:
            self.box.close(
                view.closing.heading, self._last_words(view.closing), view.closing.is_perfect
            )
        else:
            self.box.input.focus()
        is_said = reply and not reply.is_on_the_last_line
        self.box.reply(
            verdict_label(reply.verdict) + f"  {reply.feedback}" if reply and is_said else Content()
        )
        if typed and view.box == "select":
            self.box.input.select_all()
            if reply and reply.position is not None:
                self.box.point_at(typed, reply.position)

    def _last_words(self, closing: Closing) -> Content:
        style = f"bold {GOOD}" if closing.is_perfect else "bold"
        first = [styled(line, style) for line in closing.lines[:1]]
        offers = Content("    ").join(self.offer_labels(closing.ways_on))
        return lines(filter(None, (*first, *closing.lines[1:], offers)))

    # What is typed

    def own_commands(self) -> dict[str, tuple[str, str]]:
        return {
            "working": ("Scroll the working up", "scroll_working(-1)"),
            **super().own_commands(),
        }

    def _preview(self, text: str) -> Preview:
        if command := self.own_commands().get(text.strip().lower()):
            return Preview(f"a command: {command[0]}")
        is_current = self.host.is_loaded and self.host.study.pages[-1:] == [self.view.page]
        return self.host.study.preview(text) if is_current else Preview()

    def submit(self, text: str) -> None:
        if self.obeys(text):
            self.box.clear()
        elif text.strip() and self.is_current:
            self._typed = text
            self.host.act("answer", text)
            self._typed = ""
            if not self.is_current:
                # The words opened another screen, so this one was not drawn again.
                self.box.clear()

    def update(self, view: TutorView) -> None:
        # The same text may be typed twice, and has to be taken out of the box each time.
        is_repeated = self._typed and view == self.view
        super().update(view)
        if is_repeated:
            self._show_box()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "send_as":
            is_early = not self.view.offers and parameters[1] in ("Hint", "Back")
            return is_early or Offer(*map(str, parameters)) in self.view.offers
        return super().check_action(action, parameters)

    def action_send_as(self, word: str, label: str) -> None:
        self.host.act(word)

    def action_scroll_question(self, lines: int) -> None:
        self._question.scroll_relative(y=lines, animate=False)

    def action_scroll_working(self, pages: int) -> None:
        page = max(self._working.size.height - 1, 1)
        self._working.scroll_relative(y=pages * page, animate=False)
