"""One league's season in any sport: the table, with what each team deserved beside what it got."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd

from modeling.analysis import standings
from modeling.analysis.standings import LEVEL, LOST, OVERTIME_LOST, WON
from modeling.core.games import Games
from modeling.core.sport import Sport
from modeling.reports.figures import Column
from modeling.reports.season.ratings import Rated, rated
from modeling.reports.season.section import BUNCHED, Listed, Scope
from modeling.sports.soccer.season.ledger import Ledger, Season, points_from
from modeling.wording import count, joined, percent
from modeling.workspace.database import Workspace

FORM_GAMES = 5


@dataclass(frozen=True, eq=False)
class LeagueSeason:
    sport: Sport
    season: Season
    rows: pd.DataFrame  # of `team_games`
    by_counts: bool  # the expected points come from shot counts, as most of the games have no xG
    ledger: Ledger | None  # of this league's seasons, in a sport that has ratings and shot counts
    remarks: pd.Series  # what the games' figures lack, and in how many

    @cached_property
    def table(self) -> pd.DataFrame:
        table = standings.league_table(self.sport, self.rows)
        played = self.rows[self.rows["result"] != ""]
        latest, letters = played.groupby("team").tail(FORM_GAMES), standings.letters(self.sport)
        forms = {team: "  ".join(own.map(letters)) for team, own in latest.groupby("team")["result"]}
        table["form"] = [forms.get(team, "") for team in table["team"]]
        if self.by_counts:
            table["points_above_expected"] = np.nan
        return table

    @cached_property
    def ratings(self) -> Rated | None:
        return rated(Scope(self.ledger, self.season, "xg")) if self.ledger else None

    @cached_property
    def club(self) -> str:
        """The team whose own schedule this is, where it plays in every game against several others; or ""."""
        games = self.rows["team"].value_counts()
        return str(games.index[0]) if len(games) > 2 and 2 * games.iloc[0] == len(self.rows) else ""

    @property
    def is_even(self) -> bool:
        """Whether the teams have played enough alike for a place in the table to mean something."""
        played = self.table["played"]
        return not self.club and len(played) > 2 and bool(played.max() and played.median() >= 0.6 * played.max())

    @property
    def xg_name(self) -> str:
        return "adjusted xG" if self.rows["adjusted"].any() else "xG"

    @property
    def unit(self) -> str:
        return "points" if standings.keeps_points(self.sport) else "wins"

    def rows_of(self, team: str) -> pd.DataFrame:
        return self.rows[self.rows["team"] == team].reset_index(drop=True)

    def first_team(self, *wanted: str) -> str:
        """The first of those that played this season; or else the club whose games these are, or the leader."""
        teams = self.table["team"].tolist()
        return next(team for team in (*wanted, self.club, teams[0]) if team in teams)


def seasons_of(games: Games) -> list[Season]:
    """By league, and then oldest first."""
    firsts = games.table.drop_duplicates(["league", "season"]).sort_values("league", kind="stable")
    return list(map(Season, firsts["league"], firsts["season"]))


def latest_season(games: Games, team: str = "") -> Season:
    """The team's, or anyone's if it has played in none."""
    played = np.flatnonzero((games.pairs("team") == team).any(axis=1))
    last = games.table.iloc[played[-1] if len(played) else -1]
    return Season(last["league"], last["season"])


def league_season(games: Games, workspace: Workspace, league: str, season: str) -> LeagueSeason:
    """`games` are judged, and hold that season."""
    of_league = games.select((games.table["league"] == league).to_numpy())
    own = of_league.select((of_league.table["season"] == season).to_numpy())
    rows, key = standings.team_games(own), Season(league, season)
    ledger, by_counts = None, False
    if games.sport.has_module("context"):
        ledger = Ledger.read(workspace, of_league)
        counted = points_from(ledger.quality.chances[ledger.seasons[key]]).ravel()
        counted = np.where(rows["points"].isna(), np.nan, counted)
        # The two are not on one scale, so a season takes all of its expected points from one of them.
        by_counts = bool(2 * rows["expected_points"].count() < (~np.isnan(counted)).sum())
        if by_counts:
            rows["expected_points"] = counted
    return LeagueSeason(games.sport, key, rows, by_counts, ledger, _remarks(own))


def _remarks(games: Games) -> pd.Series:
    table = games.table
    remarks = table["remarks"].where(table["home_xg"].notna(), "")
    if games.sport.points.overtime_loss and "seconds" in table:
        one_goal = (table["home_goals"] - table["away_goals"]).abs() == 1
        unknown = one_goal & table["seconds"].isna() & ~table["has_shots"]
        remarks = remarks.mask(unknown, "a one-goal loss with no word on overtime, so it earns no point")
    return remarks[remarks != ""].value_counts()


def listed_table(season: LeagueSeason) -> Listed:
    """Only the columns that the season has figures for. An export has them all."""
    sport, table, words = season.sport, season.table, season.sport.words
    letters, has_points = standings.letters(sport), standings.keeps_points(sport)
    results = standings.record_results(sport)
    if LEVEL not in results and table[LEVEL].any():
        results.append(LEVEL)
    meanings = {
        WON: "Won.",
        LEVEL: "Level, or went to a shoot-out whose winner is not in the file." if sport.points.overtime_loss else "",
        LOST: "Lost.",
        OVERTIME_LOST: "Lost in overtime or a shoot-out.",
    }
    order = "points" if has_points else "wins, then fewest losses"
    short = "Adj. xG" if season.rows["adjusted"].any() else "xG"
    columns = [
        Column("rank", "#", 0, f"By {order}, then goal difference, then goals."),
        Column("team", "Team"),
        Column("played", "GP" if words.game == "game" else "P", 0, f"{words.games.title()} played, with a result."),
        *(Column(result, letters[result], 0, meanings[result]) for result in results),
        Column("goal_difference", "GD", 0, "Goals for minus goals against.", signed=True),
    ]
    if has_points:
        columns.append(Column("points", "Pts", 0, _points_rule(sport)))
    optional = [
        Column("better_side", "Better\nside", 0, better_meaning(sport), spell=percent),
        Column("expected_points", f"Expected\n{season.unit}", 1, expected_meaning(season)),
        Column("points_above_expected", "+/−", 1, f"{season.unit.title()} minus expected {season.unit}.", signed=True),
        Column("xg", f"{short}\nfor", 2, f"Their {season.xg_name} a {words.game}."),
        Column("xg_against", f"{short}\nagainst", 2, f"Their opponents’ {season.xg_name} a {words.game}."),
    ]
    known = [column for column in optional if table[column.key].notna().any()]
    if not table["played"].any():
        return Listed("League table", table, [Column("team", "Team"), *known])
    form = Column("form", f"Last {FORM_GAMES}", meaning="The latest is on the right.")
    return Listed("League table", table, [*columns, *known, form])


def better_meaning(sport: Sport) -> str:
    return f"Their average chance of having been the better side. Each {sport.words.game} is judged on its own shots."


def expected_meaning(season: LeagueSeason) -> str:
    if season.by_counts:
        return f"What such shot counts usually bring. {BUNCHED}"
    return f"The {season.unit} that the same shots would bring on average, if every one were taken again."


def note(season: LeagueSeason) -> str:
    """What the table rests on, and what it lacks."""
    words, games = season.sport.words, season.rows.iloc[::2]
    played, fewest, most = games[games["result"] != ""], season.table["played"].min(), season.table["played"].max()
    parts = [f"{count(len(played), *words.noun)} with a result." if len(played) else ""]
    if len(played) < len(games):
        parts.append(f"{count(len(games) - len(played), *words.noun)} unfinished or with no known result.")
    if season.club:
        parts.append(f"All involve {season.club}, so the others have only those {words.games}.")
    elif fewest < most:
        parts.append(f"Teams have played {fewest} to {most}.")
    lacking = int(played["expected_points"].isna().sum())
    if season.by_counts:
        parts.append(f"Expected points come from shot counts, not xG. {BUNCHED}")
    if 0 < lacking < len(played):
        parts.append(f"In {count(lacking, *words.noun)} that cannot be judged, the {season.unit} gained stand in.")
    unadjusted = int((games["xg"].notna() & ~games["adjusted"]).sum())
    if games["adjusted"].any():
        exception = f", except in {count(unadjusted, *words.noun)} where that cannot be done" if unadjusted else ""
        parts.append(f"xG is adjusted for the score, red cards and venue{exception}.")
    if season.sport.points.overtime_loss and (level := int((played["result"] == LEVEL).sum())):
        parts.append(f"{level:,} ended level or in a shoot-out whose winner is not in the file.")
    parts += [f"In {count(number, *words.noun)}: {remark}." for remark, number in season.remarks.head(2).items()]
    return joined(" ", *parts)


def _points_rule(sport: Sport) -> str:
    points = sport.points
    if points.overtime_loss:
        return f"{points.win} for a win, and {points.overtime_loss} for a loss in overtime or a tie."
    return f"{points.win} for a win and {points.draw} for a draw."
