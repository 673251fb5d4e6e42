from pathlib import Path

import pytest

from tests.support.party import Party

# Those that are about what is stored and sent. The others try rules, whatever the database.
_STACK = (
    "core/*",
    "group/test_contest.py",
    "group/test_history.py",
    "group/test_live.py",
    "seated/test_leaving.py",
    "seated/test_slow_rooms.py",
    "seated/test_ways_back.py",
)


def pytest_itemcollected(item):
    if any(item.path.match(f"{Path(__file__).parent}/{pattern}") for pattern in _STACK):
        item.add_marker("stack")


@pytest.fixture
def gather(db, clock):
    return lambda *names, **options: Party(clock, *names, **options)


@pytest.fixture
def pair(gather):
    return gather("Ana", "Ben")


@pytest.fixture
def trio(gather):
    return gather("Ana", "Ben", "Cy")
