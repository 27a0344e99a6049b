"""Every team's attack against its defence."""

from dataclasses import dataclass

import numpy as np

from modeling.season.ratings import Ratings
from modeling.wording import figure
from widgets import theme
from widgets.chart import Chart

_MOST_NAMES = 24


@dataclass(frozen=True)
class Marked:
    ratings: Ratings
    teams: tuple[str, ...] = ()  # in the home colour, then the away one


class RatingMap(Chart[Marked]):
    def __init__(self) -> None:
        super().__init__("Attack and defence: the best are top right")
        self.box.invertY(True)

    def draw(self, marked: Marked) -> None:
        ratings, colours = marked.ratings, self.colours
        x, y, names = ratings.attack, ratings.defence, list(ratings.teams)
        spans = [
            (low - pad, high + pad)
            for low, high in [(x.min(), x.max()), (y.min(), y.max())]
            for pad in [0.1 * max(high - low, 0.3)]
        ]
        average = ratings.goals / 2
        across, up = [*spans[0], np.nan, average, average], [average, average, np.nan, *spans[1]]
        self.line(across, up, theme.faded(colours.muted, 0.5), 1, "dash")
        self.dots(x, y, colours.muted, 7, fill=0.5)
        chosen = [names.index(team) for team in marked.teams]
        for row, colour, symbol in zip(chosen, colours.sides, "os", strict=False):
            self.dots(x[row], y[row], colour, 11, symbol)
            self.text(x[row], y[row], names[row], colour, (0, 0.5), (8, 0), bold=True, dodge=True)
        for row in np.argsort(-np.hypot(x - average, y - average))[:_MOST_NAMES]:
            if row not in chosen:
                self.text(x[row], y[row], names[row], anchor=(0, 0.5), offset=(6, 0), dodge=True)
        self.set_range((spans[0][0], spans[0][1] + 0.1 * np.ptp(spans[0])), spans[1])
        self.set_axis("bottom", "goals for, against an average team")
        self.set_axis("left", "goals against")

    def describe(self, x: float, y: float) -> str:
        assert self.values is not None
        ratings = self.values.ratings
        row = self.nearest(x, y, ratings.attack, ratings.defence)
        if row is None:
            return ""
        return f"{ratings.teams[row]}: {figure(ratings.attack[row])} for, {figure(ratings.defence[row])} against"
