"""What is worth telling of a finished game. Players are numbered in playing order.

>>> from piggame.engine.notation import parse
>>> story = Story(Position.opening(target=30), parse("551 6664h 66666h"))
>>> [(each.feat.name, each.players, each.points) for each in story.highlights()]
[('COMEBACK', (0,), 22), ('BIGGEST_TURN', (0,), 30), ('BIGGEST_LOSS', (0,), 10)]
>>> story.comfort(player=1)
Comfort(kind=<Solace.LED: 3>, points=22)
"""

from collections.abc import Collection, Iterator, Sequence
from enum import Enum, auto
from itertools import islice
from typing import NamedTuple

from piggame.engine import fortunes, luck
from piggame.engine.rules import Ending, Leave, Move, Position, Roll, Turn, ended_turn, steps

MOST_HIGHLIGHTS = 3
CLOSE = 6  # one good roll
GOOD_TURN = 10
SORE_LOSS = 10
COMEBACK_SHARE = 0.25  # of the target


class Feat(Enum):
    COMEBACK = auto()  # the furthest that the winner was behind
    BIGGEST_TURN = auto()
    BIGGEST_LOSS = auto()  # to a single 1
    LUCKIEST = auto()
    ROLLS = auto()


class Solace(Enum):
    NONE = auto()
    CLOSE = auto()  # points short of the target
    LED = auto()  # their biggest lead over everyone else
    GOOD_TURN = auto()  # the most that they banked at once
    LOST_TO_ONES = auto()  # in the whole game


class Highlight(NamedTuple):
    feat: Feat
    players: tuple[int, ...]  # several in a tie
    points: int = 0


class Comfort(NamedTuple):
    kind: Solace
    points: int = 0


class Story:
    """Nobody is credited with a feat in a game in which a stand-in moved for them."""

    def __init__(
        self, opening: Position, moves: Sequence[Move], stand_in_moves: Collection[int] = ()
    ) -> None:
        self._steps = list(steps(opening, moves))
        self._end = self._steps[-1][2] if moves else opening
        self._turns = [
            turn for before, _, after in self._steps if (turn := ended_turn(before, after))
        ]
        self._scores = {opening.banked, *(after.banked for _, _, after in self._steps)}
        self._stood_in_for = {
            before.to_move
            for before, move, _ in map(self._steps.__getitem__, stand_in_moves)
            if not isinstance(move, Leave)
        }

    def highlights(self) -> list[Highlight]:
        earned = (each for each in self._feats() if self._stood_in_for.isdisjoint(each.players))
        return list(islice(earned, MOST_HIGHLIGHTS))

    def comfort(self, player: int) -> Comfort:
        """The best that can truly be said to someone who lost."""
        if player in self._stood_in_for:
            return Comfort(Solace.NONE)
        if (short := self._end.target - self._end.banked[player]) <= CLOSE:
            return Comfort(Solace.CLOSE, short)
        if (lead := max(self._margins(player))) >= GOOD_TURN:
            return Comfort(Solace.LED, lead)
        own = [turn for turn in self._turns if turn.player == player]
        if (best := max(_points(own, Ending.HELD), default=0)) >= GOOD_TURN:
            return Comfort(Solace.GOOD_TURN, best)
        if (lost := sum(_points(own, Ending.BUST))) >= SORE_LOSS:
            return Comfort(Solace.LOST_TO_ONES, lost)
        return Comfort(Solace.NONE)

    def _feats(self) -> Iterator[Highlight]:
        """The best first. Luck is costly, and is worked out only if it is reached."""
        end = self._end
        if end.winner is not None and not end.gone:
            behind = -min(self._margins(end.winner))
            if behind >= COMEBACK_SHARE * end.target:
                yield Highlight(Feat.COMEBACK, (end.winner,), behind)
        yield from self._biggest(Feat.BIGGEST_TURN, Ending.HELD, least=1)
        yield from self._biggest(Feat.BIGGEST_LOSS, Ending.BUST, least=SORE_LOSS)
        if end.winner is not None and not end.gone:
            luckiest = fortunes.luckiest(fortunes.accounts(luck.swings(self._steps), end))
            if luckiest is not None:
                yield Highlight(Feat.LUCKIEST, (luckiest,))
        if rolls := sum(isinstance(move, Roll) for _, move, _ in self._steps):
            yield Highlight(Feat.ROLLS, (), rolls)

    def _biggest(self, feat: Feat, ending: Ending, least: int) -> Iterator[Highlight]:
        most = max(_points(self._turns, ending), default=0)
        if most >= least:
            holders = {t.player for t in self._turns if t.ending is ending and t.points == most}
            yield Highlight(feat, tuple(sorted(holders)), most)

    def _margins(self, player: int) -> Iterator[int]:
        """How far the player was ahead of the best of the others, at each score."""
        for banked in self._scores:
            yield banked[player] - max(*banked[:player], *banked[player + 1 :], 0)


def _points(turns: Sequence[Turn], ending: Ending) -> list[int]:
    return [turn.points for turn in turns if turn.ending is ending]
