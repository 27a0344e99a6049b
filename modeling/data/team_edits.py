"""Renaming and merging teams of any sport. Every old spelling stays as an alias."""

import sqlite3

import pandas as pd

from modeling.data.cells import fold, tidy
from modeling.data.references import referring_to
from modeling.data.soccer.twins import fold_twins
from modeling.data.workspace import Workspace
from modeling.errors import UserError

_BOOKKEEPING = ("aliases", "named_teams")


def rename_team(workspace: Workspace, team_id: str, name: str) -> None:
    if not (name := tidy(name)):
        raise UserError("A team needs a name.")
    with workspace.transaction() as db:
        sport = _team(db, team_id)[0]
        db.execute("INSERT OR IGNORE INTO aliases VALUES (?, ?, ?)", (sport, fold(name), team_id))
        query = "SELECT team_id FROM aliases WHERE sport = ? AND alias = ?"
        (holder,) = db.execute(query, (sport, fold(name))).fetchone()
        if holder != team_id:
            if holder in set(team_table(workspace)["id"]):
                other = _team(db, holder)[1]
                raise UserError(f"“{name}” already stands for {other}. If they are one team, merge them.")
            repoint(db, holder, team_id)  # left over from matches since removed
        db.execute("UPDATE teams SET name = ? WHERE id = ?", (name, team_id))
        db.execute("INSERT OR IGNORE INTO named_teams VALUES (?)", [team_id])


def merge_teams(workspace: Workspace, team_id: str, into: str) -> None:
    """The first team's matches and spellings go to the second. Soccer matches that both had become one."""
    with workspace.transaction() as db:
        (sport, name), (other_sport, other_name) = _team(db, team_id), _team(db, into)
        if team_id == into or sport != other_sport:
            raise UserError("Choose two different teams of one sport.")
        if have_met(db, team_id, into):
            raise UserError(f"{name} and {other_name} have played each other, so they cannot be one team.")
        try:
            repoint(db, team_id, into)
        except sqlite3.IntegrityError as error:
            raise UserError(f"{name} and {other_name} both hold the same game. Remove one copy first.") from error
        db.execute("INSERT OR IGNORE INTO named_teams VALUES (?)", [into])
        query = "SELECT DISTINCT home_id FROM soccer_matches WHERE ? IN (home_id, away_id)"
        fold_twins(db, [home_id for (home_id,) in db.execute(query, [into]).fetchall()])


def have_met(db: sqlite3.Connection, first: str, second: str) -> bool:
    return any(
        db.execute(f"SELECT 1 FROM {table} WHERE {one} = ? AND {other} = ?", (first, second)).fetchone()
        for table, columns in referring_to(db, "teams").items()
        for one in columns
        for other in columns
        if one != other
    )


def repoint(db: sqlite3.Connection, team_id: str, into: str) -> None:
    """Everything of the first team becomes the second's, and the first is gone."""
    db.execute("DELETE FROM named_teams WHERE team_id = ?", [team_id])
    for table, columns in referring_to(db, "teams").items():
        for column in columns:
            db.execute(f"UPDATE {table} SET {column} = ? WHERE {column} = ?", (into, team_id))
    db.execute("DELETE FROM teams WHERE id = ?", [team_id])


def team_table(workspace: Workspace) -> pd.DataFrame:
    """The teams that have matches, by name: id, sport, name, and `spellings`, the other aliases as text."""
    with workspace.reading() as db:
        playing = {
            team_id
            for table, columns in referring_to(db, "teams").items()
            for column in (columns if table not in _BOOKKEEPING else ())
            for (team_id,) in db.execute(f"SELECT DISTINCT {column} FROM {table}")
        }
        aliases: dict[str, list[str]] = {}
        for alias, team_id in db.execute("SELECT alias, team_id FROM aliases ORDER BY alias"):
            aliases.setdefault(team_id, []).append(alias)
        rows = [
            (id_, sport, name, ", ".join(each for each in aliases.get(id_, []) if each != fold(name)))
            for id_, sport, name in db.execute("SELECT id, sport, name FROM teams")
            if id_ in playing
        ]
    rows.sort(key=lambda row: fold(row[2]))
    return pd.DataFrame(rows, columns=["id", "sport", "name", "spellings"])


def _team(db: sqlite3.Connection, team_id: str) -> tuple[str, str]:
    team = db.execute("SELECT sport, name FROM teams WHERE id = ?", [team_id]).fetchone()
    if team is None:
        raise UserError("That team is no longer in the workspace.")
    return team[0], team[1]
