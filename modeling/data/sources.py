"""The files that were loaded, their problems, and the remembered mappings."""

import json

import pandas as pd

from modeling.data.soccer.records import BY_HAND
from modeling.data.workspace import Workspace

# A lacrosse game is pooled from many files shot by shot, so it is not counted under any one.
_FILES = """
    WITH held AS (
        SELECT file, count(DISTINCT match_id) AS matches FROM soccer_records GROUP BY file
        UNION ALL SELECT file, count(*) FROM hockey_records GROUP BY file
    )
    SELECT name AS file, source, sport, rows, loaded, sum(matches) AS matches,
        (SELECT count(*) FROM problems WHERE file = name) AS problems
    FROM files LEFT JOIN held ON file = name
    WHERE matches OR (sport = 'lacrosse' AND EXISTS (SELECT 1 FROM lacrosse_games))
    GROUP BY name ORDER BY loaded DESC, name
"""


def file_table(workspace: Workspace) -> pd.DataFrame:
    """Newest first, without those whose matches have all been replaced or removed."""
    return workspace.frame(_FILES).astype({"loaded": "datetime64[s]", "matches": float})


def problem_table(workspace: Workspace, files: pd.DataFrame) -> pd.DataFrame:
    problems = workspace.frame("SELECT file, row, reason FROM problems ORDER BY file, row")
    return problems[problems["file"].isin(files["file"])].astype({"row": float})


def mapping_table(workspace: Workspace) -> pd.DataFrame:
    rows = [
        (header, mapping["sport"], ", ".join(f"{heading} → {name}" for name, heading in mapping["columns"].items()))
        for header, text in workspace.rows("SELECT header, json FROM mappings ORDER BY rowid DESC")
        for mapping in [json.loads(text)]
    ]
    return pd.DataFrame(rows, columns=["header", "sport", "columns"])


def forget_mapping(workspace: Workspace, header: str) -> None:
    with workspace.transaction() as db:
        db.execute("DELETE FROM mappings WHERE header = ?", [header])


def remove_file(workspace: Workspace, name: str) -> None:
    """Takes out what it said. A soccer match stays if it has another source, a correction or notes."""
    statements = [
        "DELETE FROM soccer_counts WHERE (match_id, source) IN "
        "(SELECT match_id, source FROM soccer_records WHERE file = :name)",
        "DELETE FROM soccer_records WHERE file = :name",
        "INSERT INTO soccer_records (match_id, source, file, date) SELECT id, :hand, '', date FROM soccer_matches "
        "WHERE id NOT IN (SELECT match_id FROM soccer_records) AND id IN (SELECT match_id FROM notes WHERE text != '')",
        "DELETE FROM soccer_matches WHERE id NOT IN (SELECT match_id FROM soccer_records)",
        # A hockey game with no record is not listed, and has its notes again when it is next loaded.
        "DELETE FROM hockey_records WHERE file = :name",
        "DELETE FROM problems WHERE file = :name",
        "DELETE FROM files WHERE name = :name",
    ]
    with workspace.transaction() as db:
        for statement in statements:
            db.execute(statement, {"name": name, "hand": BY_HAND})
