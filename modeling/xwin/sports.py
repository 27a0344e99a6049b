"""Every sport's matches in a workspace."""

from modeling.context.model import ContextModel
from modeling.data.soccer.dataset import Soccer
from modeling.data.workspace import Workspace
from modeling.hockey.games import load_hockey
from modeling.lacrosse.dataset import load_lacrosse
from modeling.lacrosse.deserved import contests_of
from modeling.xwin.contests import Contests, soccer_contests


def contests_by_sport(workspace: Workspace, soccer: Soccer, model: ContextModel | None) -> dict[str, Contests]:
    """Only the sports that have matches. `model` adjusts soccer's xG."""
    sports = {
        "soccer": soccer_contests(soccer, model),
        "lacrosse": contests_of(load_lacrosse(workspace)),
        "hockey": load_hockey(workspace).contests,
    }
    return {sport: contests for sport, contests in sports.items() if len(contests)}
