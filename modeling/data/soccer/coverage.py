"""Tells a whole match from a file that holds only some of its shots."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from modeling.arrays import Flags, Ints, any_by_match
from modeling.data.soccer import events as ev
from modeling.data.soccer.repeats import Columns
from modeling.data.table import Table

# A side has no shot in about one real match in a thousand, so a run of them is a filtered file.
_RUN_OF_MATCHES, _RUN_OF_SHOTS = 2, 30
_ODD_RUN = 10  # shots that are all one player's, all goals, or all one side's


def shot_coverage(
    table: Table, events: Columns, promised: Flags, teams: tuple[Ints, Ints], trusts_one_side: bool
) -> dict[str, NDArray[Any]]:
    """has_shots, has_xg and has_outcomes by match, and `side` where the match holds all of one side's shots only."""
    shot = events["event"] == ev.SHOT
    match, home, player = events["match"][shot], events["home"][shot], events["player"][shot]
    outcome = events["outcome"][shot]

    def any_in_match(flags: Flags) -> Flags:
        return any_by_match(match, flags, len(promised))

    by_home, by_away = any_in_match(home), any_in_match(~home)
    one_sided = promised & (by_home != by_away)
    unusual = one_sided.sum() * 10 < promised.sum()
    if len(match) >= _ODD_RUN and promised.any() and not (by_home & by_away).any() and _all_one(player):
        table.remark("Every shot is by one player, so the score during its matches is unknown.")
        promised = one_sided = np.zeros_like(promised)
    elif len(match) >= _RUN_OF_SHOTS and promised.any() and (outcome == ev.GOAL).all():
        table.remark("Every shot is a goal, so the other shots of its matches are taken as missing.")
        promised = one_sided = np.zeros_like(promised)
    elif unusual or not one_sided.any():
        one_sided = np.zeros_like(promised)
    elif not trusts_one_side or _is_one_teams_run(np.where(by_home, *teams)[one_sided], one_sided[match].sum()):
        table.remark("It lists one side’s shots only. Load the opponents’ too, or the score stays unknown.")
    else:
        if one_sided[match].sum() >= _ODD_RUN:
            table.remark("A side has no shot here. If the file leaves its shots out, add a shots_known column: false.")
        one_sided = np.zeros_like(promised)
    described = promised & ~any_in_match(outcome < 0)
    return {
        "has_shots": promised & ~one_sided,
        # For one side's shots these two say what the match will have once the other side's arrive.
        "has_xg": promised & ~any_in_match(np.isnan(events["xg"][shot])),
        "has_outcomes": described,
        "side": np.where(one_sided, np.where(by_home, "home", "away"), ""),
    }


def _all_one(codes: Ints) -> bool:
    return bool(codes[0] >= 0 and (codes == codes[0]).all())


def _is_one_teams_run(shooting_teams: Ints, shots: int) -> bool:
    return len(shooting_teams) >= _RUN_OF_MATCHES and shots >= _RUN_OF_SHOTS and _all_one(shooting_teams)
