"""One game between a design and a computer, turn by turn."""

import hashlib
from typing import NamedTuple

from piggame.display.opponents import worded
from piggame.engine.history import history
from piggame.engine.opponents import Design, Opponent
from piggame.engine.rules import Ending, Position, Turn
from piggame.engine.selfplay import play_out
from piggame.engine.situation import Situation


class WatchedTurn(NamedTuple):
    player: Opponent
    seat: int  # 0 is the design's
    turn: Turn
    banked: int
    reason: str  # for the design's holds alone: the computers keep their secrets


def watched_game(design: Design, opponent: Opponent, target: int, seed: int) -> list[WatchedTurn]:
    """They take turns to start, from one seed to the next."""
    seats = [1, 0] if seed % 2 else [0, 1]
    players = [(design, opponent)[seat] for seat in seats]
    moves = play_out(players, hashlib.sha256(str(seed).encode()).hexdigest(), target)
    watched = []
    for turn, banked in history(Position.opening(target=target), moves):
        mover, reason = turn.player, None
        if players[mover] is design and turn.ending is Ending.HELD:
            before = Situation(banked[mover] - turn.points, banked[1 - mover], turn.points, target)
            reason = design.reason_to_hold(before, len(turn.rolls))
        said = worded(reason) if reason else ""
        watched.append(WatchedTurn(players[mover], seats[mover], turn, banked[mover], said))
    return watched
