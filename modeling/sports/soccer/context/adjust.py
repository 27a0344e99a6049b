"""Applies a context model: each event is multiplied by the multipliers of its minute.

Arrays by side have two entries a match, home first: side = 2 * match + (0 at home, 1 away).
"""

from dataclasses import dataclass

import numpy as np

from modeling.arrays import Flags, Floats, Ints
from modeling.core.entries import HOME
from modeling.core.games import Games
from modeling.sports.soccer.context.metrics import METRICS
from modeling.sports.soccer.context.model import Z_95, ContextModel, Multipliers
from modeling.sports.soccer.context.state import score_known, spells_of


@dataclass(frozen=True)
class Output:
    """The events that count for one metric, with their states. It does not depend on the model."""

    event: Ints  # positions in the metric's rows
    side: Ints
    value: Floats
    score: Ints
    red: Ints  # 0 where the cards are unknown
    away: Flags  # False for both sides on neutral ground
    known_by_side: Flags
    # By match:
    league: Ints  # positions in `leagues`
    leagues: list[str]
    known: Flags
    score_known: Flags
    cards_known: Flags

    def by_side(self, values: Floats) -> Floats:
        return np.bincount(self.side, values, minlength=2 * len(self.known)).astype(float)


@dataclass(frozen=True)
class Adjustment:
    """By side. NaN is unknown. The effects add up to the change in whichever adjusted figure there is."""

    raw: Floats
    adjusted: Floats
    low: Floats
    high: Floats
    without_cards: Floats  # adjusted for score and venue only; given where the cards are unknown
    score_effect: Floats
    red_card_effect: Floats
    venue_effect: Floats
    multiplier: Floats  # by entry of the Output

    @property
    def best(self) -> Floats:
        return np.where(np.isnan(self.adjusted), self.without_cards, self.adjusted)


def find_output(soccer: Games, metric: str, penalties: bool = True) -> Output:
    values = METRICS[metric].values(soccer, penalties)
    event = np.flatnonzero(values)
    rows = METRICS[metric].rows(soccer)
    match, home = rows["game"].to_numpy()[event], rows["side"].to_numpy()[event] == HOME
    spells = spells_of(soccer)
    spell, sign = spells.at(rows)[event], np.where(home, 1, -1)
    cards_known = soccer.table["has_cards"].to_numpy(dtype=bool)
    league, leagues = soccer.table["league"].factorize()
    return Output(
        event=event,
        side=2 * match + ~home,
        value=values[event],
        score=sign * spells.score[spell],
        red=sign * spells.red[spell] * cards_known[match],
        away=~home & ~soccer.table["neutral"].to_numpy(dtype=bool)[match],
        known_by_side=METRICS[metric].known_by_side(soccer),
        league=league,
        leagues=list(leagues),
        known=METRICS[metric].known(soccer),
        score_known=score_known(soccer),
        cards_known=cards_known,
    )


def levels(multipliers: Multipliers, score: Ints, red: Ints) -> tuple[Ints, Ints]:
    """Where each state's score and red-card multipliers stand in `multipliers.logs`."""
    score_cap, red_cap = len(multipliers.score) // 2, len(multipliers.red) // 2
    return (
        score.clip(-score_cap, score_cap) + score_cap,
        red.clip(-red_cap, red_cap) + red_cap + len(multipliers.score),
    )


def log_multipliers(multipliers: Multipliers, score: Ints, red: Ints, away: Flags) -> Floats:
    """Three rows: the logs for score, red cards and venue."""
    logs = multipliers.logs
    score_level, red_level = levels(multipliers, score, red)
    return np.array([logs[score_level], logs[red_level], logs[-1] * away])


def adjust(output: Output, model: ContextModel) -> Adjustment:
    logs = np.zeros((3, len(output.value)))
    variance = np.zeros(2 * len(output.known))
    in_use = [model.by_league.get(league, model.multipliers) for league in output.leagues]
    for multipliers in dict.fromkeys(in_use):
        applies = np.array([each is multipliers for each in in_use])
        rows = slice(None) if applies.all() else applies[output.league][output.side // 2]
        logs[:, rows] = log_multipliers(multipliers, output.score[rows], output.red[rows], output.away[rows])
        worth = output.value[rows] * np.exp(logs[:, rows].sum(axis=0))
        sides = np.repeat(applies[output.league], 2)
        variance[sides] = _variance(output, rows, worth, multipliers)[sides]

    total_log = logs.sum(axis=0)
    multiplier = np.exp(total_log)
    total = output.by_side(output.value * multiplier)
    # Each event's change is shared in proportion to the logs. Where they cancel, the limit of the ratio is 1.
    per_log = output.value * np.divide(
        np.expm1(total_log), total_log, out=np.ones_like(total_log), where=total_log != 0
    )
    score, red, venue = (output.by_side(per_log * factor) for factor in logs)
    spread = np.exp(Z_95 * np.sqrt(variance.clip(0)) / np.where(total > 0, total, 1))

    def where(known: Flags, values: Floats) -> Floats:
        return np.where(np.repeat(known, 2), values, np.nan)

    scored = output.known & output.score_known
    full = scored & output.cards_known
    return Adjustment(
        raw=np.where(output.known_by_side, output.by_side(output.value), np.nan),
        adjusted=where(full, total),
        low=where(full & (not model.edited), total / spread),
        high=where(full & (not model.edited), total * spread),
        without_cards=where(scored & ~full, total),
        score_effect=where(scored, score),
        red_card_effect=where(full, red),
        venue_effect=where(scored, venue),
        multiplier=multiplier,
    )


def _variance(output: Output, rows: Flags | slice, worth: Floats, multipliers: Multipliers) -> Floats:
    """Of each side's adjusted total, by the delta method."""
    sides = 2 * len(output.known)
    if multipliers.covariance is None:
        return np.full(sides, np.nan)
    size = len(multipliers.covariance)
    start = output.side[rows] * size
    score_level, red_level = levels(multipliers, output.score[rows], output.red[rows])
    by_level = np.bincount(start + score_level, worth, sides * size).astype(float, copy=False)
    np.add.at(by_level, start + red_level, worth)
    gradient = by_level.reshape(sides, size)
    gradient[:, -1] = np.bincount(output.side[rows], worth * output.away[rows], sides)
    variance: Floats = np.einsum("ij,ij->i", gradient @ multipliers.covariance, gradient)
    return variance
