"""The opponent that the release's docs show how to write still plays."""

import sys

from piggame.engine import notation, selfplay
from piggame.engine.opponents import BEGINNER
from piggame.engine.rules import Position
from piggame.engine.situation import Situation
from tests.release.daring import Daring
from tests.release.stored import SETTINGS
from tests.support.processes.commands import succeed
from tests.support.processes.server import MANAGE, ROOT


def test_a_documented_opponent_plays_in_the_engine():
    moves = selfplay.play_out([Daring(), BEGINNER], secret="00" * 32, target=50)

    assert (
        notation.write(Position.opening(target=50), moves)
        == "3441 1 5341 323336h 55246433h 43531 54423h"
    )
    assert Daring().reason_to_hold(Situation(0, 0, 29)) is None
    assert Daring().reason_to_hold(Situation(0, 0, 30)) == "Thirty is enough."
    assert Daring().holds(Situation(98, 0, 2))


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
