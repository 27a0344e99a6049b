import pytest

from tests.logger import Logger


@pytest.fixture
def logger(window):
    """A new men's game, Ash against Birch, on the whole field."""
    return Logger(window).start()
