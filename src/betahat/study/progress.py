"""The record of a student's work, in SQLite. This is the only SQL."""

import json
import os
import sqlite3
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date, datetime
from fractions import Fraction
from pathlib import Path
from typing import Any, TypeVar

from betahat.study.review import Skill, capped, reviewed
from betahat.study.views import Event

T = TypeVar("T")
Clock = Callable[[], datetime]

FORMAT_VERSION = 1
_BUSY_SECONDS = 10
_TABLES = {
    "attempts": """id INTEGER PRIMARY KEY AUTOINCREMENT, exercise TEXT NOT NULL,
        title TEXT NOT NULL, fingerprint TEXT NOT NULL, source TEXT NOT NULL, state TEXT NOT NULL,
        touched TEXT NOT NULL""",
    "events": """id INTEGER PRIMARY KEY, attempt INTEGER, time TEXT NOT NULL, action TEXT NOT NULL,
        step TEXT NOT NULL, skill TEXT NOT NULL, text TEXT NOT NULL, verdict TEXT NOT NULL,
        mistakes TEXT NOT NULL, right_line TEXT NOT NULL""",
    "skills": """name TEXT PRIMARY KEY, mastery INTEGER NOT NULL, tries INTEGER NOT NULL,
        due TEXT NOT NULL, card TEXT NOT NULL""",
    "exams": """id INTEGER PRIMARY KEY, time TEXT NOT NULL, marks TEXT NOT NULL,
        out_of INTEGER NOT NULL""",
    "settings": "name TEXT PRIMARY KEY, value TEXT NOT NULL",
}


def local_time() -> datetime:
    return datetime.now().astimezone()


def default_path() -> Path:
    from platformdirs import user_data_path

    home = os.environ.get("BETAHAT_HOME")
    return (Path(home) if home else user_data_path("betahat", appauthor=False)) / "progress.sqlite"


@dataclass(frozen=True)
class Stored:
    """An attempt. `source` is the text of a problem that has no file of its own."""

    exercise: str
    title: str
    fingerprint: str
    source: str = ""
    id: int | None = None


@dataclass(frozen=True)
class Habit:
    """A mistake, how often it was made, and its latest instance."""

    code: str
    count: int
    skill: str
    text: str
    right_line: str


