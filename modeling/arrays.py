"""Short names for the array types in use, and helpers for columns of texts and rows that belong to matches."""

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike, NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
Flags = NDArray[np.bool_]
Texts = NDArray[np.object_]


def factorize_texts(column: ArrayLike) -> tuple[Ints, Texts]:
    """What `pd.factorize` gives, in under half the time.

    Equal texts in a column are mostly one object, so their addresses are compared first, and their letters only once.
    """
    texts = np.asarray(column, dtype=object)
    objects, addresses = pd.factorize(np.frombuffer(texts.tobytes(), np.intp))
    row_of_object = np.empty(len(addresses), dtype=np.intp)
    row_of_object[objects] = np.arange(len(texts))
    codes, distinct = pd.factorize(texts[row_of_object])
    return codes[objects], distinct


def first_rows(codes: Ints) -> Ints:
    """The row in which each code first appears. Codes count up from 0 in that order, as `pd.factorize` gives them."""
    return np.flatnonzero(np.diff(np.maximum.accumulate(codes), prepend=-1))


def both_sides(positions: Ints) -> Ints:
    """The rows of those matches in a table with a row for each side, home first."""
    return np.column_stack([2 * positions, 2 * positions + 1]).ravel()


def any_by_match(match: Ints, flags: Flags, matches: int) -> Flags:
    """Whether each match has a flagged row."""
    return np.bincount(match[flags], minlength=matches) > 0
