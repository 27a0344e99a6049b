"""Lines and boxes as plain Qt items. pyqtgraph's own take several times as long to add, paint and remove."""

from collections.abc import Sequence

import numpy as np
import pyqtgraph as pg
from numpy.typing import ArrayLike
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainterPath, QPen
from PySide6.QtWidgets import QGraphicsItemGroup, QGraphicsPathItem, QGraphicsRectItem

from widgets.annotations import Colour


class Line(QGraphicsPathItem):
    def __init__(self, x: ArrayLike, y: ArrayLike, pen: QPen) -> None:
        super().__init__()
        self.setPen(pen)
        self.move_through(x, y)

    def move_through(self, x: ArrayLike, y: ArrayLike) -> None:
        """NaN breaks the line."""
        self.setPath(_path(x, y))


def area(x: ArrayLike, y: ArrayLike, colour: Colour) -> QGraphicsPathItem:
    item = QGraphicsPathItem(_path(x, y))
    item.setPen(QPen(Qt.PenStyle.NoPen))
    item.setBrush(QColor(colour))
    return item


def boxes(edges: Sequence[ArrayLike], colour: Colour | list[Colour]) -> QGraphicsItemGroup:
    """`edges` are x0, x1, y0 and y1. A box with an unknown edge is left out."""
    rows = np.column_stack([np.atleast_1d(edge) for edge in np.broadcast_arrays(*edges)]).astype(float)
    group, fills = QGraphicsItemGroup(), colour if isinstance(colour, list) else [colour] * len(rows)
    for (x0, x1, y0, y1), fill, known in zip(rows.tolist(), fills, np.isfinite(rows).all(axis=1), strict=True):
        if known:
            box = QGraphicsRectItem(min(x0, x1), min(y0, y1), abs(x1 - x0), abs(y1 - y0), group)
            box.setPen(QPen(Qt.PenStyle.NoPen))
            box.setBrush(QColor(fill))
    return group


def _path(x: ArrayLike, y: ArrayLike) -> QPainterPath:
    path: QPainterPath = pg.arrayToQPath(np.asarray(x, float), np.asarray(y, float), connect="finite")
    return path
