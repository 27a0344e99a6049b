"""The men's and women's fields, in yards.

A shot's x runs to the shooter's right and its y out from the centre of the goal line. On the whole field, places are
measured from the centre spot, and `end` is 1 for the goal on the right and -1 for the one on the left.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from modeling.arrays import Floats

YARDS_IN = {"yards": 1.0, "metres": 1 / 0.9144, "feet": 1 / 3}


def distance(x: ArrayLike, y: ArrayLike) -> Floats:
    return np.asarray(np.hypot(x, y), float)


def angle(x: ArrayLike, y: ArrayLike) -> Floats:
    """The degrees between the posts, which stand at x = -1 and 1."""
    return np.asarray(np.degrees(np.arctan2(2 * np.abs(y), np.square(x) + np.square(y) - 1)), float)


def attacked_end(side: Any, quarter: Any, home_starts_right: Any) -> Any:
    """The teams change ends after every period."""
    return np.where((side + quarter + home_starts_right) % 2 == 0, 1, -1)


@dataclass(frozen=True)
class Field:
    key: str
    label: str
    length: float
    width: float
    behind: float  # from the goal line to the end line
    crease: float

    @property
    def goal(self) -> float:
        """From the centre spot to a goal line."""
        return self.length / 2 - self.behind

    def to_whole(self, x: Any, y: Any, end: Any) -> tuple[Any, Any]:
        return end * (self.goal - y), -end * x

    def from_whole(self, along: Any, across: Any, end: Any) -> tuple[Any, Any]:
        return -end * across, self.goal - end * along

    def from_other_goal(self, x: float, y: float) -> tuple[float, float]:
        """The same place, as a shot at the other end."""
        return 0.0 - x, round(2 * self.goal - y, 6)

    def clamp(self, x: float, y: float) -> tuple[float, float]:
        """The nearest place in bounds."""
        side = self.width / 2
        return min(max(x, -side), side), min(max(y, -self.behind), self.length - self.behind)

    @cached_property
    def markings(self) -> Floats:
        """The x and y of one half's lines, broken by NaN."""
        side = self.width / 2
        net = [[-1, 0, 1], [0, -2.3, 0]]
        lines: list[Any] = [_box(side, -self.behind, self.goal), _arc(0, self.crease, 180), net]
        if self.key == "men":
            lines += [_box(20, -self.behind, 20), [[-side, side], [20, 20]]]
            lines += [[[wing, wing], [self.goal - 10, self.goal]] for wing in (-20, 20)]
        else:
            near, far = (self.crease + metres * YARDS_IN["metres"] for metres in (8, 12))
            # The arc's sides run at 45 degrees from the back of the goal circle.
            corner_y = (np.sqrt(2 * near**2 - self.crease**2) - self.crease) / 2
            corner_x = corner_y + self.crease
            lines += [_arc(0, near, np.degrees(np.arctan2(corner_x, corner_y))), _arc(0, far, 90)]
            lines += [[[sign * corner_x, sign * self.crease, sign * far], [corner_y, 0, 0]] for sign in (-1, 1)]
            lines += [[[-side, side], [30, 30]], _arc(self.goal, -10, 90)]
        return np.hstack([piece for line in lines for piece in (line, np.full((2, 1), np.nan))])


def _box(half_width: float, near: float, far: float) -> Any:
    return [half_width * np.array([-1, 1, 1, -1, -1]), [near, near, far, far, near]]


def _arc(centre_y: float, radius: float, half_angle: float) -> Any:
    turn = np.radians(np.linspace(-half_angle, half_angle, 40))
    return [radius * np.sin(turn), centre_y + radius * np.cos(turn)]


MEN = Field("men", "Men’s", 110, 60, 15, 3)
WOMEN = Field("women", "Women’s", 120, 65, 10, 8.5 / 3)
FIELDS = {field.key: field for field in (MEN, WOMEN)}
FIELD_LABELS = {key: field.label for key, field in FIELDS.items()}
