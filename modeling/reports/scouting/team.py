"""A team, ours or next week's opponent."""

from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from modeling.analysis.empty_nets import contested_xg
from modeling.analysis.scouting.kinds import is_of, scored, scouting_of
from modeling.analysis.scouting.outlook import win_chances
from modeling.analysis.scouting.sample import FORM_GAMES, Sample, Span, sample_of
from modeling.analysis.scouting.traits import has_league, shot_totals
from modeling.analysis.standings import WON, record
from modeling.arrays import Floats
from modeling.core.games import Games
from modeling.core.my_side import colour_of
from modeling.core.picked import Picked
from modeling.progress import Progress, quiet
from modeling.reports.charted import charted_lines
from modeling.reports.figures import Column, Figure
from modeling.reports.scouting.players import PlayerList, recent_haul
from modeling.reports.scouting.results import record_in_words, results_table, state_table, venue_table
from modeling.reports.scouting.tables import XG, GoalZones, ShotTable, goal_zone_table, kind_table, timing_table
from modeling.reports.scouting.traits import Finding, findings
from modeling.reports.season.pairing import pairing_chances
from modeling.reports.season.section import ordinal
from modeling.reports.verdict import chance
from modeling.wording import count, figure, joined
from modeling.workspace.database import Workspace
from modeling.workspace.teams import my_team


@dataclass(frozen=True, eq=False)
class End:
    """The team's attack, or its defence."""

    shots: pd.DataFrame
    title: str
    colour: int  # of the shots
    kinds: ShotTable
    people: PlayerList  # shooters or keepers
    zones: GoalZones | None


@dataclass(frozen=True, eq=False)
class TeamProfile:
    sample: Sample
    colour: int
    sentence: str
    findings: list[Finding]
    figures: list[Figure]
    attack: End
    defence: End
    results: ShotTable
    timing: ShotTable
    states: ShotTable
    venues: ShotTable
    charted: ShotTable  # faceoffs, clears, corners and the like
    rival: str  # the other team in `meetings`, or ""
    meetings: ShotTable | None
    chances: str  # if they met now, in a sentence
    remark: str


def team_profile(
    games: Games,
    workspace: Workspace,
    team: str,
    span: Span | None = None,
    league: str = "",
    rival: str = "",
    progress: Progress = quiet,
) -> TeamProfile | None:
    """None if the team has no game in the span. `rival` is by default my team."""
    sample = sample_of(games, span, team, league)
    if not len(sample.chosen):
        return None
    mine = my_team(workspace, games.sport.key)
    colour = colour_of(team, mine)
    rival = rival or (mine if mine != team else "")
    shooters, keepers = PlayerList(sample, keeping=False), PlayerList(sample, keeping=True)
    usual = shooters.league_shares
    attack = End(
        sample.taken,
        "Shots for",
        colour,
        kind_table(sample, sample.taken, usual, "How they shoot", colour, of_team=True),
        shooters,
        goal_zone_table(sample, sample.taken, "Where they score", colour),
    )
    defence = End(
        sample.faced,
        "Shots against",
        1 - colour,
        kind_table(sample, sample.faced, usual, "What they allow", 1 - colour, of_team=True),
        keepers,
        goal_zone_table(sample, keepers.shots, "Where they are beaten", 1 - colour),
    )
    progress(0.2, team)
    played = results_table(sample, "Results", colour)
    progress(0.3, team)
    chances, outlook = _chances(games, workspace, team, rival, mine)
    progress(0.6, team)
    return TeamProfile(
        sample=sample,
        colour=colour,
        sentence=_sentence(shooters, played.frame, is_mine=team == mine),
        findings=findings(sample),
        figures=[*_figures(sample, played.frame, colour), *outlook],
        attack=attack,
        defence=defence,
        results=played,
        timing=timing_table(sample, colour),
        states=state_table(sample, colour),
        venues=venue_table(sample, played),
        charted=_charted(sample, colour),
        rival=rival,
        meetings=_meetings(games, team, rival, colour),
        chances=chances,
        remark=shooters.remark(),
    )


def _sentence(shooters: PlayerList, played: pd.DataFrame, is_mine: bool) -> str:
    sample = shooters.sample
    words, lately = sample.games.sport.words, _lately(played)
    won = int((lately["result"] == WON).sum())
    form = ""
    skips_some = not lately.index.equals(played[played["date"].notna()].tail(len(lately)).index)
    which = " with a result" if skips_some else ""
    if len(lately) == 1:
        form = f"{sample.team} {'won' if won else 'did not win'} their last {words.game}{which}."
    elif len(lately):
        form = f"{sample.team} won {won or 'none'} of their last {count(len(lately), *words.noun)}{which}."
    named = shooters.frame[shooters.frame["player"] != ""]
    if named.empty or not named["goals"].iloc[0]:
        return form or f"{sample.team}: {count(len(played), *words.noun)}."
    top = named.iloc[0]
    tally = count(int(top["goals"]), "goal")
    if top["shots"] >= top["goals"]:
        tally += f" from {count(int(top['shots']), 'shot')}"
    shots = shooters.rows_of(int(named.index[0]))
    supply = shots["assist"][scored(shots)].value_counts()
    if len(supply) and supply.iloc[0] >= 3:
        tally += f", {supply.iloc[0]} set up by {supply.index[0]}"
    threat = f"{top['player']} {'leads the scoring' if is_mine else 'is the main threat'}: {tally}."
    if (listed := int(sample.has_listing.sum())) < len(sample.chosen):
        threat = f"In the {count(listed, *words.noun)} with shots listed, {threat}"
    hottest = shooters.frame.iloc[shooters.leaders[0]] if shooters.leaders else top
    hot = ""
    if hottest["player"] != top["player"]:
        hot = f"In form: {hottest['player']}, with {recent_haul(hottest)} in {shooters.lately(hottest)}."
    return joined(" ", form, threat, hot, _special_goals(sample))


