"""A season's ratings, and what they say of any pairing."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from modeling.analysis.standings import ranks
from modeling.reports.figures import Column, Figure
from modeling.reports.season.section import NOUNS, Listed, Scope, Section, chance_figures, matches, ordinal
from modeling.sports.soccer.season.ratings import Ratings, rate_teams, signals_of
from modeling.wording import count, figure, listing

_AGAINST_AVERAGE = "to expect in a match against an average team of this league, on neutral ground."
_FEW_MATCHES = 5
_COLUMNS = [
    Column("rank", "#", 0),
    Column("team", "Team"),
    Column("rating", "Rating", 2, f"The goal difference {_AGAINST_AVERAGE}", signed=True),
    Column("attack", "Attack", 2, f"The goals for {_AGAINST_AVERAGE}"),
    Column("defence", "Defence", 2, f"The goals against {_AGAINST_AVERAGE} Lower is better."),
    Column("matches", "Matches", 0, "Played this season. With few, a rating stays near the average or last season’s."),
]


@dataclass(frozen=True)
class Rated(Section):
    ratings: Ratings
    table: Listed


@dataclass(frozen=True)
class Pairing:
    sentence: str
    figures: list[Figure]


def rated(scope: Scope) -> Rated:
    ratings = rate_teams(scope.ledger, signals_of(scope.ledger, scope.ledger.models), scope.season)
    columns = {"rank": ranks(ratings.net.round(9)), "team": ratings.teams, "rating": ratings.net}
    columns |= {"attack": ratings.attack, "defence": ratings.defence, "matches": ratings.matches}
    table = pd.DataFrame(columns).sort_values("rank", kind="stable", ignore_index=True)
    best, attack, defence = (table.iloc[row] for row in (0, table["attack"].argmax(), table["defence"].argmin()))
    verdict = f"{best['team']} rate highest, {figure(best['rating'])} goals a match better than an average team."
    if not ratings.earlier_seasons and best["matches"] < _FEW_MATCHES:
        verdict += f" That is from only {matches(int(best['matches']))}, so it says little yet."
    figures = [
        Figure("Best rating", figure(best["rating"], signed=True), best["team"], meaning=_COLUMNS[2].meaning),
        Figure("Best attack", f"{figure(attack['attack'])} goals", attack["team"], meaning=_COLUMNS[3].meaning),
        Figure("Best defence", f"{figure(defence['defence'])} against", defence["team"], meaning=_COLUMNS[4].meaning),
        Figure(
            "Playing at home",
            f"{figure(ratings.home_edge, signed=True)} goals",
            "in this league",
            meaning="What the home ground adds to the goal difference to expect.",
        ),
    ]
    if not ratings.signals:
        return Rated(
            "No result is known, so every team rates the same.", [], "", ratings, Listed("Ratings", table, _COLUMNS)
        )
    before = count(ratings.earlier_seasons, "earlier one, which counts less", "earlier ones, which count less")
    earlier = f" and {before}" if ratings.earlier_seasons else ""
    note = (
        f"From the {listing([NOUNS.get(signal, signal) for signal in ratings.signals])} of this season{earlier}. "
        "Adjusted for opponent and venue, and for score and red cards where their minutes are known. No odds are used."
    )
    return Rated(verdict, figures, note, ratings, Listed("Ratings", table, _COLUMNS))


def own_rating(found: Rated, team: str) -> str:
    """'Ash rate 8th of 20.' Nothing for the best team, which the section's own sentence names."""
    table = found.table.frame
    own = table[table["team"] == team]
    if own.empty or own.index[0] == 0:
        return ""
    return f"{team} rate {ordinal(int(own['rank'].iloc[0]))} of {len(table)}."


def pairing(
    ratings: Ratings, home: str, away: str, neutral: bool = False, colours: tuple[int, int] = (0, 1)
) -> Pairing:
    pair = np.array([list(ratings.teams).index(team) for team in (home, away)])
    goals, chances = ratings.expected_goals(pair, neutral), ratings.chances(pair, neutral)
    ground = "On neutral ground" if neutral else f"With {home} at home"
    sentence = f"{ground}, expect {figure(goals[0], 1)} goals from {home} and {figure(goals[1], 1)} from {away}."
    return Pairing(
        sentence, chance_figures((home, away), chances, "", "From the ratings, with goals falling at random.", colours)
    )
