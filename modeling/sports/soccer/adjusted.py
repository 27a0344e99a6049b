"""Each shot's xG, adjusted for the score, red cards and venue by the workspace's chosen model."""

import numpy as np

from modeling.arrays import Floats
from modeling.core.games import Games
from modeling.sports.soccer.context.adjust import Adjustment, find_output
from modeling.sports.soccer.context.library import chosen_model
from modeling.workspace.database import Workspace


def adjusted_xg(games: Games, workspace: Workspace) -> tuple[Floats, Floats]:
    """By shot, and as a pair for each match. NaN in a match that cannot be fully adjusted."""
    output = find_output(games, "xg")
    result = Adjustment(output, chosen_model(workspace, "xg"))
    totals, by_shot = result.adjusted.reshape(-1, 2), np.zeros(len(games.shots))
    by_shot[output.event] = output.value * result.multiplier
    return np.where(np.isnan(totals[games.shots["game"].to_numpy(), 0]), np.nan, by_shot), totals
