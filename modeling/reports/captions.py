"""What is said of a shot or event beside its clip."""

import math
from typing import Any

import pandas as pd

from modeling import wording
from modeling.analysis.clips.clip import Caption
from modeling.core.entries import OWN_GOAL, OWN_TAGS, SHOT, TAG_SEPARATOR
from modeling.core.games import Games, opposing_slots, slots
from modeling.core.sport import Sport
from modeling.core.surface import Surface
from modeling.reports.shot_list import moments


def game_title(games: Games, position: int, my_team: str = "") -> str:
    """My team's game is known by its opponent."""
    home, away, date = (games.table[name].iloc[position] for name in ("home_team", "away_team", "date"))
    teams = {home: f"v {away}", away: f"at {home}"}.get(my_team, f"{home} v {away}")
    return teams if pd.isna(date) else f"{teams}, {wording.day(date)}"


def captions_of(games: Games, rows: pd.DataFrame) -> list[Caption]:
    """For some shots or events."""
    sport = games.sport
    kinds = {SHOT: "Shot", OWN_GOAL: "Own goal"} | {kind.key: kind.label for kind in sport.events}
    positions = rows["game"].unique().tolist()
    titles = {position: game_title(games, position) for position in positions}
    surfaces = {position: games.surface(position) for position in positions}
    dates = {position: games.table["date"].iloc[position] for position in positions}
    days = {position: "" if pd.isna(date) else f"{date.day} {date:%b}" for position, date in dates.items()}
    names = games.pairs("team").ravel()
    teams, opponents = names[slots(rows)].tolist(), names[opposing_slots(rows)].tolist()
    entries: Any = rows.itertuples()
    captions = []
    for entry, team, opponent, time in zip(entries, teams, opponents, moments(games, rows), strict=True):
        surface = surfaces[entry.game]
        kind = surface.say(kinds[entry.kind])
        captions.append(
            Caption(
                what=sport.outcomes.get(entry.outcome, kind),
                kind=kind,
                game=titles[entry.game],
                team=team,
                player=_text(entry.player),
                time=time,
                xg=entry.xg,
                labels=_labels(sport, surface, entry, team),
                surface=surface,
                across=entry.across,
                out=entry.out,
                day=days[entry.game],
                side=entry.side,
                opponent=opponent,
            )
        )
    return captions


def _text(value: object) -> str:
    """A category's value, which is NaN where unknown."""
    return value if isinstance(value, str) else ""


def _labels(sport: Sport, surface: Surface, entry: Any, team: str) -> tuple[tuple[str, str], ...]:
    labels = [
        ("Team", team),
        ("Player", _text(entry.player)),
        ("Outcome", sport.outcomes.get(entry.outcome, "")),
        ("xG", "" if math.isnan(entry.xg) else f"{entry.xg:.4f}".rstrip("0").rstrip(".")),
        ("Period", sport.clock.period_name(entry.period)),
        ("Assist", _text(entry.assist)),
        (sport.words.keeper.capitalize(), _text(entry.keeper)),
    ]
    for tag in sport.tags:
        value = _text(getattr(entry, tag.key))
        labels.append((tag.label, surface.say(tag.values.get(value, value))))
    labels += [("Tag", own) for own in _text(getattr(entry, OWN_TAGS)).split(TAG_SEPARATOR)]
    return tuple((group, value) for group, value in labels if value)
