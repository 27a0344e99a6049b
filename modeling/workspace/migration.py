"""Copies a workspace of format 1 into an empty one of today's format. No other code knows format 1."""

import json
import sqlite3
from typing import Any

import numpy as np

from modeling.core.coded import CodedEntries
from modeling.core.entries import OUTCOMES, OWN_GOAL, SHOT, SIDES, Entry, known, new_entry_ids, spell_tags
from modeling.workspace import corrections, packing, players, records
from modeling.workspace.records import BY_HAND, LOGGED, insert_row

Row = dict[str, Any]

_UNCHANGED = ("settings", "teams", "aliases", "named_teams", "different_teams", "mappings", "models")
_SOCCER_EVENT = np.dtype(
    [
        *[("period", "i1"), ("minute", "<i2"), ("home", "?"), ("event", "i1"), ("outcome", "i1")],
        *[("xg", "<f8"), ("x", "<f8"), ("y", "<f8"), ("situation", "<i4"), ("player", "<i4")],
    ]
)
_SOCCER_KINDS = ("shot", "corner", "own_goal", "red_card", "yellow_card", "bench_red_card", "period_end")
_SOCCER_FACTS = ("home_odds", "draw_odds", "away_odds", "home_goals", "away_goals", "home_reds", "away_reds", "neutral")
_SOCCER_PARTS = ("goals", "corners", "cards")
_HOCKEY_SHOT = np.dtype([("second", "<f4"), ("xg", "<f8"), ("home", "?"), ("goal", "?"), ("empty_net", "?")])
_LACROSSE_OUTCOMES = {"goal": "goal", "save": "saved", "off": "off_target", "pipe": "post", "blocked": "blocked"}
_YES_NO = {1: "yes", 0: "no", None: ""}


def from_format_1(old: sqlite3.Connection, new: sqlite3.Connection) -> None:
    migration = _Migration(old, new)
    for table in _UNCHANGED:
        for row in migration.rows(f"{table} ORDER BY rowid"):
            insert_row(new, table, row)
    migration.soccer()
    migration.hockey()
    migration.lacrosse()
    migration.notes_and_problems()


