"""Who is above and who is below what was expected, as bars either side of zero."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd
from PySide6.QtCore import Signal

from modeling.arrays import Floats
from modeling.wording import figure, shortened
from widgets import theme
from widgets.chart import Chart

_MOST_BARS = 24
_LEAST_SLOTS = 12  # so that a few bars stay slim


@dataclass(frozen=True)
class Gaps:
    """Highest first. Of a long list, only the two ends."""

    title: str
    unit: str
    teams: Sequence[str]
    actual: Floats
    expected: Floats

    @classmethod
    def of(cls, title: str, unit: str, table: pd.DataFrame, actual: str, expected: str) -> "Gaps | None":
        known = table.dropna(subset=expected)
        order = np.argsort((known[expected] - known[actual]).to_numpy(), kind="stable")
        rows = known.iloc[np.delete(order, slice(_MOST_BARS // 2, -_MOST_BARS // 2))]
        return (
            cls(title, unit, rows["team"].tolist(), rows[actual].to_numpy(), rows[expected].to_numpy())
            if len(rows)
            else None
        )


class GapBars(Chart[Gaps]):
    opened = Signal(str)  # a team

    def __init__(self, title: str = "") -> None:
        super().__init__(title, axes=False)
        self.set_margins(left=10, right=10, bottom=8)
        self.pressed.connect(self._open)

    def draw(self, gaps: Gaps) -> None:
        self.title, colours = gaps.title, self.colours
        gap, y = gaps.actual - gaps.expected, -np.arange(len(gaps.teams), dtype=float)
        self.boxes(0, gap, y - 0.34, y + 0.34, [colours.sides[int(each < 0)] for each in gap])
        self.line([0, 0], [0.5, y[-1] - 0.5], theme.faded(colours.muted, 0.6), 1)
        for team, each, height in zip(gaps.teams, gap, y, strict=True):
            below = int(each < 0)
            away = 4 if below else -4
            self.text(0, height, shortened(team, 26), colours.text, anchor=(1 - below, 0.5), offset=(away, 0))
            self.text(each, height, figure(each, 1, signed=True), anchor=(below, 0.5), offset=(-away, 0))
        reach = 1.3 * max(np.abs(gap).max(), 0.1)
        self.set_range((-reach, reach), (0.5 - max(len(y), _LEAST_SLOTS), 0.5))

    def describe(self, x: float, y: float) -> str:
        gaps, row = self.values, -round(y)
        if gaps is None or not 0 <= row < len(gaps.teams):
            return ""
        return f"{gaps.teams[row]}: {figure(gaps.actual[row], 0)} {gaps.unit}, against {figure(gaps.expected[row], 1)}"

    def _open(self, x: float, y: float) -> None:
        if self.values and 0 <= -round(y) < len(self.values.teams):
            self.opened.emit(self.values.teams[-round(y)])
