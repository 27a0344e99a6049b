"""Makes one match out of what its sources say. The order of loading plays no part."""

from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from modeling.arrays import Flags, Ints
from modeling.data.soccer import events as ev
from modeling.data.soccer.batch import COVERAGE, FACTS
from modeling.data.soccer.dataset import Soccer
from modeling.data.workspace import Workspace

Packed = NDArray[Any]

_MATCHES = """
    SELECT m.id, m.date, home.name AS home_team, away.name AS away_team
    FROM soccer_matches m JOIN teams home ON home.id = m.home_id JOIN teams away ON away.id = m.away_id
    ORDER BY m.date, m.rowid
"""
_RECORDS = f"SELECT match_id, source, events, {', '.join(FACTS + COVERAGE)} FROM soccer_records"
_SHOTS, _CORNERS, _CARDS = range(3)
# Which part of a match each kind of event belongs to. A match takes each part whole from one source.
_PART = np.array([_SHOTS, _CORNERS, _SHOTS, _CARDS, _CARDS, _CARDS, _SHOTS])


def load_soccer(workspace: Workspace) -> Soccer:
    with workspace.reading():
        matches = workspace.frame(_MATCHES)
        records = workspace.frame(_RECORDS)
        words = dict(workspace.rows("SELECT id, word FROM soccer_words"))
    matches["date"] = matches["date"].to_numpy(dtype="datetime64[D]")
    owner = pd.Index(matches["id"]).get_indexer(pd.Index(records["match_id"]))
    blobs = records["events"].tolist()
    packed = np.frombuffer(b"".join(blobs), ev.PACKED)
    record = np.repeat(np.arange(len(blobs)), [len(blob) // ev.PACKED.itemsize for blob in blobs])

    covers = {name: records[name].to_numpy(dtype=bool) for name in COVERAGE}
    shots, reds = (
        np.bincount(record[packed["event"] == kind], minlength=len(blobs)) for kind in (ev.SHOT, ev.RED_CARD)
    )
    by_name = -pd.factorize(records["source"], sort=True)[0]
    shot_rank = _ranking(owner, covers["has_shots"], covers["has_xg"], covers["has_outcomes"], shots, by_name)
    rankings = [
        shot_rank,
        _ranking(owner, covers["has_corners"], by_name),
        _ranking(owner, covers["has_cards"], reds, by_name),
    ]
    best = np.array([rank[np.unique(owner[rank], return_index=True)[1]] for rank in rankings])
    for name, part in zip(COVERAGE, [_SHOTS, _SHOTS, _SHOTS, _CORNERS, _CARDS], strict=True):
        matches[name] = covers[name][best[part]]
    facts = records[list(FACTS)].astype(dict.fromkeys(FACTS[2:], float)).iloc[shot_rank]
    matches = matches.join(facts.groupby(owner[shot_rank]).first())

    match = owner[record]
    chosen = np.flatnonzero((best[_PART[packed["event"]], match] == record) & (packed["period"] != ev.SHOOT_OUT))
    time = (match[chosen] * 8 + packed["period"][chosen]) * 256 + packed["minute"][chosen]
    order = chosen[np.argsort(time, kind="stable")]
    match, packed = _one_red_per_dismissal(match[order], packed.take(order))
    return Soccer(_settle(matches, match, packed), _events_table(match, packed, words))


def remove_matches(workspace: Workspace, match_ids: list[str]) -> None:
    with workspace.transaction() as db:
        db.executemany("DELETE FROM notes WHERE match_id = ?", zip(match_ids))
        db.executemany("DELETE FROM soccer_matches WHERE id = ?", zip(match_ids))


def _ranking(owner: Ints, *merits: NDArray[Any]) -> Ints:
    """Records by match, and within it best first. Earlier merits count for more."""
    return np.lexsort([*(-merit.astype(np.int64) for merit in reversed(merits)), owner])


def _one_red_per_dismissal(match: Ints, packed: Packed) -> tuple[Ints, Packed]:
    """A player leaves once, whether by two yellows, a red or both."""
    rows = np.flatnonzero((_PART[packed["event"]] == _CARDS) & (packed["player"] >= 0))
    cards = pd.DataFrame({"match": match[rows]} | {name: packed[name][rows] for name in ("home", "player", "event")})
    person = cards.groupby(["match", "home", "player"]).ngroup().to_numpy()
    kind = cards["event"].to_numpy()
    yellows = pd.Series(kind == ev.YELLOW_CARD).groupby(person).cumsum().to_numpy()
    on_bench = np.isin(person, person[kind == ev.BENCH_RED_CARD])
    leaves: Flags = (kind == ev.RED_CARD) | ((kind == ev.YELLOW_CARD) & (yellows >= 2) & ~on_bench)
    packed["event"][rows[leaves]] = ev.RED_CARD
    repeats = rows[leaves][pd.Index(person[leaves]).duplicated()]
    return (np.delete(match, repeats), np.delete(packed, repeats)) if len(repeats) else (match, packed)


def _settle(matches: pd.DataFrame, match: Ints, packed: Packed) -> pd.DataFrame:
    """Fills in what follows from the rest: the score, the season, and cards that a count of zero settles."""
    own_goal = packed["event"] == ev.OWN_GOAL
    goal = (packed["outcome"] == ev.GOAL) | own_goal
    for_home = packed["home"] != own_goal
    disagrees = np.zeros(len(matches), dtype=bool)
    has_shots = matches["has_shots"].to_numpy()
    for column, side in [("home_goals", for_home), ("away_goals", ~for_home)]:
        counted = np.where(has_shots, np.bincount(match[goal & side], minlength=len(matches)), np.nan)
        stated = matches[column].to_numpy()
        disagrees |= np.abs(stated - counted) > 0
        matches[column] = np.where(np.isnan(stated), counted, stated)
    no_reds = (matches["home_reds"] == 0) & (matches["away_reds"] == 0)
    start_year = matches["date"].dt.year - (matches["date"].dt.month < 7)
    seasons = start_year.map({year: f"{year}/{(year + 1) % 100:02}" for year in start_year.unique()})
    return matches.assign(
        score_disagrees=disagrees,
        has_cards=matches["has_cards"] | no_reds,
        neutral=matches["neutral"] == 1,
        league=matches["league"].fillna(""),
        season=matches["season"].fillna(seasons),
    )


def _events_table(match: Ints, packed: Packed, words: dict[int, str]) -> pd.DataFrame:
    def named(ids: NDArray[Any]) -> "pd.Categorical[Any]":
        used = np.flatnonzero(np.bincount(ids + 1, minlength=1)[1:])
        code_of = np.full(max(words, default=0) + 2, -1)
        code_of[used] = np.arange(len(used))
        return pd.Categorical.from_codes(code_of[ids], pd.Index([words[each] for each in used.tolist()]))

    return pd.DataFrame(
        {
            "match": match,
            "period": packed["period"].astype(np.int64),
            "minute": packed["minute"].astype(np.int64),
            "home": packed["home"],
            "event": pd.Categorical.from_codes(packed["event"], pd.Index(ev.EVENTS)),
            "outcome": pd.Categorical.from_codes(packed["outcome"], pd.Index(ev.OUTCOMES)),
            "xg": packed["xg"],
            "x": packed["x"],
            "y": packed["y"],
            "situation": named(packed["situation"]),
            "player": named(packed["player"]),
        }
    )
