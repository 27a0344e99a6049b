"""The title lines of a match of any sport."""

import pandas as pd

from modeling import wording


def scoreline(match: pd.Series) -> str:
    """'Ash 2–1 Birch', or 'Ash v Birch' where neither side's goals are known."""
    goals = [
        wording.figure(float(match[f"{side}_goals"]), 0).replace(wording.UNKNOWN, "?") for side in ("home", "away")
    ]
    return f"{match['home_team']} {'v' if goals == ['?', '?'] else '–'.join(goals)} {match['away_team']}"


def dateline(match: pd.Series, *more: str) -> str:
    when = "" if pd.isna(match["date"]) else wording.day(match["date"])
    return " · ".join(filter(None, [when, match["league"], *more]))
