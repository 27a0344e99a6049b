"""A model's multipliers as a table, and in words."""

from collections.abc import Iterator

import numpy as np
import pandas as pd

from modeling.context.metrics import METRICS
from modeling.context.model import BLENDED, BUILT_IN, FACTORS, METHODS, ContextModel, Multipliers
from modeling.wording import count, listing

COLUMNS = ["league", "factor", "level", "multiplier", "low", "high", "source", "model", "metric"]
VENUES = ("home", "away")


def multiplier_table(model: ContextModel, league_curves: bool = False) -> pd.DataFrame:
    """One row a multiplier. The league is empty for those of all leagues together."""
    sets = dict(model.by_league) | (dict(model.league_curves) if league_curves else {})
    if not any(np.array_equal(each.values, model.multipliers.values) for each in model.by_league.values()):
        sets = {"": model.multipliers} | {league or "no league": each for league, each in sets.items()}
    rows = [(league, *row, model.label, model.metric) for league, each in sets.items() for row in _rows(each)]
    table = pd.DataFrame(rows, columns=COLUMNS)
    return table.assign(low=np.nan, high=np.nan) if model.edited else table


def _rows(multipliers: Multipliers) -> Iterator[tuple[str, str, float, float, float, str]]:
    values, (low, high) = multipliers.values, multipliers.bounds()
    for factor in FACTORS:
        for level in multipliers.levels(factor):
            at = multipliers.position(factor, level)
            name = VENUES[level] if factor == "venue" else str(level)
            yield factor, name, values[at], low[at], high[at], multipliers.source(at) if level else "baseline"


def level_name(factor: str, level: int) -> str:
    if factor == "venue":
        return VENUES[level]
    if factor == "score":
        return f"{abs(level)} {'ahead' if level > 0 else 'behind'}" if level else "level"
    men = "a man" if abs(level) == 1 else f"{abs(level)} men"
    return f"{men} {'down' if level > 0 else 'up'}" if level else "even"


def fit_sentence(model: ContextModel) -> str:
    """What was fitted to what, for a model that was just fitted."""
    details = model.details
    leagues, seasons = (
        names[0] if len(names) == 1 else count(len(names), noun)
        for names, noun in [(details["leagues"], "league"), (details["seasons"], "season")]
    )
    scope = ", ".join(filter(None, [count(details["matches"], "match", "matches"), leagues, seasons]))
    sentence = f"{METHODS[model.method]} of {METRICS[model.metric].noun}: {scope}."
    if model.method != "gamm":
        return sentence
    shape = "theta" if METRICS[model.metric].is_count else "power"
    return f"{sentence} {details['family']}, {shape} {details['shape']:.3f}."


def thin_levels(multipliers: Multipliers) -> str:
    """Which multipliers the matches could not give by themselves; "" for none."""
    sentences = []
    for source, text in [
        (BUILT_IN, "Never reached, so the built-in value stands"),
        (BLENDED, "Little data, so blended with the built-in value"),
    ]:
        names = [
            level_name(factor, level)
            for factor in FACTORS
            for level in multipliers.levels(factor)
            if level and multipliers.sources and multipliers.source(multipliers.position(factor, level)) == source
        ]
        if names:
            sentences.append(f"{text}: {listing(names)}.")
    return " ".join(sentences)
