"""A game so far, for the talk at half-time. It counts what happened, and gives no verdict."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from modeling import wording
from modeling.analysis.empty_nets import at_empty_net
from modeling.core.entries import ON_TARGET
from modeling.core.games import Games
from modeling.reports.charted import Line, charted_lines
from modeling.reports.figures import Column

_MOST_SHOOTERS = 5
_UNNAMED = "No number"


@dataclass(frozen=True)
class SoFar:
    """Pairs are the first side's, which is the user's, and then the other's."""

    teams: tuple[str, str]
    title: str
    lead: str
    lines: pd.DataFrame
    line_columns: list[Column]
    shooters: tuple[pd.DataFrame, pd.DataFrame]  # the most dangerous first
    shooter_columns: list[Column]
    footer: str


def so_far(game: Games, first_side: int) -> SoFar:
    """`game` holds one game."""
    sport, row, sides = game.sport, game.table.iloc[0], [first_side, 1 - first_side]
    ours, theirs = game.pairs("team")[0, sides]
    score = "–".join(wording.figure(goals, 0).replace(wording.UNKNOWN, "?") for goals in game.pairs("goals")[0, sides])
    lines = pd.DataFrame([*_shot_lines(game, sides), *charted_lines(game, np.array([first_side]))])
    hand = next((tag for tag in sport.tags if set(tag.values) == {"left", "right"}), None)
    shooters = [_shooters(game.shots[game.shots["side"] == side], hand.key if hand else "") for side in sides]
    shooter_columns = [
        Column("player", "Player"),
        Column("goals", "Goals", 0),
        Column("shots", "Shots", 0),
        Column("on_target", sport.words.on_target.capitalize(), 0),
        Column("xg", "xG", 1, "How many goals such shots usually bring."),
        *([Column("hand", hand.label)] if hand and game.shots[hand.key].notna().any() else []),
    ]
    return SoFar(
        teams=(ours, theirs),
        title=f"{ours} {score} {theirs}",
        lead=_lead(theirs, shooters[1], hand.label.lower() if hand else ""),
        lines=lines[["label", "first", "second"]],
        line_columns=[Column("label", ""), Column("first", ours, side=0), Column("second", theirs, side=1)],
        shooters=(shooters[0], shooters[1]),
        shooter_columns=shooter_columns,
        footer=wording.joined(" · ", row["xg_source"] and f"xG: {row['xg_source']}", row["remarks"]),
    )


def _shot_lines(game: Games, sides: list[int]) -> list[Line]:
    shots, known = game.shots, game.pairs("charted")[0].astype(bool)
    taken = game.sum_by_side(shots)[0]
    is_on_target, at_keeper = shots["outcome"].isin(ON_TARGET).to_numpy(), ~at_empty_net(game)
    on_target = game.sum_by_side(shots, is_on_target)[0]
    faced = game.sum_by_side(shots, is_on_target & at_keeper)[0]
    saved = game.sum_by_side(shots, (shots["outcome"] == "saved").to_numpy() & at_keeper)[0]

    def line(label: str, values: np.ndarray, decimals: int = 0) -> Line:
        first, second = (wording.figure(value, decimals) for value in np.where(known, values, np.nan)[sides])
        return Line(label, first, second)

    saves = [f"{saved[side]:.0f} of {faced[side]:.0f}" if known[side] else wording.UNKNOWN for side in sides[::-1]]
    return [
        line("Shots", taken),
        line(f"Shots {game.sport.words.on_target}", on_target),
        line("xG", game.pairs("xg")[0], 1),
        Line("Saves", saves[0], saves[1]),
    ]


def _shooters(shots: pd.DataFrame, hand: str) -> pd.DataFrame:
    numbers, names = (shots[name].astype(object).fillna("") for name in ("number", "player"))
    players = [
        f"#{number} {name}" if number and not name.startswith("#") else name or _UNNAMED
        for number, name in zip(numbers, names, strict=True)
    ]
    counts = pd.DataFrame(
        {
            "goals": shots["outcome"] == "goal",
            "shots": 1,
            "on_target": shots["outcome"].isin(ON_TARGET),
            "xg": shots["xg"],
            **{which: shots[hand] == which if hand else False for which in ("left", "right")},
        }
    )
    table = counts.groupby(pd.Series(players, shots.index, object, "player")).sum(min_count=1).reset_index()
    table["hand"] = [
        wording.joined(", ", f"{left} left" if left else "", f"{right} right" if right else "")
        for left, right in zip(table["left"], table["right"], strict=True)
    ]
    table["named"] = table["player"] != _UNNAMED
    return table.sort_values(["named", "goals", "shots", "xg"], ascending=False).head(_MOST_SHOOTERS)


def _lead(team: str, shooters: pd.DataFrame, hand: str) -> str:
    if shooters.empty:
        return f"No shots by {team} are logged."
    top = shooters.iloc[0]
    haul = f"{wording.count(int(top['goals']), 'goal')} from {wording.count(int(top['shots']), 'shot')}"
    if not top["named"]:
        return f"{team}: {haul}. Log their numbers to see who is shooting."
    return f"Watch {top['player']} of {team}: {haul}" + (f" (by {hand}: {top['hand']})." if top["hand"] else ".")
