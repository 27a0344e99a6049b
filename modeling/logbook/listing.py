"""The list of a game's entries: what each cell holds, and what typing or choosing in it does."""

from dataclasses import replace

import pandas as pd

from modeling.core.cells import number
from modeling.core.entries import OWN_GOAL, PEOPLE, SHOT, Entry, parse_tags, with_tags
from modeling.logbook import corrections
from modeling.logbook.clock import parse_clock, parse_time
from modeling.logbook.log import GameLog, Refused, credited, is_attempt, lacks_place
from modeling.logbook.logger import own_tags
from modeling.logbook.periods import PERIOD_END
from modeling.logbook.spelling import parse_period, spell_time
from modeling.logbook.totals import Ratings
from modeling.workspace.players import parse_jersey

# The cells that take typing, each with an example.
TYPED = {
    "period": "a period, such as 2",
    "time": "a time, such as 12:34",
    "video_time": "a time, such as 12:34",
    **dict.fromkeys(PEOPLE, "a number"),
    **dict.fromkeys(["across", "out"], "a distance, such as 7.5"),
}
Choices = dict[str, "Entry | Choices"]  # by label: the entry as it would be, or a further menu


def entry_table(log: GameLog, ratings: Ratings) -> pd.DataFrame:
    """`side` is the one that the entry counts for. A number that is not on the roster has a question mark."""
    entries = list(log.entries.values())
    labels = _tag_labels(log)
    marks = {entry.tags: _details(entry, labels) for entry in {entry.tags: entry for entry in entries}.values()}

    def flagged(side: int, jersey: str) -> str:
        return f"{jersey}?" if log.is_stranger(side, jersey) else jersey

    teams = [log.team(side) for side in range(2)]
    columns = {
        "number": range(1, len(entries) + 1),
        "side": [credited(entry) for entry in entries],
        "period": [entry.period for entry in entries],
        "time": [_time(entry) for entry in entries],
        "team": ["" if entry.kind == PERIOD_END else teams[credited(entry)] for entry in entries],
        "what": [log.what(entry) for entry in entries],
        "player": [flagged(entry.side, entry.player) for entry in entries],
        "assist": [flagged(entry.side, entry.assist) for entry in entries],
        "keeper": [flagged(1 - credited(entry), entry.keeper) for entry in entries],
        "details": ["No place yet" if lacks_place(entry) else marks[entry.tags] for entry in entries],
        **{name: [values.get(uid) for uid in log.uids] for name, values in ratings.items()},
        **{name: [getattr(entry, name) for entry in entries] for name in ("video_time", "across", "out")},
    }
    return pd.DataFrame(columns, dtype=object)


def typed(log: GameLog, entry: Entry, cell: str, text: str) -> Entry:
    """The entry with that text in one of TYPED."""
    try:
        return _typed(log, entry, cell, text.strip())
    except ValueError:
        raise Refused(f"That cell takes {TYPED[cell]}.") from None


def choices(log: GameLog, entry: Entry, cell: str) -> Choices:
    sport, surface = log.sport, log.setup.surface
    if cell == "team":
        other = corrections.for_other_team(entry)
        return {team: entry if side == credited(entry) else other for side, team in enumerate(log.setup.teams)}
    if cell == "what" and is_attempt(entry):
        results = {**sport.outcomes, OWN_GOAL: "Own goal"}
        return {label: corrections.with_result(entry, result) for result, label in results.items()}
    if cell == "what":
        return {
            kind.label: replace(entry, kind=kind.key)
            for kind in sport.events_on(surface)
            if kind.key in log.keys.events
        }
    if cell != "details" or entry.kind != SHOT:
        return {}
    menus: Choices = {}
    for tag in sport.tags_on(surface):
        values = {**tag.values, "": "Not marked"}
        menus[tag.label] = {
            label: replace(entry, tags=with_tags(entry.tags, **{tag.key: value})) for value, label in values.items()
        }
    if entry.goal_across is not None:
        menus["Clear the placement"] = replace(entry, goal_across=None, goal_up=None)
    return menus


def _time(entry: Entry) -> str:
    if entry.clock is not None:
        return spell_time(entry.clock)
    return f"{entry.minute}′" if entry.minute else ""


def _details(entry: Entry, labels: dict[tuple[str, str], str]) -> str:
    tags = parse_tags(entry.tags)
    return ", ".join([*(label for (tag, value), label in labels.items() if tags.get(tag) == value), *own_tags(entry)])


def _tag_labels(log: GameLog) -> dict[tuple[str, str], str]:
    """By tag and value, but for the ordinary values. The state of play is first, as a narrow list shows only that."""
    tags = sorted(log.sport.tags_on(log.setup.surface), key=lambda tag: tag.key not in ("strength", "empty_net"))
    return {
        (tag.key, value): tag.label if value == "yes" else label
        for tag in tags
        for value, label in tag.values.items()
        if value != tag.unmarked
    }


def _typed(log: GameLog, entry: Entry, cell: str, text: str) -> Entry:
    clock = log.sport.clock
    if cell in PEOPLE:
        jersey = parse_jersey(text.removesuffix("?"))
        people = {role: jersey if role == cell else getattr(entry, role) for role in PEOPLE}
        return replace(entry, player=people["player"], assist=people["assist"], keeper=people["keeper"])
    if cell == "period":
        period = int(parse_period(text.upper().replace("ET", "OT"), clock.periods)) if text else 0
        if period > log.keys.last_period:
            raise ValueError(text)
        return corrections.in_period(log, entry, period)
    if cell == "time":
        return corrections.at_time(log, entry, parse_clock(text, clock.counts_down) if text else None)
    if cell == "video_time":
        return replace(entry, video_time=parse_time(text) if text else None)
    place = (number(text), entry.out or 0) if cell == "across" else (entry.across or 0, number(text))
    if log.setup.surface.clamp(*place) != place:
        raise Refused(f"That place is off the {log.sport.words.surface}.")
    return replace(entry, across=place[0]) if cell == "across" else replace(entry, out=place[1])
