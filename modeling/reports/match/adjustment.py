"""What the score, red cards and venue did to one soccer match's figures."""

from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

import numpy as np
import pandas as pd

from modeling.arrays import Floats, Ints
from modeling.core.entries import AWAY, HOME, SIDES
from modeling.core.games import Games
from modeling.reports.match.playing_time import PlayingTime
from modeling.reports.match.race import Race, Span, goals_of
from modeling.sports.soccer import events
from modeling.sports.soccer.context.adjust import Adjustment, Output, find_output, log_multipliers
from modeling.sports.soccer.context.metrics import METRICS, Metric
from modeling.sports.soccer.context.model import ContextModel, Multipliers
from modeling.sports.soccer.context.state import Spells, score_known, spells_of

# The adjustment changes the story when it moves the gap between the sides by this share of all that they made,
# or by the smaller share if it puts the other side in front.
_TELLING, _TELLING_IF_TURNED = 0.12, 0.08
_LEAST_TOTAL = 1.5  # in a match with less, a large share is still little


@dataclass(frozen=True, eq=False)
class Adjusted:
    """Pairs are home, then away."""

    game: Games
    order: tuple[int, int]
    model: ContextModel
    penalties: bool = True

    @property
    def metric(self) -> Metric:
        return METRICS[self.model.metric]

    @cached_property
    def teams(self) -> list[str]:
        return list(self.game.pairs("team").ravel())

    @cached_property
    def output(self) -> Output:
        return find_output(self.game, self.model.metric, self.penalties)

    @cached_property
    def result(self) -> Adjustment:
        return Adjustment(self.output, self.model)

    @property
    def multipliers(self) -> Multipliers:
        return self.model.by_league.get(self.game.table["league"].iloc[0], self.model.multipliers)

    @cached_property
    def is_known(self) -> bool:
        return bool(self.metric.known(self.game)[0])

    @cached_property
    def is_adjusted(self) -> bool:
        """Whether there is an adjusted figure, be it only for score and venue."""
        return self.is_known and bool(score_known(self.game)[0])

    @cached_property
    def cards_known(self) -> bool:
        return bool(self.game.table["has_cards"].iloc[0])

    @property
    def has_untimed_reds(self) -> bool:
        return not self.cards_known and bool(np.nansum(self.game.pairs("reds")))

    @property
    def decimals(self) -> tuple[int, int]:
        """For raw and for adjusted figures."""
        return (0, 1) if self.metric.is_count else (2, 2)

    @cached_property
    def changes_story(self) -> bool:
        if not (self.is_adjusted and self.cards_known):
            return False
        if self.metric.key == "xg" and self.penalties:
            raw, worth = self.game.pairs("xg")[0], self.game.pairs("adjusted_xg")[0]  # judged Games have these ready
        else:
            raw, worth = self.result.raw, self.result.best
        before, after = (float(pair[HOME] - pair[AWAY]) for pair in (raw, worth))
        moved = abs(after - before) / max(raw.sum(), _LEAST_TOTAL)
        return bool(moved >= (_TELLING_IF_TURNED if before * after < 0 else _TELLING))

    def race(self, with_score: bool = True) -> Race:
        game, output, axis = self.game, self.output, PlayingTime(self.game)
        rows = self.metric.rows(game)
        bands = [self.man_down_spans(axis)]
        if with_score and self.is_adjusted:
            bands.insert(0, self._spans(axis, self._spells.score, ahead=True))
        return Race(
            game,
            self.order,
            f"{self.metric.label} race",
            self.metric.is_count,
            axis,
            rows.iloc[output.event],
            axis.of(rows)[output.event],
            output.side,
            output.value,
            output.value * self.result.multiplier if self.is_adjusted else None,
            output.known_by_side,
            goals_of(game, axis, np.ones(len(game.shots), dtype=bool)),
            tuple(filter(None, bands)),
        )

    def man_down_spans(self, axis: PlayingTime) -> list[Span]:
        return self._spans(axis, self._red, ahead=False) if "red_card" in self.game.events["kind"].tolist() else []

    @cached_property
    def spell_of_output(self) -> Ints:
        return self._spells.at(self.metric.rows(self.game))[self.output.event]

    def spells(self) -> pd.DataFrame:
        """The stretches of unchanging score and numbers, as the side on the left of the page saw them."""
        spells, output = self._spells, self.output
        facing = 1 if self.order[0] == HOME else -1
        states = [_state(facing * score, facing * red) for score, red in zip(spells.score, self._red, strict=True)]
        table: dict[str, list[str] | Floats] = {
            "minutes": [self._minutes(*each) for each in zip(spells.period, spells.first, spells.last, strict=True)],
            "state": states,
        }
        for side, sign in ((HOME, 1), (AWAY, -1)):
            away = np.full(len(states), side == AWAY and not self.game.table["neutral"].iloc[0])
            multiplier = np.exp(
                log_multipliers(self.multipliers, sign * spells.score, sign * self._red, away).sum(axis=0)
            )
            total = np.bincount(self.spell_of_output, output.value * (output.side == side), len(states)).astype(float)
            name = SIDES[side]
            table |= {f"{name}_raw": total, f"{name}_multiplier": multiplier, f"{name}_adjusted": total * multiplier}
        return pd.DataFrame(table)

    @property
    def _spells(self) -> Spells:
        return spells_of(self.game)

    @property
    def _red(self) -> Ints:
        return self._spells.red if self.cards_known else np.zeros_like(self._spells.red)

    def _minutes(self, period: int, first: int, last: int) -> str:
        lengths = [self.game.table[name].iloc[0] for name in ("period_minutes", "overtime_minutes")]
        return "–".join(dict.fromkeys(events.spoken(period, minute, *lengths) for minute in (first, last)))

    def _spans(self, axis: PlayingTime, states: Ints, ahead: bool) -> list[Span]:
        spells, spans = self._spells, []
        for state, run in groupby(range(len(states)), key=states.tolist().__getitem__):
            first, *others = run
            last = others[-1] if others else first
            if state:
                side, size = HOME if state > 0 else AWAY, abs(state)
                start = axis.at_minute(spells.period[first], spells.first[first] - 1)
                end = axis.at_minute(spells.period[last], spells.last[last])
                words, brief = (f"{size} ahead", f"+{size}") if ahead else (manpower(size), f"−{size}")
                spans.append(Span(start, end, side, (f"{self.teams[side]} {words}", words, brief)))
        return spans


def manpower(red: int) -> str:
    """'a man down', '2 men up'."""
    return f"{'a man' if abs(red) == 1 else f'{abs(red)} men'} {'down' if red > 0 else 'up'}"


def _state(score: int, red: int) -> str:
    lead = f"{abs(score)} {'ahead' if score > 0 else 'behind'}" if score else "Level"
    return f"{lead}, {manpower(red)}" if red else lead
