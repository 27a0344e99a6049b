"""What can be wrong with a workspace's file, in plain words."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PurePath
from urllib.parse import quote

from modeling.errors import UserError

APPLICATION_ID = 0x45564E46  # "EVNF"
_SQLITE_START, _HEADER_BYTES = b"SQLite format 3\0", 100
_CAUSES = {
    sqlite3.SQLITE_FULL: "the disk is full. Free some space and try again",
    sqlite3.SQLITE_READONLY: "it is read-only. Copy it to a folder of your own, or allow changes to it",
    sqlite3.SQLITE_BUSY: "another program is using it. Close that program and try again",
    sqlite3.SQLITE_CANTOPEN: "the file or its folder is missing, or you may not write there",
    sqlite3.SQLITE_IOERR: "the disk failed to read or write. It may be full or unplugged",
    sqlite3.SQLITE_NOTADB: "it is not an Evenfield workspace",
}


class Damaged(UserError):
    """A backup is the way out."""


class Removed(UserError):
    """An edit came just after its game, team or player was removed."""


class Displaced(UserError):
    """The file that was opened is no longer at its path. Saving the work elsewhere is the way out."""

    def __init__(self, name: str) -> None:
        super().__init__(
            f"{name} has been moved, deleted or replaced since it was opened, so nothing more can be saved."
        )


def existing_file_address(path: PurePath) -> str:
    """A URI by which SQLite opens the file and never creates it. Its host stays empty, even for a network share."""
    text = path.as_posix()
    return f"file://{quote(text if text.startswith('/') else f'/{text}', safe='/:', errors='surrogateescape')}?mode=rw"


def connect_to_existing(path: Path) -> sqlite3.Connection:
    """For writing too, which lets SQLite roll back what a crash left half done."""
    return sqlite3.connect(existing_file_address(path.resolve()), uri=True)


def refuse_stump(path: Path) -> None:
    """SQLite would take a file that was cut to nothing for a new one."""
    if path.is_file() and path.stat().st_size < _HEADER_BYTES and _SQLITE_START.startswith(path.read_bytes()[:16]):
        raise Damaged(f"{path.name} is damaged: it is empty, or was cut short.")


def checked_format(db: sqlite3.Connection, path: Path, newest: int) -> int:
    """The file's format version, if it is a whole workspace that this release can open."""
    marks = ("application_id", "user_version", "page_size")
    application, version, page_size = (int(db.execute(f"PRAGMA {mark}").fetchone()[0]) for mark in marks)
    if application != APPLICATION_ID:
        raise UserError(f"{path.name} is not an Evenfield workspace.")
    if version > newest:
        raise UserError(f"{path.name} was saved by a newer Evenfield. Update the app to open it.")
    db.execute("SELECT count(*) FROM sqlite_schema")  # fails where whole pages are missing
    if path.stat().st_size % page_size:
        raise Damaged(f"{path.name} is damaged: it was cut short.")
    return version


@contextmanager
def plain_errors(verb: str, name: str) -> Iterator[None]:
    try:
        yield
    except sqlite3.DatabaseError as error:
        extended_code = getattr(error, "sqlite_errorcode", 0)
        if extended_code == sqlite3.SQLITE_CONSTRAINT_FOREIGNKEY:
            raise Removed(f"Could not {verb} {name}: what this belongs to has been removed.") from error
        code = extended_code & 0xFF  # the low byte is the primary code
        if code == sqlite3.SQLITE_CORRUPT:
            raise Damaged(f"Could not {verb} {name}: it is damaged.") from error
        if code not in _CAUSES:
            raise
        raise UserError(f"Could not {verb} {name}: {_CAUSES[code]}.") from error