def _special_goals(sample: Sample) -> str:
    """The plain count from set pieces, or with an extra player."""
    kinds = scouting_of(sample.games.sport).kinds
    goals = sample.taken[scored(sample.taken)]
    if not kinds or (special := int(is_of(kinds[0], goals).sum())) < 2:
        return ""
    known = goals[kinds[0].tag].notna().sum()
    in_the_scores = np.nansum(sample.games.pairs("goals").ravel()[sample.chosen])
    if known < len(goals) or in_the_scores < known or not sample.games.pairs("charted").ravel()[sample.chosen].all():
        return sample.surface.say(f"{special} of {known} charted goals came {kinds[0].phrase}.")
    # The scores also count own goals, as the league table does.
    return sample.surface.say(f"{special} of their {in_the_scores:.0f} goals came {kinds[0].phrase}.")


def _figures(sample: Sample, played: pd.DataFrame, colour: int) -> list[Figure]:
    games, figures = sample.games, []
    if len(decided := played[played["result"] != ""]):
        figures.append(Figure("Record", record(games.sport, decided), record_in_words(games.sport, decided)))
    if len(lately := _lately(played)):
        goals = f"goals {lately['goals_for'].sum():.0f}–{lately['goals_against'].sum():.0f}"
        figures.append(Figure("Form", " ".join(lately["letter"]), f"oldest first · {goals}"))
    # The most telling figure that is known, and the next best while there is room.
    for noun, totals in {"xG": contested_xg(games), "Shots": shot_totals(games), "Goals": games.pairs("goals")}.items():
        if len(figures) < 3:
            both = [_average(sample, noun, totals, faced, colour) for faced in (False, True)]
            figures += [each for each in both if each]
    return figures


def _lately(played: pd.DataFrame) -> pd.DataFrame:
    return played[(played["result"] != "") & played["date"].notna()].tail(FORM_GAMES)


def _average(sample: Sample, noun: str, totals: Floats, faced: bool, colour: int) -> Figure | None:
    """With the place that it would take among the other teams' whole seasons."""
    games = sample.games
    finished = games.table["finished"].to_numpy()[:, None]
    values = pd.Series(np.where(finished, totals[:, ::-1] if faced else totals, np.nan).ravel())
    own = float(values.iloc[sample.chosen].mean())
    if np.isnan(own):
        return None
    detail, decimals = "", 2 if own < 5 else 1
    others = values.groupby(sample.teams).mean().drop(sample.team).dropna()
    if has_league(sample) and len(others):
        better = int((others < own if faced else others > own).sum())
        place = f"{ordinal(better + 1)} best" if better else "Best"
        detail = f"{place} of {len(others) + 1} · league {figure(values.mean(), decimals)}"
    label = f"{noun} {'against' if faced else 'for'}, a {games.sport.words.game}"
    return Figure(label, figure(own, decimals), detail, 1 - colour if faced else colour, XG if noun == "xG" else "")


def _chances(games: Games, workspace: Workspace, team: str, rival: str, mine: str) -> tuple[str, list[Figure]]:
    """If the two met now: a sentence and a tile, from the side of my team if it is one of them."""
    if not rival:
        return "", []
    first, second = (rival, team) if rival == mine else (team, rival)
    at_home = pairing_chances(games, workspace, first, second)
    away = None if at_home is None else pairing_chances(games, workspace, second, first)
    if at_home is not None and away is not None:
        wins = at_home[0], away[2]
        draws = f" A draw: {chance(at_home[1])} at home, {chance(away[1])} away."
    elif not games.sport.has_module("context") and (by_scores := win_chances(games, first, second)) is not None:
        wins, draws = (by_scores[0], by_scores[1]), ""
    else:
        return "", []
    home_win, away_win = map(chance, wins)
    sentence = f"If they met now, {first} would win {home_win} of the time at home and {away_win} away.{draws}"
    label = "Our chance to win" if first == mine else f"To beat {second}"
    about = f"{sentence} It rests on their latest season together, whatever span is chosen."
    return sentence, [Figure(label, home_win, f"at home · {away_win} away", colour_of(first, mine), about)]


def _meetings(games: Games, team: str, rival: str, colour: int) -> ShotTable | None:
    """In every season, whatever span is chosen."""
    teams = games.pairs("team")
    met = (teams == team).any(axis=1) & (teams == rival).any(axis=1)
    if not met.any():
        return None
    table = results_table(sample_of(games.select(met), team=team), "", colour)
    decided = table.frame[table.frame["result"] != ""]
    standing = f": {record_in_words(games.sport, decided)}" if len(decided) else ""
    columns = [column for column in table.columns if not column.key.startswith(("opponent", "adjusted", "expected"))]
    return replace(table, title=f"{team} against {rival}{standing}", columns=columns)


def _charted(sample: Sample, colour: int) -> ShotTable:
    games = sample.games.select(sample.played)
    lines = charted_lines(games, sample.chosen % 2)
    frame = pd.DataFrame([(line.label, line.first, line.second) for line in lines], columns=["what", "for", "against"])
    columns = [
        Column("what", ""),
        Column("for", sample.team, 0, side=colour),
        Column("against", "Opponents", 0, side=1 - colour),
    ]
    return ShotTable("Besides the shots", frame, columns, lambda row: Picked.of(games, games.shots, sample.words()))
