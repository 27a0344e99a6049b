"""Turns a reader's typed columns into matches and events, and works out what each match covers."""

from collections.abc import Callable, Mapping
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from modeling.arrays import Flags, Floats, Ints, any_by_match, factorize_texts, first_rows
from modeling.core.coded import CodedEntries, categorical, tag_texts
from modeling.core.entries import OUTCOMES
from modeling.core.squads import squad_of
from modeling.loading.batch import GamesBatch
from modeling.loading.table import Table
from modeling.sports.soccer import events as ev
from modeling.sports.soccer.reading import clock, repeats, words
from modeling.sports.soccer.reading.coverage import charted_sides
from modeling.sports.soccer.reading.namesakes import BatchWithNamesakes
from modeling.sports.soccer.reading.rows import EventRows, group_codes, name_codes
from modeling.sports.soccer.reading.shoot_outs import shoot_out_kicks
from modeling.sports.soccer.sport import SOCCER
from modeling.wording import count
from modeling.workspace import records

_CARDS = (ev.RED_CARD, ev.YELLOW_CARD, words.SECOND_YELLOW)
_PENALTY_XG = (0.74, 0.8)  # what providers give every penalty


def assemble(source: str, table: Table, rows: EventRows) -> GamesBatch:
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
    match[placed] = group_codes(*(column[placed] for column in (fixtures.date, pairing, *_distinctions(rows))))
    first = np.flatnonzero(placed)[first_rows(match[placed])]

    outcome, xg = every(rows.outcome), every(rows.xg)
    is_attempt = np.isin(every(rows.event), (ev.SHOT, words.GOAL_ROW))
    event = np.where(is_attempt & (outcome == words.OWN_GOAL_OUTCOME), ev.OWN_GOAL, rows.event)
    is_attempt &= event != ev.OWN_GOAL
    situation, situations = _coded(every(rows.situation))
    player, players = _coded(every(rows.player))
    named = {name: situation == code for code, name in enumerate(situations) if name in ("penalty", "shoot_out")}
    penalty = is_attempt & named.get("penalty", (xg >= _PENALTY_XG[0]) & (xg <= _PENALTY_XG[1]))
    period = np.where(named.get("shoot_out", False), ev.SHOOT_OUT, every(rows.period))
    period, minute = _times(table, rows, match, period, penalty)
    counts = event != words.OTHER
    early = counts & np.isnan(minute) & ~np.isnan(rows.minute)
    table.report(early, "The minute does not fit its period. Count from the kick-off, or add a column period_minutes.")
    sideless = placed & counts & (event >= 0) & (event != ev.PERIOD_END) & (team != home) & (team != away)
    table.report(sideless, "The team is neither the home nor the away team.")
    usable = placed & counts & (event >= 0) & ~np.isnan(minute) & ~sideless
    usable &= ~(is_attempt & (outcome == words.UNREADABLE))

    def any_in_match(flags: Flags) -> Flags:
        flagged = flags & placed
        return np.ones(len(first), dtype=bool) if flagged.all() else any_by_match(match, flagged, len(first))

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
        "xg": np.where(is_attempt, _without_blank_xg(xg, match, is_attempt, len(first)), np.nan),
        "x": every(rows.x),
        "y": every(rows.y),
        "situation": situation,
        "player": player,
        "row": np.arange(len(table)),
    }
    keep = usable & (period != ev.SHOOT_OUT)
    if rows.event_id is None:
        events = repeats.without_repeated_matches(repeats.take(events, keep))
    else:
        identity = pd.DataFrame({"id": rows.event_id, "match": match, "event": event, "minute": minute})
        keep[keep] = ~identity[keep].duplicated().to_numpy() | (rows.event_id[keep] == "")
        events = repeats.take(events, keep)
    kicks = int((usable & is_attempt & (period == ev.SHOOT_OUT)).sum())
    repeated = int((usable & (period != ev.SHOOT_OUT)).sum()) - len(events["row"])
    numbers = {"shoot-out kick": kicks, "repeated row": repeated}
    table.set_aside += [count(number, what) for what, number in numbers.items() if number]
    events = repeats.with_each_event_once(events)

    lists_shots = any_in_match(keep & (event == ev.SHOT))
    intact = ~lost(ev.SHOT, ev.OWN_GOAL, words.GOAL_ROW)
    promised = lists_shots & intact & ~any_in_match(every(rows.shots_known) == 0)
    vouched = any_in_match(every(rows.shots_known) == 1)
    home_shots, away_shots = charted_sides(table, events, promised, vouched)
    lists_goals = ~lists_shots & intact & (any_in_match(keep & (event == words.GOAL_ROW)) | rows.lists_goals)
    cards_known, has_card = every(rows.cards_known), any_in_match(np.isin(event, (*_CARDS, ev.BENCH_RED_CARD)))
    lists_cards = any_in_match(cards_known == 1) | lists_shots | lists_goals | has_card
    covers = {
        "home_shots": home_shots,
        "away_shots": away_shots,
        "goals": (home_shots | away_shots | lists_goals) & rows.own_goals_known,
        "corners": any_in_match(keep & (event == ev.CORNER)),
        "cards": lists_cards & ~any_in_match(cards_known == 0),
        records.lost("shots"): ~intact | (lists_shots & ~home_shots & ~away_shots),
        records.lost("corners"): lost(ev.CORNER),
        records.lost("cards"): lost(*_CARDS),
    }
    fixture = {"date": fixtures.date, "home_team": fixtures.home_team, "away_team": fixtures.away_team}
    facts = _facts(table, rows.facts, match, len(first))
    matches = pd.DataFrame({name: values[first] for name, values in fixture.items()} | facts, copy=False)
    return BatchWithNamesakes(SOCCER, source, matches, _entries(events, rows, situations, players), covers)


