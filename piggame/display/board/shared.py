"""What every viewer of a game sees alike, worked out and drawn once for a revision and language."""

from collections.abc import Hashable, Mapping

from django.utils.translation import get_language
from markupsafe import Markup
from msgspec import Struct

from piggame.display.board import ending
from piggame.display.board.fragments import piece
from piggame.display.board.lanes import Lane, Mark, lane_of
from piggame.display.board.narration import Narrator
from piggame.display.players import names_of
from piggame.engine import notation
from piggame.engine.rules import Ending, Leave, Turn
from piggame.game.state import GameState

SMALL_DICE = 8  # what fits in a row on a small phone
NERVOUS_FROM = 18
_MOODS = {"win": "win", "bust": "bust", "hold": "glad"}
_FATES = {Ending.HELD: "banked", Ending.BUST: "spilt"}


class Felt(Struct, frozen=True):
    """The latest die, and the pig of whoever rolled it."""

    seat: int
    computer: str
    mood: str
    face: int
    turn_total: int
    settled: int  # what was just banked or lost


_UNMARKED = Mark()


class Board:
    """In the language active when it is made. `marks` are by seat, `names` in playing order."""

    def __init__(
        self, game: GameState, marks: Mapping[int, Mark] | None = None, names: tuple[str, ...] = ()
    ) -> None:
        position = game.position
        self.game = game
        self.marks = marks or {}
        self.language = get_language()
        self.turn_total = position.turn_total
        self.event = self._event()
        self.names = names or names_of(game)
        self.narrator = Narrator(game, self.names, self.language)
        self.lanes = self._lanes()
        # The turn that just ended stays on the table, and the next player is laid over it.
        ended = None if position.rolls or game.undone else position.last_turn
        shown = ended.player if ended and position.winner is None else position.to_move
        self.roller = game.players[shown]
        self.felt = self._felt(ended)
        at, mover = game.moment.at, game.mover.seat
        self.attributes = Markup(  # digits and fixed words, so there is nothing to escape
            f'class="seat-{mover} players-{len(game.players)}{" over" * game.over}" '
            f'data-game="{game.notation}" data-turn-total="{self.turn_total}" '
            f'data-to-move="{mover}" data-move="{game.id}:{at}" data-event="{self.event}"'
            + ("" if position.winner is None else f' data-winner="{mover}"')
            + " data-own-die" * game.own_die
            + " data-undone" * bool(game.undone)
        )
        self.moment_field = Markup(f'<input type="hidden" name="at" value="{at}">')

    def draw(self, macro: str, *facts: Hashable) -> Markup:
        return piece(self.language, macro, *facts)

    def _event(self) -> str:
        """What the latest move was, for the page's motion and sound."""
        position = self.game.position
        if position.winner is not None:
            return "win"
        if position.gone and isinstance(notation.last_move(self.game.notation), Leave):
            return "leave"
        if position.rolls:
            return "roll"
        if position.last_turn is None or self.game.undone:
            return "start"
        return "bust" if position.last_turn.ending is Ending.BUST else "hold"

    def _felt(self, ended: Turn | None) -> Markup:
        rolls = ended.rolls if ended else self.game.position.rolls
        is_nervous = self.event == "roll" and self.turn_total >= NERVOUS_FROM
        felt = Felt(
            seat=self.roller.seat,
            computer=self.roller.computer,
            mood="nervous" if is_nervous else _MOODS.get(self.event, "calm"),
            face=rolls[-1] if rolls else 0,
            turn_total=self.turn_total,
            settled=ended.points if ended else 0,
        )
        if self.game.over:
            return self.draw("podium", felt, ending.tiles(self.game, self.names))
        fate = _FATES.get(ended.ending, "") if ended and ended.points else ""
        coins = self.draw("coins", felt.settled if fate else self.turn_total, fate)
        if ended:
            rest = self.draw("next_up", self.game.mover.seat, self.game.mover.computer)
        else:
            rest = self.draw("earlier", rolls[-SMALL_DICE - 1 : -1], len(rolls) > SMALL_DICE + 1)
        return Markup(f"{self.draw('felt', felt)}{coins}{rest}")

    def _lanes(self) -> list[Lane]:
        """In seat order."""
        game, lanes = self.game, []
        finishes = self._finishes() if game.over else [None] * len(game.players)
        for index, finish in enumerate(finishes):
            mark = self.marks.get(game.players[index].seat, _UNMARKED)
            lanes.append(lane_of(game, index, self.names[index], mark, finish, self.language))
        return sorted(lanes)

    def _finishes(self) -> list[ending.Finish]:
        game = self.game
        wins = {each.seat: game.wins_of(index) for index, each in enumerate(game.players)}
        wins |= {seat: mark.wins for seat, mark in self.marks.items()}
        eager = {seat for seat, mark in self.marks.items() if mark.wants_rematch}
        return ending.finishes(game, wins, eager)
