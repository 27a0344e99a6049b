"""Where a file's shots would land, shown before it is loaded."""

import numpy as np

from modeling.arrays import Floats
from modeling.wording import count
from widgets.chart import Chart
from widgets.lacrosse.preview import FieldPreview
from widgets.soccer.shot_map import LENGTH, WIDTH, draw_pitch, on_pitch

_MOST_DRAWN = 1000


class PitchPreview(Chart[Floats]):
    """Takes an (n, 2) array of x and y in the event format's units."""

    def __init__(self) -> None:
        super().__init__("Preview", axes=False)

    def draw(self, points: Floats) -> None:
        x, y = on_pitch(points[:, 0], points[:, 1], True)
        inside = (np.abs(x) <= LENGTH / 2) & (np.abs(y) <= WIDTH / 2)
        draw_pitch(self)
        self.title = count(int(inside.sum()), "shot")
        if inside.any():
            self.title += f", usually {np.median(np.hypot(LENGTH / 2 - x, y)[inside]):.0f} m out"
            self.dots(x[inside][:_MOST_DRAWN], y[inside][:_MOST_DRAWN], self.colours.home, 6, fill=0.4)
        if outside := int((~inside & ~np.isnan(x + y)).sum()):
            self.title += f"; {outside:,} off the pitch"
        self.text(-LENGTH / 2, -WIDTH / 2, "All should attack this way →", anchor=(0, 1), offset=(5, -3))
        self.text(-LENGTH / 2, WIDTH / 2, "Left wing", anchor=(0, 0), offset=(5, 3))


def preview_chart(sport: str) -> Chart[Floats]:
    return PitchPreview() if sport == "soccer" else FieldPreview()
