"""Chooses, for each part of each game, the account that covers it best. The order of loading plays no part."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from modeling.arrays import Flags, Floats, Ints, any_by_match, first_rows
from modeling.core.entries import SHOT, SIDES
from modeling.core.sport import Sport
from modeling.workspace.records import BY_HAND, LOGGED, SIDE_SHOTS, lost
from modeling.workspace.stored import Stored


@dataclass(frozen=True)
class Accounts:
    of_record: Ints
    game: Ints
    provider: NDArray[Any]
    covers: dict[str, Flags]  # by part, and by each of SIDE_SHOTS
    standing: Ints  # 0 for the account with the best shots of all; lower is better
    best: dict[str, Ints]  # by part: an account for each game
    listed_goals: Floats  # home and away


def rank_accounts(sport: Sport, stored: Stored) -> Accounts:
    records, entries = stored.records, stored.entries
    of_record = pd.factorize(np.where(pd.isna(records["account"]), records["id"], records["account"]).astype(int))[0]
    first = first_rows(of_record)
    size, game, provider = len(first), records["game"][first], records["provider"][first]
    account, shot = of_record[entries["owner"]], entries.are(SHOT)
    codes, texts = pd.factorize(records["covers"])

    def says(word: str) -> Flags:
        return any_by_match(of_record, np.array([word in text.split() for text in texts], dtype=bool)[codes], size)

    def count(rows: Flags) -> Ints:
        return np.bincount(account[rows], minlength=size)

    covers = {word: says(word) & ~says(lost("shots")) for word in SIDE_SHOTS}
    covers["shots"] = whole = covers["home_shots"] & covers["away_shots"]
    one_sided = covers["home_shots"] != covers["away_shots"]
    covers |= {part: says(part) & ~says(lost(part)) for part in sport.parts[1:]}
    covers["goals"] &= ~one_sided & ~says(lost("shots"))

    def ranking(*merits: NDArray[Any]) -> Ints:
        """By game, and within it best first. Earlier merits count for more."""
        return np.lexsort([*(-merit.astype(np.int64) for merit in reversed(merits)), game])

    last_period = np.zeros(size, dtype=np.int8)
    first_period = np.full(size, sport.clock.periods, dtype=np.int8)
    if len(first) > len(stored.games["id"]):  # only then is there a choice
        np.maximum.at(last_period, account[shot], entries["period"][shot])
        np.minimum.at(first_period, account[shot], entries["period"][shot])
    shots = count(shot)
    by_shots = ranking(
        whole,
        one_sided,
        (first_period <= 1) & (last_period >= sport.clock.periods),
        (shots > 0) & (count(shot & np.isnan(entries["xg"])) <= (1 - sport.rated_share) * shots),
        whole & (count(shot & (entries["outcome"] < 0)) == 0),
        shots,
        provider != BY_HAND,
        provider == LOGGED,
        count(shot & (entries["assist"] > 0)) > 0,  # code 0 is the blank
        -pd.factorize(provider, sort=True)[0],
        np.arange(size),
    )
    standing = np.argsort(by_shots)
    leaders = np.flatnonzero(np.diff(game[by_shots], prepend=-1))
    best = {"shots": by_shots[leaders]}
    for part in sport.parts[1:]:
        decisive = entries.are(*(kind.key for kind in sport.events if kind.decisive and kind.part == part))
        best[part] = ranking(covers[part], count(decisive), -standing)[leaders]
    goal, scorer = entries.goals()
    listed = np.column_stack([count(goal & (scorer == side)) for side in range(len(SIDES))]).astype(float)
    return Accounts(of_record, game, provider, covers, standing, best, listed)
