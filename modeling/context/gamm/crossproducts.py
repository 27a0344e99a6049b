"""X'WX and the score, assembled from weighted cross-tabulations of the design's parts."""

from dataclasses import dataclass
from itertools import combinations

import numpy as np
import pandas as pd
from scipy import sparse

from modeling.arrays import Floats, Ints
from modeling.context.gamm.design import Design
from modeling.context.gamm.families import Working


@dataclass(frozen=True)
class Information:
    """X'WX in three blocks, split where the teams' columns start."""

    dense: Floats
    mixed: Floats  # teams by dense
    teams: sparse.coo_array
    score: Floats

    def times(self, vector: Floats) -> Floats:
        head, tail = np.split(vector, [len(self.dense)])
        return np.concatenate([self.dense @ head + tail @ self.mixed, self.mixed @ head + self.teams @ tail])

    def diagonal(self) -> Floats:
        return np.concatenate([self.dense.diagonal(), self.teams.diagonal()])


class Crosstab:
    """Adds up the spells' weights for each pair of rows that occurs."""

    def __init__(self, down: Ints, across: Ints, shape: tuple[int, int]) -> None:
        self._pair, pairs = pd.factorize(down * shape[1] + across)
        self._table = sparse.coo_array((np.zeros(len(pairs)), np.divmod(pairs, shape[1])), shape=shape)

    def __call__(self, weights: Floats) -> sparse.coo_array:
        self._table.data = np.bincount(self._pair, weights)
        return self._table


class CrossProducts:
    def __init__(self, design: Design) -> None:
        self._design = design
        rows, parts = design.rows, design.parts
        self._windows = [
            sparse.coo_array((rows.lengths, (part.row, rows.window)), shape=(part.table.shape[0], len(rows.covers)))
            for part in parts
        ]
        self._pairs = [
            (later, earlier, Crosstab(later.row, earlier.row, (later.table.shape[0], earlier.table.shape[0])))
            for earlier, later in combinations(parts, 2)
        ]

    def __call__(self, working: Working) -> Information:
        design, rows, clock = self._design, self._design.rows, self._design.clock
        size, dense = len(design.columns), design.dense
        left = np.zeros((size, dense))  # of the lower triangle of blocks
        team_blocks: list[sparse.coo_array] = []
        score = np.zeros(size)

        def place(down: slice, across: slice, block: Floats | sparse.csr_array) -> None:
            block = block / 2 if down == across else block  # it meets its own transpose below
            if across.start < dense:
                left[down, across] = block
                return
            entries = sparse.coo_array(block)
            places = (entries.row + down.start - dense, entries.col + across.start - dense)
            team_blocks.append(sparse.coo_array((entries.data, places), shape=(size - dense,) * 2))

        in_clock = slice(0, clock.shape[1])
        minute_total = working.minute_weight * rows.by_minute(working.spell_weight)
        place(in_clock, in_clock, clock.T @ (clock * minute_total[:, None]))
        score[in_clock] = working.minute_score @ clock

        clock_by_window = rows.covers @ (clock * working.minute_weight[:, None])
        for part, windows in zip(design.parts, self._windows, strict=True):
            windows.data = working.spell_weight
            clock_by_row = windows @ clock_by_window
            place(part.columns, in_clock, part.table.T @ clock_by_row)
            # The clock's first column is the intercept, so it holds each row's whole weight.
            place(part.columns, part.columns, part.table.T @ (part.table * clock_by_row[:, :1]))
            score[part.columns] = np.bincount(part.row, working.spell_score, len(clock_by_row)) @ part.table

        spell_total = working.spell_weight * rows.by_spell(working.minute_weight)
        for later, earlier, crosstab in self._pairs:
            place(later.columns, earlier.columns, later.table.T @ (crosstab(spell_total) @ earlier.table))

        teams = sum(team_blocks[1:], team_blocks[0])
        return Information(left[:dense] + left[:dense].T, left[dense:], sparse.coo_array(teams + teams.T), score)
