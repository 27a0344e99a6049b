"""A season of any sport as a report."""

import pandas as pd

from modeling.core.games import Games
from modeling.reports.season import league, standing
from modeling.reports.season.adjusted import adjustment, known_metrics
from modeling.reports.season.league import LeagueSeason
from modeling.reports.season.quality import ShotQuality, shot_quality
from modeling.reports.season.section import Scope
from modeling.wording import joined
from modeling.workspace.database import Workspace
from modeling.workspace.teams import my_team
from widgets.report import Listing, Plot, Report
from widgets.season.bars import GapBars, Gaps
from widgets.season.form import BetterBars, FormLines
from widgets.season.rating_map import Marked, RatingMap


def season_report(games: Games, workspace: Workspace, league_name: str, season: str, team: str = "") -> Report:
    """From the side of that team; or else of mine, or of the leader."""
    found = league.league_season(games, workspace, league_name, season)
    mine = my_team(workspace, games.sport.key)
    return report_of(found, found.first_team(team, mine), mine)


def season_tables(
    games: Games, workspace: Workspace, league_name: str, season: str, metric: str | None = None
) -> dict[str, pd.DataFrame]:
    """The page's tables as it exports them, by name."""
    found = league.league_season(games, workspace, league_name, season)
    tables = {"table": found.table}
    if found.ledger and found.ratings:
        tables["ratings"] = found.ratings.table.frame.assign(model=found.ledger.models["xg"].label)
        known = known_metrics(found.ledger, found.season)
        if chosen := next((each for each in (metric, *known) if each in known), None):
            table = adjustment(Scope(found.ledger, found.season, chosen)).table.frame
            tables["adjustment"] = table.assign(metric=chosen, model=found.ledger.models[chosen].label)
    return {name: table.assign(filter=str(found.season)) for name, table in tables.items()}


def report_of(season: LeagueSeason, team: str, mine: str) -> Report:
    lead, form = standing.standing(season, team, mine), standing.form(season, team, mine)
    parts: list[Plot | Listing] = [Listing(*league.listed_table(season))]
    judged = form.games["better_side"].notna().any()
    if judged:
        parts.append(Plot(BetterBars, form, height=0.7))
    if form.games["form_for"].notna().any():
        parts.append(Plot(FormLines, form, wide=not judged, height=0.7))
    parts.append(Listing(*standing.listed_games(season, team)))
    notes = [lead.note]
    if season.is_even and (gaps := _points_gaps(season)):
        parts.append(Plot(GapBars, gaps, wide=True, height=max(len(gaps.teams) / 18, 0.7)))
    if season.ledger and season.by_counts and (quality := shot_quality(season.ledger, season.season)):
        parts.append(Listing(*quality.teams))
        notes.append(quality.note)
    if season.ratings and season.ratings.ratings.signals:
        marked = Marked(season.ratings.ratings, (team,), (form.colour,))
        parts += [Plot(RatingMap, marked, wide=True), Listing(*season.ratings.table)]
        notes.append(f"Ratings: {season.ratings.note}")
    subtitle = f"Season report · {team}"
    return Report(str(season.season), subtitle, lead.verdict, lead.figures, parts, footer=joined(" ", *notes))


def goal_gaps(quality: ShotQuality) -> Gaps | None:
    return Gaps.of("Goals minus usual goals", "goals", quality.teams.frame, "goals", "usual_goals")


def _points_gaps(season: LeagueSeason) -> Gaps | None:
    judged, title = season.table.dropna(subset="points_above_expected"), f"{season.unit.title()} minus expected"
    return Gaps.of(title, season.unit, judged, "points", "expected_points")
