"""The score, the scorers and the cards."""

from collections import Counter
from dataclasses import dataclass

import numpy as np
import pandas as pd

from modeling.analysis.empty_nets import at_empty_net
from modeling.analysis.results import results
from modeling.core.entries import HOME, OWN_GOAL
from modeling.core.games import Games
from modeling.reports.headings import scoreline
from modeling.reports.shot_list import among, moments, texts
from modeling.wording import figure, joined

_MOST_TIMED = 7  # if a side has more goals than this, the scorers are counted, without the times
_CARDS = {"red_card": "Red", "yellow_card": "Yellow", "green_card": "Green"}


@dataclass(frozen=True)
class TeamLine:
    team: str
    venue: str  # "Home", "Away", or "" on neutral ground
    goals: str
    scorers: str  # 'Ada 12′, 45+2′ (pen) · Bo 80′ (og)'
    cards: str  # 'Red: Cy 55′ · Yellow: Di 12′'


@dataclass(frozen=True)
class Scoreboard:
    title: str  # 'Ash 2–1 Birch', with the home side first
    sides: tuple[TeamLine, TeamLine]  # left, then right
    ending: str  # 'Overtime', 'Not finished', or ""


def scoreboard(game: Games, order: tuple[int, int]) -> Scoreboard:
    goals, teams, neutral = game.pairs("goals")[0], game.pairs("team")[0], game.table["neutral"].iloc[0]
    scorers, cards = _scorers(game), _cards(game)
    left, right = (
        TeamLine(
            teams[side],
            "" if neutral else "Home" if side == HOME else "Away",
            "?" if np.isnan(goals[side]) else figure(goals[side], 0),
            scorers[side],
            cards[side],
        )
        for side in order
    )
    return Scoreboard(scoreline(game.table.iloc[0]), (left, right), _ending(game))


def own_goals(game: Games) -> pd.DataFrame:
    events = game.events
    return events[among(events["kind"], [OWN_GOAL])] if len(events) else events


def _scorers(game: Games) -> list[str]:
    """By side. An own goal stands with the side that it counts for."""
    shots, own = game.shots, own_goals(game)
    scored = among(shots["outcome"], ["goal"])
    marks = np.where(at_empty_net(game), "(empty net)", "")
    if "situation" in shots:
        marks = np.where(among(shots["situation"], ["penalty"]), "(pen)", marks)
    goals = [
        (order, side, player, joined(" ", when, mark))
        for order, side, player, when, mark, is_goal in zip(
            shots["order"], shots["side"], texts(shots["player"]), moments(game, shots), marks, scored, strict=True
        )
        if is_goal
    ]
    if len(own):
        goals += [
            (order, 1 - side, f"{player} (og)" if player else "Own goal", when)
            for order, side, player, when in zip(
                own["order"], own["side"], texts(own["player"]), moments(game, own), strict=True
            )
        ]
    by_side = [[(who, when) for _, of, who, when in sorted(goals) if of == side] for side in (0, 1)]
    timed = max(map(len, by_side)) <= _MOST_TIMED
    return [_by_player(each, timed) for each in by_side]


def _by_player(goals: list[tuple[str, str]], timed: bool) -> str:
    if not timed or not any(when for _, when in goals):
        tally = Counter(player for player, _ in goals if player).most_common()
        return " · ".join(f"{player} ×{number}" if number > 1 else player for player, number in tally)
    times: dict[str, list[str]] = {}
    for player, when in goals:
        times.setdefault(player, []).append(when)
    return joined(" · ", *(_timed(player, joined(", ", *when)) for player, when in times.items()))


def _timed(player: str, when: str) -> str:
    """With only a space between them, a number and a time would read as one."""
    return joined(": " if player[-1:].isdecimal() else " ", player, when)


def _cards(game: Games) -> list[str]:
    events = game.events
    counted_reds = game.pairs("reds")[0] if "home_reds" in game.table else np.zeros(2)
    if events.empty and not np.nansum(counted_reds):
        return ["", ""]
    shown = list(
        zip(texts(events["kind"]), events["side"], texts(events["player"]), moments(game, events), strict=True)
    )

    def of_side(side: int) -> str:
        parts = []
        for kind, colour in _CARDS.items():
            cards = [_timed(player, when) for each, of, player, when in shown if (each, of) == (kind, side)]
            if kind == "red_card" and counted_reds[side] > len(cards):
                cards.append(f"{counted_reds[side] - len(cards):.0f}, minute unknown")
            if cards:
                parts.append(f"{colour}: {joined(', ', *cards) or len(cards)}")
        return " · ".join(parts)

    return [of_side(0), of_side(1)]


def _ending(game: Games) -> str:
    if not game.table["finished"].iloc[0]:
        return "Not finished"
    ended = results(game)
    if ended.shootout[0]:
        return "Shoot-out"
    return game.sport.words.overtime.capitalize() if ended.overtime[0] else ""