class Progress:
    """If storage fails, it sets `trouble`, leaves the file alone, and goes on in memory."""

    def __init__(self, path: Path, clock: Clock = local_time) -> None:
        self.path, self.clock = path, clock
        self.trouble: str | None = None
        self._db = _connect(":memory:")
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            self._db = _connect(path)
            _prepare(self._db)
        except (sqlite3.Error, OSError) as error:
            self._carry_on_in_memory(error, keep=False)

    def close(self) -> None:
        self._db.close()

    def _carry_on_in_memory(self, error: Exception, keep: bool) -> None:
        cause = getattr(error, "strerror", None) or error
        self.trouble = f"Progress is not being saved: {cause} ({self.path})."
        memory = _connect(":memory:")
        with suppress(sqlite3.Error):
            self._db.rollback()
            if keep and getattr(error, "sqlite_errorname", "") in (
                "SQLITE_READONLY",
                "SQLITE_FULL",
            ):
                self._db.backup(memory)
        self._db.close()
        self._db = memory
        _prepare(memory)

    def _safely(self, work: Callable[[], T], writes: bool = False) -> T:
        try:
            if not writes:
                return work()
            with self._db:
                self._db.execute("BEGIN IMMEDIATE")
                return work()
        except (sqlite3.Error, ValueError, KeyError) as error:
            if self.trouble:
                raise
            self._carry_on_in_memory(error, keep=True)
            return self._safely(work, writes)

    def _rows(self, query: str, *values: object) -> list[Any]:
        return self._db.execute(query, values).fetchall()

    def record(self, event: Event, attempt: Stored | None = None) -> int | None:
        """Store the event, and return the id of its attempt, which is made on first use."""
        return self._safely(lambda: self._record(event, attempt), writes=True)

    def _record(self, event: Event, attempt: Stored | None) -> int | None:
        now, number = self.clock(), attempt.id if attempt else None
        if attempt:
            state = "finished" if event.finishes else "open"
            change = (
                "UPDATE attempts SET touched = ?, "
                "state = CASE state WHEN 'finished' THEN state ELSE ? END WHERE id = ?"
            )
            if not self._db.execute(change, (now.isoformat(), state, number)).rowcount:
                self._rows(
                    "UPDATE attempts SET state = 'left' WHERE exercise = ? AND state = 'open'",
                    attempt.exercise,
                )
                values = (
                    attempt.exercise,
                    attempt.title,
                    attempt.fingerprint,
                    attempt.source,
                    state,
                    now.isoformat(),
                )
                number = self._db.execute(
                    "INSERT INTO attempts VALUES (NULL, ?, ?, ?, ?, ?, ?)", values
                ).lastrowid
        self._rows(
            "INSERT INTO events VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            *(number, now.isoformat(), event.action, event.step, event.skill),
            *(
                event.text.encode(errors="replace").decode(),
                event.verdict,
                json.dumps(event.mistakes),
                event.right_line,
            ),
        )
        if event.outcome is not None:
            before = self._skills().get(event.skill, Skill(event.skill))
            self._save(reviewed(before, event.outcome, now, self._exam_date()))
        return number

    def _save(self, skill: Skill) -> None:
        due = (skill.due or self.clock()).isoformat()
        self._rows(
            "REPLACE INTO skills VALUES (?, ?, ?, ?, ?)",
            skill.name,
            skill.mastery,
            skill.tries,
            due,
            skill.card,
        )

    def record_exam(self, events: list[Event], marks: Fraction, out_of: int) -> None:
        def work() -> None:
            for event in events:
                self._record(event, None)
            self._rows(
                "INSERT INTO exams VALUES (NULL, ?, ?, ?)",
                self.clock().isoformat(),
                str(marks),
                out_of,
            )

        self._safely(work, writes=True)

    def unfinished(self) -> list[Stored]:
        """The latest first."""
        query = (
            "SELECT exercise, title, fingerprint, source, id FROM attempts WHERE state = 'open' "
            "ORDER BY julianday(touched) DESC, id DESC"
        )
        return self._safely(lambda: [Stored(*row) for row in self._rows(query)])

    def finished(self) -> frozenset[str]:
        query = "SELECT DISTINCT exercise FROM attempts WHERE state = 'finished'"
        return self._safely(lambda: frozenset(exercise for (exercise,) in self._rows(query)))

    def close_attempt(self, exercise: str, finished: bool = False) -> None:
        query = "UPDATE attempts SET state = ? WHERE exercise = ? AND state = 'open'"
        state = "finished" if finished else "left"
        self._safely(lambda: self._rows(query, state, exercise), writes=True)

    def events(self, attempt: Stored) -> list[Event]:
        query = "SELECT action, step, text FROM events WHERE attempt = ? ORDER BY id"
        return self._safely(lambda: [Event(*row) for row in self._rows(query, attempt.id)])

    def skills(self) -> dict[str, Skill]:
        return self._safely(self._skills)

    def _skills(self) -> dict[str, Skill]:
        return {
            name: Skill(name, mastery, tries, datetime.fromisoformat(due), card)
            for name, mastery, tries, due, card in self._rows("SELECT * FROM skills")
        }

    def exams(self) -> list[tuple[datetime, Fraction, int]]:
        """The latest first."""
        query = "SELECT time, marks, out_of FROM exams ORDER BY id DESC"
        return self._safely(
            lambda: [(datetime.fromisoformat(t), Fraction(m), o) for t, m, o in self._rows(query)]
        )

    def answer_count(self) -> int:
        query = "SELECT count(*) FROM events WHERE action = 'answer'"
        return self._safely(lambda: int(self._rows(query)[0][0]))

    def habits(self) -> list[Habit]:
        """The most frequent first. A slip with no name is counted under its skill."""
        # Beside max(), SQLite takes the other columns from the row that holds the maximum.
        query = (
            "SELECT coalesce(code.value, ''), count(*), skill, text, right_line, max(events.id) "
            "FROM events LEFT JOIN json_each(mistakes) AS code WHERE right_line != '' "
            "GROUP BY coalesce(code.value, skill) ORDER BY 2 DESC, 6 DESC"
        )
        return self._safely(lambda: [Habit(*row[:-1]) for row in self._rows(query)])

    def setting(self, name: str) -> str:
        return self._safely(lambda: self._setting(name))

    def _setting(self, name: str) -> str:
        rows = self._rows("SELECT value FROM settings WHERE name = ?", name)
        return rows[0][0] if rows else ""

    def remember(self, name: str, value: str) -> None:
        self._safely(
            lambda: self._rows("REPLACE INTO settings VALUES (?, ?)", name, value), writes=True
        )

    def exam_date(self) -> date | None:
        return self._safely(self._exam_date)

    def _exam_date(self) -> date | None:
        day = self._setting("exam_date")
        return date.fromisoformat(day) if day else None

    def set_exam_date(self, day: date | None) -> None:
        def work() -> None:
            self._rows(
                "REPLACE INTO settings VALUES ('exam_date', ?)", day.isoformat() if day else ""
            )
            now = self.clock()
            for skill in self._skills().values():
                self._save(replace(skill, due=capped(skill.due or now, now, day)))

        self._safely(work, writes=True)

    def export(self) -> dict[str, list[dict[str, Any]]]:
        """Every row of every table."""

        def table(name: str) -> list[dict[str, Any]]:
            cursor = self._db.execute(f"SELECT * FROM {name}")
            columns = [column for column, *_ in cursor.description]
            return [dict(zip(columns, row, strict=True)) for row in cursor]

        return self._safely(lambda: {name: table(name) for name in _TABLES})

    def reset(self) -> None:
        self._safely(lambda: [self._rows(f"DELETE FROM {name}") for name in _TABLES], writes=True)


def _connect(path: Path | str) -> sqlite3.Connection:
    return sqlite3.connect(path, timeout=_BUSY_SECONDS, isolation_level=None)


def _prepare(db: sqlite3.Connection) -> None:
    """Make the tables in an empty database. Refuse any other that is not ours and sound."""

    def state() -> tuple[int, int]:
        query = "SELECT user_version, (SELECT count(*) FROM sqlite_master) FROM pragma_user_version"
        version, tables = db.execute(query).fetchone()
        return version, tables

    if state() == (0, 0):
        with db:
            db.execute("BEGIN IMMEDIATE")
            # Another copy may have got here first.
            if state() == (0, 0):
                for name, columns in _TABLES.items():
                    db.execute(f"CREATE TABLE {name} ({columns})")
                db.execute("CREATE INDEX events_by_attempt ON events (attempt)")
                db.execute(f"PRAGMA user_version = {FORMAT_VERSION}")
    version, _ = state()
    if version > FORMAT_VERSION:
        raise sqlite3.DatabaseError("the file is from a newer betahat, so upgrade")
    if version != FORMAT_VERSION or db.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
        raise sqlite3.DatabaseError("the file is damaged, so move it aside to start afresh")
