"""Who deserved it, in large numbers, in words and as a table."""

import math

from modeling.reports.figures import Figure
from modeling.wording import UNKNOWN, percent
from modeling.xwin.deserved import Deserved

XWIN_MEANING = "The chance that this team was the better side, judged on xG and, with half the weight, the score."
REPLAY_MEANING = "How often this team would win, draw and lose if every shot were taken again."


def chance(value: float) -> str:
    """A percentage that never rounds to a certainty."""
    return ">99%" if 0.995 <= value <= 1 else "<1%" if 0 <= value < 0.005 else percent(value)


def favoured(deserved: Deserved) -> Deserved:
    """As the better side sees it."""
    leaning = deserved.xg_share if math.isnan(deserved.xwin) else deserved.xwin
    return deserved.flipped() if leaning < 0.5 - 1e-9 else deserved


def deserved_figures(deserved: Deserved) -> list[Figure]:
    """The two tiles of a match review, both for the better side."""
    best = favoured(deserved)
    team, side = best.teams[0], best.sides[0]
    xwin = Figure("xWin", UNKNOWN, best.why_not, meaning=f"{XWIN_MEANING} {best.why_not}")
    if not best.why_not:
        caveat = f" Note: {best.notes}." if best.notes else ""
        detail = best.notes or "chance they were the better side"
        xwin = Figure(f"xWin: {team}", chance(best.xwin), detail, side, XWIN_MEANING + caveat)
    if best.replay is None:
        return [xwin, Figure("Shot replay", UNKNOWN, best.why_not, meaning=f"{REPLAY_MEANING} {best.why_not}")]
    win, draw, loss = map(chance, best.replay.chances)
    detail, meaning = f"draw {draw} · lose {loss}", REPLAY_MEANING
    if not best.replay.exact:
        detail += " · estimated"
        meaning += " Single shots are unknown here, so it is estimated from the xG totals."
    return [xwin, Figure(f"Shot replay: {team}", f"win {win}", detail, side, meaning)]
