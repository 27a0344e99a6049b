"""What is painted over the field: the dots, the pointer's sight lines, the marked spot and the ring."""

from collections.abc import Callable, Sequence
from itertools import product

import numpy as np
from pyqtgraph.graphicsItems.ScatterPlotItem import Symbols
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen, QTransform

from widgets import theme
from widgets.lacrosse.field import MARKS, mark_sizes
from widgets.logger.scene import Dots, Marker

ToPixel = Callable[[float, float, int], QPointF]
_FADED = 0.4
_CLEAR = 18  # pixels between a point and its label


def paint_dots(painter: QPainter, dots: Dots, points: Sequence[QPointF], colours: theme.Colours) -> None:
    """The marks of the shot maps, painted directly: making pyqtgraph's items would take half of a shot's 50 ms."""
    sizes = mark_sizes(dots.xg)
    for bright in (False, True):
        painter.setOpacity(1 if bright else _FADED)
        for (results, symbol, fill, scale), (side, colour) in product(MARKS, enumerate(colours.sides)):
            painter.setPen(QPen(QColor(colour), 1.2))
            painter.setBrush(theme.faded(colour, fill))
            for at in np.flatnonzero((dots.bright == bright) & (dots.side == side) & np.isin(dots.result, results)):
                size, point = scale * sizes[at], points[int(at)]
                painter.drawPath(QTransform(size, 0, 0, size, point.x(), point.y()).map(Symbols[symbol]))
    painter.setFont(theme.font(theme.SMALL, bold=True))
    painter.setPen(QColor(colours.text))
    for point, words in zip(points, dots.labels, strict=False):
        painter.drawText(point + QPointF(9, 4), words)


def paint_sight(painter: QPainter, marker: Marker, pixel: ToPixel, colour: str) -> None:
    """The angle to the posts, and the distance to the middle of the goal."""
    point = pixel(marker.x, marker.y, marker.end)
    left, middle, right = (pixel(x, 0, marker.end) for x in (-1, 0, 1))
    painter.setPen(QPen(theme.faded(colour, 0.8), 1))
    painter.setBrush(theme.faded(colour, 0.2))
    painter.drawPolygon([point, left, right])
    painter.setPen(QPen(QColor(colour), 1, Qt.PenStyle.DotLine))
    painter.drawLine(point, middle)


def paint_ring(painter: QPainter, point: QPointF, colour: str) -> None:
    painter.setPen(QPen(QColor(colour), 2))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawEllipse(point, 11, 11)


def paint_spot(painter: QPainter, point: QPointF, colour: str) -> None:
    """A cross-hair, unlike any shot's mark, since it is not a shot yet."""
    painter.setPen(QPen(QColor(colour), 3))
    for arm in (QPointF(1, 0), QPointF(-1, 0), QPointF(0, 1), QPointF(0, -1)):
        painter.drawLine(point + arm * 5, point + arm * 14)


def paint_label(
    painter: QPainter, marker: Marker, pixel: ToPixel, bounds: QRectF, colour: str, colours: theme.Colours
) -> None:
    """On the side away from the goal, so that it hides neither the angle nor the crease."""
    point, goal = pixel(marker.x, marker.y, marker.end), pixel(0, 0, marker.end)
    heading, _, rest = marker.text.partition("\n")
    bold, small = theme.font(bold=True), theme.font(theme.SMALL)
    top, bottom = QFontMetricsF(bold).size(0, heading), QFontMetricsF(small).size(0, rest)
    box = QRectF(0, 0, max(top.width(), bottom.width()) + 14, top.height() + bottom.height() + 8)
    box.moveLeft(point.x() + _CLEAR if point.x() >= goal.x() else point.x() - _CLEAR - box.width())
    box.moveLeft(max(bounds.left(), min(box.left(), bounds.right() - box.width())))
    above, below = point.y() - _CLEAR - box.height(), point.y() + _CLEAR
    fits_below = below + box.height() <= bounds.bottom()
    box.moveTop(below if fits_below and (point.y() >= goal.y() or above < bounds.top()) else above)
    painter.setPen(QPen(QColor(colour), 1))
    painter.setBrush(theme.faded(colours.card, 0.92))
    painter.drawRoundedRect(box, 5, 5)
    for font, ink, text, down in [(bold, colour, heading, 0), (small, colours.text, rest, top.height())]:
        painter.setFont(font)
        painter.setPen(QColor(ink))
        painter.drawText(box.adjusted(7, 4 + down, 0, 0), Qt.AlignmentFlag.AlignLeft, text)
