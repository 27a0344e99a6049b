import os

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

import pytest
from hypothesis import settings

from modeling.data.workspace import Workspace
from tests import support

settings.register_profile("quick", max_examples=40, derandomize=True, deadline=None, database=None)
settings.load_profile("quick")


@pytest.fixture
def workspace(tmp_path):
    workspace = Workspace(tmp_path / "test.evenfield")
    yield workspace
    workspace.close()


@pytest.fixture(scope="session")
def big5():
    return support.soccer_from(support.shared("data/big5"))