class _Migration:
    def __init__(self, old: sqlite3.Connection, new: sqlite3.Connection) -> None:
        self._old = old
        self._new = new
        self._files = {row["name"]: row for row in self.rows("files")}
        self._sources: dict[tuple[str, str], int | None] = {}
        self._game_ids: dict[str, str] = {}  # by old id

    def rows(self, table: str) -> list[Row]:
        cursor = self._old.execute(f"SELECT * FROM {table}")
        names = [column[0] for column in cursor.description]
        return [dict(zip(names, row, strict=True)) for row in cursor]

    def soccer(self) -> None:
        for match in self.rows("soccer_matches ORDER BY rowid"):
            self._add_game("soccer", match)
        counts: dict[tuple[str, str], Row] = {}
        for row in self.rows("soccer_counts"):
            key, side = (row.pop("match_id"), row.pop("source")), SIDES[1 - row.pop("home")]
            counts.setdefault(key, {}).update({f"{side}_{name}": value for name, value in row.items()})
        rows = self.rows("soccer_records ORDER BY rowid")
        # Each side's file was kept beside the whole match that the two made.
        whole = {(row["match_id"], row["source"]) for row in rows if row["has_shots"]}
        rows = [row for row in rows if not (row["side"] and (row["match_id"], row["source"]) in whole)]
        for row, blob in zip(rows, self._soccer_entries([row["events"] for row in rows]), strict=True):
            facts = {name: row[name] for name in _SOCCER_FACTS} | counts.get((row["match_id"], row["source"]), {})
            covers = [part for part in _SOCCER_PARTS if row[f"has_{part}"]]
            if row["source"] == BY_HAND:
                facts |= {f"has_{part}": 1 for part in ("shots", *_SOCCER_PARTS) if row[f"has_{part}"]}
                covers = []
            elif row["has_shots"] or row["side"]:
                covers += [f"{side}_shots" for side in SIDES if row["side"] in ("", side)]
            elif not row["has_goals"] and (np.frombuffer(row["events"], _SOCCER_EVENT)["event"] == 0).any():
                covers.append(records.lost("shots"))
            home, away = (None, None) if row["tally"] is None else divmod(row["tally"], 100)
            columns = {name: row[name] for name in ("ref", "league", "season")}
            columns |= {"home_tally": home, "away_tally": away, "covers": " ".join(covers), "entries": blob}
            self._add_record("soccer", row["match_id"], row, facts, columns)
        for row in self.rows("soccer_edits ORDER BY id"):
            changed = {name: corrections.to_json(_soccer_entry(row[name])) for name in ("old", "new")}
            kept = {"game_id": row["match_id"], "alike": row["alike"], "typed": row["typed"]}
            insert_row(self._new, "corrections", kept | changed)

    def hockey(self) -> None:
        rows = self.rows("hockey_records ORDER BY rowid")
        entered = self.rows("hockey_empty_nets")
        in_use = {row["game_id"] for row in rows + entered} | {
            row["match_id"] for row in self.rows("notes") if row["text"]
        }
        # Merging two teams could leave one game under two ids.
        by_fixture: dict[tuple[str, ...], str] = {}
        for game in self.rows("hockey_games ORDER BY rowid"):
            if game["id"] in in_use:
                first = by_fixture.setdefault((game["date"], game["home_id"], game["away_id"]), game["id"])
                self._game_ids[game["id"]] = first
                if first == game["id"]:
                    self._add_game("hockey", game)
        for row in rows:
            names = ("home_goals", "away_goals", "home_xg", "away_xg", "seconds", "home_won_shootout")
            facts = {name: row[name] for name in names} | {"rated_shots": row["shot_count"]}
            facts["overtime_minutes"] = overtime = 20 if row["league"] == "NHL play-offs" else 5
            columns = {
                "league": row["league"],
                "home_tally": row["home_goals"],
                "away_tally": row["away_goals"],
                "covers": "home_shots away_shots goals" if row["shots"] else "",
                "entries": packing.pack(self._new, _hockey_entries(row, overtime), 1)[0],
            }
            self._add_record("hockey", self._game_ids[row["game_id"]], row, facts, columns)
        for row in entered:
            facts = {f"{side}_empty_goals": row[f"{side}_empty"] for side in SIDES}
            facts |= {f"{side}_empty_xg": row[f"{side}_empty_xg"] for side in SIDES}
            records.state(self._new, self._game_ids[row["game_id"]], BY_HAND, facts)
        for (game_id,) in self._new.execute("SELECT id FROM games EXCEPT SELECT game_id FROM records").fetchall():
            records.state(self._new, game_id, BY_HAND, {})  # only its notes were left

    def lacrosse(self) -> None:
        shots = self.rows("lacrosse_shots")
        marks_strength = {shot["game_id"] for shot in shots if shot["strength"] in ("up", "down")}
        for game in self.rows("lacrosse_games ORDER BY rowid"):
            self._add_game("lacrosse", game)
            charts = {"offpass": game["passes_charted"], "strength": 1 if game["id"] in marks_strength else None}
            log = {name: game[name] for name in ("charted", "home_starts_right", "revision")}
            log |= {f"{side}_keeper": game[f"{side}_goalie"] for side in SIDES}
            log |= {"game_id": game["id"], "removed": game["removed_shots"], "period": game["quarter"]}
            log["charts"] = json.dumps({name: bool(on) for name, on in charts.items() if on is not None})
            insert_row(self._new, "logs", log)
            facts = {"surface": game["field"], "period_minutes": game["quarter_minutes"]}
            records.state(
                self._new, game["id"], LOGGED, facts | {"overtime_minutes": 3 if game["field"] == "women" else 4}
            )
            for side, name in enumerate(SIDES):
                players.set_jerseys(self._new, game["id"], side, players.parse_roster(game[f"{name}_roster"]))
        for shot, entry_id in zip(shots, new_entry_ids(len(shots)).tolist(), strict=True):
            insert_row(self._new, "log_entries", _lacrosse_entry(shot) | {"id": entry_id})
        for box in self.rows("lacrosse_box"):
            official = {f"{SIDES[box['side']]}_official_{name}": box[name] for name in ("goals", "shots", "saves")}
            records.state(self._new, box["game_id"], LOGGED, official)
        for video in self.rows("lacrosse_videos ORDER BY rowid"):
            insert_row(self._new, "videos", video)
        for name, file in self._files.items():
            if file["sport"] == "lacrosse":
                self._source("lacrosse", name)

    def notes_and_problems(self) -> None:
        for note in self.rows("notes"):
            if game_id := self._game_ids.get(note["match_id"]):
                query = (
                    "INSERT INTO game_notes VALUES (?1, ?2) ON CONFLICT (game_id) DO UPDATE SET text = text || ?3 || ?2"
                )
                self._new.execute(query, (game_id, note["text"], "\n\n"))
        for problem in self.rows("problems"):
            file = self._files.get(problem["file"])
            if file and (source_id := self._sources.get((file["sport"], file["name"]))):
                self._new.execute(
                    "INSERT INTO source_problems VALUES (?, ?, ?)", (source_id, problem["row"], problem["reason"])
                )

    def _add_game(self, sport: str, game: Row) -> None:
        self._game_ids[game["id"]] = game["id"]
        insert_row(
            self._new, "games", {name: game[name] for name in ("id", "date", "home_id", "away_id")} | {"sport": sport}
        )

    def _add_record(self, sport: str, game_id: str, row: Row, facts: Row, columns: Row) -> None:
        provider = "Evenfield events" if row["source"] == "Mapped table" else row["source"]
        stated = json.dumps({name: value for name, value in facts.items() if value is not None})
        origin = {"game_id": game_id, "source_id": self._source(sport, row["file"]), "provider": provider}
        insert_row(self._new, "records", origin | {"facts": stated} | columns)

    def _source(self, sport: str, name: str) -> int | None:
        """Format 1 knew a file by its name alone, so its folder is unknown."""
        if name in self._files and (sport, name) not in self._sources:
            file = self._files[name]
            self._sources[sport, name] = self._new.execute(
                "INSERT INTO sources (sport, folder, name, reader, rows, loaded, pooled) VALUES (?, '', ?, ?, ?, ?, ?)",
                (sport, name, file["source"], file["rows"], file["loaded"], sport == "lacrosse"),
            ).lastrowid
        return self._sources.get((sport, name))

    def _soccer_entries(self, blobs: list[bytes]) -> list[memoryview]:
        events = np.frombuffer(b"".join(blobs), _SOCCER_EVENT)
        stored = dict(self._old.execute("SELECT id, word FROM soccer_words"))
        words = np.array([stored.get(number, "") for number in range(max(stored, default=0) + 2)], dtype=object)
        situations = {
            number: spell_tags({"situation": words[number]}) for number in np.unique(events["situation"]).tolist()
        }
        across, out = _soccer_place(events["x"], events["y"])
        columns = {
            "id": new_entry_ids(len(events)),
            "kind": np.array(_SOCCER_KINDS, dtype=object)[events["event"]],
            "side": ~events["home"],
            "outcome": np.array([*OUTCOMES, ""], dtype=object)[events["outcome"]],
            "player": words[events["player"]],
            "tags": [situations[number] for number in events["situation"].tolist()],
            "period": events["period"],
            "minute": events["minute"],
            "xg": events["xg"],
            "across": across,
            "out": out,
        }
        sizes = np.array([len(blob) // _SOCCER_EVENT.itemsize for blob in blobs], dtype=int)
        return packing.pack(self._new, CodedEntries.of(np.repeat(np.arange(len(blobs)), sizes), columns), len(blobs))


def _soccer_place(x: Any, y: Any) -> tuple[Any, Any]:
    return np.round((50 - y) * 68 / 100, 8), np.round((100 - x) * 105 / 100, 8)


def _soccer_entry(text: str | None) -> Entry | None:
    if not text:
        return None
    old = json.loads(text)
    across, out = _soccer_place(*(np.nan if old[axis] is None else old[axis] for axis in "xy"))
    return Entry(
        side=int(not old["home"]),
        kind=old["event"],
        across=known(float(across)),
        out=known(float(out)),
        tags=spell_tags({"situation": old["situation"]}),
        id=int(new_entry_ids(1)[0]),
        **{name: old[name] for name in ("period", "minute", "outcome", "xg", "player")},
    )


def _hockey_entries(row: Row, overtime_minutes: int) -> CodedEntries:
    """Format 1 told only goals from other shots, and kept no places."""
    shots = np.frombuffer(row["shots"], _HOCKEY_SHOT)
    period = np.maximum(np.ceil(shots["second"] / 1200), 1)
    marks = np.where(shots["empty_net"], "yes", np.where(shots["goal"] & bool(row["marks_empty_nets"]), "no", ""))
    columns = {
        "id": new_entry_ids(len(shots)),
        "side": ~shots["home"],
        "period": period,
        "clock": np.where(period > 3, 60 * overtime_minutes, 1200) - (shots["second"] - 1200 * (period - 1)),
        "outcome": np.where(shots["goal"], "goal", ""),
        "xg": shots["xg"],
        "player": row["players"].split("\n")[: len(shots)],
        "tags": [spell_tags({"empty_net": mark}) for mark in marks.tolist()],
    }
    return CodedEntries.of(np.zeros(len(shots)), columns)


def _lacrosse_entry(shot: Row) -> Row:
    """Format 1 gave an own goal to the side that it counted for."""
    own_goal = shot["result"] == "own_goal"
    tags = {name: _YES_NO[shot[name]] for name in ("offpass", "free_position", "empty_net")}
    tags |= {"hand": {"L": "left", "R": "right"}.get(shot["hand"], ""), "strength": shot["strength"]}
    return {
        name: shot[name] for name in ("game_id", "sequence", "revision", "clock", "player", "video", "video_time")
    } | {
        "uid": shot["id"],
        "kind": OWN_GOAL if own_goal else SHOT,
        "side": 1 - shot["side"] if own_goal else shot["side"],
        "period": shot["quarter"] or 0,
        "outcome": _LACROSSE_OUTCOMES.get(shot["result"], ""),
        "across": shot["x"],
        "out": shot["y"],
        "keeper": shot["goalie"],
        "tags": spell_tags(tags),
    }
