"""The board's view model: everything that templates/piggame/board/board.html shows."""

from dataclasses import dataclass
from functools import cached_property

from piggame.display.figures import percent
from piggame.display.narration import Narrator
from piggame.display.review_links import review_url
from piggame.engine import notation, perfect
from piggame.engine.rules import Ending, Leave
from piggame.game.state import GameState
from piggame.models import Mode

SMALL_DICE = 8  # what fits in a row on a small phone
NERVOUS_FROM = 18
LONG_NAME = 9  # a headline with a longer name is set smaller, so that nothing shifts


@dataclass(slots=True)
class Lane:
    """One player's line on the board. `safe` and `reach` are percentages of the target."""

    seat: int
    name: str
    banked: int
    safe: int
    reach: int
    active: bool
    tag: str
    busted: bool  # the 1 stays beside their score for the whole of the next turn
    reaction: str = ""


class Board:
    def __init__(self, game: GameState, browser: str) -> None:
        position = game.position
        own = game.player_of(browser)
        self.game = game
        self.target = position.target
        self.turn_total = position.turn_total
        self.mover_seat = game.mover.seat
        self.winner_seat = None if position.winner is None else game.players[position.winner].seat

        self.plays = own is not None
        self.you = None if game.mode is Mode.TOGETHER else own
        self.awaits_computer = not game.over and game.mover.strategy is not None
        self.paces_computer = self.plays
        self.can_roll = own == position.to_move and not (game.over or self.awaits_computer)
        self.can_hold = self.can_roll and self.turn_total > 0
        self.hold_label = self._hold_label()

        narrator = Narrator(game, self.you)
        self.headline = narrator.headline()
        self.has_long_name = self.you != position.to_move and len(game.mover.name) > LONG_NAME
        self.commentary = narrator.commentary()
        self.hint = narrator.hint() if self.can_roll and game.hint_at == game.moves else ""

        self.event = self._event()
        self.mood = self._mood()
        # Until the next turn's first roll, the turn that just ended stays on the table.
        ended = None if position.rolls else position.last_turn
        on_table = ended.rolls if ended else position.rolls
        self.settled = ended.points if ended else 0
        self.face = on_table[-1] if on_table else 0
        self.earlier_faces = on_table[-SMALL_DICE - 1 : -1]
        self.has_unseen_faces = len(on_table) > SMALL_DICE + 1
        self.lanes = sorted(map(self._lane, range(len(game.players))), key=lambda lane: lane.seat)

    @cached_property
    def win_chance(self) -> tuple[int, str] | None:
        """The owner's chance, as a bar's percentage and in words, when it was asked for."""
        if not self.game.shows_chances or self.you is None:
            return None
        chance = perfect.win_chance(self.game.position, self.you)
        return round(100 * chance), percent(chance)

    def _hold_label(self) -> str:
        if not self.can_hold:
            return "Hold"
        return (
            "Hold and win" if self.game.position.holding_wins else f"Hold · bank {self.turn_total}"
        )

    def _event(self) -> str:
        """What the latest move was, for the page's motion and sound."""
        position, move = self.game.position, notation.last_move(self.game.notation)
        if position.winner is not None:
            return "win"
        if isinstance(move, Leave):
            return "leave"
        if position.rolls:
            return "roll"
        if position.last_turn is None:
            return "start"
        return "bust" if position.last_turn.ending is Ending.BUST else "hold"

    def _mood(self) -> str:
        if self.event == "roll" and self.turn_total >= NERVOUS_FROM:
            return "nervous"
        return {"win": "win", "bust": "bust", "hold": "glad"}.get(self.event, "calm")

    def _lane(self, index: int) -> Lane:
        player, position = self.game.players[index], self.game.position
        banked, active = position.banked[index], index == position.to_move
        last = position.last_turn
        reach = banked + self.turn_total * active
        return Lane(
            seat=player.seat,
            name=player.name,
            banked=banked,
            safe=min(100 * banked // self.target, 100),
            reach=min(100 * reach // self.target, 100),
            active=active,
            tag=self._tag(index),
            busted=last is not None and last.player == index and last.ending is Ending.BUST,
        )

    def _tag(self, index: int) -> str:
        if index in self.game.position.gone:
            return "left"
        if index == self.game.position.winner:
            return "winner"
        if self.game.players[index].stand_in:
            return "stand-in"
        return "you" if index == self.you and self.game.mode is Mode.ROOM else ""

    @property
    def review_url(self) -> str:
        game, names = self.game, [player.name for player in self.game.players]
        return review_url(game.notation, self.target, len(names), names, game.stand_in_moves)
