"""The few words beside each game of the list, and the orders that the list can take."""

from dataclasses import dataclass

import numpy as np

from modeling.arrays import Floats, Texts
from modeling.core.games import Games
from modeling.reports import verdict
from modeling.sports.soccer.context.adjust import Adjustment, find_output
from modeling.sports.soccer.context.library import chosen_model
from modeling.wording import figure
from modeling.workspace.database import Workspace


@dataclass(frozen=True, eq=False)
class GameList:
    games: Games
    labels: Texts
    rankings: dict[str, Floats]  # largest first
    changes: dict[str, Floats]  # for the orders that go by the adjustment: the change that ranked each game

    def remark(self, position: int, order: str) -> str:
        if order in self.changes and not np.isnan(change := self.changes[order][position]):
            return figure(change, 1, signed=True)
        return str(self.labels[position])


def game_list(games: Games, workspace: Workspace, my_team: str, metric: str, penalties: bool) -> GameList:
    """`metric` and `penalties` are for a sport with an adjustment."""
    labels = verdict.labels(games, my_team)
    labels = np.where(labels == "", _lacks(games), labels)
    rankings, changes = verdict.rankings(games), {}
    if games.sport.has_module("adjusted"):
        change = _change(games, workspace, metric, penalties)
        rise, fall = change.max(axis=1), change.min(axis=1)
        changes = {"Most adjusted": np.where(rise > -fall, rise, fall), "Biggest rise": rise, "Biggest fall": fall}
        rankings |= {"Most adjusted": np.abs(changes["Most adjusted"]), "Biggest rise": rise, "Biggest fall": -fall}
    return GameList(games, labels, rankings, changes)


def _change(games: Games, workspace: Workspace, metric: str, penalties: bool) -> Floats:
    """A pair for each game: adjusted minus raw."""
    if metric == "xg" and penalties:  # as the games were judged
        return np.asarray(games.pairs("adjusted_xg") - games.pairs("xg"))
    result = Adjustment(find_output(games, metric, penalties), chosen_model(workspace, metric))
    return (result.adjusted - result.raw).reshape(-1, 2)


def _lacks(games: Games) -> Texts:
    """Why each game might have no verdict."""
    table, charted = games.table, games.pairs("charted").sum(axis=1)
    counted = table["home_shots"].notna() if "home_shots" in table else np.zeros(len(games), dtype=bool)
    reasons = {
        "Not finished": ~table["finished"],
        "One side charted": charted == 1,
        "No xG": charted == 2,
        "Counts only": counted,
    }
    return np.select(list(reasons.values()), list(reasons), "Score only").astype(object)
