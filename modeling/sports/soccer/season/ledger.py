"""The figures of every soccer match, worked out once so that any season or team is only a slice of them.

Arrays have a row for each match, and a column for each side, home first. NaN is unknown.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np
import pandas as pd

from modeling.analysis.xwin.replay import outcome_chances, poisson_goals
from modeling.arrays import Flags, Floats, Ints, Texts
from modeling.core.games import Games
from modeling.sports.soccer.context.adjust import Adjustment, Output, find_output
from modeling.sports.soccer.context.library import chosen_model
from modeling.sports.soccer.context.metrics import METRICS
from modeling.sports.soccer.context.model import ContextModel
from modeling.sports.soccer.season.counts import side_counts
from modeling.sports.soccer.season.sqi import SqiModel, without_own_goals
from modeling.sports.soccer.season.sqi_library import chosen_versions
from modeling.workspace.database import Workspace

_COUNTED_AS = {"sot": "on_target", "shots": "shots"}


class Season(NamedTuple):
    league: str
    name: str

    def __str__(self) -> str:
        return f"{self.league or 'Season'} {self.name}".strip()


@dataclass(frozen=True)
class Measure:
    raw: Floats
    adjusted: Floats  # for score and venue only, where the cards are unknown
    cards_known: Flags

    def like_for_like(self, rows: Ints) -> "Measure":
        """Those matches, with raw and adjusted known for the same ones. The few with unknown cards are blanked."""
        raw, adjusted, cards_known = self.raw[rows], self.adjusted[rows], self.cards_known[rows]
        keep = ~np.isnan(adjusted[:, 0])
        if 2 * keep.sum() < (~np.isnan(raw[:, 0])).sum():
            return Measure(raw, adjusted * np.nan, cards_known)
        if 2 * (keep & cards_known).sum() >= keep.sum():
            keep &= cards_known
        return Measure(np.where(keep[:, None], raw, np.nan), np.where(keep[:, None], adjusted, np.nan), cards_known)

    @property
    def is_adjusted(self) -> bool:
        return not np.isnan(self.adjusted).all()

    @property
    def lacks_cards(self) -> int:
        """How many of the adjusted matches are adjusted for score and venue only."""
        return int((~np.isnan(self.adjusted[:, 0]) & ~self.cards_known).sum())


@dataclass(frozen=True)
class Quality:
    sqi: Floats  # the index as published
    calibrated: Floats  # the goals that such counts really bring
    goals: Floats  # those that the model predicts, so without own goals if it leaves them out
    fit: Ints  # by match: a position in its model's fits
    chances: Floats  # home win, draw, away win


@dataclass(frozen=True, eq=False)
class Ledger:
    soccer: Games
    counts: pd.DataFrame
    models: Mapping[str, ContextModel]  # by metric
    sqi_models: Mapping[str, SqiModel]  # by league
    _outputs: dict[tuple[str, bool], Output] = field(default_factory=dict)
    _measures: dict[tuple[ContextModel, bool, bool], Measure] = field(default_factory=dict)

    @classmethod
    def read(cls, workspace: Workspace, soccer: Games, sqi_model: SqiModel | None = None) -> "Ledger":
        """With the workspace's chosen models, unless `sqi_model` is given."""
        leagues = list(soccer.table["league"].unique())
        return cls(
            soccer,
            side_counts(soccer),
            {metric: chosen_model(workspace, metric) for metric in METRICS},
            dict.fromkeys(leagues, sqi_model) if sqi_model else chosen_versions(workspace, leagues),
        )

    @cached_property
    def goals(self) -> Floats:
        goals = self.soccer.table[["home_goals", "away_goals"]].to_numpy(dtype=float)
        return np.where(np.isnan(goals).any(axis=1, keepdims=True), np.nan, goals)

    @cached_property
    def points(self) -> Floats:
        lead = self.goals - self.goals[:, ::-1]
        return np.where(np.isnan(lead), np.nan, 3.0 * (lead > 0) + (lead == 0))

    @cached_property
    def names(self) -> Texts:
        return self.soccer.table[["home_team", "away_team"]].to_numpy(dtype=object)

    @cached_property
    def neutral(self) -> Flags:
        return self.soccer.table["neutral"].to_numpy(dtype=bool)

    @cached_property
    def dates(self) -> np.ndarray:
        return self.soccer.table["date"].to_numpy(dtype="datetime64[D]")

    @cached_property
    def seasons(self) -> dict[Season, Ints]:
        """The matches of each, by league and then oldest first."""
        groups = self.soccer.table.groupby(["league", "season"]).indices
        found = {Season(*key): np.asarray(rows) for key, rows in groups.items()}  # type: ignore[misc]
        return {key: found[key] for key in sorted(found, key=lambda key: (key.league, found[key][0]))}

    def latest_season(self, team: str) -> Season:
        """The team's, or anyone's if it has played in none."""
        played = np.flatnonzero((self.names == team).any(axis=1))
        last = self.soccer.table.iloc[played[-1] if len(played) else -1]
        return Season(last["league"], last["season"])

    def teams(self, rows: Ints) -> tuple[Ints, Texts]:
        """The sides of those matches, as positions in their sorted names."""
        codes, names = pd.factorize(self.names[rows].ravel(), sort=True)
        return codes.reshape(-1, 2), np.asarray(names, dtype=object)

    def output(self, metric: str, penalties: bool = True) -> Output:
        if (metric, penalties) not in self._outputs:
            self._outputs[metric, penalties] = find_output(self.soccer, metric, penalties)
        return self._outputs[metric, penalties]

    def measure(self, metric: str, venue: bool = True) -> Measure:
        return self.measure_with(self.models[metric], venue)

    def measure_with(self, model: ContextModel, venue: bool = True, penalties: bool = True) -> Measure:
        """Where a match has no events, its stated count is the raw figure."""
        if (key := (model, venue, penalties)) not in self._measures:
            output = self.output(model.metric, penalties)
            result = Adjustment(output if venue else replace(output, away=np.zeros_like(output.away)), model)
            raw = result.raw
            if model.metric in _COUNTED_AS:
                raw = np.where(np.isnan(raw), self.counts[_COUNTED_AS[model.metric]].to_numpy(), raw)
            self._measures[key] = Measure(raw.reshape(-1, 2), result.best.reshape(-1, 2), output.cards_known)
        return self._measures[key]

    @cached_property
    def quality(self) -> Quality:
        sqi, goals, fit = np.full_like(self.goals, np.nan), self.goals.copy(), np.full(len(self.soccer), -1)
        calibrated, chances = sqi.copy(), np.full((len(self.soccer), 3), np.nan)
        for model in dict.fromkeys(self.sqi_models.values()):
            leagues = [league for league, chosen in self.sqi_models.items() if chosen is model]
            rows = self.soccer.table["league"].isin(leagues).to_numpy()
            counts = self.counts[rows.repeat(2)]
            rated, used = model.rate(counts)
            sqi[rows], fit[rows] = rated.reshape(-1, 2), used[::2]
            expected, by_goals = model.calibrated(rated, used)
            calibrated[rows], chances[rows] = expected.reshape(-1, 2), outcome_chances(by_goals[0::2], by_goals[1::2])
            if not model.own_goals:
                goals[rows] = np.fmin(without_own_goals(goals[rows], counts), goals[rows])
        return Quality(sqi, calibrated, goals, fit, chances)


def poisson_chances(expected: Floats) -> Floats:
    """Home win, draw and away win, from each side's expected goals."""
    goals = poisson_goals(expected)
    return outcome_chances(goals[..., 0, :], goals[..., 1, :])


def points_from(chances: Floats) -> Floats:
    points: Floats = 3 * chances[:, [0, 2]] + chances[:, [1]]
    return points


def team_totals(team: Ints, values: Floats | Flags) -> Floats:
    """By team, over the sides where the value is known."""
    return np.bincount(team.ravel(), np.nan_to_num(values.astype(float)).ravel()).astype(float)


def team_means(team: Ints, values: Floats) -> Floats:
    """NaN for a team with no known value."""
    known = team_totals(team, ~np.isnan(values))
    return team_totals(team, values) / np.where(known > 0, known, np.nan)
