"""Turns a reader's typed columns into matches and events, and works out what each match covers."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from modeling.arrays import Flags, Floats, Ints, any_by_match
from modeling.data.soccer import clock, repeats, words
from modeling.data.soccer import events as ev
from modeling.data.soccer.batch import SoccerBatch
from modeling.data.soccer.coverage import shot_coverage
from modeling.data.soccer.rows import EventRows, name_codes
from modeling.data.table import Table

_CARDS = (ev.RED_CARD, ev.YELLOW_CARD, words.SECOND_YELLOW)
_PENALTY_XG = (0.74, 0.8)  # what providers give every penalty


def assemble(source: str, table: Table, rows: EventRows) -> SoccerBatch:
    """A row that cannot be used is reported, and its match no longer claims to cover that kind of event."""

    def every(values: object) -> NDArray[Any]:
        return np.broadcast_to(np.asarray(values, dtype=object if isinstance(values, str) else None), len(table))

    fixtures = rows.fixtures
    home, away, team = fixtures.codes
    table.report((home == away) & (home > 0), "The home and away teams are the same.")
    placed = ~np.isnat(fixtures.date) & (home > 0) & (away > 0) & (home != away)
    names = int(max(home.max(), away.max())) + 1
    pairing = home * names + away
    match = np.full(len(table), -1)
    match[placed] = pd.factorize(fixtures.date[placed].view(np.int64) * names**2 + pairing[placed])[0]
    first = np.flatnonzero(placed)[np.unique(match[placed], return_index=True)[1]]

    outcome, xg = every(rows.outcome), every(rows.xg)
    is_attempt = np.isin(every(rows.event), (ev.SHOT, words.GOAL_ROW))
    event = np.where(is_attempt & (outcome == words.OWN_GOAL_OUTCOME), ev.OWN_GOAL, rows.event)
    is_attempt &= event != ev.OWN_GOAL
    situation, situations = _coded(every(rows.situation))
    player, players = _coded(every(rows.player))
    named = {name: situation == code for code, name in enumerate(situations) if name in ("penalty", "shoot_out")}
    penalty = is_attempt & named.get("penalty", (xg >= _PENALTY_XG[0]) & (xg <= _PENALTY_XG[1]))
    period = np.where(named.get("shoot_out", False), ev.SHOOT_OUT, every(rows.period))
    period, minute = _times(match, period, rows.minute, every(rows.added), penalty)

    counts = event != words.OTHER
    early = counts & (minute <= ev.PERIOD_START[period]) & (period != ev.SHOOT_OUT)
    table.report(early, "The minute comes before the start of its period. Count minutes from the kick-off.")
    sideless = placed & counts & (event >= 0) & (event != ev.PERIOD_END) & (team != home) & (team != away)
    table.report(sideless, "The team is neither the home nor the away team.")
    usable = placed & counts & (event >= 0) & ~np.isnan(minute) & ~early & ~sideless
    usable &= ~(is_attempt & (outcome == words.UNREADABLE))

    def any_in_match(flags: Flags) -> Flags:
        return any_by_match(match, flags & placed, len(first))

    def lost(*kinds: int) -> Flags:
        if usable.all():
            return np.zeros(len(first), dtype=bool)
        dropped = ~usable & (np.isin(event, kinds) | (event < 0)) & (period != ev.SHOOT_OUT)
        # A row with no readable date or side could belong to any match of its teams.
        strays = dropped & ~placed
        suspect = np.isin(pairing[first], pairing[strays])
        nameless = strays & ((home == 0) | (away == 0) | (home == away))
        for own in (home, away):
            suspect |= np.isin(own[first], own[nameless]) & np.isin(fixtures.date[first], fixtures.date[nameless])
        return any_in_match(dropped) | suspect

    events: repeats.Columns = {
        "match": match,
        "period": period,
        "minute": np.nan_to_num(minute).astype(np.int64),
        "home": team == home,
        "event": event,
        "outcome": np.where(is_attempt, outcome, -1),
        "xg": np.where(is_attempt, xg, np.nan),
        "x": every(rows.x),
        "y": every(rows.y),
        "situation": situation,
        "player": player,
    }
    keep = usable & (period != ev.SHOOT_OUT)
    if rows.event_id is None:
        events = repeats.without_repeated_matches(repeats.take(events, keep))
    else:
        identity = pd.DataFrame({"id": rows.event_id, "match": match, "event": event, "minute": minute})
        keep[keep] = ~identity[keep].duplicated().to_numpy() | (rows.event_id[keep] == "")
        events = repeats.take(events, keep)
    events = repeats.with_each_event_once(events)

    lists_shots = any_in_match(keep & (event == ev.SHOT))
    intact = ~lost(ev.SHOT, ev.OWN_GOAL, words.GOAL_ROW)
    promised = lists_shots & intact & ~any_in_match(~every(rows.shots_known))
    coverage = shot_coverage(table, events, promised, (home[first], away[first]), rows.trusts_one_side)
    lists_goals = ~lists_shots & intact & (any_in_match(keep & (event == words.GOAL_ROW)) | rows.lists_goals)
    cards_known, has_card = every(rows.cards_known), any_in_match(np.isin(event, (*_CARDS, ev.BENCH_RED_CARD)))
    lists_cards = any_in_match(cards_known == 1) | lists_shots | lists_goals | has_card
    matches = pd.DataFrame(
        {
            "date": fixtures.date[first],
            "home_team": fixtures.home_team[first],
            "away_team": fixtures.away_team[first],
            "source": source,
            **coverage,
            "has_goals": (coverage["has_shots"] | lists_goals) & rows.own_goals_known,
            "has_corners": any_in_match(keep & (event == ev.CORNER)) & ~lost(ev.CORNER),
            "has_cards": lists_cards & ~any_in_match(cards_known == 0) & ~lost(*_CARDS),
            **_facts(table, rows.facts, match, len(first)),
        },
        copy=False,
    )
    texts = {
        name: pd.Categorical.from_codes(events[name], pd.Index(values, dtype=object), validate=False)
        for name, values in [("situation", situations), ("player", players)]
    }
    return SoccerBatch(table.label, matches, pd.DataFrame({**events, **texts}, copy=False))


def _coded(texts: NDArray[Any]) -> tuple[Ints, list[str]]:
    """Codes that ignore letter case, with -1 for a blank, and the first spelling of each."""
    codes, spellings = pd.factorize(texts)
    known: dict[str, tuple[int, str]] = {"": (-1, "")}
    evened = [known.setdefault(text.casefold(), (len(known) - 1, text))[0] for text in spellings]
    return np.array(evened, dtype=np.int64)[codes], [text for _, text in known.values()][1:]


def _times(match: Ints, period: Floats, minute: Floats, added: Floats, penalty: Flags) -> tuple[Ints, Floats]:
    """Every row's period, and its minute with the added time in it."""
    if (unstated := np.isnan(period)).any():
        kicks = clock.shoot_out_kicks(match, minute, penalty & unstated)
        in_play = np.where(kicks | (period == ev.SHOOT_OUT), 0, minute)
        period = np.where(kicks, ev.SHOOT_OUT, np.where(unstated, clock.infer_periods(match, in_play, added), period))
    whole = period.astype(np.int64)
    # A clock that shows 45 in the second half is in minute 46.
    return whole, minute + added + (minute + added == ev.PERIOD_START[whole])


def _facts(table: Table, facts: Mapping[str, NDArray[Any]], match: Ints, matches: int) -> dict[str, NDArray[Any]]:
    """One value a match. A figure on which its rows differ is unknown; of names, the first counts."""
    result = {}
    for name, values in facts.items():
        is_text = values.dtype == object
        if is_text and (values == values[0]).all():  # as league and season usually are
            result[name] = np.full(matches, values[0] or None, dtype=object)
            continue
        known = np.flatnonzero((match >= 0) & ((values != "") if is_text else ~np.isnan(values)))
        stated = np.full(matches, None if is_text else np.nan)
        stated[match[known[::-1]]] = values[known[::-1]]
        differs = np.zeros(len(table), dtype=bool)
        differs[known] = values[known] != stated[match[known]]
        if is_text and differs.any():
            differs[differs] = np.not_equal(*name_codes(values[differs], stated[match[differs]]))
        outcome = "the first is used" if is_text else "it is taken as unknown"
        table.report(differs, f"{name} differs from the first row of this match, so {outcome}.")
        if not is_text:
            stated[match[differs]] = np.nan
        result[name] = stated
    return result
