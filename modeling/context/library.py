"""The context models saved in a workspace, and the one chosen for each metric."""

from modeling.context.model import ContextModel, built_in
from modeling.data.workspace import Workspace

KIND = "context"


def chosen_model(workspace: Workspace, metric: str) -> ContextModel:
    """The model that reviews and exports use for this metric."""
    stored = workspace.models(KIND).get(workspace.setting(f"model.{metric}"))
    return ContextModel.from_json(stored) if stored else built_in(metric)
