"""Code that was written against the release's engine still runs."""

import sys

import pytest

from piggame.engine import notation, selfplay
from piggame.engine.opponents import BEGINNER
from piggame.engine.rules import Position
from piggame.engine.situation import Situation
from tests.release import surface
from tests.release.daring import Daring
from tests.release.stored import SETTINGS, pinned
from tests.support.processes.commands import succeed
from tests.support.processes.server import MANAGE, ROOT

ENGINE = pinned("surface")["engine"]


def accepts(now, released):
    """Whether every call that fitted the released parameters fits these, and means the same."""

    def positional(parameters):
        return [written for written, kind in parameters if kind.startswith("positional")]

    added = [each for each in now if each not in released]
    return (
        all(each in now for each in released)
        and positional(now)[: len(positional(released))] == positional(released)
        and all("=" in written or kind.startswith("var_") for written, kind in added)
    )


@pytest.mark.parametrize("module", sorted({name.partition(".")[0] for name in ENGINE}))
def test_every_public_name_keeps_its_place_and_its_signature(module):
    for name, released in ENGINE.items():
        if name.startswith(f"{module}."):
            found = surface.find(name)
            if released is not None:
                assert accepts(surface.parameters(found), released), f"{name} took {released}"


def test_a_documented_opponent_plays_in_the_engine():
    moves = selfplay.play_out([Daring(), BEGINNER], secret="00" * 32, target=50)

    assert (
        notation.write(Position.opening(target=50), moves)
        == "3441 1 5341 323336h 55246433h 43531 54423h"
    )
    assert Daring().reason_to_hold(Situation(0, 0, 29)) is None
    assert Daring().reason_to_hold(Situation(0, 0, 30)) == "Thirty is enough."
    assert Daring().reason_to_hold(Situation(98, 0, 2)) == "That reaches the target."


def test_a_documented_opponent_plays_on_the_site(on_sqlite):
    start = (
        "import runpy; from tests.release import daring; daring.add(); "
        f"runpy.run_path({MANAGE[1]!r}, run_name='__main__')"
    )
    game = "from tests.release import daring; daring.lose_to_it()"

    printed = succeed(
        *("shell", "-v", "0", "-c", game),
        command=(sys.executable, "-c", start),
        PYTHONPATH=ROOT,
        PIG_DATA_DIR=on_sqlite.data_dir,
        **SETTINGS,
    )

    assert "Seat 1 won." in printed
