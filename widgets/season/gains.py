"""The forecast test: a dot for each season, a row for each league, and the mean with its 95% interval."""

import numpy as np
import pandas as pd

from modeling.arrays import Floats
from modeling.reports.season.forecast import Gains
from modeling.wording import figure, shortened
from widgets import theme
from widgets.annotations import Key
from widgets.chart import Chart

_MOST_LEAGUES = 10  # past which their names would not fit


class GainDots(Chart[Gains]):
    def __init__(self, title: str = "") -> None:
        super().__init__(title)

    def draw(self, gains: Gains) -> None:
        colours, test, self.title = self.colours, gains.test, gains.title
        y, names = self._rows(gains)
        mean_row = -len(names) - 0.2
        low, high = np.nanmin([*gains.gain, test.low, 0]), np.nanmax([*gains.gain, test.high, 0])
        pad = 0.08 * (high - low or 0.01)
        self.line([0, 0], [0.6, mean_row - 1], theme.faded(colours.muted, 0.7), 1, "dash")
        better = gains.gain > 0
        self.dots(gains.gain[better], y[better], colours.home, 9, fill=0.7)
        self.dots(gains.gain[~better], y[~better], colours.away, 9, "s", fill=0.25)
        self.line([test.low, test.high], [mean_row] * 2, colours.text, 2.4)
        self.dots(test.mean, mean_row, colours.text, 11, "d")
        finding = f"{figure(test.mean, 3, signed=True)}, {gains.finding}"
        along = (test.mean - low) / (high - low or 1)  # near an edge, the words lean inward
        self.text(test.mean, mean_row, finding, colours.text, anchor=(along, 0), offset=(0, 6), bold=True)
        self.keys = [Key("Better", colours.home), Key("Worse", colours.away, "s", filled=False)]
        self.set_range((low - pad, high + pad), (mean_row - 1, 0.6))
        ticks = {float(-row): shortened(name, 22) or "Seasons" for row, name in enumerate(names)}
        self.set_axis("left", ticks=ticks | {mean_row: "Mean" if np.isnan(test.p) else "Mean, 95% interval"}, grid=True)
        self.set_axis("bottom", "fall in the error of the forecast goal difference (RMSE)")

    def describe(self, x: float, y: float) -> str:
        assert self.values is not None
        gains = self.values
        row = self.nearest(x, y, gains.gain, self._rows(gains)[0])
        if row is not None:
            return f"{gains.league[row]} {gains.season[row]}: {figure(gains.gain[row], 4, signed=True)}".strip()
        interval = " to ".join(figure(end, 4, signed=True) for end in (gains.test.low, gains.test.high))
        return "" if np.isnan(gains.test.p) else f"Paired t-test: {gains.finding}\n95% interval {interval}"

    @staticmethod
    def _rows(gains: Gains) -> tuple[Floats, list[str]]:
        row, leagues = pd.factorize(gains.league)
        if len(leagues) > _MOST_LEAGUES:
            return 0.8 * (row / len(leagues) - 0.5), [f"{len(leagues)} leagues"]
        return -row.astype(float), list(leagues)
