"""Our own xG model in words and tables: how it does on the user's shots, and what a refit would change."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from modeling.analysis.intervals import Z
from modeling.analysis.xg.library import built_in
from modeling.analysis.xg.model import XgModel
from modeling.analysis.xg.rating import xg_at
from modeling.analysis.xg.recipe import recipe_of
from modeling.analysis.xg.refit import FOLDS, Refit
from modeling.analysis.xg.sample import Sample, calibration, sample_of
from modeling.core.games import Games
from modeling.core.sport import Sport
from modeling.reports.figures import Column, Figure
from modeling.reports.season.section import Listed, Section
from modeling.wording import count, figure

_CLOSE_ENOUGH = 0.05  # of the goals: a gap that many shots can prove, but that changes no verdict
_FIGURE = Column("figure", "Figure", spell={"xg": "xG", "xgot": "xGOT"}.__getitem__)


@dataclass(frozen=True)
class XgCheck(Section):
    """Of the model in use on one surface."""

    sport: Sport
    surface: str
    model: XgModel
    sample: Sample
    calibration: pd.DataFrame | None  # None with no shots


def check_model(games: Games, surface: str, model: XgModel) -> XgCheck:
    sport, sample = games.sport, sample_of(games, surface)
    notes = [f"{model.name}: {model.source}", *recipe_of(sport).notes]
    if not len(sample):
        verdict = f"{model.label} rates any shot that has a place. Log a {sport.words.game} to check it on your own."
        return XgCheck(verdict, [], " ".join(notes), sport, surface, model, sample, None)
    chance = model.curves["xg"].chance(sample.shots)
    goals, expected = int(sample.goal.sum()), float(chance.sum())
    luck = Z * float(np.sqrt(chance @ (1 - chance)))
    if abs(goals - expected) <= luck:
        judgement = "luck can explain the gap" if abs(goals - expected) > _CLOSE_ENOUGH * expected else "about right"
    elif abs(goals - expected) <= _CLOSE_ENOUGH * expected:
        judgement = "about right"
    else:
        judgement = f"it rates them too {'low' if goals > expected else 'high'}"
    verdict = (
        f"The model expects {count(round(expected), 'goal')} from your shots, and they gave {goals:,}: {judgement}."
    )
    if model.surface:
        notes.insert(0, "This model may have been fitted on these same shots, which flatters it.")
    left_out = "Shots with a place. Those rated by a rule, such as penalties and empty nets, are left out."
    figures = [
        Figure("Shots checked", f"{len(sample):,}", f"in {_games(sport, len(set(sample.game)))}", meaning=left_out),
        Figure("Goals", f"{goals:,}", "from those shots"),
        Figure("xG", figure(expected, 1), model.label, meaning=f"Luck alone moves the goals by up to {luck:,.0f}."),
        _usage(games, surface),
    ]
    groups = calibration(sample.goal, chance)
    return XgCheck(verdict, figures, " ".join(notes), sport, surface, model, sample, groups)


def _games(sport: Sport, number: int) -> str:
    return count(number, *sport.words.noun)


def _usage(games: Games, surface: str) -> Figure:
    table = games.table[games.table["surface"] == surface]
    providers = set(table["xg_source"][~table["own_xg"]]) - {""}
    detail = "the others keep their provider’s xG" if providers else f"of {len(table):,}"
    meaning = "It rates what you log, and files that have places but no xG. A provider’s xG is never replaced."
    return Figure(
        f"{games.sport.words.games.capitalize()} it rates", f"{table['own_xg'].sum():,}", detail, None, meaning
    )


def refit_verdict(fit: Refit) -> str:
    if fit.is_better:
        return "Your model predicts your goals better than the built-in one. It is worth using."
    if fit.is_worse:
        return "The built-in model predicts your goals better than your own fit does. Keep it."
    return "Your model and the built-in one predict your goals about equally well. There is no need to switch."


def examples(check: XgCheck, fit: Refit | None) -> Listed:
    """The xG of some usual shots, by the built-in model and by the user's."""
    sport, shots = check.sport, recipe_of(check.sport).examples
    models = {"built_in": ("Built-in", built_in(sport))}
    if check.model.surface:
        models["in_use"] = ("In use", check.model)
    if fit and fit.model.curves != check.model.curves:
        models["refit"] = ("Your new fit", fit.model)
    frame, surface = pd.DataFrame({"shot": [shot.label for shot in shots]}), sport.surface(check.surface)
    for key, (_, model) in models.items():
        frame[key] = [float(xg_at(sport, surface, shot.across, shot.out, shot.tags, model=model)) for shot in shots]
    columns = [Column(key, title, 2, f"xG by {model.label}.") for key, (title, model) in models.items()]
    return Listed("What a shot is worth", frame, [Column("shot", "Shot"), *columns])


def losses(fit: Refit) -> Listed:
    columns = [
        _FIGURE,
        Column("shots", "Shots", 0),
        Column("own", "Yours", 4, f"Log loss a shot, on shots left out of the fit in {FOLDS} folds. Lower is better."),
        Column("built_in", "Built-in", 4, "Log loss a shot, on the same shots."),
        Column("gain", "Your gain", 4, "Above zero, your model is the better one.", signed=True),
        Column("margin", "95% margin", 4, "A gain smaller than this may be luck."),
    ]
    return Listed("Log loss on shots left out", fit.losses, columns)


def changes(sport: Sport, fit: Refit) -> Listed:
    labels = {name: term.label for name, term in recipe_of(sport).refit_terms.items()}
    columns = [
        _FIGURE,
        Column("term", "Term", spell=labels.__getitem__),
        Column("change", "Change", 3, "In the log odds of a goal, from the built-in model.", signed=True),
        Column("low", "95% from", 3, signed=True),
        Column("high", "to", 3, signed=True),
    ]
    return Listed("What your shots changed", fit.changes, columns)
