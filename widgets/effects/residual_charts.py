"""The two plots of quantile residuals."""

import numpy as np

from modeling.arrays import Floats
from widgets.annotations import Key
from widgets.chart import Chart

_QUARTERS = {0.0: "0", 0.25: "0.25", 0.5: "0.5", 0.75: "0.75", 1.0: "1"}


class QuantileChart(Chart[Floats]):
    """Takes the residuals' quantiles at even steps from 0 to 1."""

    def __init__(self) -> None:
        super().__init__("Q-Q plot")

    def draw(self, observed: Floats) -> None:
        self.line(np.linspace(0, 1, len(observed)), observed, self.colours.accent, 2.5)
        self.line([0, 1], [0, 1], self.colours.text, 1, "dash")
        self.keys = [Key("Perfect fit", self.colours.text, "dash")]
        self.set_range((-0.03, 1.03), (-0.04, 1.04))
        self.set_axis("bottom", "Expected quantile", _QUARTERS)
        self.set_axis("left", "Observed", _QUARTERS, grid=True)

    def describe(self, x: float, y: float) -> str:
        assert self.values is not None
        expected = min(max(x, 0), 1)
        return f"Expected {expected:.2f}, observed {self.values[round(expected * (len(self.values) - 1))]:.3f}"


class QuartileChart(Chart[Floats]):
    """Takes the residuals' three quartiles, in a row for each band of predictions."""

    def __init__(self) -> None:
        super().__init__("Residuals against predictions")

    def draw(self, quartiles: Floats) -> None:
        x = (np.arange(len(quartiles)) + 0.5) / len(quartiles)
        for expected, observed in zip((0.25, 0.5, 0.75), quartiles.T, strict=True):
            self.line([0, 1], [expected, expected], self.colours.text, 1, "dash")
            self.line(x, observed, self.colours.accent)
            self.dots(x, observed, self.colours.accent, 5)
        self.keys = [Key("Quartiles", self.colours.accent)]
        self.set_range((-0.03, 1.03), (-0.04, 1.04))
        self.set_axis("bottom", "Rank of the prediction, quiet to busy", _QUARTERS)
        self.set_axis("left", "Residual", _QUARTERS)

    def describe(self, x: float, y: float) -> str:
        assert self.values is not None
        low, middle, high = self.values[int(np.clip(x * len(self.values), 0, len(self.values) - 1))]
        return f"Quartiles {low:.3f}, {middle:.3f} and {high:.3f}. A perfect fit has 0.25, 0.5 and 0.75."
