"""Folds two copies of one match into one, with their records, corrections and notes."""

import sqlite3
from collections.abc import Iterable

from modeling.data.references import referring_to
from modeling.data.soccer.records import BY_HAND, COVERAGE, FACTS

# A day apart, they are one match only if different sources give them and the scores do not differ: time zones
# move a date, but clubs also meet on successive days.
_TWINS = """
    SELECT a.id, b.id FROM soccer_matches a JOIN soccer_matches b
    ON b.home_id = a.home_id AND b.date BETWEEN date(a.date, '-1 day') AND date(a.date, '+1 day')
        AND b.away_id = a.away_id AND b.rowid > a.rowid
    WHERE a.home_id = ? AND (a.date = b.date OR NOT EXISTS (
        SELECT 1 FROM soccer_records r, soccer_records s WHERE r.match_id = a.id AND s.match_id = b.id
        AND (r.tally != s.tally OR r.file = s.file
            OR (r.source, r.has_xg, r.has_corners, r.has_shots) = (s.source, s.has_xg, s.has_corners, s.has_shots))
    ))
    ORDER BY a.date != b.date, a.rowid
"""


def fold_twins(db: sqlite3.Connection, home_ids: Iterable[str]) -> dict[str, str]:
    """Looks at the home matches of those teams. Returns the id that each folded match became."""
    tables = referring_to(db, "soccer_matches")
    folded: dict[str, str] = {}
    for home_id in home_ids:
        while twins := db.execute(_TWINS, [home_id]).fetchall():
            used: set[str] = set()
            for older, newer in twins:
                if used.isdisjoint((older, newer)):
                    used |= {older, newer}
                    _fold(db, tables, older, newer)
                    folded[newer] = older
    return folded


def _fold(db: sqlite3.Connection, tables: dict[str, list[str]], older: str, newer: str) -> None:
    ids = {"older": older, "newer": newer, "hand": BY_HAND}
    # As when a match is loaded again, the newer copy of a source's rows replaces the older.
    db.execute(
        "DELETE FROM soccer_records AS old WHERE match_id = :older AND source != :hand AND EXISTS ("
        "SELECT 1 FROM soccer_records new WHERE new.match_id = :newer AND new.source = old.source "
        f"AND new.side = old.side AND {' AND '.join(f'new.{name} >= old.{name}' for name in COVERAGE)})",
        ids,
    )
    joined = [f"{name} = coalesce(old.{name}, new.{name})" for name in FACTS]
    joined += [f"{name} = old.{name} OR new.{name}" for name in COVERAGE]
    if db.execute(
        f"UPDATE soccer_records AS old SET {', '.join(joined)} FROM soccer_records new "
        "WHERE old.match_id = :older AND new.match_id = :newer AND old.source = :hand AND new.source = :hand",
        ids,
    ).rowcount:
        db.execute("DELETE FROM soccer_records WHERE match_id = :newer AND source = :hand", ids)
        db.execute(
            "DELETE FROM soccer_edits AS copy WHERE match_id = :newer AND EXISTS (SELECT 1 FROM soccer_edits kept "
            "WHERE kept.match_id = :older AND kept.old IS copy.old AND kept.new IS copy.new)",
            ids,
        )
    for table, columns in tables.items():
        for column in columns:
            db.execute(f"UPDATE OR IGNORE {table} SET {column} = :older WHERE {column} = :newer", ids)
    db.execute(
        "INSERT INTO notes SELECT :older, text FROM notes WHERE match_id = :newer "
        "ON CONFLICT DO UPDATE SET text = trim(text || char(10, 10) || excluded.text, char(10))",
        ids,
    )
    db.execute("DELETE FROM notes WHERE match_id = :newer", ids)
    db.execute(
        "UPDATE soccer_matches SET date = min(date, (SELECT date FROM soccer_matches WHERE id = :newer)) "
        "WHERE id = :older",
        ids,
    )
    db.execute("DELETE FROM soccer_matches WHERE id = :newer", ids)
