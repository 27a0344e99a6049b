"""Applies a context model: each event is multiplied by the multipliers of its minute.

Arrays by side have two entries a match, home first: side = 2 * match + (0 at home, 1 away).
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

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


@dataclass(frozen=True)
class Adjustment:
    """By side. NaN is unknown. The effects add up to the change in whichever adjusted figure there is.

    Each figure is worked out when asked for, since most pages need neither the intervals nor the effects.
    """

    output: Output
    model: ContextModel

    @cached_property
    def multiplier(self) -> Floats:
        """By entry of the Output."""
        return np.asarray(np.exp(self._logs.sum(axis=0)))

    @cached_property
    def raw(self) -> Floats:
        return np.where(self.output.known_by_side, self.output.by_side(self.output.value), np.nan)

    @property
    def adjusted(self) -> Floats:
        return _where(self._has_cards, self._total)

    @property
    def without_cards(self) -> Floats:
        """Adjusted for score and venue only; given where the cards are unknown."""
        return _where(self._has_score & ~self._has_cards, self._total)

    @property
    def best(self) -> Floats:
        return _where(self._has_score, self._total)

    @property
    def low(self) -> Floats:
        return self.adjusted / self._spread

    @property
    def high(self) -> Floats:
        return self.adjusted * self._spread

    @property
    def score_effect(self) -> Floats:
        return _where(self._has_score, self._effects[0])

    @property
    def red_card_effect(self) -> Floats:
        return _where(self._has_cards, self._effects[1])

    @property
    def venue_effect(self) -> Floats:
        return _where(self._has_score, self._effects[2])

    @property
    def _has_score(self) -> Flags:
        return self.output.known & self.output.score_known

    @property
    def _has_cards(self) -> Flags:
        """And the score as well."""
        return self._has_score & self.output.cards_known

    @cached_property
    def _total(self) -> Floats:
        return self.output.by_side(self.output.value * self.multiplier)

    def _by_league(self) -> Iterator[tuple[Multipliers, Flags | slice, Flags]]:
        """Each set of multipliers in use, with the entries and the sides that it applies to."""
        output = self.output
        in_use = [self.model.by_league.get(league, self.model.multipliers) for league in output.leagues]
        for multipliers in dict.fromkeys(in_use):
            applies = np.array([each is multipliers for each in in_use])
            sides = np.repeat(applies[output.league], 2)
            yield multipliers, slice(None) if applies.all() else sides[output.side], sides

    @cached_property
    def _logs(self) -> Floats:
        output = self.output
        logs = np.zeros((3, len(output.value)))
        for multipliers, rows, _ in self._by_league():
            logs[:, rows] = log_multipliers(multipliers, output.score[rows], output.red[rows], output.away[rows])
        return logs

    @cached_property
    def _effects(self) -> list[Floats]:
        """Each event's change is shared in proportion to the logs. Where they cancel, the limit of the ratio is 1."""
        total = self._logs.sum(axis=0)
        per_log = self.output.value * np.divide(np.expm1(total), total, out=np.ones_like(total), where=total != 0)
        return [self.output.by_side(per_log * factor) for factor in self._logs]

    @cached_property
    def _spread(self) -> Floats:
        """The factor between an adjusted figure and each end of its interval. An edited model has none."""
        variance = np.full(len(self._total), np.nan)
        if not self.model.edited:
            worth = self.output.value * self.multiplier
            for multipliers, rows, sides in self._by_league():
                variance[sides] = _variance(self.output, rows, worth[rows], multipliers)[sides]
        return np.asarray(np.exp(Z_95 * np.sqrt(variance.clip(0)) / np.where(self._total > 0, self._total, 1)))


def _where(known: Flags, by_side: Floats) -> Floats:
    """`known` is by match."""
    return np.where(np.repeat(known, 2), by_side, np.nan)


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
