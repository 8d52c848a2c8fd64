"""Any activity that drives a Tutor: its view, its commands, and its replies to talk."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Literal

from betahat.marking.verdict import Verdict
from betahat.notation.maths import Maths
from betahat.present.authors_maths import as_plain_text
from betahat.present.views import Note, Prompt, WorkingLine
from betahat.study import talk
from betahat.study.activities.activity import Activity, Command, Host
from betahat.study.activities.reading import Plotted, ReadingPage
from betahat.study.activities.replying import Replier
from betahat.study.record.events import Action
from betahat.study.topics import lesson_on
from betahat.study.views import Closing, Offer, Reply, TutorView

if TYPE_CHECKING:
    from betahat.study.tutor import Tutor

_ANSWER_ALONE = "I did not follow that. If it has an answer in it, type the answer alone."
_MOST_WORDS_IN_A_TERM = 4
_IS_IT_THE_ANSWER = "Is that your answer? Type yes or no."
_BY_CELL = Note("To find the slip, type “table” and fill in the cells.", is_a_remark=True)


class Tutoring(Activity):
    """An activity that drives a Tutor.

    `answer` takes whatever is typed, be it an answer, a command or talk.
    """

    def __init__(self, study: Host) -> None:
        super().__init__(study)
        self._added: list[WorkingLine] = []
        self._suggestions: list[str] = []
        self._box: Literal["clear", "keep", "select"] = "keep"
        self._refused = ""
        self._perhaps_written = ""

    @property
    @abstractmethod
    def tutor(self) -> Tutor: ...

    @property
    def is_finished(self) -> bool:
        return self.tutor.step is None

    # What there is to see

    def view(self) -> TutorView:
        tutor = self.tutor
        answer, aside, working = tutor.coach.answer, tutor.aside(), tutor.working()
        has_aside = aside.kind != "values" or bool(answer.question.calculations)
        is_wrong = tutor.reply and tutor.reply.verdict is Verdict.WRONG
        return TutorView(
            title=tutor.title,
            status=tutor.marks,
            stops=tutor.stops(),
            story=as_plain_text(tutor.story),
            table=tutor.table(),
            pictures=answer.pictures,
            task=as_plain_text(tutor.task),
            given=answer.given,
            question=tutor.paper.questions.index(answer.question),
            place=tutor.place or "",
            prompt=_in_plain_text(tutor.prompt) if tutor.step else None,
            closing=None if tutor.step else self.closing(),
            working=[*map(_line_in_plain_text, working)],
            added=[*map(_line_in_plain_text, self._added)],
            notes=[
                *(note._replace(text=as_plain_text(note.text)) for note in tutor.notes),
                *([_BY_CELL] if is_wrong and tutor.offers("table") else []),
            ],
            suggestions=self._suggestions,
            reply=self._reply(),
            box=self._box,
            aside=aside if has_aside else None,
            plots=tutor.plots(),
            is_a_printout=bool(answer.question.output),
            is_about_its_plot=answer.plot is not None,
            is_a_choice=bool(answer.options),
            so_far=tutor.summary(),
        )

    def _reply(self) -> Reply | None:
        if (marked := self.tutor.reply) is None:
            return None
        is_on_it = bool(self._added) and self._added[-1].origin != "shown"
        return Reply(marked.verdict, as_plain_text(marked.feedback), marked.position, is_on_it)

    def closing(self) -> Closing:
        return Closing("Finished", self.tutor.summary(), self.tutor.is_perfect, self.ways_on())

    def ways_on(self) -> list[Offer]:
        """The offers to show at the end."""
        return []

    def preview(self, text: str) -> Maths | str:
        if offer := self.command_in(text):
            return f"a command: {offer.label}"
        text = self._in_symbols(self.tutor.step, text) if self.tutor.step else text
        return "a question to the tutor" if self._heard(text) else self.tutor.preview(text)

    # What can be done

    def commands(self) -> dict[str, Command]:
        tutor = self.tutor
        found = self._while_asking() if tutor.step else {}
        if tutor.plots().has_any:
            found["plot"] = Command("Plot, full size", self._plot)
        found |= self.page_command("formulas", "Formula sheet") | self.page_command("help", "Help")
        return found | super().commands()

    def _while_asking(self) -> dict[str, Command]:
        tutor, coach = self.tutor, self.tutor.coach
        labels: dict[Action, str] = {
            "hint": "Show answer" if tutor.next_hint_is_answer else "Hint",
            "table": "By cell",
            "undo": "Take back",
            "example": "An example" if coach.has_examples else "",
            "skip": "Skip for now",
            "show": "",
        }
        offered = (word for word in labels if tutor.offers(word))
        found: dict[str, Command] = {w: Command(labels[w], partial(self._do, w)) for w in offered}
        found["why"] = Command("Why?", lambda: tutor.say(tutor.why()))
        if tutor.can_switch:
            word, label = ("blank", "Blank page") if coach.is_guided else ("steps", "Steps")
            found[word] = Command(label, tutor.switch)
        if coach.answer.needs_tables:
            found["tables"] = Command("Tables", self._tables)
        if tutor.skill and not tutor.has_one_try:
            found["lesson"] = Command(
                "Lesson", partial(self.study.learn, lesson_on(tutor.skill), is_an_aside=True)
            )
        if tutor.has_one_try:
            found.pop("example", None)
        return found

    def act(self, action: str, text: str) -> None:
        if action == "answer" and self._box == "select" and text == self._refused:
            # Enter was pressed again on an answer that is still in the box.
            return
        self._added, self._suggestions = [], []
        self._box, self._refused = "keep", text
        written, self._perhaps_written = self._perhaps_written, ""
        is_confirmed = talk.yes_or_no(text) if written else None
        if action != "answer":
            super().act(action, text)
        elif is_confirmed:
            self._mark(self.tutor.step or "", written)
        elif is_confirmed is False:
            self._reply_to(self.tutor.step or "", text, talk.Request("unclear"))
        elif text.strip() == "hint" and self._has_no_hints:
            self._reply_to(self.tutor.step or "", text)
        elif offer := self.command_in(text):
            super().act(offer.word, "")
            self._box = "clear"
        elif (step := self.tutor.step) and text.strip():
            text = self._in_symbols(step, text)
            request = self._heard(text)
            if request or self._is_only_a_remark(step, text):
                self._reply_to(step, text, request)
            else:
                self._mark(step, text)

    @property
    def _has_no_hints(self) -> bool:
        """Whether the first “hint” would give the whole answer away."""
        step = self.tutor.step
        return step is not None and self.tutor.offers("hint") and not self.tutor.coach.hints(step)

    def _in_symbols(self, step: str, text: str) -> str:
        coach = self.tutor.coach
        return text if coach.expects_words(step) else talk.in_symbols(text, coach.glossary)

    def _do(self, action: Action, text: str = "") -> None:
        tutor = self.tutor
        coach, place, count = tutor.coach, tutor.place, len(tutor.coach.lines)
        tutor.act(action, text)
        self._added = coach.lines[count:]
        if tutor.place != place or action == "table":
            self._box = "clear"

    def _mark(self, step: str, text: str) -> None:
        tutor = self.tutor
        # Where words are wanted, a statement is a try at them, and not a request for a definition.
        is_a_try = tutor.coach.expects_words(step) and len(text.split()) > 1
        self._do("answer", text)
        is_a_query = tutor.coach.awaits_a_yes
        reply = tutor.reply
        is_taken = reply is None or reply.verdict.accepted or reply.verdict is Verdict.NOTE
        is_elsewhere = reply and self._added and reply.step not in (None, tutor.step)
        is_unread = reply and reply.verdict is Verdict.UNREADABLE and not reply.doubt
        may_be_talk = (talk.is_only_words(text) and not is_a_try) or talk.is_chatty(text)
        is_talk = is_unread and may_be_talk and not tutor.coach.is_plainly_an_answer(step, text)
        if is_talk and not is_a_query:
            self._reply_to(step, text)
        elif is_taken or is_elsewhere:
            self._box = "clear"
        elif self._box == "keep":
            # Typing then replaces it, and an arrow key keeps it to be mended.
            self._box = "select"

    def resume(self) -> None:
        if self.tutor.reply and self.tutor.reply.verdict.accepted:
            # It would now seem to be about the empty box.
            self.tutor.reply = None
        self._added = []
        if self._box == "select":
            self._box = "keep"

    def groundwork(self) -> Callable[[], None] | None:
        return self.tutor.groundwork()

    def _plot(self) -> None:
        self.study.open(Plotted(self.study, self.tutor.title, self.tutor.plots()))

    def _tables(self) -> None:
        self.study.open(ReadingPage.of_tables(self.study, *self.tutor.coach.answer.tables()))

    # Talk

    def _heard(self, text: str) -> talk.Request | None:
        coach, step = self.tutor.coach, self.tutor.step
        if step is None or not text.strip() or coach.is_plainly_an_answer(step, text):
            return None
        is_a_sentence = coach.expects_words(step) and len(text.split()) > _MOST_WORDS_IN_A_TERM
        wants_prose = coach.answer.is_left_to_a_person or is_a_sentence
        return talk.heard(text, coach.glossary, step, wants_prose)

    def _is_only_a_remark(self, step: str, text: str) -> bool:
        """Whether it may be a remark, and would not pass as an answer. That costs no try."""
        coach = self.tutor.coach
        if not talk.may_be_a_remark(text, coach.glossary) or coach.is_plainly_an_answer(step, text):
            return False
        return coach.would_fail(step, text)

    def _reply_to(self, step: str, text: str, request: talk.Request | None = None) -> None:
        request = request or talk.request_in(text, self.tutor.coach.glossary, step)
        if self._may_be_a_written_answer(text, request):
            self._perhaps_written = text
            self.tutor.say([_IS_IT_THE_ANSWER])
            self._suggestions, self._box = ["yes", "no"], "clear"
            return
        replier = Replier(self.tutor, step, self.commands(), text)
        replier.reply_to(request, "" if talk.is_only_words(text) else _ANSWER_ALONE)
        self._suggestions, self._box = replier.suggestions, "clear"

    def _may_be_a_written_answer(self, text: str, request: talk.Request) -> bool:
        """Whether it is talk that we cannot answer, where a sentence is wanted."""
        coach = self.tutor.coach
        is_wanted = coach.answer.is_left_to_a_person and not coach.lines
        return is_wanted and request.kind in ("unclear", "thanks") and len(text.split()) > 3


def _in_plain_text(prompt: Prompt) -> Prompt:
    return prompt._replace(
        text=as_plain_text(prompt.text),
        options=tuple(map(as_plain_text, prompt.options)),
        choices=tuple((key, as_plain_text(text)) for key, text in prompt.choices),
    )


def _line_in_plain_text(line: WorkingLine) -> WorkingLine:
    """What the student wrote stays as they wrote it."""
    is_authors = line.origin in ("heading", "shown", "missed") or not line.worked
    text = as_plain_text(line.text) if is_authors and line.origin != "written" else line.text
    return line._replace(text=text, feedback=as_plain_text(line.feedback))
