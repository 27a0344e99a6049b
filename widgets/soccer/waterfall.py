"""From raw to adjusted, factor by factor, for each side."""

import numpy as np

from modeling.reports.review import Review
from modeling.reports.review_text import decimals, interval
from modeling.wording import figure, shortened
from widgets import theme
from widgets.annotations import Colour
from widgets.chart import Chart

_STEPS = ("Raw", "Score", "Cards", "Venue", "Adj.")
_MEANINGS = ("as counted", "from being ahead or behind", "from red cards", "from playing away")
_SIDE_WIDTH = len(_STEPS) + 0.4


class Waterfall(Chart[Review]):
    def __init__(self) -> None:
        super().__init__("What changed the figure")
        self.axes["left"].setStyle(showValues=False)
        self.axes["left"].setWidth(0)
        self.set_margins(right=6)

    def draw(self, review: Review) -> None:
        colours, result = self.colours, review.result
        self.title = f"From raw to adjusted {review.metric.noun}"
        self.axes["left"].hide()
        raw_places, places = decimals(review)
        amounts = [self._amounts(review, side) for side in (0, 1)]
        running = np.cumsum(np.nan_to_num(amounts)[:, :-1], axis=1)
        top = 1.5 * max(np.nanmax(np.append(running, result.high)), 0.1)
        ticks: dict[float, str] = {}
        for side, colour in enumerate(colours.sides):
            x = side * _SIDE_WIDTH + np.arange(len(_STEPS))
            start, end = np.array([0, *running[side, :-1], 0]), np.append(running[side], running[side, -1])
            fills: list[Colour] = [theme.faded(colour, 0.45), *[theme.faded(colours.muted, 0.8)] * 3, colour]
            self.boxes(x - 0.36, x + 0.36, start, end, fills)
            links = np.column_stack([x[:-1] - 0.36, x[1:] + 0.36, np.full(4, np.nan)]).ravel()
            self.line(links, np.repeat(running[side], 3), theme.faded(colours.muted, 0.6), 1)
            low, high = result.low[side], result.high[side]
            if not np.isnan(low):
                whisker = x[-1] + np.array([-0.12, 0.12, 0, 0, -0.12, 0.12])
                self.line(whisker, [low, low, low, high, high, high], colours.text, 1.2)
                span = f"95%: {figure(low, places)} to {figure(high, places)}"
                self.text(x[2], top, span, anchor=(0.5, 0), offset=(0, 14))
            heights = np.fmax(np.maximum(start, end), [np.nan] * 4 + [high])
            for step, amount in enumerate(amounts[side]):
                text = figure(amount, places if step else raw_places, signed=0 < step < 4)
                text = "?" if np.isnan(amount) else text if amount else "0"
                self.text(x[step], heights[step], text, colours.text, anchor=(0.5, 1), offset=(0, -2), bold=step == 4)
            self.text(x[2], top, shortened(review.teams[side], 24), colour, anchor=(0.5, 0), bold=True)
            ticks |= dict(zip(x, _STEPS, strict=True))
        self.set_range((-0.55, 2 * _SIDE_WIDTH - 0.85), (0, top))
        self.set_axis("bottom", ticks=ticks)

    def describe(self, x: float, y: float) -> str:
        assert self.values is not None
        review, side = self.values, int(x > _SIDE_WIDTH - 0.7)
        step = int(np.clip(round(x - side * _SIDE_WIDTH), 0, 4))
        amount = self._amounts(review, side)[step]
        if np.isnan(amount):
            return "Red cards are unknown for this match."
        meaning = _MEANINGS[step] if step < 4 else f"{review.adjusted_name}. {interval(review, side)}"
        return f"{review.teams[side]}: {figure(amount, signed=0 < step < 4)} {meaning}"

    @staticmethod
    def _amounts(review: Review, side: int) -> list[float]:
        result = review.result
        return [
            each[side]
            for each in (result.raw, result.score_effect, result.red_card_effect, result.venue_effect, result.best)
        ]
