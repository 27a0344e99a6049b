"""What the sections of a season share."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import pandas as pd

from modeling.arrays import Floats, Ints
from modeling.reports.figures import Column, Figure
from modeling.reports.verdict import chance
from modeling.sports.soccer.context.metrics import METRICS
from modeling.sports.soccer.season.ledger import Ledger, Season
from modeling.wording import count

NOUNS = {key: metric.noun for key, metric in METRICS.items()}
BUNCHED = "Shot counts understate the gaps between teams, so they cannot say who was lucky."


class Listed(NamedTuple):
    title: str
    frame: pd.DataFrame
    columns: Sequence[Column]


@dataclass(frozen=True)
class Section:
    verdict: str
    figures: Sequence[Figure]
    note: str  # how it was worked out, and what it lacks


@dataclass(frozen=True)
class Scope:
    """One season, seen through one figure."""

    ledger: Ledger
    season: Season
    metric: str

    @property
    def rows(self) -> Ints:
        return self.ledger.seasons[self.season]

    @property
    def noun(self) -> str:
        return NOUNS[self.metric]


def matches(number: int) -> str:
    return count(number, "match", "matches")


def ordinal(number: int) -> str:
    return f"{number}{'th' if 10 < number % 100 < 14 else {1: 'st', 2: 'nd', 3: 'rd'}.get(number % 10, 'th')}"


def chance_column(key: str, title: str, meaning: str = "") -> Column:
    return Column(key, title, 0, meaning, spell=chance)


def chance_figures(
    teams: Sequence[str], chances: Floats, detail: str, meaning: str, colours: tuple[int, int]
) -> list[Figure]:
    labels = [f"{teams[0]} win", "Draw", f"{teams[1]} win"]
    return [
        Figure(label, chance(value), detail, side, meaning)
        for label, value, side in zip(labels, chances, [colours[0], None, colours[1]], strict=True)
    ]
