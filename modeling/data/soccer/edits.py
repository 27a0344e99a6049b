"""Lays the events that the user added, changed or removed over those from the files."""

import json
import math
from collections.abc import Iterable
from dataclasses import asdict, dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from modeling.arrays import Ints
from modeling.data.soccer import events as ev

QUERY = "SELECT match_id, old, new, alike, typed FROM soccer_edits"
_SAME_EVENT_MINUTES = 5


@dataclass(frozen=True)
class Event:
    """Unknown is None or ""."""

    period: int
    minute: int  # 47 for 45+2
    home: bool  # for an own goal, the side that conceded it
    event: str
    outcome: str = ""
    xg: float | None = None
    x: float | None = None
    y: float | None = None
    situation: str = ""
    player: str = ""

    def to_json(self) -> str:
        return json.dumps(asdict(self))

    def is_like(self, other: "Event") -> bool:
        """Whether two sources might mean the same event by these."""
        kinds = {(each.home, each.event, each.outcome == "goal") for each in (self, other)}
        return len(kinds) == 1 and (self.event == "red_card" or abs(self.minute - other.minute) <= _SAME_EVENT_MINUTES)

    def is_same(self, other: "Event") -> bool:
        """Whether this is the other one loaded again, perhaps with its xG or position revised."""
        return replace(self, xg=other.xg, x=other.x, y=other.y, situation=other.situation) == other


def parse(text: str | None) -> Event | None:
    return Event(**json.loads(text)) if text else None


def corrected(loaded: list[Event], changes: Iterable[tuple[Event | None, Event | None, int]]) -> list[Event]:
    """Each change is (old, new, alike). One whose old event is no longer in the files lies dormant."""
    kept, entered = list(loaded), []
    taken: list[Event] = []
    for old, new, alike in sorted(changes, key=lambda change: change[0] is None):
        if old:
            found = old if old in kept else next(filter(old.is_same, kept), None)
            if found is None:
                continue
            kept.remove(found)
        elif new and sum(map(new.is_like, loaded)) - sum(map(new.is_like, taken)) > alike:
            # A file now has this event too. It knows more about a shot, and the user about a card.
            candidates = [each for each in kept if new.is_like(each) and each not in taken]
            if twin := min(candidates, key=lambda each: abs(each.minute - new.minute), default=None):
                taken.append(twin)
                if new.event == "shot":
                    continue
                kept.remove(twin)
        if new:
            entered.append(new)
    return kept + entered


def apply_all(
    changes: list[Any],
    position: dict[str, int],
    match: Ints,
    packed: NDArray[Any],
    words: dict[int, str],
    covers: dict[str, NDArray[Any]],
) -> tuple[Ints, NDArray[Any]]:
    """The events with the rows of QUERY applied, in no order. New names are added to `words`."""
    by_match: dict[int, list[tuple[Event | None, Event | None, int]]] = {}
    for match_id, old, text, alike, typed in changes:
        new, place = parse(text), position[match_id]
        supplied = {"shot": "has_shots", "own_goal": "has_shots", "corner": "has_corners"}.get(new.event if new else "")
        if not (typed and supplied and covers[supplied][place]):
            by_match.setdefault(place, []).append((parse(old), new, alike))
    ids = {word: number for number, word in words.items()} | {"": -1}
    unused = max(words, default=0) + 1

    def word_id(word: str) -> int:
        if word not in ids:
            ids[word] = unused + len(ids)
            words[ids[word]] = word
        return ids[word]

    rows, owners = [], []
    for place, own in by_match.items():
        start, end = np.searchsorted(match, [place, place + 1])
        for each in corrected([_unpacked(row, words) for row in packed[start:end].tolist()], own):
            kinds = ev.EVENTS.index(each.event), ev.OUTCOMES.index(each.outcome) if each.outcome else -1
            figures = (math.nan if value is None else value for value in (each.xg, each.x, each.y))
            names = word_id(each.situation), word_id(each.player)
            rows.append((each.period, each.minute, each.home, *kinds, *figures, *names))
            owners.append(place)
    untouched = np.flatnonzero(~np.isin(match, list(by_match)))
    return (
        np.concatenate([match[untouched], np.array(owners, dtype=np.int64)]),
        np.concatenate([packed.take(untouched), np.array(rows, dtype=ev.PACKED)]),
    )


def _unpacked(row: tuple[Any, ...], words: dict[int, str]) -> Event:
    period, minute, home, event, outcome, *figures, situation, player = row
    xg, x, y = (None if math.isnan(value) else value for value in figures)
    kinds = ev.EVENTS[event], ev.OUTCOMES[outcome] if outcome >= 0 else ""
    return Event(period, minute, home, *kinds, xg, x, y, words.get(situation, ""), words.get(player, ""))
