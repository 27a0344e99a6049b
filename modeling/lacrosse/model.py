"""xG and xGOT: logistic curves of distance, angle and whether the shot came off a pass."""

import json
from dataclasses import asdict, dataclass
from functools import cache

import numpy as np
from numpy.typing import ArrayLike

import resources
from modeling.arrays import Floats
from modeling.data.workspace import Workspace
from modeling.lacrosse.field import angle, distance
from modeling.lacrosse.vocabulary import ON_GOAL, OWN_GOAL, SPORT

BEHIND_GOAL = 0.02  # our convention: the curves were not fitted behind the goal line
_CHOICE = "model.lacrosse"


@dataclass(frozen=True)
class Curve:
    intercept: float
    distance: float
    angle: float
    offpass: float

    def chance(self, x: ArrayLike, y: ArrayLike, offpass: ArrayLike) -> Floats:
        """Where `offpass` is NaN, the mean of the chances with and without a pass."""
        logit = self.intercept + self.distance * distance(x, y) + self.angle * angle(x, y)
        without, with_pass = (0.5 + 0.5 * np.tanh(each / 2) for each in (logit, logit + self.offpass))
        passed = np.nan_to_num(np.asarray(offpass, float), nan=0.5)
        return np.where(np.less(y, 0), BEHIND_GOAL, without + passed * (with_pass - without))


@dataclass(frozen=True)
class Model:
    name: str
    source: str
    xg: Curve
    xgot: Curve

    def rate(self, x: Floats, y: Floats, offpass: Floats, result: np.ndarray) -> dict[str, Floats]:
        """The distance, angle, xg and xgot of shots. An own goal is no shot and has none."""
        on_goal = np.isin(result, ON_GOAL)
        figures = {
            "distance": distance(x, y),
            "angle": angle(x, y),
            "xg": self.xg.chance(x, y, offpass),
            "xgot": np.where(on_goal, self.xgot.chance(x, y, offpass), 0),
        }
        own_goal = result == OWN_GOAL
        return {name: np.where(own_goal, np.nan, values) for name, values in figures.items()}

    def caveat(self, women: bool) -> str:
        return "The published model was fitted on men’s Division I games." if women and self == published() else ""

    def to_json(self) -> str:
        return json.dumps(asdict(self))

    @classmethod
    def from_json(cls, text: str) -> "Model":
        parts = json.loads(text)
        return cls(parts["name"], parts["source"], Curve(**parts["xg"]), Curve(**parts["xgot"]))


@cache
def published() -> Model:
    return Model.from_json((resources.FOLDER / "models" / "lacrosse.json").read_text("utf-8"))


def model_names(workspace: Workspace) -> list[str]:
    return [published().name, *workspace.models(SPORT)]


def chosen_model(workspace: Workspace) -> Model:
    saved = workspace.models(SPORT).get(workspace.setting(_CHOICE))
    return Model.from_json(saved) if saved else published()


def choose_model(workspace: Workspace, name: str) -> None:
    workspace.set_setting(_CHOICE, name)


def adopt_model(workspace: Workspace, model: Model) -> None:
    """Saves the model and uses it from now on."""
    if model.name not in workspace.models(SPORT):
        workspace.save_model(SPORT, model.name, model.to_json())
    choose_model(workspace, model.name)
