"""What the user enters by hand. It is kept apart from the sources, so loading a match again leaves it in place."""

import sqlite3
from collections.abc import Mapping
from dataclasses import replace
from datetime import date
from typing import Any

import pandas as pd

from modeling.data.cells import fold
from modeling.data.soccer.dataset import Soccer
from modeling.data.soccer.edits import Event, parse
from modeling.data.soccer.merge import load_soccer
from modeling.data.soccer.records import BY_HAND, COVERAGE, FACTS
from modeling.data.teams import team_ids
from modeling.data.workspace import Workspace, new_id
from modeling.errors import UserError


def set_no_red_cards(workspace: Workspace, match_id: str) -> None:
    set_facts(workspace, match_id, {"home_reds": 0, "away_reds": 0})


def set_facts(workspace: Workspace, match_id: str, facts: Mapping[str, object]) -> None:
    """Any of FACTS, where None leaves it to the sources again; or of COVERAGE, to vouch that nothing is missing."""
    assert set(facts) <= {*FACTS, *COVERAGE}
    with workspace.transaction() as db:
        _ensure_record(db, match_id)
        for name, value in facts.items():
            query = f"UPDATE soccer_records SET {name} = ? WHERE match_id = ? AND source = ? AND {name} IS NOT ?"
            db.execute(query, (value, match_id, BY_HAND, value))


def entered_facts(workspace: Workspace, match_id: str) -> dict[str, object]:
    names = [*FACTS, *COVERAGE]
    query = f"SELECT {', '.join(names)} FROM soccer_records WHERE match_id = ? AND source = ?"
    return {
        name: value
        for row in workspace.rows(query, (match_id, BY_HAND))
        for name, value in zip(names, row, strict=True)
    }


def is_typed(workspace: Workspace, match_id: str) -> bool:
    """Whether no file says anything about the match."""
    return not workspace.rows("SELECT 1 FROM soccer_records WHERE match_id = ? AND source != ?", (match_id, BY_HAND))


def set_fixture(workspace: Workspace, match_id: str, day: date, home_team: str, away_team: str) -> None:
    """Starts a typed-in match under a new id, or moves one."""
    if not home_team or not away_team:
        raise UserError("Name both teams.")
    with workspace.transaction() as db:
        teams = team_ids(db, "soccer", [home_team, away_team])
        if teams[home_team] == teams[away_team]:
            raise UserError("The home and away teams are the same.")
        fixture = (day.isoformat(), teams[home_team], teams[away_team])
        query = "SELECT 1 FROM soccer_matches WHERE id != ? AND date = ? AND home_id = ? AND away_id = ?"
        if db.execute(query, (match_id, *fixture)).fetchone():
            raise UserError("That match is already here. Find it in the list to add to it.")
        db.execute(
            "INSERT INTO soccer_matches VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE "
            "SET date = excluded.date, home_id = excluded.home_id, away_id = excluded.away_id",
            (match_id, *fixture),
        )
        _ensure_record(db, match_id)
        db.execute("UPDATE soccer_records SET date = ? WHERE match_id = ?", (fixture[0], match_id))


def events_of(match: Soccer) -> list[Event]:
    """The events of a single match, in the order of its table."""
    table = match.events.drop(columns="match").astype(object)
    rows: list[Any] = table.to_dict("records")
    return [Event(**{name: value for name, value in row.items() if not pd.isna(value)}) for row in rows]


def entered_events(workspace: Workspace, match_id: str) -> list[Event]:
    rows = workspace.rows("SELECT new FROM soccer_edits WHERE match_id = ?", [match_id])
    return [event for (text,) in rows if (event := parse(text))]


def edit_event(workspace: Workspace, match_id: str, old: Event | None, new: Event | None) -> None:
    """Adds an event (no `old`), changes one, or removes it (no `new`)."""
    if old == new:
        return
    with workspace.transaction() as db:
        _ensure_record(db, match_id)
        present = events_of(load_soccer(workspace, match_id))
        if old:
            if old not in present:
                raise UserError("That event has changed meanwhile. Pick it again.")
            present.remove(old)
        new = new and _with_cards_counted(new, present)
        rows = db.execute("SELECT id, old, new FROM soccer_edits WHERE match_id = ?", [match_id]).fetchall()
        edit_id, original = next(((id_, parse(was)) for id_, was, now in rows if old and parse(now) == old), ("", old))
        db.execute("DELETE FROM soccer_edits WHERE id = ?", [edit_id])
        typed = is_typed(workspace, match_id)
        if original != new:
            loaded = events_of(load_soccer(workspace, match_id, corrected=False))
            alike = sum(map(new.is_like, loaded)) if new else 0
            # Ids sort in the order of entry, which is the order of events within a minute.
            edit_id = edit_id or f"{1 + max((int(row[0][:6]) for row in rows), default=0):06}{new_id()}"
            texts = [each and each.to_json() for each in (original, new)]
            db.execute("INSERT INTO soccer_edits VALUES (?, ?, ?, ?, ?, ?)", (edit_id, match_id, *texts, alike, typed))
        if new and new.event == "red_card":
            set_facts(workspace, match_id, {"has_cards": True})
        if new and new.event == "corner" and typed:
            set_facts(workspace, match_id, {"has_corners": True})


def clear_corrections(workspace: Workspace, match_id: str) -> None:
    """Leaves a loaded match as its files have it."""
    with workspace.transaction() as db:
        if is_typed(workspace, match_id):
            raise UserError("This match was typed in, so there are no files to go back to.")
        db.execute("DELETE FROM soccer_edits WHERE match_id = ?", [match_id])
        db.execute("DELETE FROM soccer_records WHERE match_id = ? AND source = ?", (match_id, BY_HAND))


def _with_cards_counted(new: Event, present: list[Event]) -> Event:
    if not new.player or new.event not in ("yellow_card", "red_card"):
        return new
    earlier = [each.event for each in present if each.home == new.home and fold(each.player) == fold(new.player)]
    if "red_card" in earlier and new.event == "red_card":
        raise UserError(f"{new.player} is already sent off in this match. Pick that card to change its minute.")
    return replace(new, event="red_card") if "yellow_card" in earlier and "red_card" not in earlier else new


def _ensure_record(db: sqlite3.Connection, match_id: str) -> None:
    if not db.execute("SELECT 1 FROM soccer_matches WHERE id = ?", [match_id]).fetchone():
        raise UserError("That match is no longer in the workspace.")
    db.execute(
        "INSERT INTO soccer_records (match_id, source, file, date) SELECT id, :source, '', date FROM soccer_matches "
        "WHERE id = :id AND NOT EXISTS (SELECT 1 FROM soccer_records WHERE match_id = :id AND source = :source)",
        {"id": match_id, "source": BY_HAND},
    )
