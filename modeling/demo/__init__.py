"""Simulated data. Each module adds its sport to the demo through `populate(workspace)`."""

import sys
from contextlib import closing
from pathlib import Path

from modeling import plugins
from modeling.data.workspace import Workspace
from modeling.files import replacing
from modeling.progress import Progress, quiet


def build_demo(path: Path, progress: Progress = quiet) -> None:
    parts = plugins.modules(sys.modules[__name__])
    with replacing(path) as draft, closing(Workspace(draft)) as workspace, workspace.transaction():
        for done, part in enumerate(parts):
            progress(done / len(parts), "Simulating the demo")
            part.populate(workspace)
