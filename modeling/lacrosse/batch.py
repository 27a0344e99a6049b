"""The shots of one table, and how they join the games already in the workspace without loss or doubling."""

import hashlib
import sqlite3
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from modeling.arrays import Flags, Floats
from modeling.data import cells
from modeling.data.questions import Answers
from modeling.data.summary import Problem, Summary
from modeling.data.table import Table
from modeling.data.teams import team_ids
from modeling.lacrosse import twins
from modeling.lacrosse.dataset import SHOT_NUMBERS, SHOT_TEXTS, Columns
from modeling.lacrosse.store import insert
from modeling.lacrosse.vocabulary import BOX_FIGURES, SIDES, SPORT
from modeling.wording import count

NOUN = ("lacrosse game", "lacrosse games")
GAME_COLUMNS = (
    *("date", "field", "charted", "passes_charted", "home_starts_right", "quarter_minutes"),
    *("home_roster", "away_roster", "home_goalie", "away_goalie"),
)
_SHOT_COLUMNS = (*SHOT_TEXTS, *SHOT_NUMBERS)
_SAME_GAME = 0.7  # the share of places that two versions of a game have in common, at the least
_UPSERT = (
    f"INSERT INTO lacrosse_shots (game_id, {', '.join(_SHOT_COLUMNS)}) VALUES (?{', ?' * len(_SHOT_COLUMNS)}) "
    f"ON CONFLICT DO UPDATE SET {', '.join(f'{name} = excluded.{name}' for name in _SHOT_COLUMNS[1:])} "
    "WHERE excluded.revision >= revision"
)


@dataclass(frozen=True)
class LacrosseBatch:
    """Every array has a value for each row of the table."""

    table: Table
    # `team`, `opponent` and the columns of a stored shot. Only team, result, x and y are needed.
    shots: Columns
    # What the file itself gives to tell its games apart.
    game_key: np.ndarray
    # GAME_COLUMNS, box scores, and an export's id, home_team, notes and so on. A game takes the first known value.
    facts: Columns
    # The file's own x and y, which stay the same when it is loaded again with other units or the other field.
    spots: Floats

    @property
    def usable(self) -> Flags:
        return np.asarray(~np.isin(self.shots["result"], ["", "?"]) & ~np.isnan(self.shots["x"] + self.shots["y"]))

    def column(self, name: str) -> Any:
        blank = np.full(len(self.table), "", object) if name in SHOT_TEXTS else np.full(len(self.table), np.nan)
        return self.shots.get(name, blank)

    def store(self, db: sqlite3.Connection, answers: Answers, summary: Summary) -> None:
        shots = {name: self.column(name) for name in ("team", "opponent", *_SHOT_COLUMNS)}
        in_file = set(self.facts.get("id", []))
        for rows, facts in self._games():
            names = [facts.get("home_team"), facts.get("away_team"), *shots["team"][rows], *shots["opponent"][rows]]
            ids = team_ids(db, SPORT, filter(None, names))
            teams = list(dict.fromkeys(ids.values()))
            if len(teams) != 2:
                reason = f"the game that starts here names {', '.join(ids)}, not two teams, so it was left out."
                summary.problems.append(Problem(self.table.label, int(self.table.row_numbers[rows[0]]), reason))
                continue
            key, rows = self.game_key[rows[0]], rows[self.usable[rows]]
            game = {name: values[rows] for name, values in shots.items()}
            game["id"] = _shot_ids(game, self.spots[rows])
            game["side"] = np.array([teams.index(ids[name]) for name in game["team"]], dtype=int)
            game_id, remark = (facts["id"], "") if "id" in facts else _recognise(db, key, set(game["id"]))
            if remark:
                self.table.remark(f"{' v '.join(list(ids)[:2])}: {remark}")
            for side, team in zip(SIDES, teams, strict=True):
                facts |= {f"{side}_id": team, f"{side}_team": next(name for name in ids if ids[name] == team)}
            game_id, facts, game = twins.join(db, self.table, game_id, facts, game, in_file)
            in_file.add(game_id)
            is_new = _store_game(db, game_id, facts, game)
            (summary.added if is_new else summary.updated)[NOUN] += 1
            summary.sports.add(SPORT)

    def _games(self) -> Iterator[tuple[Any, dict[str, Any]]]:
        known = {
            name: values != "" if values.dtype == object else ~np.isnan(values) for name, values in self.facts.items()
        }
        # An exported game may have no shots yet.
        kept = np.flatnonzero(self.usable | known.get("id", False))
        for group in pd.Series(kept).groupby(self.game_key[kept], sort=False).indices.values():
            rows = kept[group]
            firsts = {name: rows[flags[rows].argmax()] for name, flags in known.items()}
            yield rows, {name: self.facts[name][row] for name, row in firsts.items() if known[name][row]}


