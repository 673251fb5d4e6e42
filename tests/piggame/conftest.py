import pytest

from tests.support.dice import rig
from tests.support.visitor import Visitor


@pytest.fixture
def owner(db):
    return Visitor()


@pytest.fixture
def start(owner):
    """Starts a computer game at the position `played`, with these dice to come."""

    def start(faces="", played="", **options):
        owner.open("/play/").press("Play computer", **options)
        rig(owner.moment["game"], faces, played)
        return owner.refresh()

    return start
