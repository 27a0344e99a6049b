"""Turns a reader's typed columns into matches and events, and works out what each match covers."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from modeling.arrays import Flags, Floats, Ints, Texts
from modeling.data.cells import fold
from modeling.data.soccer import events as ev
from modeling.data.soccer.batch import SoccerBatch
from modeling.data.table import Table


@dataclass
class EventRows:
    """One entry per row of the table. Unknown is "", NaN or NaT; "?" is a word that could not be read."""

    date: NDArray[np.datetime64]
    home_team: Texts
    away_team: Texts
    team: Texts
    event: Texts
    outcome: Texts
    period: Floats
    minute: Floats
    added: Floats  # the 2 of 45+2
    xg: Floats
    x: Floats
    y: Floats
    situation: Texts
    player: Texts
    cards_known: Flags
    facts: Mapping[str, NDArray[Any]] = field(default_factory=dict)  # some of batch.FACTS


def assemble(source: str, table: Table, rows: EventRows) -> SoccerBatch:
    """A row that cannot be used is reported, and its match no longer claims to cover that kind of event."""
    home, away, team = _name_codes(rows.home_team, rows.away_team, rows.team)
    table.report((home == away) & (home > 0), "The home and away teams are the same.")
    placed = ~np.isnat(rows.date) & (home > 0) & (away > 0) & (home != away)
    names = int(max(home.max(), away.max())) + 1
    pairing = home * names + away
    match = np.full(len(table), -1)
    match[placed] = pd.factorize(rows.date[placed].astype(np.int64) * names**2 + pairing[placed])[0]
    first = np.flatnonzero(placed)[np.unique(match[placed], return_index=True)[1]]

    event, outcome = _codes(rows.event, ev.EVENTS), _codes(rows.outcome, ev.OUTCOMES)
    inferred = ev.infer_periods(match, rows.minute, rows.added)
    period = np.where(np.isnan(rows.period), inferred, rows.period).astype(np.int64)
    minute = np.where(period == ev.SHOOT_OUT, np.nan_to_num(rows.minute), rows.minute) + rows.added
    early = (minute <= ev.PERIOD_START[period]) & (period != ev.SHOOT_OUT)
    table.report(early, "The minute comes before the start of its period. Count minutes from the kick-off.")
    sideless = placed & (event >= 0) & (event != ev.PERIOD_END) & (team != home) & (team != away)
    table.report(sideless, "The team is neither the home nor the away team.")
    usable = placed & (event >= 0) & ~np.isnan(minute) & ~early & ~sideless & (rows.outcome != "?")

    def any_in_match(flags: Flags) -> Flags:
        return np.bincount(match[flags & placed], minlength=len(first)) > 0

    def lost(*kinds: int) -> Flags:
        dropped = ~usable & (np.isin(event, kinds) | (event < 0))
        # A row with no readable date or side could belong to any match of its teams.
        strays = dropped & ~placed
        suspect = np.isin(pairing[first], pairing[strays])
        nameless = strays & ((home == 0) | (away == 0) | (home == away))
        for own in (home, away):
            suspect |= np.isin(own[first], own[nameless]) & np.isin(rows.date[first], rows.date[nameless])
        return any_in_match(dropped) | suspect

    in_play = usable & (period != ev.SHOOT_OUT)
    shot = in_play & (event == ev.SHOT)
    has_shots = any_in_match(shot) & ~lost(ev.SHOT, ev.OWN_GOAL)
    matches = pd.DataFrame(
        {
            "date": rows.date[first],
            "home_team": rows.home_team[first],
            "away_team": rows.away_team[first],
            # Cards kept in a file of their own add to the shots instead of replacing them.
            "source": np.where(any_in_match(event == ev.SHOT), source, f"{source} without shots"),
            "has_shots": has_shots,
            "has_xg": has_shots & ~any_in_match(shot & np.isnan(rows.xg)),
            "has_outcomes": has_shots & ~any_in_match(shot & (outcome < 0)),
            "has_corners": any_in_match(in_play & (event == ev.CORNER)) & ~lost(ev.CORNER),
            "has_cards": ~any_in_match(~rows.cards_known) & ~lost(ev.RED_CARD, ev.YELLOW_CARD),
        }
        | {name: _first_known(values, match, len(first)) for name, values in rows.facts.items()}
    )
    columns: dict[str, NDArray[Any]] = {
        "match": match,
        "period": period,
        "minute": np.nan_to_num(minute).astype(np.int64),
        "home": team == home,
        "event": event,
        "outcome": np.where(event == ev.SHOT, outcome, -1),
        "xg": np.where(event == ev.SHOT, rows.xg, np.nan),
        "x": rows.x,
        "y": rows.y,
        "situation": rows.situation,
        "player": rows.player,
    }
    events = pd.DataFrame({name: pd.Series(values[usable], dtype=values.dtype) for name, values in columns.items()})
    return SoccerBatch(table.label, matches, _without_repeated_matches(events))


def _name_codes(*columns: Texts) -> list[Ints]:
    """Equal for equal names in any spelling; 0 for a blank."""
    codes, names = pd.factorize(np.concatenate([np.array([""], dtype=object), *columns]))
    folded = pd.factorize(np.array([fold(name) for name in names], dtype=object))[0]
    return np.split(folded[codes[1:]], len(columns))


def _codes(words: Texts, vocabulary: tuple[str, ...]) -> Ints:
    codes, distinct = pd.factorize(words)
    return np.array([vocabulary.index(word) if word in vocabulary else -1 for word in distinct])[codes]


def _first_known(values: NDArray[Any], match: Ints, matches: int) -> NDArray[Any]:
    is_text = values.dtype == object
    known = np.flatnonzero((match >= 0) & ((values != "") if is_text else ~np.isnan(values)))
    with_value, first = np.unique(match[known], return_index=True)
    result = np.full(matches, None if is_text else np.nan)
    result[with_value] = values[known[first]]
    return result


def _without_repeated_matches(events: pd.DataFrame) -> pd.DataFrame:
    """Identical rows are separate events, unless the whole match is there several times over."""
    if events.empty:
        return events
    match = events["match"].to_numpy()
    numbers = events.drop(columns=["situation", "player"])
    kind, kinds = pd.factorize(pd.util.hash_pandas_object(numbers, index=False).to_numpy())
    size = np.bincount(kind)
    match_of_kind = np.zeros(len(kinds), dtype=np.int64)
    match_of_kind[kind] = match
    copies = np.zeros(match.max() + 1, dtype=np.int64)
    np.gcd.at(copies, match_of_kind, size)
    copies[np.bincount(match_of_kind) < 3] = 1  # too few rows to tell a repeat from a coincidence
    if copies.max() == 1:
        return events
    return events[events.groupby(kind).cumcount().to_numpy() < size[kind] // copies[match]]
