"""Edits to games and shots. Keyword arguments are columns of resources/schema/lacrosse.sql."""

import sqlite3
from collections.abc import Mapping, Sequence
from pathlib import Path

from modeling.data import cells
from modeling.data.teams import team_ids
from modeling.data.workspace import Workspace, new_id
from modeling.errors import UserError
from modeling.lacrosse.vocabulary import SIDES, SPORT


def new_game(workspace: Workspace, home: str, away: str, **details: object) -> str:
    """Each team starts with the roster of its latest game of that year."""
    game_id = new_id()
    with workspace.transaction() as db:
        teams = _teams(db, home, away)
        for side in SIDES:
            latest = db.execute(
                "SELECT iif(home_id = ?1, home_roster, away_roster) AS roster FROM lacrosse_games "
                "WHERE ?1 IN (home_id, away_id) AND roster != '' AND substr(date, 1, 4) = substr(?2, 1, 4) "
                "AND field = ?3 ORDER BY date DESC, rowid DESC",
                (teams[f"{side}_id"], details.get("date"), details.get("field", "men")),
            ).fetchone()
            details.setdefault(f"{side}_roster", latest[0] if latest else "")
        insert(db, "lacrosse_games", {"id": game_id, "revision": 1, **teams, **details})
    return game_id


def set_teams(workspace: Workspace, game_id: str, home: str, away: str) -> None:
    with workspace.transaction() as db:
        update_game(workspace, game_id, **_teams(db, home, away))


def update_game(workspace: Workspace, game_id: str, **changes: object) -> None:
    if changes:
        _update(workspace, "lacrosse_games", {"id": game_id}, changes)


def latest_settings(workspace: Workspace) -> dict[str, object]:
    """What a new game is likely to share with the one added last."""
    rows = workspace.rows("SELECT field, quarter_minutes FROM lacrosse_games ORDER BY rowid DESC LIMIT 1")
    return dict(zip(["field", "quarter_minutes"], rows[0], strict=True)) if rows else {}


def remove_games(workspace: Workspace, game_ids: Sequence[str]) -> None:
    with workspace.transaction() as db:
        for query in ("DELETE FROM lacrosse_games WHERE id = ?", "DELETE FROM notes WHERE match_id = ?"):
            db.executemany(query, [(game_id,) for game_id in game_ids])


def add_shot(workspace: Workspace, game_id: str, before: str = "", **shot: object) -> None:
    """Puts it before the shot named, or where its video time belongs in its quarter, or else last."""
    with workspace.transaction() as db:
        [(following,)] = db.execute(
            "SELECT min(sequence) FROM lacrosse_shots WHERE game_id = ?1 "
            "AND iif(?2 = '', quarter IS ?3 AND video = ?4 AND video_time > ?5, id = ?2)",
            (game_id, before, shot.get("quarter"), shot.get("video"), shot.get("video_time")),
        )
        [(previous,)] = db.execute(
            "SELECT coalesce(max(sequence), min(0, ?2 - 1), 0) FROM lacrosse_shots "
            "WHERE game_id = ?1 AND (?2 IS NULL OR sequence < ?2)",
            (game_id, following),
        )
        sequence = previous + 1 if following is None else (previous + following) / 2
        insert(db, "lacrosse_shots", {"game_id": game_id, "id": new_id(), "sequence": sequence, "revision": 1, **shot})


def update_shot(workspace: Workspace, game_id: str, shot_id: str, **changes: object) -> None:
    _update(workspace, "lacrosse_shots", {"game_id": game_id, "id": shot_id}, changes)


def remove_shot(workspace: Workspace, game_id: str, shot_id: str) -> None:
    with workspace.transaction() as db:
        db.execute("DELETE FROM lacrosse_shots WHERE game_id = ? AND id = ?", (game_id, shot_id))
        db.execute(
            "UPDATE lacrosse_games SET removed_shots = ltrim(removed_shots || ' ' || ?) WHERE id = ?",
            (shot_id, game_id),
        )


def set_box(workspace: Workspace, game_id: str, side: int, figure: str, value: int | None) -> None:
    with workspace.transaction() as db:
        db.execute(
            f"INSERT INTO lacrosse_box (game_id, side, {figure}) VALUES (?1, ?2, ?3) "
            f"ON CONFLICT DO UPDATE SET {figure} = ?3",
            (game_id, side, value),
        )


def videos(workspace: Workspace, game_id: str) -> dict[str, Path]:
    """By the name that shots know it by, the latest last."""
    query = "SELECT name, path FROM lacrosse_videos WHERE game_id = ? ORDER BY rowid"
    return {name: Path(path) for name, path in workspace.rows(query, [game_id])}


def link_video(workspace: Workspace, game_id: str, name: str, path: Path) -> None:
    with workspace.transaction() as db:
        db.execute("INSERT OR REPLACE INTO lacrosse_videos VALUES (?, ?, ?)", (game_id, name, str(path)))


def insert(db: sqlite3.Connection, table: str, row: Mapping[str, object]) -> None:
    db.execute(f"INSERT INTO {table} ({', '.join(row)}) VALUES ({', '.join('?' * len(row))})", [*row.values()])


def _update(workspace: Workspace, table: str, key: Mapping[str, str], changes: Mapping[str, object]) -> None:
    """A row that already has these values is left alone, so that it makes no step to undo."""
    with workspace.transaction() as db:
        db.execute(
            f"UPDATE {table} SET revision = revision + 1, {', '.join(f'{name} = :{name}' for name in changes)} "
            f"WHERE {' AND '.join(f'{name} = :{name}' for name in key)} "
            f"AND ({' OR '.join(f'{name} IS NOT :{name}' for name in changes)})",
            {**key, **changes},
        )


def check_names(home: str, away: str) -> None:
    if not cells.tidy(home) or not cells.tidy(away):
        raise UserError("A game needs the names of both teams.")


def _teams(db: sqlite3.Connection, home: str, away: str) -> dict[str, str]:
    check_names(home, away)
    home, away = cells.tidy(home), cells.tidy(away)
    ids = team_ids(db, SPORT, [home, away])
    if ids[home] == ids[away]:
        raise UserError("The two teams need different names. For a scrimmage, try “Blue” and “White”.")
    return {"home_id": ids[home], "away_id": ids[away]}
