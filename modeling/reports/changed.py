"""The matches that a model changes most, and what it does to any one of them."""

from dataclasses import replace

import numpy as np
import pandas as pd

from modeling.core.games import Games
from modeling.core.my_side import page_order
from modeling.reports.figures import Column, Figure
from modeling.sports.soccer.context.metrics import METRICS
from modeling.sports.soccer.context.model import ContextModel
from modeling.sports.soccer.context.preview import Preview
from modeling.wording import UNKNOWN, day, figure

LISTED = 20
_WITHOUT_CARDS = "for score and venue only"


class Changes:
    """Slow to make, so make it in a job. `follow` and what it feeds are quick enough for every step of a drag."""

    def __init__(self, soccer: Games, model: ContextModel) -> None:
        self._preview = Preview(soccer, model.metric)
        self.soccer, self._metric = soccer, METRICS[model.metric]
        self._places = 1 if self._metric.is_count else 2  # as in a review
        self._unedited = self._preview.adjusted(model)
        matches = soccer.table
        self._teams = matches[["home_team", "away_team"]].to_numpy(dtype=object).ravel()
        self._dates = matches["date"].to_numpy()
        goals = matches[["home_goals", "away_goals"]].to_numpy().tolist()
        scores = ["v" if np.isnan(home + away) else f"{home:.0f}–{away:.0f}" for home, away in goals]
        which, dates = matches["date"].factorize()
        days = np.array(list(map(day, dates)), dtype=object)[which]
        self.titles = [
            f"{home} {score} {away}, {when}"
            for home, score, away, when in zip(self._teams[::2], scores, self._teams[1::2], days, strict=True)
        ]
        self.follow(model)

    def follow(self, model: ContextModel) -> None:
        self._model, self._adjusted = model, self._preview.adjusted(model)
        self.sides = self._preview.most_changed(self._adjusted, LISTED)

    @property
    def columns(self) -> list[Column]:
        adjusted = Column("adjusted", "Adjusted", self._places, "In a level home game at even strength.")
        if not self._preview.cards_known[self.sides // 2].all():
            meaning = f"Red cards are unknown, so this is adjusted {_WITHOUT_CARDS}."
            adjusted = replace(adjusted, key="adjusted_without_cards", title="Without cards", meaning=meaning)
        return [
            Column("team", "Most changed"),
            Column("opponent", "Against"),
            Column("date", "Date"),
            Column("raw", "Raw", 0 if self._metric.is_count else 2, self._metric.meaning),
            adjusted,
            Column("change", "Change", self._places, "Adjusted minus raw.", signed=True),
        ]

    def table(self) -> pd.DataFrame:
        sides = self.sides
        raw, adjusted = self._preview.raw[sides], self._adjusted[sides]
        return pd.DataFrame(
            {
                "date": self._dates[sides // 2],
                "team": self._teams[sides],
                "opponent": self._teams[np.where(sides % 2, sides - 1, sides + 1)],
                "raw": raw,
                self.columns[4].key: adjusted,
                "change": adjusted - raw,
                "metric": self._metric.key,
                "model": self._model.label,
            }
        )

    def figures(self, match: int, my_team: str) -> list[Figure]:
        """Raw to adjusted, for each side, with my team first."""
        figures = []
        for colour, ground in enumerate(page_order(self.soccer, match, my_team)):
            side = 2 * match + ground
            raw, adjusted, unedited = self._preview.raw[side], self._adjusted[side], self._unedited[side]
            value = f"{figure(raw, 0 if self._metric.is_count else 2)} → {figure(adjusted, self._places)}"
            cards_known = self._preview.cards_known[match]
            detail = f"raw → adjusted {self._metric.noun}" if cards_known else _WITHOUT_CARDS
            if np.isnan(raw):
                value, detail = UNKNOWN, "cannot be adjusted"
            elif cards_known and figure(adjusted, self._places) != figure(unedited, self._places):
                detail = f"{figure(unedited, self._places)} before your edits"
            figures.append(Figure(self._teams[side], value, detail, colour))
        return figures
