"""The vocabulary of soccer events, their periods, and their stored layout."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from modeling.arrays import Flags, Ints

# Workspaces store positions in these two lists: only ever append to them.
EVENTS = ("shot", "corner", "own_goal", "red_card", "yellow_card", "bench_red_card", "period_end")
OUTCOMES = ("goal", "saved", "blocked", "post", "off_target")
SHOT, CORNER, OWN_GOAL, RED_CARD, YELLOW_CARD, BENCH_RED_CARD, PERIOD_END = range(len(EVENTS))
GOAL = OUTCOMES.index("goal")

# `situation` and `player` are ids in the soccer_words table. -1 and NaN are unknown.
PACKED = np.dtype(
    [
        ("period", "i1"),
        ("minute", "<i2"),
        ("home", "?"),
        ("event", "i1"),
        ("outcome", "i1"),
        ("xg", "<f8"),
        ("x", "<f8"),
        ("y", "<f8"),
        ("situation", "<i4"),
        ("player", "<i4"),
    ]
)

SHOOT_OUT = 5
# By period, from 1: the minute before its first, its last in regular time, and its end where no row states it.
PERIOD_START = np.array([0, 0, 45, 90, 105, 0])
PERIOD_NOMINAL_END = np.array([0, 45, 90, 105, 120, 0])
PERIOD_USUAL_END = np.array([0, 47, 94, 105, 120, 0])


def spoken(period: int, minute: int) -> str:
    """'45+2' for minute 47 of the first half."""
    end = int(PERIOD_NOMINAL_END[period])
    return f"{end}+{minute - end}" if 0 < end < minute else str(minute)


def goals(packed: NDArray[Any]) -> tuple[Flags, Flags]:
    """Which stored events are goals, and whether each counts for the home side."""
    own_goal = packed["event"] == OWN_GOAL
    return (packed["outcome"] == GOAL) | own_goal, packed["home"] != own_goal


def season_name(first_year: int) -> str:
    return f"{first_year}/{(first_year + 1) % 100:02}"


def short_season(name: str) -> str:
    """2020/21 from 2020/2021."""
    return name[:5] + name[7:] if len(name) == 9 else name


def order_of_play(match: Ints, period: NDArray[Any], minute: NDArray[Any]) -> Ints:
    """One number that sorts events by match, period and minute."""
    order: Ints = (match * 8 + period) * 256 + minute
    return order
