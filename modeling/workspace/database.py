"""The one SQLite file that holds everything. Every edit is a committed transaction."""

import itertools
import sqlite3
import threading
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, nullcontext
from pathlib import Path
from typing import Any

import pandas as pd

import resources
from modeling.core.ids import new_id
from modeling.errors import UserError
from modeling.files import replacing
from modeling.workspace.file_checks import (
    APPLICATION_ID,
    Displaced,
    Removed,
    checked_format,
    connect_to_existing,
    plain_errors,
    refuse_stump,
)
from modeling.workspace.journal import Change, Journal

SUFFIX = ".evenfield"
FORMAT_VERSION = 2
_IDENTITY = "workspace_id"


class Workspace:
    """Safe to share between threads. With no path it lives in memory, as commands need."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path
        self._lock = threading.RLock()
        self._noting = threading.local()
        with plain_errors("open", self.name):
            if path:
                refuse_stump(path)
            is_new = path is None or not path.exists()
            self._db = sqlite3.connect(path or ":memory:", isolation_level=None, check_same_thread=False, timeout=2)
            self._journal = Journal(self._db)
            try:
                # No write-ahead log, so the workspace stays a single file that is safe to copy. macOS flushes the
                # drive's cache only with fullfsync. Without spilling, a long load shuts readers out only as it commits.
                self._db.executescript(
                    "PRAGMA foreign_keys = ON; PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON; "
                    "PRAGMA cache_spill = OFF;"
                )
                if is_new:
                    self._create()
                elif path and checked_format(self._db, path, FORMAT_VERSION) < FORMAT_VERSION:
                    self._upgrade()
                self._opened = self._file_id(), self.identity
            except BaseException:
                self._db.close()
                raise

    @classmethod
    def copy_of(cls, path: Path) -> "Workspace":
        """The workspace at `path`, in memory, so that nothing done to it reaches the file."""
        workspace = cls()
        refuse_stump(path)
        with plain_errors("read", path.name), closing(connect_to_existing(path)) as source:
            if checked_format(source, path, FORMAT_VERSION) < FORMAT_VERSION:
                workspace._migrate_from(source)
            else:
                source.backup(workspace._db)
        return workspace

    @property
    def identity(self) -> str:
        """Stays the same when the file is renamed."""
        return self.setting(_IDENTITY)

    def check_in_place(self) -> None:
        """Raises Displaced if `path` no longer holds what was opened."""
        if self.path and (self._file_id() != self._opened[0] or self.identity != self._opened[1]):
            raise Displaced(self.name)

    @property
    def name(self) -> str:
        return self.path.name if self.path else "the workspace"

    def close(self) -> None:
        with self._lock:
            self._db.close()

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        """All of the block is on disk when it ends, or none of it. An inner block joins the outer one."""
        with self._lock, plain_errors("save to", self.name):
            if self._db.in_transaction:
                yield self._db
                return
            self.check_in_place()
            change: Change | None = getattr(self._noting, "change", None)
            try:
                with self._journal.recording(change) if change else nullcontext():
                    self._db.execute("BEGIN IMMEDIATE")
                    self._db.execute("PRAGMA defer_foreign_keys = ON")
                    yield self._db
                    self._db.commit()
            except BaseException:
                self._db.rollback()
                raise

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        """No other thread writes during the block, so several queries agree."""
        with self._lock, plain_errors("read", self.name):
            yield self._db

    @contextmanager
    def recording(self) -> Iterator[Change]:
        """A transaction that notes every row it touches, for `revert`."""
        with self.noting() as change, self.transaction():
            yield change

    @contextmanager
    def noting(self) -> Iterator[Change]:
        """Notes the rows of every transaction that this thread saves in the block, and holds no lock between them."""
        outer: Change | None = getattr(self._noting, "change", None)
        self._noting.change = change = outer or Change()
        try:
            yield change
        finally:
            self._noting.change = outer

    def revert(self, change: Change) -> Change:
        """Undoes a recorded change. Reverting the result does it again."""
        try:
            with self.recording() as opposite:
                self._journal.revert(change)
        except (sqlite3.IntegrityError, Removed) as error:
            raise UserError("That cannot be undone, because the same data has changed since.") from error
        return opposite

    def games_in(self, change: Change) -> set[str] | None:
        """The only games that the change bears on, if that is known."""
        return self._journal.games_in(change)

    def rows(self, query: str, values: Sequence[object] = ()) -> list[Any]:
        """For short queries. While a job is at work on the file, reads what was last saved instead of waiting."""
        if self._lock.acquire(blocking=self.path is None):
            try:
                with self.reading() as db:
                    return db.execute(query, values).fetchall()
            finally:
                self._lock.release()
        assert self.path is not None
        with plain_errors("read", self.name), closing(connect_to_existing(self.path)) as db:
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
                "INSERT INTO settings VALUES (?, ?) ON CONFLICT (key) DO UPDATE SET value = excluded.value",
                (key, value),
            )

    def note(self, game_id: str) -> str:
        return self._text("SELECT text FROM game_notes WHERE game_id = ?", game_id)

    def set_note(self, game_id: str, text: str) -> None:
        with self.transaction() as db:
            db.execute(
                "INSERT INTO game_notes SELECT id, ?2 FROM games WHERE id = ?1 "
                "ON CONFLICT (game_id) DO UPDATE SET text = excluded.text",
                (game_id, text),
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
        with self._lock, other.reading() as source, plain_errors("save to", self.name):
            source.backup(self._db)
            self._opened = self._file_id(), self.identity

    def save_copy(self, path: Path) -> None:
        with self.reading() as db, closing(sqlite3.connect(path)) as copy:
            db.backup(copy)

    def _text(self, query: str, key: str) -> str:
        return next((str(row[0]) for row in self.rows(query, [key])), "")

    def _create(self) -> None:
        tables = "\n".join(file.read_text("utf-8") for file in sorted((resources.FOLDER / "schema").glob("*.sql")))
        marks = f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {FORMAT_VERSION};"
        identity = f"INSERT INTO settings VALUES ('{_IDENTITY}', '{new_id()}');"
        self._db.executescript(f"BEGIN; {tables} {identity} {marks} COMMIT;")

    def _file_id(self) -> tuple[int, int] | None:
        try:
            status = self.path.stat() if self.path else None
        except OSError:
            return None
        return (status.st_dev, status.st_ino) if status else None

    def _upgrade(self) -> None:
        """Keeps the old file beside the new, which takes its place in one transaction."""
        assert self.path is not None
        stems = (f"{self.path.stem} (format 1{f', {number}' if number > 1 else ''})" for number in itertools.count(1))
        with replacing(next(copy for stem in stems if not (copy := self.path.with_stem(stem)).exists())) as draft:
            self.save_copy(draft)
        with closing(Workspace()) as upgraded:
            upgraded._migrate_from(self._db)
            self.replace_with(upgraded)

    def _migrate_from(self, old: sqlite3.Connection) -> None:
        from modeling.workspace.migration import from_format_1

        with self.transaction() as db:
            from_format_1(old, db)
