"""A few rotating copies of a workspace."""

import sqlite3
from contextlib import closing
from datetime import datetime
from pathlib import Path

from modeling.data.workspace import SUFFIX, Workspace
from modeling.errors import UserError
from modeling.files import replacing

KEPT = 5
_STAMP = "%Y-%m-%d %H.%M.%S.%f"


def list_backups(folder: Path) -> dict[Path, datetime]:
    """Each backup with the time it was made, newest first."""
    files = sorted(folder.glob(f"????-??-?? ??.??.??.??????{SUFFIX}"), reverse=True)
    return {file: datetime.strptime(file.stem, _STAMP) for file in files}


def back_up(path: Path, folder: Path) -> None:
    """Copies the workspace at `path`, unless the newest backup already holds its content."""
    newest = next(iter(list_backups(folder)), None)
    if newest and newest.stat().st_mtime > path.stat().st_mtime:
        return
    with replacing(folder / f"{datetime.now():{_STAMP}}{SUFFIX}") as draft:
        folder.mkdir(parents=True, exist_ok=True)
        try:
            with closing(sqlite3.connect(path)) as source, closing(sqlite3.connect(draft)) as copy:
                source.backup(copy)
                # A damaged copy must not push a good one out.
                if copy.execute("PRAGMA quick_check").fetchone()[0] != "ok":
                    raise UserError(f"{path.name} is damaged. Restore a backup from the File menu.")
        except sqlite3.DatabaseError as error:
            raise UserError(f"Could not back up {path.name}: {error}.") from error
    for old in list(list_backups(folder))[KEPT:]:
        old.unlink()


def restore(workspace: Workspace, backup: Path, folder: Path) -> None:
    """Puts a backup's content in place. What it replaces becomes the newest backup."""
    assert workspace.path is not None
    with replacing(folder / "restoring") as held:
        held.write_bytes(backup.read_bytes())  # rotation may drop the backup itself
        back_up(workspace.path, folder)
        workspace.replace_with(held)
    (folder / "restoring").unlink()
