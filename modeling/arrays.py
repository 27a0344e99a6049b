"""Short names for the array types in use, and helpers for rows that belong to matches."""

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
Flags = NDArray[np.bool_]
Texts = NDArray[np.object_]


def both_sides(positions: Ints) -> Ints:
    """The rows of those matches in a table with a row for each side, home first."""
    return np.column_stack([2 * positions, 2 * positions + 1]).ravel()


def any_by_match(match: Ints, flags: Flags, matches: int) -> Flags:
    """Whether each match has a flagged row."""
    return np.bincount(match[flags], minlength=matches) > 0
