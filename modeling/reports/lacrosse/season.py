"""A lacrosse season in words, large numbers and table columns."""

import math

import pandas as pd

from modeling.lacrosse.intervals import wilson
from modeling.lacrosse.season import Season
from modeling.reports.figures import Column, Figure
from modeling.reports.lacrosse.game import XG_MEANING, XGOT_MEANING
from modeling.wording import UNKNOWN, count, figure, percent

FINISHING = "Goals minus xG: how many more were scored than a usual shooter would score from the same places."
KEEPING = "xGOT faced minus goals: how many more were stopped than a usual goalie would stop. Empty nets are left out."
_PLACING = "xGOT minus xG: what was gained by putting shots on goal more often than usual."
_READING = "Above or Below only where the 95% interval leaves out zero."


def _person(title: str) -> list[Column]:
    return [Column("team", "Team"), Column("player", title, spell=lambda name: name or "Not named")]


def _difference(title: str, meaning: str) -> list[Column]:
    return [
        Column("above", title, 1, meaning, signed=True),
        Column("low", "95% from", 1, signed=True),
        Column("high", "to", 1, signed=True),
        Column("reading", "Reading", meaning=_READING),
    ]


SHOOTER_COLUMNS = [
    *_person("Shooter"),
    *(Column("shots", "Shots", 0), Column("on_goal", "On goal", 0), Column("goals", "Goals", 0)),
    Column("xg", "xG", 1, XG_MEANING),
    *_difference("Goals − xG", FINISHING),
]
GOALIE_COLUMNS = [
    *_person("Goalie"),
    *(Column("shots", "On goal", 0), Column("share", "Saved", 0, spell=percent), Column("goals", "Goals", 0)),
    Column("xgot", "xGOT", 1, XGOT_MEANING),
    *_difference("xGOT − goals", KEEPING),
]


def team_columns(half: str) -> list[Column]:
    """`half` is "for" or "against"."""
    parts = [
        ("games", "Games", 0, "The games in which these shots were charted."),
        ("shots", f"Shots {half}", 0, ""),
        ("goals", "Goals", 0, "From shots, so without own goals."),
        ("xg", f"xG {half}", 1, XG_MEANING),
        ("xgot", f"xGOT {half}", 1, XGOT_MEANING),
        ("xg_per_game", "xG a game", 1, ""),
        ("xg_per_shot", "xG a shot", 3, "How good the usual chance was."),
        ("xg_per_shot_margin", "± 95%", 3, "The margin of error of xG a shot."),
        ("placing", "xGOT − xG", 1, _PLACING),
        ("placing_margin", "± 95%", 1, "The margin of error of xGOT − xG."),
    ]
    columns = [
        Column(f"{key}_{half}", title, places, meaning, key == "placing") for key, title, places, meaning in parts
    ]
    return [Column("team", "Team"), *columns]


def is_goalie(season: Season) -> bool:
    return bool(season.filters.player) and len(season.faced) > len(season.taken)


def subject(season: Season) -> str:
    return " ".join(filter(None, [season.filters.team, season.filters.player])) or "All teams"


def verdict(season: Season) -> str:
    who, taken, kept = subject(season), season.taken, season.kept
    sentences = []
    if len(taken) and not is_goalie(season):
        scored = f"{taken['goal'].sum():,} from {count(len(taken), 'shot')} worth {figure(taken['xg'].sum(), 1)} xG"
        sentences.append(f"{who} scored {scored}: {_judge(taken, 'xg')}.")
    if len(kept) and season.filters.team:
        allowed = (
            f"{kept['goal'].sum():,} from {count(len(kept), 'shot')} on goal worth {figure(kept['xgot'].sum(), 1)} xGOT"
        )
        sentences.append(f"{'They' if sentences else who} let in {allowed}: {_judge(kept, 'xgot')}.")
    return " ".join(sentences) or "No charted shot on goal passes these filters."


def figures(season: Season) -> list[Figure]:
    taken, faced = season.taken, season.faced
    attack = [
        _total("xG for" if season.filters.team else "xG", taken, 0),
        _gap("Goals − xG", taken, "xg", 1, FINISHING),
    ]
    keeping = _gap("Goals saved above expected", season.kept, "xgot", -1, KEEPING)
    defence = [_total("xG against", faced, 1), keeping]
    if is_goalie(season):
        kept = season.kept
        saves = len(kept) - int(kept["goal"].sum())
        share = percent(saves / len(kept) if len(kept) else math.nan)
        return [keeping, Figure("Saved", share, f"{saves:,} of {count(len(kept), 'shot')} on goal"), defence[0]]
    if season.filters.player:
        return attack
    return attack + (defence if season.filters.team else [keeping])


def _bounds(shots: pd.DataFrame, expected: str) -> list[float]:
    """The 95% interval of goals minus what was expected."""
    return [float(share * len(shots) - shots[expected].sum()) for share in wilson(shots["goal"].sum(), len(shots))]


def _judge(shots: pd.DataFrame, expected: str) -> str:
    low, high = _bounds(shots, expected)
    return f"{'more' if low > 0 else 'fewer'} than luck explains" if low > 0 or high < 0 else "within luck"


def _total(label: str, shots: pd.DataFrame, side: int) -> Figure:
    if shots.empty:
        return Figure(label, UNKNOWN, "no charted shots", meaning=XG_MEANING)
    detail = (
        f"{count(len(shots), 'shot')} · {figure(shots['xg'].mean())} a shot · {figure(shots['xgot'].sum(), 1)} xGOT"
    )
    return Figure(label, figure(shots["xg"].sum(), 1), detail, side, XG_MEANING)


def _gap(label: str, shots: pd.DataFrame, expected: str, sign: int, meaning: str) -> Figure:
    if shots.empty:
        return Figure(label, UNKNOWN, "no charted shots", meaning=meaning)
    low, high = sorted(sign * each for each in _bounds(shots, expected))
    value = sign * (shots["goal"].sum() - shots[expected].sum())
    detail = f"95%: {figure(low, 1, True)} to {figure(high, 1, True)}, on {count(len(shots), 'shot')}"
    return Figure(label, figure(value, 1, True), detail, meaning=meaning)
