"""Teams have stable ids, and any number of spellings."""

import sqlite3
from collections.abc import Iterable

from modeling.data.cells import fold
from modeling.data.workspace import Workspace, new_id


def team_ids(db: sqlite3.Connection, sport: str, names: Iterable[str]) -> dict[str, str]:
    """The id for each name. A spelling that is no known alias becomes a new team."""
    ids = {}
    for name in dict.fromkeys(names):
        known = db.execute("SELECT team_id FROM aliases WHERE sport = ? AND alias = ?", (sport, fold(name))).fetchone()
        ids[name] = known[0] if known else new_id()
        if not known:
            db.execute("INSERT INTO teams VALUES (?, ?, ?)", (ids[name], sport, name))
            db.execute("INSERT INTO aliases VALUES (?, ?, ?)", (sport, fold(name), ids[name]))
    return ids


def my_team(workspace: Workspace, sport: str) -> str:
    """The present name of the team that the user calls theirs, or ""."""
    query = "SELECT name FROM aliases JOIN teams ON id = team_id WHERE aliases.sport = ? AND alias = ?"
    return next((str(name) for (name,) in workspace.rows(query, (sport, workspace.setting(f"my_team.{sport}")))), "")


def set_my_team(workspace: Workspace, sport: str, name: str) -> None:
    workspace.set_setting(f"my_team.{sport}", fold(name))
