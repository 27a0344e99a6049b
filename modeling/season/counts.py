"""Each side's shot counts in a match: as a source states them, or counted from its shot events."""

import sqlite3
from collections.abc import Mapping, Sequence

import numpy as np
import pandas as pd

from modeling.arrays import Flags, Floats
from modeling.data.soccer import events as ev
from modeling.data.soccer.dataset import Soccer
from modeling.data.workspace import Workspace

# `own_goals` are those that the side put into its own net.
COUNTS = ("shots", "box", "outside", "on_target", "box_on_target", "big_chances", "penalty_goals", "own_goals")
# The penalty area on a 105 by 68 metre pitch, in the events' units.
_BOX_EDGE, _BOX_HALF_WIDTH = 100 - 16.5 / 1.05, 20.16 / 0.68

_STATED = f"SELECT match_id, home, {', '.join(COUNTS)} FROM soccer_counts"


def store_counts(
    db: sqlite3.Connection,
    source: str,
    match_ids: Sequence[str],
    home: Mapping[str, Floats],
    away: Mapping[str, Floats],
) -> None:
    """Each side maps some of COUNTS to a value for each match, NaN if unknown. A match with none is passed over."""
    values = np.stack([pd.DataFrame(side, columns=COUNTS).to_numpy(float) for side in (home, away)], axis=1)
    # SQLite stores NaN as NULL.
    rows = [
        (match_ids[match], source, side == 0, *values[match, side].tolist())
        for match in np.flatnonzero(~np.isnan(values).all(axis=(1, 2))).tolist()
        for side in (0, 1)
    ]
    db.executemany(
        f"INSERT INTO soccer_counts (match_id, source, home, {', '.join(COUNTS)}) "
        f"VALUES (?, ?, ?{', ?' * len(COUNTS)}) "
        f"ON CONFLICT DO UPDATE SET {', '.join(f'{name} = excluded.{name}' for name in COUNTS)}",
        rows,
    )


def ids_with_counts(workspace: Workspace) -> set[str]:
    """The matches for which some source states counts."""
    return {match_id for (match_id,) in workspace.rows("SELECT match_id FROM soccer_counts WHERE home")}


def load_counts(workspace: Workspace, soccer: Soccer) -> pd.DataFrame:
    """Two rows a match, home first, with COUNTS as columns. A count is known for both sides or NaN for both.

    Providers count differently, so a match takes all of its counts from the one source that has the most.
    """
    only = " WHERE match_id = ?" if len(soccer) == 1 else ""
    rows = workspace.rows(
        f"{_STATED}{only} ORDER BY source, match_id, home DESC", soccer.matches["id"].tolist() if only else ()
    )
    match = pd.Index(soccer.matches["id"]).get_indexer(pd.Index([row[0] for row in rows[::2]], dtype=str))
    stated = np.array([row[2:] for row in rows], dtype=float).reshape(-1, 2, len(COUNTS))[match >= 0]
    candidates = _completed(np.concatenate([stated, _from_events(soccer)]))
    match = np.concatenate([match[match >= 0], np.arange(len(soccer))])
    ranking = np.lexsort([np.isnan(candidates[:, 0]).sum(axis=1), match])
    best = ranking[np.unique(match[ranking], return_index=True)[1]]
    return pd.DataFrame(candidates[best].reshape(-1, len(COUNTS)), columns=COUNTS)


def _completed(values: Floats) -> Floats:
    """Any two of all shots, those in the box and those outside it give the third."""
    shots, box, outside = (values[..., COUNTS.index(name)] for name in ("shots", "box", "outside"))
    for part, implied in [(shots, box + outside), (box, shots - outside), (outside, shots - box)]:
        np.copyto(part, implied, where=np.isnan(part) & (implied >= 0))
    return np.where(np.isnan(values).any(axis=1, keepdims=True), np.nan, values)


def _from_events(soccer: Soccer) -> Floats:
    """By match, side and count. Events do not mark big chances."""
    events = soccer.events
    kind, outcome = (events[name].cat.codes.to_numpy() for name in ("event", "outcome"))
    side = 2 * events["match"].to_numpy() + ~events["home"].to_numpy()
    x, y = events["x"].to_numpy(), events["y"].to_numpy()

    def total(counted: Flags, known: Flags | bool = True) -> Floats:
        sums = np.bincount(side[counted], minlength=2 * len(soccer)).reshape(-1, 2)
        return np.where(np.reshape(known, (-1, 1)), sums, np.nan)

    shot = kind == ev.SHOT
    on_target = shot & ((outcome == ev.GOAL) | (outcome == ev.OUTCOMES.index("saved")))
    in_box = (x >= _BOX_EDGE) & (np.abs(y - 50) <= _BOX_HALF_WIDTH)
    whole, outcomes = (soccer.matches[name].to_numpy(dtype=bool) for name in ("has_shots", "has_outcomes"))
    placed = whole & ~total(shot & np.isnan(x + y)).any(axis=1)
    described = whole & total(shot & events["situation"].notna().to_numpy()).any(axis=1)
    columns = {
        "shots": total(shot, whole),
        "box": total(shot & in_box, placed),
        "outside": total(shot & ~in_box, placed),
        "on_target": total(on_target, outcomes),
        "box_on_target": total(on_target & in_box, placed & outcomes),
        "big_chances": total(shot, False),
        "penalty_goals": total((outcome == ev.GOAL) & (events["situation"] == "penalty").to_numpy(), described),
        "own_goals": total(kind == ev.OWN_GOAL, whole),
    }
    return np.stack([columns[name] for name in COUNTS], axis=2)
