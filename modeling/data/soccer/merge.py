"""Makes one match out of what its sources and the user say. The order of loading plays no part."""

from operator import itemgetter
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from modeling.arrays import Flags, Floats, Ints, Texts, any_by_match
from modeling.data.soccer import edits
from modeling.data.soccer import events as ev
from modeling.data.soccer.dataset import Soccer
from modeling.data.soccer.records import BY_HAND, COVERAGE, FACTS
from modeling.data.workspace import Workspace

Packed = NDArray[Any]
Columns = dict[str, NDArray[Any]]

_MATCHES = "SELECT id, date, home_id, away_id FROM soccer_matches {} ORDER BY date, rowid"
_RECORD_COLUMNS = ("match_id", "source", "file", "events", "tally", *FACTS, *COVERAGE)
_TEXTS = ("match_id", "source", "file", "events", "league", "season")
_SHOTS, _OWN_GOALS, _CORNERS, _CARDS = range(4)
# Which part of a match each kind of event belongs to. A match takes each part whole from one record.
_PART = np.array([_SHOTS, _CORNERS, _OWN_GOALS, _CARDS, _CARDS, _CARDS, _SHOTS])


def load_soccer(workspace: Workspace, only: str | None = None, corrected: bool = True) -> Soccer:
    """Every match, or the one with the id `only`. Not `corrected`, the events are as the files have them."""
    where, values = ("WHERE {} = ?", [only]) if only else ("", [])
    with workspace.reading():
        fixtures = workspace.rows(_MATCHES.format(where.format("id")), values)
        rows = workspace.rows(
            f"SELECT {', '.join(_RECORD_COLUMNS)} FROM soccer_records {where.format('match_id')}", values
        )
        changes = workspace.rows(f"{edits.QUERY} {where.format('match_id')} ORDER BY id", values) if corrected else []
        teams = dict(workspace.rows("SELECT id, name FROM teams WHERE sport = 'soccer'"))
        words = dict(workspace.rows("SELECT id, word FROM soccer_words"))
    ids, dates, homes, aways = _columns(fixtures, 4)
    position = {match_id: place for place, match_id in enumerate(ids)}
    records = {
        name: np.array(column, dtype=object if name in _TEXTS else float)
        for name, column in zip(_RECORD_COLUMNS, _columns(rows, len(_RECORD_COLUMNS)), strict=True)
    }
    owner = np.array([position[match_id] for match_id in records["match_id"]], dtype=np.int64)
    by_hand = records["source"] == BY_HAND
    vouched = {name: any_by_match(owner, by_hand & (records[name] == 1), len(ids)) for name in COVERAGE}
    records |= {name: ~by_hand & (records[name] == 1) for name in COVERAGE}

    packed = np.frombuffer(b"".join(records["events"]), ev.PACKED)
    record = np.repeat(np.arange(len(rows)), [len(blob) // ev.PACKED.itemsize for blob in records["events"]])
    kind = np.ascontiguousarray(packed["event"])
    shot_rank, best = _best_records(owner, records, record, kind)
    covers = {
        name: records[name][best[part]]
        for name, part in zip(COVERAGE, [_SHOTS, _SHOTS, _SHOTS, _OWN_GOALS, _CORNERS, _CARDS], strict=True)
    }
    part_in_use = best[:, owner] == np.arange(len(rows))
    chosen = np.flatnonzero(part_in_use[_PART[kind], record] & (packed["period"] != ev.SHOOT_OUT))
    match, packed = _one_red_per_dismissal(*_in_order(owner[record], packed, chosen))
    if changes:
        match, packed = _in_order(*edits.apply_all(changes, position, match, packed, words, covers))

    facts = _facts(owner, records, shot_rank[np.argsort(~by_hand[shot_rank], kind="stable")], len(ids))
    covers = _coverage(covers, vouched, facts, match, packed)
    score = _score(owner, records, by_hand, shot_rank, covers, match, packed)
    day = np.array(dates, dtype="datetime64[D]")
    fixture = {"id": ids, "date": day, "home_team": [teams[each] for each in homes]}
    fixture["away_team"] = [teams[each] for each in aways]
    matches = pd.DataFrame({**fixture, **covers, **facts, **score, **_labels(facts, day)})
    names = dict.fromkeys(["id", "home_team", "away_team", "league", "season"], "str")
    return Soccer(matches if ids else matches.astype(names), _events_table(match, packed, words))


def remove_matches(workspace: Workspace, match_ids: list[str]) -> None:
    with workspace.transaction() as db:
        db.executemany("DELETE FROM notes WHERE match_id = ?", zip(match_ids))
        db.executemany("DELETE FROM soccer_matches WHERE id = ?", zip(match_ids))


def _columns(rows: list[Any], width: int) -> list[list[Any]]:
    return [list(map(itemgetter(column), rows)) for column in range(width)]


def _best_records(owner: Ints, records: Columns, record: Ints, kind: NDArray[Any]) -> tuple[Ints, Ints]:
    """Records by match and the worth of their shots; and the best record for each part of each match."""
    shots, reds = (np.bincount(record[kind == each], minlength=len(owner)) for each in (ev.SHOT, ev.RED_CARD))
    by_name = [-pd.factorize(records[name], sort=True)[0] for name in ("source", "file")]

    def ranking(*merits: NDArray[Any]) -> Ints:
        """By match, and within it best first. Earlier merits count for more."""
        return np.lexsort([*(-merit.astype(np.int64) for merit in reversed(merits)), owner])

    whole = records["has_shots"]
    shot_rank = ranking(whole, whole & records["has_xg"], whole & records["has_outcomes"], shots, *by_name)
    standing = -np.argsort(shot_rank)
    rankings = [shot_rank, *(ranking(records[name], standing) for name in ("has_goals", "has_corners"))]
    rankings.append(ranking(records["has_cards"], reds, standing))
    firsts = np.flatnonzero(np.diff(owner[shot_rank], prepend=-1))
    return shot_rank, np.array([rank[firsts] for rank in rankings])


def _in_order(match: Ints, packed: Packed, rows: Ints | None = None) -> tuple[Ints, Packed]:
    rows = np.arange(len(match)) if rows is None else rows
    time = ev.order_of_play(match, packed["period"], packed["minute"])
    order = rows[np.argsort(time[rows], kind="stable")]
    return match[order], packed.take(order)


def _one_red_per_dismissal(match: Ints, packed: Packed) -> tuple[Ints, Packed]:
    """A player leaves once, whether by two yellows, a red or both."""
    rows = np.flatnonzero((_PART[packed["event"]] == _CARDS) & (packed["player"] >= 0))
    cards = packed[rows]
    person = ((match[rows] * 2 + cards["home"]) << 32) + cards["player"]
    kind = cards["event"]
    yellows = pd.Series(kind == ev.YELLOW_CARD).groupby(person).cumsum().to_numpy()
    on_bench = np.isin(person, person[kind == ev.BENCH_RED_CARD])
    leaves: Flags = (kind == ev.RED_CARD) | ((kind == ev.YELLOW_CARD) & (yellows >= 2) & ~on_bench)
    packed["event"][rows[leaves]] = ev.RED_CARD
    repeats = rows[leaves][pd.Index(person[leaves]).duplicated()]
    return (np.delete(match, repeats), np.delete(packed, repeats)) if len(repeats) else (match, packed)


def _first_known(owner: Ints, values: NDArray[Any], rank: Ints, matches: int) -> NDArray[Any]:
    known = rank[pd.notna(values[rank])][::-1]
    result = np.full(matches, None if values.dtype == object else np.nan)
    result[owner[known]] = values[known]
    return result


def _facts(owner: Ints, records: Columns, rank: Ints, matches: int) -> Columns:
    return {name: _first_known(owner, records[name], rank, matches) for name in FACTS}


def _coverage(covers: Columns, vouched: Columns, facts: Columns, match: Ints, packed: Packed) -> Columns:
    """What the files cover, with what the user and the counts of red cards add or take away."""
    matches = len(covers["has_shots"])
    kind, home = np.ascontiguousarray(packed["event"]), packed["home"]
    shot, red = kind == ev.SHOT, (kind == ev.RED_CARD) | (kind == ev.BENCH_RED_CARD)
    has_shots = (covers["has_shots"] | vouched["has_shots"]) & any_by_match(match, shot, matches)
    timed = np.array([np.bincount(match[red & side], minlength=matches) for side in (home, ~home)])
    counted = np.array([facts["home_reds"], facts["away_reds"]])
    untimed, accounted_for = (counted > timed).any(axis=0), (counted <= timed).all(axis=0)
    return {
        "has_shots": has_shots,
        "has_xg": has_shots & ~any_by_match(match, shot & np.isnan(packed["xg"]), matches),
        "has_outcomes": has_shots & ~any_by_match(match, shot & (packed["outcome"] < 0), matches),
        "has_goals": covers["has_goals"] | vouched["has_shots"],
        "has_corners": (covers["has_corners"] | vouched["has_corners"])
        & any_by_match(match, kind == ev.CORNER, matches),
        "has_cards": (covers["has_cards"] | vouched["has_cards"] | accounted_for) & ~untimed,
    }


def _score(
    owner: Ints, records: Columns, by_hand: Flags, rank: Ints, covers: Columns, match: Ints, packed: Packed
) -> Columns:
    """The user's score overrules the sources. Of theirs, one that the events contradict is the one to show."""
    has_shots = covers["has_shots"]
    matches = len(has_shots)
    goal, for_home = ev.goals(packed)
    counted = np.where(has_shots, np.bincount(match[goal], np.where(for_home[goal], 100, 1), matches), np.nan)
    claim: Floats = records["home_goals"] * 100 + records["away_goals"]
    claim = np.where(np.isnan(claim) & ~records["has_shots"], records["tally"], claim)
    weight = 2 * by_hand + (np.abs(claim - counted[owner]) > 0)
    stated = _first_known(owner, claim, rank[np.argsort(-weight[rank], kind="stable")], matches)
    overruled = any_by_match(owner, by_hand & ~np.isnan(claim), matches)
    has_goals = has_shots & (covers["has_goals"] | ~np.isnan(stated))
    home_goals, away_goals = np.divmod(np.where(np.isnan(stated) & has_goals, counted, stated), 100)
    return {
        "home_goals": home_goals,
        "away_goals": away_goals,
        "has_goals": has_goals,
        "score_disagrees": np.abs(stated - counted) > 0,
        "sources_disagree": any_by_match(owner, np.abs(claim - stated[owner]) > 0, matches) & ~overruled,
    }


def _labels(facts: Columns, day: NDArray[np.datetime64]) -> Columns:
    league, season = np.where(pd.isna(facts["league"]), "", facts["league"]), facts["season"].copy()
    unnamed = pd.isna(season)
    season[unnamed] = _usual_seasons(league[unnamed], day[unnamed])
    return {"league": league, "season": season, "neutral": facts["neutral"] == 1}


def _usual_seasons(league: Texts, day: NDArray[np.datetime64]) -> list[str]:
    """July to June; or the calendar year, for a league that plays in June and July and never in January."""
    year, month = np.divmod(day.astype("datetime64[M]").astype(np.int64) + 12 * 1970, 12)
    code = pd.factorize(league)[0]
    january, june, july = (np.isin(code, code[month == each]) for each in (0, 5, 6))
    seasons = zip(year.tolist(), (month < 6).tolist(), (june & july & ~january).tolist(), strict=True)
    return [str(year) if by_year else ev.season_name(year - spring) for year, spring, by_year in seasons]


def _events_table(match: Ints, packed: Packed, words: dict[int, str]) -> pd.DataFrame:
    def coded(codes: NDArray[Any], names: Any) -> "pd.Categorical[Any]":
        return pd.Categorical.from_codes(np.ascontiguousarray(codes), pd.Index(names), validate=False)

    def named(ids: NDArray[Any]) -> "pd.Categorical[Any]":
        used = np.flatnonzero(np.bincount(ids + 1, minlength=1)[1:])
        code_of = np.full(max(words, default=0) + 2, -1)
        code_of[used] = np.arange(len(used))
        return coded(code_of[ids], [words[each] for each in used.tolist()])

    columns = {
        "match": match,
        "period": packed["period"].astype(np.int64),
        "minute": packed["minute"].astype(np.int64),
        "home": packed["home"].copy(),
        "event": coded(packed["event"], ev.EVENTS),
        "outcome": coded(packed["outcome"], ev.OUTCOMES),
        **{name: packed[name].copy() for name in ("xg", "x", "y")},
        **{name: named(packed[name]) for name in ("situation", "player")},
    }
    return pd.DataFrame(columns, copy=False)
