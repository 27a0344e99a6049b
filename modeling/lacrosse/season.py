"""The shots that a season's filters leave, summed by team, shooter, goalie and place."""

from dataclasses import dataclass, fields, replace
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd

from modeling.arrays import Flags
from modeling.lacrosse.dataset import Lacrosse
from modeling.lacrosse.intervals import margin, wilson
from modeling.lacrosse.vocabulary import HANDS, STRENGTHS, period_name
from modeling.reports.selection import Selection

PASSES = {"1": "Off a pass", "0": "Not off a pass"}
QUARTERS = {str(each): period_name(each) for each in range(1, 5)} | {"OT": "Overtime"}
CELL = 4  # yards
ZONE_EDGES = np.arange(-22, 23, CELL), np.arange(0, 25, CELL)


@dataclass(frozen=True)
class Filters:
    """A blank field takes everything. The last four describe the shot, as its shooter sees it."""

    league: str = ""
    season: str = ""
    team: str = ""
    opponent: str = ""
    player: str = ""  # of the team: its shooter for shots taken, its goalie for shots faced
    quarter: str = ""
    hand: str = ""
    offpass: str = ""
    strength: str = ""

    def __str__(self) -> str:
        hands = {key: f"{name} hand" for key, name in HANDS.items()}
        words = {"quarter": QUARTERS, "hand": hands, "offpass": PASSES, "strength": STRENGTHS}
        shown = replace(self, opponent=self.opponent and f"against {self.opponent}")
        values = ((each.name, getattr(shown, each.name)) for each in fields(self))
        return ", ".join(words.get(name, {}).get(value, value) for name, value in values if value) or "all shots"


@dataclass(frozen=True, eq=False)
class Season:
    data: Lacrosse
    filters: Filters

    @cached_property
    def in_scope(self) -> Flags:
        """The games of the chosen field and season."""
        return Selection(self.filters.league, self.filters.season).rows(self.data.games)

    @cached_property
    def taken(self) -> pd.DataFrame:
        return self._shots("team", "opponent", "shooter")

    @cached_property
    def faced(self) -> pd.DataFrame:
        return self._shots("opponent", "team", "keeper")

    @cached_property
    def kept(self) -> pd.DataFrame:
        """The shots faced that tested a goalie."""
        return self.faced[self.faced["on_goal"] & (self.faced["empty_net"] != 1)]

    @cached_property
    def teams(self) -> pd.DataFrame:
        """For and against each count only the games in which that side was charted."""
        halves = []
        for suffix, shots, own in [("for", self.taken, "team"), ("against", self.faced, "opponent")]:
            groups = shots.assign(placing=shots["xgot"] - shots["xg"]).groupby(own, observed=True)
            sums = groups[["goal", "xg", "xgot", "placing"]].sum().rename(columns={"goal": "goals"})
            sums["shots"], sums["games"] = groups.size(), self._games_charted(own).reindex(sums.index)
            sums["xg_per_game"], sums["xg_per_shot"] = sums["xg"] / sums["games"], sums["xg"] / sums["shots"]
            sums["xg_per_shot_margin"] = margin(groups["xg"].std(), sums["shots"])
            sums["placing_margin"] = margin(groups["placing"].std(), sums["shots"]) * sums["shots"]
            halves.append(sums.add_suffix(f"_{suffix}").set_axis(sums.index.astype(object)))
        table = halves[0].join(halves[1], how="outer").rename_axis("team").reset_index()
        return table.sort_values("xg_per_game_for", ascending=False, ignore_index=True)

    @cached_property
    def shooters(self) -> pd.DataFrame:
        """`above` is goals minus xG."""
        return _against_expected(self.taken, "team", "shooter", "xg", 1)

    @cached_property
    def goalies(self) -> pd.DataFrame:
        """`above` is xGOT faced minus goals."""
        return _against_expected(self.kept, "opponent", "keeper", "xgot", -1)

    def _shots(self, own: str, other: str, person: str) -> pd.DataFrame:
        shots, wanted = self.data.attempts, self.filters
        keep = self.in_scope[shots["game"].to_numpy()]
        named = {own: wanted.team, other: wanted.opponent, person: wanted.player}
        for column, value in (named | {"hand": wanted.hand, "strength": wanted.strength}).items():
            if value:
                keep &= (shots[column] == value).to_numpy()
        if wanted.offpass:
            keep &= shots["offpass"].to_numpy() == int(wanted.offpass)
        if wanted.quarter:
            quarter = shots["quarter"].to_numpy()
            keep &= quarter > 4 if wanted.quarter == "OT" else quarter == int(wanted.quarter)
        return shots[keep]

    def _games_charted(self, own: str) -> Any:
        """By team, including games in which no shot passes the filters."""
        shooting = self.data.pairs("team")
        team, other = (shooting, shooting[:, ::-1]) if own == "team" else (shooting[:, ::-1], shooting)
        counted = self.data.pairs("charted") & self.in_scope[:, None]
        if self.filters.opponent:
            counted &= other == self.filters.opponent
        return pd.Series(team[counted], dtype=object).value_counts()


def _against_expected(shots: pd.DataFrame, team: str, person: str, expected: str, sign: int) -> pd.DataFrame:
    """The interval is Wilson's for the share of the shots that scored, carried over to the difference."""
    groups = shots.groupby([team, person], observed=True)
    sums = groups[["goal", "on_goal", expected]].sum().assign(shots=groups.size())
    table = sums.rename_axis(["team", "player"]).reset_index().rename(columns={"goal": "goals"})
    table = table.astype({"team": object, "player": object})
    ends = [sign * (share * table["shots"] - table[expected]) for share in wilson(table["goals"], table["shots"])]
    low, high = ends[::sign]
    scored = table["goals"] / table["shots"]
    table = table.assign(
        share=scored if sign > 0 else 1 - scored,
        above=sign * (table["goals"] - table[expected]),
        low=low,
        high=high,
        reading=np.select([low > 0, high < 0], ["Above", "Below"], "Within luck"),
    )
    return table.sort_values("shots", ascending=False, kind="stable", ignore_index=True)


def zones(shots: pd.DataFrame) -> pd.DataFrame:
    """The squares in front of the goal that have shots: their centres, shots, goals and xG."""
    shot_count, goals, xg = (
        np.histogram2d(shots["x"], shots["y"], ZONE_EDGES, weights=weights)[0]
        for weights in (None, shots["goal"].to_numpy(float), shots["xg"])
    )
    filled = np.nonzero(shot_count)
    x, y = (edges[which] + CELL / 2 for edges, which in zip(ZONE_EDGES, filled, strict=True))
    low, high = wilson(goals[filled], shot_count[filled])
    return pd.DataFrame(
        {
            "x": x,
            "y": y,
            "shots": shot_count[filled],
            "goals": goals[filled],
            "xg": xg[filled],
            "low": low,
            "high": high,
        }
    )
