"""The merged soccer matches that every model and page works from."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd

from modeling.arrays import Flags, Ints


@dataclass(frozen=True, eq=False)
class Soccer:
    """Never changed in place. Both tables are indexed 0, 1, 2...

    matches, by date and then order of loading:
        id, date, league ("" if unknown), season, home_team, away_team, neutral
        home_odds, draw_odds, away_odds, home_goals, away_goals: NaN if unknown
        home_reds, away_reds: red cards as a source or the user counted them, NaN if nobody did
        has_shots, has_xg, has_outcomes, has_corners, has_cards: what the events cover in full
        has_goals: has_shots, and own goals are known too or a stated score vouches for them
        sources_disagree: two sources state different final scores
        score_disagrees: the events' goals do not add up to the stated score
    events, by match and time, with no shoot-out and one red_card for each dismissal:
        match (a position in `matches`), period, minute (47 for 45+2), home (the side; for an own goal,
        the side that conceded it), xg, x, y, and the categories event, outcome, situation, player
    """

    matches: pd.DataFrame
    events: pd.DataFrame

    def __len__(self) -> int:
        return len(self.matches)

    def select(self, keep: Flags) -> "Soccer":
        match = self.events["match"].to_numpy()
        rows = keep[match]
        events = self.events[rows].assign(match=(np.cumsum(keep) - 1)[match[rows]])
        return Soccer(self.matches[keep].reset_index(drop=True), events.reset_index(drop=True))

    def single(self, position: int) -> "Soccer":
        """One match, without a pass over the rest."""
        events = self.events.iloc[self._event_starts[position] : self._event_starts[position + 1]]
        return Soccer(
            self.matches.iloc[position : position + 1].reset_index(drop=True),
            events.assign(match=0).reset_index(drop=True),
        )

    def position(self, match_id: str) -> int | None:
        return self._positions.get(match_id)

    @cached_property
    def _positions(self) -> dict[str, int]:
        return {match_id: position for position, match_id in enumerate(self.matches["id"].tolist())}

    @cached_property
    def _event_starts(self) -> Ints:
        return np.searchsorted(self.events["match"].to_numpy(), np.arange(len(self) + 1))
