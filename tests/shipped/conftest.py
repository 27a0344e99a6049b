"""These tests use what users get. `.ci/frozen` builds it and runs them under a virtual screen."""

import subprocess

import pytest


@pytest.fixture(scope="session", autouse=True)
def window_manager():
    """Without one, no window gets the keyboard."""
    with subprocess.Popen(["openbox"], stderr=subprocess.DEVNULL) as process:
        yield
        process.terminate()
