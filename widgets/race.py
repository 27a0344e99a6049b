"""The running total that every sport's race chart is made of."""

from typing import TypeVar

import numpy as np
from numpy.typing import ArrayLike

from modeling.arrays import Floats
from widgets.chart import Chart

Values = TypeVar("Values")


class RaceChart(Chart[Values]):
    def steps(
        self, time: ArrayLike, amount: ArrayLike, end: float, colour: str, width: float = 2.5, style: str = "line"
    ) -> Floats:
        """Draws the running total from 0 to `end`, and returns it after each amount."""
        total: Floats = np.cumsum(np.asarray(amount, float))
        x = np.concatenate([[0], np.repeat(np.asarray(time, float), 2), [end]])
        self.line(x, np.repeat(np.append(0, total), 2), colour, width, style)
        return total

    def end_label(self, x: float, y: float, text: str, colour: str, bold: bool = True) -> None:
        self.text(x, y, text, colour, anchor=(0, 0.5), offset=(5, 0), bold=bold, dodge=True)


def round_ticks(top: float, whole: bool = False) -> dict[float, str]:
    """Up to six round values from 0 to `top`."""
    sizes = (size * 10.0**power for power in range(0 if whole else -2, 12) for size in (1, 2, 5))
    step = next(size for size in sizes if top / size < 6)
    return {float(value): f"{value:g}" for value in np.arange(0, top * (1 + 1e-9), step)}