def _store_game(db: sqlite3.Connection, game_id: str, facts: dict[str, Any], shots: Columns) -> bool:
    """True if the game is new."""
    given = {name: facts[name] for name in ("home_id", "away_id", *GAME_COLUMNS) if name in facts}
    given["revision"] = facts.get("revision", 0)
    query = "SELECT revision, removed_shots, home_id, away_id FROM lacrosse_games WHERE id = ?"
    old = db.execute(query, [game_id]).fetchone()
    if old is None:
        last_quarter = np.nanmax(shots["quarter"], initial=1)
        insert(db, "lacrosse_games", {"id": game_id, "quarter": last_quarter, **given})
    elif _is_swapped(facts, *old[2:]) and not ("id" in facts and given["revision"] >= old[0]):
        shots["side"] = 1 - shots["side"]
    elif given["revision"] >= old[0]:
        assignments = ", ".join(f"{name} = ?" for name in given)
        db.execute(f"UPDATE lacrosse_games SET {assignments} WHERE id = ?", [*given.values(), game_id])
    if facts.get("passes_charted") == 1:
        shots["offpass"] = np.where(shots["offpass"] == 1, 1, np.nan)
    if np.isnan(shots["sequence"]).any():
        shots["sequence"] = np.arange(1.0, len(shots["id"]) + 1)
    shots["revision"] = np.nan_to_num(shots["revision"])
    values = [shots[name].tolist() for name in _SHOT_COLUMNS]  # SQLite stores NaN as NULL
    db.executemany(_UPSERT, zip([game_id] * len(shots["id"]), *values, strict=True))
    if removed := sorted({*facts.get("removed_shots", "").split(), *(old[1].split() if old else [])}):
        db.execute("UPDATE lacrosse_games SET removed_shots = ? WHERE id = ?", (" ".join(removed), game_id))
        db.executemany("DELETE FROM lacrosse_shots WHERE game_id = ? AND id = ?", [(game_id, each) for each in removed])
    _store_typed_facts(db, game_id, facts)
    return old is None


def _is_swapped(facts: dict[str, Any], home_id: str, away_id: str) -> bool:
    return bool(facts["home_id"] == away_id or facts["away_id"] == home_id)


def _shot_ids(shots: Columns, spots: Floats) -> Any:
    """A shot with no id is known by its place, so that loading its file again finds it."""
    places: dict[str, tuple[float, float]] = {}
    repeats: dict[str, int] = {}
    ids = []
    for given, revision, (x, y) in zip(shots["id"], shots["revision"].tolist(), spots.tolist(), strict=True):
        # A row copied in a spreadsheet keeps its id, but is another shot.
        if not given or places.setdefault(f"{given} {revision}", (x, y)) != (x, y):
            place = f"{twins.PLACED}{x:z.2f}_{y:z.2f}"
            repeats[place] = repeats.get(place, 0) + 1
            given = f"{place}_{repeats[place]}"
        ids.append(given)
    return np.array(ids, dtype=object)


def _recognise(db: sqlite3.Connection, key: str, shot_ids: set[str]) -> tuple[str, str]:
    """The id for a game from another program, its earlier version's or a new one, and anything to tell the user.

    Two loggers' "game 1" have one key but different shots. An id starts with the key's hash, which finds its versions.
    A corrected version loses the shots that have moved.
    """
    prefix = _digest(cells.fold(key))
    query = "SELECT id, removed_shots FROM lacrosse_games WHERE id BETWEEN ?1 AND ?1 || 'g'"
    for game_id, removed in db.execute(query, [prefix]).fetchall():
        stored = db.execute(
            "SELECT id FROM lacrosse_shots WHERE game_id = ? AND id GLOB ?", [game_id, f"{twins.PLACED}*"]
        )
        present = {shot_id for (shot_id,) in stored}
        old = present | {shot_id for shot_id in removed.split() if shot_id.startswith(twins.PLACED)}
        shared, missing = len(old & shot_ids), present - shot_ids
        is_part = shared == min(len(old), len(shot_ids)) >= 3
        if not is_part and shared < _SAME_GAME * max(len(old), len(shot_ids)):
            continue
        if missing and shot_ids <= old:
            return game_id, f"kept {count(len(missing), 'shot')} that the file no longer has. Delete any in the logger."
        query = "DELETE FROM lacrosse_shots WHERE game_id = ? AND id = ? AND revision = 0"
        lost = db.executemany(query, [(game_id, shot_id) for shot_id in missing]).rowcount - len(shot_ids - old)
        return game_id, f"the game now has {count(lost, 'shot')} fewer, as in the file." if lost > 0 else ""
    return prefix + _digest(" ".join(sorted(shot_ids))), ""


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def _store_typed_facts(db: sqlite3.Connection, game_id: str, facts: dict[str, Any]) -> None:
    """A box score fills the gaps in the one here, and notes are added to those here."""
    for side, name in enumerate(SIDES):
        box = [facts.get(f"{name}_box_{figure}") for figure in BOX_FIGURES]
        if any(value is not None for value in box):
            gaps = ", ".join(f"{figure} = coalesce({figure}, excluded.{figure})" for figure in BOX_FIGURES)
            query = f"INSERT INTO lacrosse_box VALUES (?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET {gaps}"
            db.execute(query, (game_id, side, *box))
    if "notes" in facts:
        db.execute(
            "INSERT INTO notes VALUES (?1, ?2) ON CONFLICT DO UPDATE "
            "SET text = iif(instr(?2, text), ?2, text || char(10) || ?2) WHERE NOT instr(text, ?2)",
            (game_id, facts["notes"]),
        )
