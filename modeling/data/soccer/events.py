"""The vocabulary of soccer events, their clock, and their stored layout."""

import re

import numpy as np

from modeling.arrays import Floats, Ints
from modeling.data import cells, limits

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

_LONGEST_STOPPAGE = 20


def clock(text: str) -> complex:
    """A spoken minute, with any added time as the imaginary part: `45+2` is 45+2j."""
    base, plus, added = re.sub(r"[\s'’′]", "", text).partition("+")
    minute, extra = cells.number(base), cells.number(added) if plus else 0.0
    whole = minute.is_integer() and extra.is_integer()
    if not whole or extra < 0 or not 1 <= minute <= limits.MINUTE - extra:
        raise ValueError(text)
    if extra and minute not in PERIOD_NOMINAL_END:
        raise ValueError(text)
    return complex(minute, extra)


def infer_periods(match: Ints, minute: Floats, added: Floats) -> Ints:
    """The period of minutes that come without one. Past 90 is stoppage time, unless the match ran on much longer."""
    ran_long = (minute > 90 + _LONGEST_STOPPAGE) | ((minute > 90) & (added > 0))
    extra_time = np.isin(match, match[ran_long])
    period = np.searchsorted(PERIOD_NOMINAL_END[1:4], minute) + 1
    return np.where(extra_time, period, np.minimum(period, 2))


def spoken(period: int, minute: int) -> str:
    """'45+2' for minute 47 of the first half."""
    end = int(PERIOD_NOMINAL_END[period])
    return f"{end}+{minute - end}" if 0 < end < minute else str(minute)
