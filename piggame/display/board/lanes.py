"""Each player's line on the board.

Who they are is drawn apart from their score. The first seldom changes, and the second is the
same in many games, so a move rarely has to draw either.
"""

from msgspec import Struct

from piggame.display.board.ending import Finish
from piggame.display.board.fragments import piece
from piggame.engine.rules import Ending
from piggame.game.state import GameState


class Mark(Struct, frozen=True):
    """What a room knows about a player, and the game does not."""

    away: bool = False
    reaction: str = ""
    wins: int = 0  # in this run of rematches, this game included
    wants_rematch: bool = False


class Lane(Struct, frozen=True, order=True):
    seat: int
    name: str
    computer: str
    tag: str
    opening: str  # the HTML before the player, and after
    closing: str

    def html(self, language: str, *, is_you: bool = False) -> str:
        tag = self.tag or "you" * is_you
        player = piece(language, "player", self.seat, self.name, self.computer, tag)
        return f"{self.opening}{player}{self.closing}"


def lane_of(
    game: GameState, index: int, name: str, mark: Mark, finish: Finish | None, language: str
) -> Lane:
    player, position = game.players[index], game.position
    seat, banked, last = player.seat, position.banked[index], position.last_turn
    start = f'<li id="lane-{seat}" data-seat="{seat}" data-banked="{banked}" class="seat-{seat}'
    if finish:
        place = f'<span class="place">{finish.place}</span>'
        opening = f'{start} place-{finish.place}" data-wins="{finish.wins}">{place}'
        score = piece(language, "finish", banked, finish)
    else:
        is_active = index == position.to_move
        opening = f'{start}" aria-current="true">' if is_active else f'{start}">'
        # The 1 stays beside their score for the whole of the next turn.
        busted = last is not None and last.player == index and last.ending is Ending.BUST
        at_risk = position.turn_total if is_active else 0
        score = piece(language, "score", banked, at_risk, position.target, busted)
    reaction = piece(language, "sent", mark.reaction) if mark.reaction else ""
    closing = f"{score}{reaction}</li>"
    return Lane(seat, name, player.computer, _tag(game, index, mark), opening, closing)


def _tag(game: GameState, index: int, mark: Mark) -> str:
    if index in game.position.gone:
        return "left"
    if game.players[index].stand_in:
        return "stand_in"
    return "away" if mark.away else ""
