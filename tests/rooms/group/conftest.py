import pytest

from tests.rooms.group.classroom import Classroom


@pytest.fixture
def classroom(db, clock):
    return lambda *pupils, **options: Classroom(clock, *pupils, **options)


@pytest.fixture
def three(classroom):
    return classroom("Ana", "Ben", "Cy")
