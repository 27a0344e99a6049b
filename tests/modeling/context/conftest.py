import json

import pytest

from tests import support


@pytest.fixture(scope="session")
def leagues():
    """Two simulated leagues of two seasons: 728 matches."""
    return support.simulated(seed=3, leagues=2, seasons=2)


@pytest.fixture(scope="session")
def premier_league():
    return support.soccer_from(support.shared("data/premier_league_shots_corners.csv.gz"))


@pytest.fixture
def reference():
    """What R made of the real data."""
    return lambda name: json.loads(support.shared(f"reference/results/{name}.json").read_text())
