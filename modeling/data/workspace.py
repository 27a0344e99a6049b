"""The one SQLite file that holds everything. Every edit is a committed transaction."""

import sqlite3
import threading
import uuid
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

import pandas as pd

import resources
from modeling.data.journal import Change, Journal
from modeling.errors import UserError

SUFFIX = ".evenfield"
FORMAT_VERSION = 1
APPLICATION_ID = 0x45564E46  # "EVNF"

_CAUSES = {
    sqlite3.SQLITE_FULL: "the disk is full. Free some space and try again",
    sqlite3.SQLITE_READONLY: "it is read-only. Copy it to a folder of your own, or allow changes to it",
    sqlite3.SQLITE_BUSY: "another program is using it. Close that program and try again",
    sqlite3.SQLITE_CANTOPEN: "the file or its folder is missing, or you may not write there",
    sqlite3.SQLITE_IOERR: "the disk failed to read or write. It may be full or unplugged",
    sqlite3.SQLITE_NOTADB: "it is not an Evenfield workspace",
    sqlite3.SQLITE_CORRUPT: "it is damaged. Restore a backup from the File menu",
}


def new_id() -> str:
    return uuid.uuid4().hex


class Workspace:
    """Safe to share between threads. With no path it lives in memory, as commands need."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path
        self._lock = threading.RLock()
        with self._plain_errors("open"):
            self._db = sqlite3.connect(path or ":memory:", isolation_level=None, check_same_thread=False, timeout=2)
            try:
                # No write-ahead log, so the workspace stays a single file that is safe to copy.
                self._db.executescript("PRAGMA foreign_keys = ON; PRAGMA synchronous = EXTRA;")
                self._db.execute("PRAGMA cache_spill = OFF")  # so a long load shuts readers out only as it commits
                if not self._db.execute("SELECT count(*) FROM sqlite_schema").fetchone()[0]:
                    self._create()
                self._check_format(self._db, self.name)
            except BaseException:
                self._db.close()
                raise
        self._journal = Journal(self._db)

    @classmethod
    def copy_of(cls, path: Path) -> "Workspace":
        """The workspace at `path`, in memory, so that nothing done to it reaches the file."""
        workspace = cls()
        # `mode=rw` keeps SQLite from creating a missing file, and lets it roll back after a crash.
        address = f"{path.resolve().as_uri()}?mode=rw"
        with workspace._plain_errors("read", path.name), closing(sqlite3.connect(address, uri=True)) as source:
            cls._check_format(source, path.name)
            source.backup(workspace._db)
        return workspace

    @property
    def name(self) -> str:
        return self.path.name if self.path else "the workspace"

    def close(self) -> None:
        with self._lock:
            self._db.close()

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        """All of the block is on disk when it ends, or none of it. An inner block joins the outer one."""
        with self._lock, self._plain_errors("save to"):
            if self._db.in_transaction:
                yield self._db
                return
            self._db.execute("BEGIN IMMEDIATE")
            try:
                self._db.execute("PRAGMA defer_foreign_keys = ON")
                yield self._db
                self._db.commit()
            except BaseException:
                self._db.rollback()
                raise

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        """No other thread writes during the block, so several queries agree."""
        with self._lock, self._plain_errors("read"):
            yield self._db

    @contextmanager
    def recording(self) -> Iterator[Change]:
        """A transaction that notes every row it touches, for `revert`."""
        with self._lock, self._journal.recording() as change, self.transaction():
            yield change

    def revert(self, change: Change) -> Change:
        """Undoes a recorded change. Reverting the result does it again."""
        try:
            with self.recording() as opposite:
                self._journal.revert(change)
        except sqlite3.IntegrityError as error:
            raise UserError("That cannot be undone, because the same data has changed since.") from error
        return opposite

    def rows(self, query: str, values: Sequence[object] = ()) -> list[Any]:
        """For short queries. While a job is at work on the file, reads what was last saved instead of waiting."""
        if self._lock.acquire(blocking=self.path is None):
            try:
                with self.reading() as db:
                    return db.execute(query, values).fetchall()
            finally:
                self._lock.release()
        with self._plain_errors("read"), closing(sqlite3.connect(str(self.path))) as db:
            return db.execute(query, values).fetchall()

    def frame(self, query: str, values: Sequence[object] = ()) -> pd.DataFrame:
        with self.reading() as db:
            cursor = db.execute(query, values)
            return pd.DataFrame(cursor.fetchall(), columns=[column[0] for column in cursor.description])

    def setting(self, key: str, default: str = "") -> str:
        return self._text("SELECT value FROM settings WHERE key = ?", key) or default

    def set_setting(self, key: str, value: str) -> None:
        with self.transaction() as db:
            db.execute(
                "INSERT INTO settings VALUES (?, ?) ON CONFLICT DO UPDATE SET value = excluded.value",
                (key, value),
            )

    def note(self, match_id: str) -> str:
        return self._text("SELECT text FROM notes WHERE match_id = ?", match_id)

    def set_note(self, match_id: str, text: str) -> None:
        with self.transaction() as db:
            db.execute(
                "INSERT INTO notes VALUES (?, ?) ON CONFLICT DO UPDATE SET text = excluded.text",
                (match_id, text),
            )

    def models(self, kind: str) -> dict[str, str]:
        """The JSON of each saved model of one kind, by name, oldest first."""
        return dict(self.rows("SELECT name, json FROM models WHERE kind = ? ORDER BY rowid", [kind]))

    def save_model(self, kind: str, name: str, json: str) -> None:
        """Saved models are frozen, so a name is used once."""
        with self.transaction() as db:
            if name in self.models(kind):
                raise UserError(f"A model is already saved as “{name}”. Choose another name.")
            db.execute("INSERT INTO models VALUES (?, ?, ?)", (kind, name, json))

    def replace_with(self, other: "Workspace") -> None:
        with self._lock, other.reading() as source, self._plain_errors("save to"):
            source.backup(self._db)

    def save_copy(self, path: Path) -> None:
        with self.reading() as db, closing(sqlite3.connect(path)) as copy:
            db.backup(copy)

    def _text(self, query: str, key: str) -> str:
        return next((str(row[0]) for row in self.rows(query, [key])), "")

    def _create(self) -> None:
        tables = "\n".join(file.read_text("utf-8") for file in sorted((resources.FOLDER / "schema").glob("*.sql")))
        marks = f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {FORMAT_VERSION};"
        self._db.executescript(f"BEGIN; {tables} {marks} COMMIT;")

    @staticmethod
    def _check_format(db: sqlite3.Connection, name: str) -> None:
        if db.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
            raise UserError(f"{name} is not an Evenfield workspace.")
        if db.execute("PRAGMA user_version").fetchone()[0] > FORMAT_VERSION:
            raise UserError(f"{name} was saved by a newer Evenfield. Update the app to open it.")

    @contextmanager
    def _plain_errors(self, verb: str, name: str = "") -> Iterator[None]:
        try:
            yield
        except sqlite3.DatabaseError as error:
            cause = _CAUSES.get(getattr(error, "sqlite_errorcode", 0) & 0xFF)  # the low byte is the primary code
            if cause is None:
                raise
            raise UserError(f"Could not {verb} {name or self.name}: {cause}.") from error
