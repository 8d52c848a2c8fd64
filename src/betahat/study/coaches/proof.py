"""Tutoring on a proof: guided towards the next checkpoint, or cold on a blank page."""

from itertools import takewhile

from betahat.answers.proof import ProofAnswer
from betahat.marking.proof.derivation import ProofLine
from betahat.marking.verdict import Marked, Verdict
from betahat.present.views import Origin, Prompt, Stop, WorkingLine
from betahat.study.coaches.coach import Coach, Desk
from betahat.study.record.events import Action

_ANY_ROAD = "Each line must be true, and follow from those before it by one small step."
_STILL_OPEN = "But the proof is not complete, as a step on the way here has not been shown."


class ProofCoach(Coach):
    answer: ProofAnswer

    def __init__(self, answer: ProofAnswer, desk: Desk) -> None:
        super().__init__(answer, desk)
        # A refused line is not in the proof, but a line that opens with = goes on from it.
        self._refused_left_side = ""
        self.derivation = answer.derivation
        if desk.only:
            for name in takewhile(lambda name: name != desk.only, answer.checkpoints):
                self._keep(self.derivation.granting(name), "shown")

    def prompt(self, step: str) -> Prompt:
        reached, count = sum(effort.done for effort in self.efforts.values()), len(self.efforts)
        heading = f"{reached} of {count} checkpoints" if count > 1 else ""
        guide = f"Next: {self.answer.name(step)}. Any road will do."
        return Prompt(guide if self.is_guided else "Write your next line.", heading=heading)

    def unfold(self) -> None:
        """A proof has no one order, so a hint names the next checkpoint instead."""

    def checkpoints(self) -> list[Stop]:
        """Cold, a checkpoint's purpose shows only once it is reached."""

        def stop(name: str) -> Stop:
            if self.efforts[name].done:
                return Stop(self.answer.name(name), "done")
            if not self.is_guided:
                return Stop("…", "ahead")
            return Stop(self.answer.name(name), "here" if name == self.step else "ahead")

        return [*map(stop, self.efforts)]

    def offers(self, action: Action, step: str) -> bool:
        if action == "undo":
            return bool(self.lines) and self.lines[-1].origin != "shown"
        return super().offers(action, step)

    def undo(self) -> None:
        self._refused_left_side = ""
        line = self.lines.pop()
        # A refused line was shown, but never joined the proof.
        if line.origin not in ("wrong", "almost"):
            self.derivation.lines.pop()
        self.desk.say(f"Taken back: {line.text}")
        self._update()

    def hints(self, step: str) -> list[str]:
        purpose = [] if self.is_guided else [f"{self.answer.name(step)}."]
        return [*purpose, *super().hints(step)]

    def why(self, step: str, text: str, marked: Marked) -> list[str]:
        return [*super().why(step, text, marked), self.purpose(step)]

    def purpose(self, step: str) -> str:
        return f"The next thing to show: {self.answer.name(step)}." if self.is_guided else _ANY_ROAD

    def most_hints(self, step: str) -> int:
        return len(self.answer.hints(step)) + 1

    def show(self, step: str) -> None:
        model = self.answer.checkpoints[step].model[-1]
        ahead = [effort for effort in self.efforts.values() if not effort.done]
        self._keep(self.derivation.granting(step), "shown")
        # The lines that are shown may pass a later checkpoint too.
        for effort in ahead:
            effort.is_lost |= effort.done
        self.lines[-1] = self.lines[-1]._replace(feedback=model.reason)

    def mark(self, step: str, text: str) -> Marked:
        line, efforts = self._marked(text), self.efforts
        if line.marked.verdict is not Verdict.CORRECT and not (
            line.marked.verdict is Verdict.NOTE and line.typeset
        ):
            self._refused_left_side = line.text.partition("=")[0] if "=" in text else ""
            return line.marked
        reached = [
            name for name in efforts if name in line.credit.earned and not efforts[name].done
        ]
        if reached and step not in reached:
            # The false lines since the last checkpoint were tries at this one.
            efforts[reached[0]].wrong, efforts[step].wrong = efforts[step].wrong, 0
        # A side alone on its line claims nothing yet, and so has no tick.
        origin: Origin = "written" if line.marked.verdict is Verdict.NOTE else "earned"
        self._keep(line, "leap" if line.is_a_leap else origin)
        is_silent = line.marked.verdict is Verdict.CORRECT and not line.marked.feedback
        marked = line.marked.saying(before="That follows." if is_silent else "")
        is_short = self.step is not None and line.page.ends_at_a_goal and not line.is_a_leap
        return marked.saying(after=_STILL_OPEN if is_short else "")

    def _marked(self, text: str) -> ProofLine:
        """The line as it goes on from the proof, or else from a line that was just refused."""
        line = self.derivation.mark(text)
        may_mend = self._refused_left_side and text.lstrip().startswith("=")
        if may_mend and line.marked.verdict is not Verdict.CORRECT:
            return self.derivation.mark(self._refused_left_side + text.lstrip())
        return line

    def _keep(self, line: ProofLine, origin: Origin) -> None:
        self._refused_left_side = ""
        self.derivation.lines.append(line)
        text = str(line.typeset)
        self.lines.append(WorkingLine(text, origin, worked=text, maths=[line.typeset]))
        self._update()

    def _update(self) -> None:
        reached = self.derivation.credit.earned
        for name, effort in self.efforts.items():
            effort.done = name in reached
