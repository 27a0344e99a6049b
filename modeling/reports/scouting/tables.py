"""Tables that players and teams share. Each row of one leads to its shots."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd

from modeling.analysis.scouting.flow import part_names, parts_of
from modeling.analysis.scouting.kinds import GOAL_ZONES, goal_zones, kinds_of, scored
from modeling.analysis.scouting.sample import Sample
from modeling.arrays import Flags, Ints
from modeling.core.entries import OWN_GOAL
from modeling.core.games import Games, slots
from modeling.core.picked import Picked
from modeling.core.surface import Surface
from modeling.reports.figures import Column
from modeling.wording import count, percent

XG = "Expected goals: how many an average player would score from the same chances."
_ENOUGH_GOALS = 5  # to say where most go in


@dataclass(frozen=True, eq=False)
class ShotTable:
    title: str
    frame: pd.DataFrame
    columns: Sequence[Column]
    shots_of: Callable[[int], Picked]  # by position in the frame
    colour: int = 0  # of its subject: 0 for my team's


def share_column(key: str, title: str, meaning: str = "") -> Column:
    return Column(key, title, 0, meaning, spell=percent)


def known_columns(frame: pd.DataFrame, columns: Sequence[Column]) -> list[Column]:
    """Without those that would hold only dashes."""
    return [column for column in columns if column.key in frame and frame[column.key].notna().any()]


def league_shares(games: Games, among: Flags) -> dict[str, float]:
    """Of each kind of shot, by its label."""
    return {
        kind.label: (kind.matches & kind.known & among).sum() / known
        for kind in kinds_of(games, games.shots)
        if (known := (kind.known & among).sum())
    }


def kind_table(
    sample: Sample, shots: pd.DataFrame, usual: dict[str, float], title: str, colour: int, of_team: bool = False
) -> ShotTable:
    """How those shots were taken. A share is of the shots for which that was charted."""
    games, goal, xg = sample.games, scored(shots), shots["xg"]
    kinds = [kind for kind in kinds_of(games, shots, of_team) if kind.known.any()]
    kinds = [kind for kind in kinds if kind.matches.any() or usual.get(kind.label, 0) > 0]
    rows = [
        (
            sample.surface.say(kind.label),
            kind.matches.sum(),
            kind.known.sum(),
            kind.matches.sum() / kind.known.sum(),
            usual.get(kind.label, np.nan),
            (goal & kind.matches).sum(),
            xg[kind.matches].sum(min_count=1),
        )
        for kind in kinds
    ]
    frame = pd.DataFrame(rows, columns=["kind", "shots", "out_of", "share", "league_share", "goals", "xg"])
    columns = [
        Column("kind", "Kind"),
        Column("shots", "Shots", 0),
        share_column("share", "Share"),
        share_column("league_share", "League"),
        Column("goals", "Goals", 0),
        Column("xg", "xG", 1, XG),
    ]

    def shots_of(row: int) -> Picked:
        return Picked.of(games, shots[kinds[row].matches], f"{sample.words()}: {frame['kind'][row].lower()}")

    return ShotTable(title, frame, known_columns(frame, columns), shots_of, colour)


@dataclass(frozen=True, eq=False)
class GoalZones:
    surface: Surface
    table: ShotTable  # a row for each of GOAL_ZONES


def goal_zone_table(sample: Sample, shots: pd.DataFrame, title: str, colour: int) -> GoalZones | None:
    """None where no shot on target has a placement."""
    zone = goal_zones(shots)
    if not (zone >= 0).any():
        return None
    frame = pd.DataFrame(
        {
            "zone": GOAL_ZONES,
            "on_target": np.bincount(zone[zone >= 0], minlength=len(GOAL_ZONES)),
            "goals": np.bincount(zone[(zone >= 0) & scored(shots)], minlength=len(GOAL_ZONES)),
        }
    )

    def shots_of(row: int) -> Picked:
        return Picked.of(sample.games, shots[zone == row], f"{title}: {GOAL_ZONES[row]}")

    return GoalZones(sample.surface, ShotTable(title, frame, [], shots_of, colour))


def where_goals_go(games: Games, shots: pd.DataFrame) -> str:
    """Follows "beaten" or "scores": 'most often low to the shooter's right (9 of 31 goals)'. Blank with few goals."""
    goals = shots[scored(shots)]
    zone = goal_zones(goals)
    numbers = np.bincount(zone[zone >= 0], minlength=1)
    commonest = np.flatnonzero(numbers == numbers.max())
    if numbers.sum() >= _ENOUGH_GOALS and len(commonest) <= 2:
        each = " each" if len(commonest) > 1 else ""
        places = " and ".join(_zone_words(GOAL_ZONES[at]) for at in commonest)
        return f"most often {places} ({numbers.max()}{each} of {numbers.sum()} goals)"
    ranges = [kind for kind in kinds_of(games, goals) if kind.family == "distance"]
    if ranges and (placed := int(ranges[0].known.sum())) >= _ENOUGH_GOALS:
        most = max(ranges, key=lambda kind: kind.matches.sum())
        return f"most often {most.phrase} ({most.matches.sum()} of {count(placed, 'goal')})"
    return ""


def _zone_words(zone: str) -> str:
    height, side = zone.split()
    where = "in the middle" if side == "centre" else f"to the shooter’s {side}"
    return f"at {height} {where}" if height == "mid-height" else f"{height} {where}"


def fixtures(sample: Sample, slot: Ints) -> pd.DataFrame:
    """The date, opponent and venue of those sides."""
    table = sample.games.table
    game, side = np.divmod(slot, 2)
    return pd.DataFrame(
        {
            "date": table["date"].to_numpy()[game],
            "team": sample.teams[slot],
            "opponent": sample.teams[2 * game + 1 - side],
            "venue": np.where(table["neutral"].to_numpy()[game], "Neutral", np.where(side, "Away", "Home")),
        }
    )


def timing_table(sample: Sample, colour: int) -> ShotTable:
    """Goals for and against in each part of the game, own goals included. Empty where no goal has a time."""
    games = sample.games
    lists_goals = (games.pairs("charted").astype(bool) | games.table["has_goals"].to_numpy()[:, None]).ravel()
    own_goals = games.events[games.events["kind"] == OWN_GOAL]
    goals = pd.concat([games.shots[scored(games.shots)], own_goals])
    scorer = np.where(goals["kind"] == OWN_GOAL, 1 - goals["side"], goals["side"])
    slot = slots(goals.assign(side=scorer))
    ours, theirs = (sides.ravel()[slot] & lists_goals[slot] for sides in (sample.sides, sample.sides[:, ::-1]))
    part = parts_of(games, goals)
    names = part_names(games, games.table["period_minutes"].iloc[sample.chosen[-1] // 2])
    frame = pd.DataFrame({"part": names})
    for name, rows, sides in (("scored", ours, sample.sides), ("conceded", theirs, sample.sides[:, ::-1])):
        known = (sides.ravel() & lists_goals).any()
        frame[name] = np.bincount(part[rows & (part >= 0)], minlength=len(names)) if known else np.nan
    numbers = frame[["scored", "conceded"]].sum(axis=1).to_numpy()
    frame = frame.iloc[: (len(names) - (numbers[-1] == 0)) if numbers.any() else 0]

    def shots_of(row: int) -> Picked:
        return Picked.of(games, goals[(ours | theirs) & (part == row)], f"{sample.words()}: goals, {names[row]}")

    return ShotTable("When the goals come", frame, [], shots_of, colour)
