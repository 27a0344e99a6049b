"""The matches of a sport, as xWin needs them. Every sport gives this one shape."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from modeling.arrays import Floats, Ints
from modeling.context.adjust import adjust, find_output
from modeling.context.model import ContextModel
from modeling.data.soccer.dataset import Soccer
from modeling.xwin.deserved import Deserved, assess, with_adjusted
from modeling.xwin.share import Shares, weigh

_DISAGREES = "goals disagree with the final score"


@dataclass(frozen=True, eq=False)
class Contests:
    """Both tables are indexed 0, 1, 2... NaN is unknown.

    matches, oldest first:
        id, date (NaT if unknown), league, season, home_team, away_team
        home_goals, away_goals: those that count, so none into an empty net or in a shoot-out
        home_xg, away_xg
        notes: what the figures lack, or ""
        w (optional): the number of shots, for a match whose shots are not listed
    shots, in any order, each with an xG:
        match (a position in `matches`), home (True for the home side's), xg (raw)
    """

    matches: pd.DataFrame
    shots: pd.DataFrame
    adjusted: Floats | None = None  # home and away xG for xWin to take in place of the raw

    def __len__(self) -> int:
        return len(self.matches)

    def pairs(self, name: str) -> Floats:
        """Home and away "xg" or "goals", a row for each match."""
        return self.matches[[f"home_{name}", f"away_{name}"]].to_numpy(dtype=float)

    @cached_property
    def listed(self) -> Ints:
        """How many shots each match has in `shots`."""
        return np.bincount(self.shots["match"].to_numpy(dtype=np.int64), minlength=len(self))

    @cached_property
    def w(self) -> Floats:
        stated = self.matches["w"].to_numpy(dtype=float) if "w" in self.matches else np.nan
        total = self.pairs("xg").sum(axis=1)
        # Where one side's xG is unknown, the listed shots are only the other's.
        return np.where((total == 0) | ((self.listed > 0) & (total > 0)), self.listed, stated)

    @cached_property
    def shares(self) -> Shares:
        """The home side's, for each match."""
        return weigh(self.pairs("xg") if self.adjusted is None else self.adjusted, self.pairs("goals"), self.w)

    def deserved(self, position: int) -> Deserved:
        match = self.matches.iloc[position]
        rows = self.shots["match"].to_numpy() == position
        xg, home = self.shots["xg"].to_numpy(dtype=float)[rows], self.shots["home"].to_numpy(dtype=bool)[rows]
        raw = assess(
            (match["home_team"], match["away_team"]),
            (match["home_xg"], match["away_xg"]),
            (match["home_goals"], match["away_goals"]),
            (xg[home], xg[~home]) if rows.any() else None,
            self.w[position],
            notes=match["notes"],
        )
        return raw if self.adjusted is None else with_adjusted(raw, self.adjusted[position])


def soccer_contests(soccer: Soccer, model: ContextModel | None = None) -> Contests:
    """With raw xG, or with xG adjusted by `model`. A match that cannot be adjusted then has none."""
    shots, xg = _raw_shots(soccer)
    notes = np.where(soccer.matches["score_disagrees"], _DISAGREES, "")
    adjusted = None
    if model is not None:
        adjusted = adjust(find_output(soccer, "xg"), model).adjusted.reshape(-1, 2)
        notes = np.where(~soccer.matches["has_cards"] & ~np.isnan(xg[:, 0]), "red cards unknown", notes)
    kept = ["id", "date", "league", "season", "home_team", "away_team", "home_goals", "away_goals"]
    return Contests(soccer.matches[kept].assign(home_xg=xg[:, 0], away_xg=xg[:, 1], notes=notes), shots, adjusted)


def soccer_deserved(single: Soccer, adjusted_xg: ArrayLike | None = None) -> Deserved:
    """`single` holds one match. xWin takes the adjusted pair if given; the replay always takes raw xG."""
    match = single.matches.iloc[0]
    shots, raw = _raw_shots(single)
    xg, home = shots["xg"].to_numpy(), shots["home"].to_numpy()
    deserved = assess(
        (match["home_team"], match["away_team"]),
        raw[0],
        (match["home_goals"], match["away_goals"]),
        (xg[home], xg[~home]),
        notes=_DISAGREES if match["score_disagrees"] else "",
    )
    return deserved if adjusted_xg is None else with_adjusted(deserved, adjusted_xg)


def _raw_shots(soccer: Soccer) -> tuple[pd.DataFrame, Floats]:
    """The shots of the matches that have xG throughout, and each match's totals."""
    match, home, xg = (soccer.events[name].to_numpy() for name in ("match", "home", "xg"))
    known = soccer.matches["has_xg"].to_numpy(dtype=bool)
    rows = (soccer.events["event"].array == "shot") & ~np.isnan(xg) & known[match]
    match, home, xg = match[rows], home[rows], xg[rows]
    totals = np.bincount(2 * match + ~home, xg, 2 * len(soccer)).reshape(-1, 2)
    return pd.DataFrame({"match": match, "home": home, "xg": xg}), np.where(known[:, None], totals, np.nan)
