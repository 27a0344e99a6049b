"""The sliders and number boxes that xWin is worked out from."""

import math

import numpy as np
from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QDoubleSpinBox, QFrame, QGridLayout, QSizePolicy, QSlider, QWidget

from modeling.analysis.xwin import share
from modeling.analysis.xwin.deserved import Deserved, what_if
from widgets.basics import column, label, restyle, row, tip


class Dial(QWidget):
    """A slider and its number box. `value` stays unrounded, or unknown, until the user moves either."""

    changed = Signal()

    def __init__(self, decimals: int, usual_top: float, limit: float, meaning: str) -> None:
        super().__init__()
        self.value = math.nan
        self._scale, self._usual_top = 10**decimals, usual_top
        self.name = label(role="heading")
        self.name.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setSingleStep(5 if decimals else 1)
        self.slider.setPageStep(25 if decimals else 1)
        self.box = QDoubleSpinBox(decimals=decimals, maximum=limit, singleStep=0.05 if decimals else 1)
        self.box.setFixedWidth(76)
        self.setToolTip(tip(meaning))
        self.setLayout(column(self.name, row((self.slider, 1), self.box), gap=0))
        self.slider.valueChanged.connect(lambda steps: self.box.setValue(steps / self._scale))
        self.box.valueChanged.connect(self._take)

    def display(self, name: str, value: float, side: int | None = None) -> None:
        self.value = value
        self.name.setText(name)
        restyle(self.name, "side", str(side))
        for control in (self.slider, self.box):
            control.setAccessibleName(name)
        unknown = math.isnan(value)
        with QSignalBlocker(self.box), QSignalBlocker(self.slider):
            # A spin box shows its special text at its minimum, so unknown sits one step under zero.
            self.box.setSpecialValueText("?" if unknown else "")
            self.box.setMinimum(-self.box.singleStep() if unknown else 0)
            self.box.setValue(self.box.minimum() if unknown else value)
            self.slider.setMaximum(round(self._usual_top * self._scale))
        self._follow_box()

    def _take(self, value: float) -> None:
        self.value = value if value >= 0 else math.nan
        self._follow_box()
        self.changed.emit()

    def _follow_box(self) -> None:
        steps = round(self.box.value() * self._scale)
        with QSignalBlocker(self.slider):
            self.slider.setMaximum(max(self.slider.maximum(), steps))
            self.slider.setValue(steps)


class Dials(QFrame):
    """The rows keep their order, whichever team the page speaks for."""

    changed = Signal()

    def __init__(self, usual_xg: float) -> None:
        """`usual_xg` is one side's in a game, and sets how far the sliders reach."""
        super().__init__()
        most_xg = max(6, round(2 * usual_xg))
        self.setProperty("role", "card")
        xg, goals = "Expected goals: the sum of the shots’ chances.", "Leave out empty-net and shoot-out goals."
        self.xg = [Dial(2, most_xg, share.MOST_XG, xg) for _ in range(2)]
        self.goals = [Dial(0, most_xg + 4, share.MOST_GOALS, goals) for _ in range(2)]
        self.w = Dial(0, 150, share.MOST_SHOTS, "Shots with an xG, by both teams. More shots make the curves narrower.")
        self.weight = Dial(
            2, share.MOST_WEIGHT, share.MOST_WEIGHT, "How much the score counts where xG counts 1. The method uses 0.5."
        )
        grid = QGridLayout(self)
        grid.setContentsMargins(12, 8, 12, 10)
        grid.setHorizontalSpacing(24)
        for place, dial in enumerate([*self.xg, *self.goals, self.w, self.weight]):
            grid.addWidget(dial, place % 2, place // 2)
            grid.setColumnStretch(place // 2, 1)
            dial.changed.connect(self.changed)

    def display(self, start: Deserved) -> None:
        for side, team in enumerate(start.teams):
            self.xg[side].display(f"xG: {team}", start.xg[side], start.sides[side])
            self.goals[side].display(f"Goals: {team}", start.goals[side], start.sides[side])
        self.w.display("Shots by both teams (W)", start.w)
        self.weight.display("Weight of the score", start.score_weight)

    def count_score(self, counts: bool) -> None:
        """The tested chance takes no notice of the score."""
        for dial in (*self.goals, self.weight):
            dial.setEnabled(counts)

    def applied_to(self, start: Deserved) -> Deserved:
        xg, goals = ((top.value, bottom.value) for top, bottom in (self.xg, self.goals))
        return what_if(start, xg, goals, self.w.value, self.weight.value)

    def differ_from(self, start: Deserved) -> bool:
        shown = [dial.value for dial in (*self.xg, *self.goals, self.w, self.weight)]
        return not np.array_equal(shown, start.inputs, equal_nan=True)
