"""The title lines of a match of any sport."""

import pandas as pd

from modeling import wording


def scoreline(match: pd.Series, away_first: bool = False) -> str:
    """'Ash 2–1 Birch', or 'Ash v Birch' where neither side's goals are known."""
    sides = ("away", "home") if away_first else ("home", "away")
    first, second = (match[f"{side}_team"] for side in sides)
    goals = [wording.figure(float(match[f"{side}_goals"]), 0).replace(wording.UNKNOWN, "?") for side in sides]
    return f"{first} {'v' if goals == ['?', '?'] else '–'.join(goals)} {second}"


def dateline(match: pd.Series, *more: str) -> str:
    when = "" if pd.isna(match["date"]) else wording.day(match["date"])
    return " · ".join(filter(None, [when, match["league"], *more]))
