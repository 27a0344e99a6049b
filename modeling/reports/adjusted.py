"""Raw and adjusted figures, one row per team and match."""

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from modeling.arrays import Floats, Texts
from modeling.core.games import Games
from modeling.sports.soccer.context.adjust import Adjustment, find_output
from modeling.sports.soccer.context.metrics import METRICS
from modeling.sports.soccer.context.model import ContextModel


def adjusted_table(soccer: Games, model: ContextModel, penalties: bool = True) -> pd.DataFrame:
    """Two rows a match, home first, in the order of the matches."""
    output = find_output(soccer, model.metric, penalties)
    result = Adjustment(output, model)
    matches = soccer.table

    def sides(home: str, away: str) -> NDArray[np.generic]:
        return np.column_stack([matches[home].to_numpy(), matches[away].to_numpy()]).ravel()

    venue = np.tile(np.array(["home", "away"], dtype=object), len(soccer))
    venue[sides("neutral", "neutral").astype(bool)] = "neutral"
    return pd.DataFrame(
        {
            "date": sides("date", "date"),
            "team": sides("home_team", "away_team"),
            "opponent": sides("away_team", "home_team"),
            "venue": venue,
            "goals": sides("home_goals", "away_goals"),
            "raw": np.where(np.isnan(result.raw) & penalties, _stated(soccer, model.metric), result.raw),
            "adjusted": result.adjusted,
            "low": result.low,
            "high": result.high,
            "adjusted_without_cards": result.without_cards,
            "score_effect": result.score_effect,
            "red_card_effect": result.red_card_effect,
            "venue_effect": result.venue_effect,
            "model": model.label,
            "notes": np.repeat(shortcomings(soccer, model.metric), 2),
            "metric": model.metric,
            "penalties": "included" if penalties else "left out",
            "league": sides("league", "league"),
            "season": sides("season", "season"),
            "goals_against": sides("away_goals", "home_goals"),
            # The paper's Tables 3 and 4: the part of the raw figure that came in each state.
            **{
                f"raw_{name}": np.where(np.isnan(needs), np.nan, output.by_side(output.value * state))
                for name, state, needs in [
                    ("ahead", output.score > 0, result.best),
                    ("behind", output.score < 0, result.best),
                    ("man_up", output.red < 0, result.adjusted),
                    ("man_down", output.red > 0, result.adjusted),
                ]
            },
        }
    )


def _stated(soccer: Games, metric: str) -> Floats:
    """The totals of a table of results. They have no minutes, so cannot be adjusted."""
    return soccer.pairs("on_target" if metric == "sot" else metric).ravel()


def shortcomings(soccer: Games, metric: str) -> Texts:
    """What each match's figure lacks; "" for nothing."""
    matches, measure = soccer.table, METRICS[metric]
    no_shots = ~matches["has_shots"].to_numpy(dtype=bool)
    notes = np.full(len(soccer), "", dtype=object)
    for applies, note in [
        (no_shots, "shots missing or incomplete"),
        (~measure.known(soccer) & (~no_shots | (metric == "corners")), f"{measure.noun} unknown"),
        (~no_shots & ~matches["has_goals"].to_numpy(dtype=bool), "own goals unknown"),
        (matches["sources_disagree"].to_numpy(dtype=bool), "sources disagree on the score"),
        (matches["score_disagrees"].to_numpy(dtype=bool), "goals disagree with the final score"),
        (soccer.sum_by_side(soccer.shots, (soccer.shots["minute"] == 0).to_numpy()).any(axis=1), "minutes unknown"),
        (~matches["has_cards"].to_numpy(dtype=bool), "red cards unknown"),
    ]:
        notes[applies] = [f"{earlier}; {note}" if earlier else note for earlier in notes[applies]]
    return notes
