"""A model's multipliers as a table, and in words."""

from collections.abc import Iterator

import numpy as np
import pandas as pd

from modeling.context.metrics import METRICS
from modeling.context.model import BLENDED, BUILT_IN, FACTORS, FITTED, ContextModel, Multipliers
from modeling.reports.figures import Column, Figure
from modeling.wording import listing, percent

FACTOR_NAMES = {"score": "Score", "red_cards": "Red cards", "venue": "Venue"}
COLUMNS = ["league", "factor", "level", "multiplier", "low", "high", "state", "source", "model", "metric"]
SHOWN = [
    Column("league", "League", spell=lambda league: league or "All"),
    Column("factor", "Factor", spell=FACTOR_NAMES.__getitem__),
    Column("state", "When"),
    Column("source", "From", meaning="A blended value rests on so little data that it leans on the built-in one."),
    Column("multiplier", "Multiplier", 3, "What a team makes in this state is multiplied by this."),
    Column("low", "Low", 3, "The 95% interval."),
    Column("high", "High", 3, "The 95% interval."),
]
VENUES = ("home", "away")


def multiplier_table(model: ContextModel, league_curves: bool = False) -> pd.DataFrame:
    """One row a multiplier. The league is empty for those of all leagues together."""
    sets = dict(model.by_league) | (dict(model.league_curves) if league_curves else {})
    alone = len(sets) == 1 and np.array_equal(next(iter(sets.values())).values, model.multipliers.values)
    if not alone:
        sets = {"": model.multipliers} | {league or "no league": each for league, each in sets.items()}
    rows = [(league, *row, model.label, model.metric) for league, each in sets.items() for row in _rows(each)]
    table = pd.DataFrame(rows, columns=COLUMNS)
    return table.assign(low=np.nan, high=np.nan) if model.edited else table


def _rows(multipliers: Multipliers) -> Iterator[tuple[str, str, float, float, float, str, str]]:
    values, (low, high) = multipliers.values, multipliers.bounds()
    for factor in FACTORS:
        for level in multipliers.levels(factor):
            at = multipliers.position(factor, level)
            name = VENUES[level] if factor == "venue" else str(level)
            source = multipliers.source(at) if level else "baseline"
            yield factor, name, values[at], low[at], high[at], state_name(multipliers, factor, level), source


def level_name(factor: str, level: int) -> str:
    if factor == "venue":
        return VENUES[level]
    if factor == "score":
        return f"{abs(level)} {'ahead' if level > 0 else 'behind'}" if level else "level"
    men = "a man" if abs(level) == 1 else f"{abs(level)} men"
    return f"{men} {'down' if level > 0 else 'up'}" if level else "even"


def state_name(multipliers: Multipliers, factor: str, level: int) -> str:
    """The outermost levels also serve every state beyond them."""
    outermost = factor != "venue" and abs(level) == multipliers.levels(factor)[-1] > 1
    return level_name(factor, level).replace(" ", "+ " if outermost else " ", 1)


def headline(model: ContextModel) -> str:
    """The model in a coach's words. Output in a state is the baseline's divided by the multiplier."""
    values, position = model.multipliers.values, model.multipliers.position
    noun, fewer = METRICS[model.metric].noun, "fewer" if METRICS[model.metric].is_count else "less"

    def change(factor: str, level: int) -> str:
        share = 1 / values[position(factor, level)] - 1
        return f"{percent(abs(share))} {'more' if share >= 0 else fewer}"

    return (
        f"A team makes {change('score', -1)} {noun} when a goal behind, {change('score', 1)} when a goal ahead, "
        f"and {change('red_cards', 1)} when a man down."
    )


def key_figures(model: ContextModel) -> list[Figure]:
    multipliers, (low, high) = model.multipliers, model.multipliers.bounds()
    figures = []
    for factor, level in [("score", -1), ("score", 1), ("red_cards", -1), ("red_cards", 1), ("venue", 1)]:
        at, name = multipliers.position(factor, level), level_name(factor, level)
        details = [] if model.edited or np.isnan(low[at]) else [f"95%: {low[at]:.2f} to {high[at]:.2f}"]
        details += [multipliers.source(at)] if multipliers.source(at) != FITTED else []
        meaning = f"What a team makes when {name} is multiplied by this. That evens it out."
        value = f"×{multipliers.values[at]:.2f}"
        figures.append(Figure(f"Multiplier when {name}", value, ", ".join(details) or FITTED, meaning=meaning))
    return figures


def thin_levels(multipliers: Multipliers) -> str:
    """Which multipliers the matches could not give by themselves; "" for none."""
    sentences = []
    for source, text in [
        (BUILT_IN, "Never reached, so the built-in value stands"),
        (BLENDED, "Little data, so blended with the built-in value"),
    ]:
        names = [
            state_name(multipliers, factor, level)
            for factor in FACTORS
            for level in multipliers.levels(factor)
            if level and multipliers.sources and multipliers.source(multipliers.position(factor, level)) == source
        ]
        if names:
            sentences.append(f"{text}: {listing(names)}.")
    return " ".join(sentences)
