"""A record is what one file says about one match. These are the rules for which record replaces which."""

import sqlite3
from typing import Any

FACTS = (
    *("league", "season", "home_odds", "draw_odds", "away_odds"),
    *("home_goals", "away_goals", "home_reds", "away_reds", "neutral"),
)
ODDS = FACTS[2:5]
# Every shot; xG for each; an outcome for each; every goal, own goals included; every corner; every dismissal, timed.
COVERAGE = ("has_shots", "has_xg", "has_outcomes", "has_goals", "has_corners", "has_cards")
BY_HAND = "By hand"  # the source whose facts overrule every other
NOUN = ("soccer match", "soccer matches")

Record = dict[str, Any]


def save_records(db: sqlite3.Connection, columns: dict[str, list[Any]], new_matches: set[str]) -> int:
    """Returns how many were passed over, as a copy with shots missing never takes the place of a whole one."""
    rows = list(zip(*columns.values(), strict=True))
    ids = columns["match_id"]
    if len(new_matches) == len(ids):
        _insert(db, list(columns), rows)
        return 0
    return sum(not _save(db, dict(zip(columns, row, strict=True))) for row in rows)


def _save(db: sqlite3.Connection, new: Record) -> bool:
    cursor = db.execute(
        "SELECT rowid AS rowid, * FROM soccer_records WHERE match_id = ? AND source = ?",
        (new["match_id"], new["source"]),
    )
    earlier = [dict(zip([column[0] for column in cursor.description], row, strict=True)) for row in cursor]
    side = new.get("side", "")
    for old in earlier:
        if side and old["side"] not in ("", side):
            _insert(db, list(new), [tuple(new.values())], replacing=[each for each in earlier if each["side"] == side])
            return _save(db, _united(old, new))
    is_incomplete = new["events"] and not (new["has_shots"] or new["has_corners"])
    if is_incomplete and any(old["has_shots"] and old["file"] == new["file"] for old in earlier):
        return False
    _insert(db, list(new), [tuple(new.values())], replacing=[old for old in earlier if _supersedes(new, old)])
    return True


def _supersedes(new: Record, old: Record) -> bool:
    """A file replaces its own rows, and those of the same source that cover nothing more."""
    if old["side"]:  # kept, for when the other side's file is loaded again
        return bool(old["side"] == new.get("side"))
    same_part = old["has_shots"] or not (new["has_shots"] and old["has_corners"])
    if old["file"] == new["file"] and same_part and new["has_shots"] >= old["has_shots"]:
        return True
    return all(new[name] >= old[name] for name in COVERAGE)


def _united(old: Record, new: Record) -> Record:
    """The whole match, from a file of each side's shots."""
    first, second = sorted([old, new], key=lambda record: record["side"])
    return (
        new
        | {name: old[name] and new[name] for name in COVERAGE}
        | {"has_shots": 1, "has_goals": 0, "side": "", "events": first["events"] + second["events"]}
    )


def _insert(db: sqlite3.Connection, names: list[str], rows: list[Any], replacing: list[Record] | None = None) -> None:
    db.executemany("DELETE FROM soccer_records WHERE rowid = ?", [(old["rowid"],) for old in replacing or []])
    db.executemany(f"INSERT INTO soccer_records ({', '.join(names)}) VALUES ({', '.join('?' * len(names))})", rows)
