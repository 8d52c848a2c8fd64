"""Opening an exercise for practice: resumed where it stopped, and stored as it goes."""

from dataclasses import replace
from hashlib import sha256
from pathlib import Path

from betahat.bank.problem import Exercise, Problem, Proof
from betahat.bank.table import is_data_file
from betahat.study.advice import key_of
from betahat.study.attempt import Attempt
from betahat.study.progress import Progress, Stored
from betahat.study.proof_attempt import ProofAttempt
from betahat.study.tutor import Tutor
from betahat.study.views import Event


def tutor_for(exercise: Exercise, guided: bool = True) -> Tutor:
    """Raises BadFile for an exercise that cannot be worked."""
    if isinstance(exercise, Proof):
        return ProofAttempt(exercise, guided)
    assert isinstance(exercise, Problem)
    return Attempt(exercise)


def fingerprint(exercise: Exercise) -> str:
    """Changes with the file, or with the data file that it names."""
    data = exercise.setting.data if isinstance(exercise, Problem) else None
    columns = [*data.predictors.values(), data.y] if data else []
    points = ";".join(",".join(map(str, column)) for column in columns)
    return sha256(
        f"{exercise.source}\n{exercise.notation.key}\n{points}".encode(errors="replace")
    ).hexdigest()


def resume(tutor: Tutor, progress: Progress, afresh: bool = False) -> Tutor:
    """Replay the exercise's unfinished attempt, if it has one, and store what comes next."""
    exercise = tutor.exercise
    assert exercise is not None
    is_yaml_file = Path(exercise.file).is_file() and not is_data_file(Path(exercise.file))
    source = "" if is_yaml_file else exercise.source
    attempt = Stored(key_of(exercise), exercise.title, fingerprint(exercise), source)
    before = next((old for old in progress.unfinished() if old.exercise == attempt.exercise), None)
    if before and before.fingerprint == attempt.fingerprint and not afresh:
        attempt = before
        for event in progress.events(before):
            # A second copy of the tutor may have stored answers to steps that are already done.
            if event.step == tutor.step:
                tutor.act(event.action, event.text)
        tutor.reply, tutor.notes = None, ["Carrying on from where you stopped."]
        if tutor.step is None:
            # Two copies between them finished it.
            progress.close_attempt(before.exercise, finished=True)
    elif before:
        progress.close_attempt(before.exercise)
        if not afresh:
            tutor.notes = ["This problem has changed since you began it, so it starts afresh."]

    def store(event: Event) -> None:
        nonlocal attempt
        attempt = replace(attempt, id=progress.record(event, attempt))

    tutor.journal = store
    return tutor


def recorded(tutor: Tutor, progress: Progress) -> Tutor:
    """For a short question, whose answers count but which is never resumed."""

    def store(event: Event) -> None:
        progress.record(event)

    tutor.journal = store
    return tutor
