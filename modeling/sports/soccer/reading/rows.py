"""What a reader of soccer events hands over: typed columns, one entry per row of its table."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from modeling.arrays import Flags, Floats, Ints, Texts, factorize_texts
from modeling.core.cells import fold


@dataclass
class Fixtures:
    """Which match each row belongs to, and whose event it is. Unknown is "" or NaT."""

    date: NDArray[np.datetime64]
    home_team: Texts
    away_team: Texts
    team: Texts

    @cached_property
    def codes(self) -> list[Ints]:
        """Of the home team, the away team and the row's team, as `name_codes` gives them."""
        return name_codes(self.home_team, self.away_team, self.team)

    def where(self, rows: Flags) -> "Fixtures":
        return Fixtures(self.date[rows], self.home_team[rows], self.away_team[rows], self.team[rows])


@dataclass
class EventRows:
    """Unknown is "" or NaN. A single value stands for every row."""

    fixtures: Fixtures
    event: Ints | int  # as words.read_events gives them
    minute: Floats
    added: Floats | float = 0  # the 2 of 45+2
    period: Floats | float = np.nan
    outcome: Ints | int = -1  # as words.read_outcomes gives them
    xg: Floats | float = np.nan
    x: Floats | float = np.nan
    y: Floats | float = np.nan
    situation: Texts | str = ""
    player: Texts | str = ""
    tags: Mapping[str, Texts] = field(default_factory=dict)  # besides the situation, in the sport's words
    details: Mapping[str, NDArray[Any]] = field(default_factory=dict)  # other fields of Entry, such as `assist`
    event_id: Texts | None = None
    # What the source promises. Cards: 1 all listed, 0 not listed, NaN listed if the match has shots or cards.
    cards_known: Floats | float = 0
    # Shots: 1 all listed, even if a side has none; 0 some left out; NaN all listed, unless the file shows otherwise.
    shots_known: Floats | float = np.nan
    own_goals_known: bool = True
    lists_goals: bool = False  # true where a match with no row for a goal ended 0-0
    facts: Mapping[str, NDArray[Any]] = field(default_factory=dict)  # as GamesBatch.games takes them


def name_codes(*columns: Texts) -> list[Ints]:
    """Equal for equal names in any spelling; 0 for a blank."""
    known = {"": 0}
    coded = [factorize_texts(column) for column in columns]
    return [
        np.array([known.setdefault(fold(name), len(known)) for name in names], dtype=np.int64)[codes]
        for codes, names in coded
    ]


def group_codes(*columns: NDArray[Any]) -> Ints:
    """0, 1, 2... for each combination of values, in order of first appearance."""
    (group, _), *others = (pd.factorize(each.view(np.int64) if each.dtype.kind == "M" else each) for each in columns)
    for codes, values in others:
        group = pd.factorize(group * len(values) + codes)[0]
    return group
