from pathlib import Path

import pytest

from tests.support.party import Party


def pytest_itemcollected(item):
    if item.path.is_relative_to(Path(__file__).parent):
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
