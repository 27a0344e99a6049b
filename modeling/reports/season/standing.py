"""One team's place in a season: a sentence, a few large numbers, and its form."""

import math
from dataclasses import dataclass

import numpy as np
import pandas as pd

from modeling.analysis import standings
from modeling.arrays import Floats
from modeling.core.my_side import colour_of
from modeling.reports.figures import Column, Figure
from modeling.reports.season import league
from modeling.reports.season.league import FORM_GAMES, LeagueSeason
from modeling.reports.season.section import Listed, Section, ordinal
from modeling.reports.verdict import chance
from modeling.wording import count, figure, joined, percent

_RESULT_NAMES = {"won": "won", "level": "drawn", "lost": "lost", "overtime_lost": "OT or shoot-out loss"}


@dataclass(frozen=True)
class Form:
    """A team's games, oldest first, with `score` ("W 2–1") and the averages `form_for` and `form_against`."""

    games: pd.DataFrame
    measure: str  # "adjusted xG", "xG" or "goals"
    noun: tuple[str, str]
    colour: int = 0  # the team's


def standing(season: LeagueSeason, team: str, my_team: str = "") -> Section:
    row = season.table.set_index("team").loc[team]
    assert isinstance(row, pd.Series)
    record = standings.record(season.sport, season.rows_of(team))
    sentence = joined(" ", _place(season, team, row, record), _deserved(season, row))
    return Section(sentence, _figures(season, team, row, record, colour_of(team, my_team)), league.note(season))


def form(season: LeagueSeason, team: str, my_team: str = "") -> Form:
    """By xG, or by goals where most of the games have none. A game that cannot be adjusted counts with its raw xG."""
    games = season.rows_of(team)
    by_xg = games["xg"].count() > 0 and 2 * games["xg"].count() >= games["goals"].count()
    made, allowed = ("xg", "xg_against") if by_xg else ("goals", "goals_against")
    scores = [text or "no result" for text in standings.spelled_results(season.sport, games)]
    games = games.assign(score=scores, form_for=_averages(games[made]), form_against=_averages(games[allowed]))
    return Form(games, season.xg_name if by_xg else "goals", season.sport.words.noun, colour_of(team, my_team))


def listed_games(season: LeagueSeason, team: str) -> Listed:
    games = form(season, team).games.drop(columns=["game", "side"])
    xg = season.xg_name.replace("adjusted", "Adj.")
    columns = [
        Column("date", "Date"),
        Column("opponent", "Against"),
        Column("venue", "Venue", spell=str.capitalize),
        Column("score", "Result"),
    ]
    optional = [
        Column("better_side", "Better\nside", 0, spell=chance),
        Column("expected_points", f"Expected\n{season.unit}", 2),
        Column("xg", f"{xg}\nfor", 2),
        Column("xg_against", f"{xg}\nagainst", 2),
    ]
    columns = [column for column in [*columns, *optional] if games[column.key].notna().any()]
    return Listed(f"{team}, {season.sport.words.game} by {season.sport.words.game}", games, columns)


def _averages(values: pd.Series) -> Floats:
    """Of the last few games that have the figure. A game without it has no point."""
    return values.dropna().rolling(FORM_GAMES, min_periods=1).mean().reindex(values.index).to_numpy()


def _place(season: LeagueSeason, team: str, row: pd.Series, record: str) -> str:
    noun = season.sport.words.noun
    if not row["played"]:
        known = season.rows_of(team)["xg"].count()
        if not known:
            return f"{team} have no result yet, and none of their shots are known."
        chances = f"{figure(row['xg'])} xG a {noun[0]} over {count(known, *noun)}"
        return f"{team} have no known result. Their chances were worth {chances}."
    place = "top" if row["rank"] == 1 else ordinal(int(row["rank"]))
    if not standings.keeps_points(season.sport):
        return f"{team} are {place} at {record}." if season.is_even else f"{team} are {record}."
    points = f"{count(int(row['points']), 'point')} from {count(int(row['played']), *noun)}"
    games = season.rows_of(team)
    if season.sport.points.overtime_loss and (games["overtime"] & (games["result"] == standings.LEVEL)).any():
        points += ", before any shoot-out wins that the file lacks"
    return f"{team} are {place} with {points}." if season.is_even else f"{team} have {points}."


def _deserved(season: LeagueSeason, row: pd.Series) -> str:
    if math.isnan(row["expected_points"]):
        return ""
    worth = f"{figure(row['expected_points'], 1)} {season.unit}"
    if season.by_counts:
        return f"Shot counts like theirs usually bring {worth}."
    judged, noun = int(row["judged"]), season.sport.words.noun
    if judged == 1:
        better = f"The chance that they were the better side is {chance(row['better_side'])}"
    else:
        scope = "of them" if judged == row["played"] and season.unit == "points" else f"of {count(judged, *noun)}"
        better = f"{noun[0].title()} by {noun[0]} they were the better side in about {row['times_better']:.0f} {scope}"
    return f"{better}, and their chances were worth {worth}: {_reading(season, row)}."


def _reading(season: LeagueSeason, row: pd.Series) -> str:
    """A game's points stray from the expected by about 0.4 of a win, so a smaller gap than this is everyday."""
    gap = row["points_above_expected"]
    if abs(gap) < season.sport.points.win * max(0.4 * np.sqrt(row["judged"]), 1):
        return "results are in line with their play"
    return f"results have been {'better' if gap > 0 else 'worse'} than their chances"


def _figures(season: LeagueSeason, team: str, row: pd.Series, record: str, colour: int) -> list[Figure]:
    sport, figures = season.sport, []
    if row["played"]:
        order = "–".join(_RESULT_NAMES[result] for result in standings.record_results(sport))
        goals = f"{row['goals']:.0f}–{row['goals_against']:.0f}"
        figures += [
            Figure(team, record, order, colour),
            Figure("Goals", goals, f"difference {figure(row['goal_difference'], 0, signed=True)}"),
        ]
    if row["judged"]:
        judged = count(int(row["judged"]), *sport.words.noun)
        detail = f"in {judged}" if row["judged"] == 1 else f"about {row['times_better']:.0f} of {judged}"
        figures.insert(
            1, Figure("Better side", percent(row["better_side"]), detail, colour, league.better_meaning(sport))
        )
    if not math.isnan(row["expected_points"]):
        detail = "from shot counts" if season.by_counts else f"they have {row['points']:.0f}"
        meaning = league.expected_meaning(season)
        figures.append(Figure(f"Expected {season.unit}", figure(row["expected_points"], 1), detail, meaning=meaning))
    if not math.isnan(row["xg"]):
        name = f"{season.xg_name.replace('adjusted', 'Adjusted')} a {sport.words.game}"
        both = not math.isnan(row["xg_against"])
        value = f"{figure(row['xg'])}–{figure(row['xg_against'])}" if both else figure(row["xg"])
        meaning = "Expected goals: how many goals such chances usually give."
        figures.append(Figure(name, value, "for and against" if both else "against is unknown", meaning=meaning))
    return figures
