"""How often the 95% intervals hold the true multipliers of simulated leagues: python -m tests.benchmarks.coverage"""

from collections import defaultdict

import numpy as np

from modeling.context.fitting import fit_model
from modeling.data.soccer.dataset import Soccer
from modeling.demo.soccer import TRUE_AWAY, TRUE_RED, TRUE_SCORE
from tests.support import simulated

SEEDS = range(100, 200)
TRUTH = np.array([*TRUE_SCORE, *TRUE_RED, TRUE_AWAY])


def covered(model):
    """For each score and red-card multiplier that the fit gave. With odds, venue is only what they leave over."""
    multipliers = model.multipliers
    low, high = multipliers.bounds()
    inside = (low <= TRUTH) & (high >= TRUTH)
    judged = (TRUTH != 1) & (np.array(multipliers.sources) != "built-in")
    judged[-1] = "strength" not in model.curves
    return inside[judged].tolist()


def main():
    results = defaultdict(list)
    for seed in SEEDS:
        soccer = simulated(seed=seed)
        matches = soccer.matches
        one_season = (matches["league"] == matches["league"][0]) & (matches["season"] == matches["season"][0])
        inputs = {
            "3 leagues, 3 seasons": soccer,
            "The same without odds": Soccer(matches.assign(home_odds=np.nan), soccer.events),
            "1 league, 1 season": soccer.select(one_season.to_numpy()),
        }
        for name, each in inputs.items():
            for metric in ("xg", "sot", "shots", "corners"):
                results[name, len(each), metric] += covered(fit_model(each, metric))
    for (name, size, metric), inside in results.items():
        print(f"{name} ({size:,} matches), {metric}: {np.mean(inside):.1%} of {len(inside):,} intervals")


if __name__ == "__main__":
    main()
