"""Adjusted totals quick enough to follow a dragged multiplier."""

import numpy as np
import pandas as pd
from scipy import sparse

from modeling.arrays import Floats, Ints
from modeling.context.adjust import find_output, log_multipliers
from modeling.context.model import ContextModel
from modeling.data.soccer.dataset import Soccer


class Preview:
    """Each side's output by state, so that its total under any model takes under a millisecond.

    Arrays are by side, home first, and NaN where the match cannot be adjusted.
    """

    def __init__(self, soccer: Soccer, metric: str) -> None:
        output = find_output(soccer, metric)
        self.soccer, self.metric, self.cards_known = soccer, metric, output.cards_known
        league = output.league[output.side // 2]
        states = pd.DataFrame({"league": league, "score": output.score, "red": output.red, "away": output.away})
        groups = states.groupby(list(states.columns), sort=False)
        league, self._score, self._red, self._away = (column.to_numpy() for _, column in groups.head(1).items())
        self._league = np.array(output.leagues, dtype=object)[league]
        places = (output.side, groups.ngroup().to_numpy())
        self._output = sparse.csr_array((output.value, places), shape=(2 * len(soccer), len(league)))

        usable = output.known & output.score_known
        self._unknown = np.where(usable, 0, np.nan).repeat(2)
        self.raw: Floats = output.by_side(output.value) + self._unknown
        # Figures without the cards are another measure, so they are ranked only where there are no others.
        full = usable & output.cards_known
        self._ranked = np.flatnonzero((full if full.any() else usable).repeat(2))

    def adjusted(self, model: ContextModel) -> Floats:
        """For score and venue only, where the cards are unknown."""
        logs = log_multipliers(model.multipliers, self._score, self._red, self._away).sum(axis=0)
        for league, own in model.by_league.items():
            rows = self._league == league
            logs[rows] = log_multipliers(own, self._score[rows], self._red[rows], self._away[rows]).sum(axis=0)
        totals: Floats = self._output @ np.exp(logs) + self._unknown
        return totals

    def most_changed(self, adjusted: Floats, most: int) -> Ints:
        """The sides that adjustment moves furthest, up or down."""
        size = -np.abs(adjusted - self.raw)[self._ranked]
        top = np.argpartition(size, most)[:most] if len(size) > most else np.arange(len(size))
        return self._ranked[top[np.argsort(size[top], kind="stable")]]