def _distinctions(rows: EventRows) -> list[NDArray[Any]]:
    """What tells two matches of one fixture apart: the source's id for each, or a league of another squad."""
    found = []
    meanings: dict[str, Callable[[str], str]] = {"ref": str, "league": squad_of}
    for name, meaning in meanings.items():
        codes, texts = factorize_texts(rows.facts.get(name, np.zeros(0, dtype=object)))
        if len({meaning(text) for text in texts if text}) > 1:
            stated = pd.Series(np.array([meaning(text) if text else None for text in texts], dtype=object)[codes])
            if "" in texts:  # a row that leaves it blank goes with the rest of its fixture
                fixture = group_codes(rows.fixtures.date, *rows.fixtures.codes[:2])
                stated = stated.groupby(fixture).ffill().groupby(fixture).bfill()
            found.append(stated.factorize(use_na_sentinel=False)[0])
    return found


def _entries(events: repeats.Columns, rows: EventRows, situations: list[str], players: list[str]) -> CodedEntries:
    across, out = SOCCER.from_file(events["x"], events["y"])
    tags = {name: values[events["row"]] for name, values in rows.tags.items()}
    columns = {
        "kind": categorical(events["event"], ev.EVENTS),
        "side": ~events["home"],
        "outcome": categorical(events["outcome"], OUTCOMES),
        "player": categorical(events["player"], players),
        "tags": tag_texts(len(across), {"situation": categorical(events["situation"], situations), **tags}),
        "across": across,
        "out": out,
        **{name: events[name] for name in ("period", "minute", "xg")},
        **{name: values[events["row"]] for name, values in rows.details.items()},
    }
    return CodedEntries.of(events["match"], columns)


def _coded(texts: NDArray[Any]) -> tuple[Ints, list[str]]:
    """Codes that ignore letter case, with -1 for a blank, and the first spelling of each."""
    codes, spellings = factorize_texts(texts)
    known: dict[str, tuple[int, str]] = {"": (-1, "")}
    evened = [known.setdefault(text.casefold(), (len(known) - 1, text))[0] for text in spellings]
    return np.array(evened, dtype=np.int64)[codes], [text for _, text in known.values()][1:]


def _times(table: Table, rows: EventRows, match: Ints, period: Floats, penalty: Flags) -> tuple[Ints, Floats]:
    """Every row's period, and its minute with the added time in it. NaN for a minute that the period cannot have."""
    half, extra = rows.facts.get("period_minutes", ev.HALF), rows.facts.get("overtime_minutes", ev.EXTRA)
    added = np.broadcast_to(rows.added, len(match))
    minute = rows.minute + added
    if (unstated := np.isnan(period)).any():
        late_penalty = penalty & unstated & (minute >= 2 * half)
        kicks = shoot_out_kicks(table, rows.fixtures, match, minute, late_penalty)
        in_play = np.where(kicks | (period == ev.SHOOT_OUT), 0, rows.minute)
        inferred = clock.infer_periods(match, in_play, added, half, extra)
        period = np.where(kicks, ev.SHOOT_OUT, np.where(unstated, inferred, period))
    whole = period.astype(np.int64)
    start = ev.period_start(whole, half, extra)
    misfit = minute < start
    if added.any():
        misfit |= (added > 0) & (rows.minute != ev.period_end(whole, half, extra))
    # A clock that shows 0, or 45 in the second half, is in the half's first minute.
    return whole, np.where(misfit & (whole != ev.SHOOT_OUT), np.nan, minute + (minute == start))


def _without_blank_xg(xg: Floats, match: Ints, is_attempt: Flags, matches: int) -> Floats:
    """No shot is worth nothing. A match of zeros is one that its provider did not rate."""
    if not (xg == 0).any():
        return xg
    rated = np.append(any_by_match(match, is_attempt & (xg > 0) & (match >= 0), matches), False)
    return np.where(rated[match], xg, np.nan)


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
