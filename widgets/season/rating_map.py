"""Every team's attack against its defence."""

from dataclasses import dataclass, replace

import numpy as np
from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QFontMetricsF, QPainter

from modeling.sports.soccer.season.ratings import Ratings
from modeling.wording import figure
from widgets import theme
from widgets.annotations import HEADING_HEIGHT, Text, paint_texts
from widgets.chart import Chart

_MOST_NAMES = 24
# Where a name may go, best first: the point of it that is nearest its dot.
_ANCHORS = [(0, 0.5), (1, 0.5), (0.5, 1), (0.5, 0), (0, 1), (0, 0), (1, 1), (1, 0)]


@dataclass(frozen=True)
class Marked:
    ratings: Ratings
    teams: tuple[str, ...] = ()
    colours: tuple[int, ...] = (0, 1)  # of those teams


class RatingMap(Chart[Marked]):
    def __init__(self) -> None:
        super().__init__("Attack and defence: the best are top right")
        self.box.invertY(True)
        self._names: list[Text] = []

    def draw(self, marked: Marked) -> None:
        ratings, colours = marked.ratings, self.colours
        x, y, names = ratings.attack, ratings.defence, list(ratings.teams)
        spans = [
            (low - pad, high + pad)
            for low, high in [(x.min(), x.max()), (y.min(), y.max())]
            for pad in [0.1 * max(high - low, 0.3)]
        ]
        spans[0] = (spans[0][0], spans[0][1] + 0.1 * np.ptp(spans[0]))  # room for the last name
        average = ratings.goals / 2
        across, up = [*spans[0], np.nan, average, average], [average, average, np.nan, *spans[1]]
        self.line(across, up, theme.faded(colours.muted, 0.5), 1, "dash")
        self.dots(x, y, colours.muted, 7, fill=0.5)
        chosen = [names.index(team) for team in marked.teams]
        inks = {}
        for row, side in zip(chosen, marked.colours, strict=False):
            inks[row] = colours.sides[side]
            self.dots(x[row], y[row], inks[row], 11, "os"[side])
        self._names = [
            Text(
                x[row],
                y[row],
                names[row],
                inks.get(row, colours.muted),
                (0, 0),
                (0, 0),
                theme.SMALL,
                row in inks,
                False,
            )
            for row in dict.fromkeys([*chosen, *np.argsort(-np.hypot(x - average, y - average))[:_MOST_NAMES]])
        ]
        self.set_range(*spans)
        self.set_axis("bottom", "goals for, against an average team")
        self.set_axis("left", "goals against")

    def drawForeground(self, painter: QPainter, exposed: QRectF) -> None:
        super().drawForeground(painter, exposed)
        if self.values is not None:
            bounds = QRectF(self.rect()).adjusted(0, HEADING_HEIGHT, 0, 0)
            paint_texts(painter, self._placed_names(), self.box.childGroup.sceneTransform(), bounds)

    def _placed_names(self) -> list[Text]:
        """A name must touch its dot, or it would seem to be another's. One with no room is left to the hover."""
        to_pixels, bounds = self.box.childGroup.sceneTransform(), self.box.sceneBoundingRect()
        dots = [to_pixels.map(QPointF(name.x, name.y)) for name in self._names]
        taken, placed = [QRectF(dot - QPointF(3, 3), QSizeF(6, 6)) for dot in dots], []
        for name, dot in zip(self._names, dots, strict=True):
            size = QFontMetricsF(theme.font(name.size, name.bold)).size(0, name.text)
            gap = 8 if name.bold else 6
            places = []
            for across, down in _ANCHORS:
                offset = (gap * (1 - 2 * across), (gap - 3 if across == 0.5 else 1) * (1 - 2 * down))
                box = QRectF(dot + QPointF(*offset) - QPointF(across * size.width(), down * size.height()), size)
                places.append((box.adjusted(0, 1, 0, -1), replace(name, anchor=(across, down), offset=offset)))
            free = [each for each in places if bounds.contains(each[0]) and not any(map(each[0].intersects, taken))]
            for box, text in (free or places * name.bold)[:1]:
                taken.append(box)
                placed.append(text)
        return placed

    def describe(self, x: float, y: float) -> str:
        assert self.values is not None
        ratings = self.values.ratings
        row = self.nearest(x, y, ratings.attack, ratings.defence)
        if row is None:
            return ""
        return f"{ratings.teams[row]}: {figure(ratings.attack[row])} for, {figure(ratings.defence[row])} against"
