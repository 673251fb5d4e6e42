"""The small part of a board that is one viewer's own: who "you" is, and what they may press."""

from typing import Any

from markupsafe import Markup, escape
from msgspec import Struct

from piggame.actions.table import Asker
from piggame.display.board.fragments import BOARD, filled
from piggame.display.board.shared import Board
from piggame.display.figures import percent
from piggame.display.review_links import review_url_of
from piggame.engine import perfect
from piggame.models import Mode

LONG_NAME = 9  # a headline with a longer name is set smaller, so that nothing shifts
_NOTHING = Markup()


class Controls(Struct, frozen=True):
    has_keys: bool
    own_die: bool
    can_roll: bool
    at_stake: int  # that Hold would bank, if it may be pressed
    wins: bool
    can_undo: bool
    awaits_computer: bool
    can_continue: bool
    is_over: bool
    rematch: str
    onlooker: str


class BoardView:
    """The asker's table of actions, a room's or a lone game's, says which buttons there are."""

    def __init__(self, board: Board, asker: Asker[Any]) -> None:
        game = board.game
        own = game.player_of(asker.browser)
        self.board = board
        self.game = game
        self.may = asker.may
        self.plays = own is not None
        self.you = None if game.mode is Mode.TOGETHER else own
        self.can_roll = asker.may("roll")

    def stage(
        self, revision: int, note: str, extras: Markup, controls: Markup, chance: Markup = _NOTHING
    ) -> Markup:
        """The whole board, around what its mode adds."""
        board = self.board
        return filled(
            board.language,
            "piggame/board/board.html",
            "frame",
            *(self.can_roll, self.has_long_name, self.can_tap_die, board.roller.seat),
            revision=str(revision),
            attributes=board.attributes,
            lanes=self._lanes(),
            chance=chance,
            whose_turn=self.whose_turn,
            headline=self.headline,
            commentary=board.narrator.commentary(self.you),
            felt=board.felt,
            note=note and escape(note),
            extras=extras,
            controls=controls,
        )

    @property
    def headline(self) -> Markup:
        return self.board.narrator.headline(self.you)

    @property
    def whose_turn(self) -> Markup:
        """On a shared device Roll is always lit, so the mover's pig says whom it is for."""
        if self.game.mode is not Mode.TOGETHER or self.game.over:
            return _NOTHING
        return self.board.draw("mover", self.game.mover.seat)

    @property
    def has_long_name(self) -> bool:
        mover = self.game.position.to_move
        return self.you != mover and len(self.board.names[mover]) > LONG_NAME

    @property
    def has_keys(self) -> bool:
        """A real table's keys outlast the game: a finger may be on its way, and Undo works."""
        return self.plays and (self.game.own_die or not self.game.over)

    @property
    def can_tap_die(self) -> bool:
        """Not when Hold wins: a stray tap could roll the game away."""
        return self.can_roll and not (self.game.own_die or self.game.position.holding_wins)

    def controls(self, stamp: Markup, rematch: str = "", onlooker: str = "") -> Markup:
        """`rematch` is that button's label, and `onlooker` stands in place of Roll and Hold."""
        board, game = self.board, self.game
        can_hold = self.may("hold")
        offer = Controls(
            has_keys=self.has_keys,
            own_die=game.own_die,
            can_roll=self.can_roll,
            at_stake=board.turn_total if can_hold else 0,
            wins=can_hold and game.position.holding_wins,
            can_undo=self.may("undo"),
            awaits_computer=game.awaits_computer,
            can_continue=self.may("continue"),
            is_over=game.over,
            rematch=rematch,
            onlooker=onlooker,
        )
        return filled(
            board.language,
            BOARD,
            "controls",
            offer,
            stamp=stamp,
            moment=board.moment_field,
            review_url=escape(self.review_url) if game.over else "",
        )

    @property
    def can_rematch(self) -> bool:
        return self.may("rematch")

    @property
    def has_coach(self) -> bool:
        return not self.game.over and self.may("show_hints")

    @property
    def can_ask_for_hint(self) -> bool:
        return self.may("hint")

    @property
    def review_url(self) -> str:
        return review_url_of(self.game)

    @property
    def has_hint(self) -> bool:
        game = self.game
        return (game.shows_hints or game.hint_at == game.moves) and self.can_ask_for_hint

    @property
    def hint(self) -> str:
        return self.board.narrator.hint() if self.has_hint else ""

    @property
    def win_chance(self) -> tuple[int, str] | None:
        """The owner's chance, as a bar's percentage and in words, when it was asked for."""
        if not self.game.shows_chances or self.game.over or self.you is None:
            return None
        chance = perfect.win_chance(self.game.position, self.you)
        return round(100 * chance), percent(chance)

    def _lanes(self) -> str:
        game, language = self.game, self.board.language
        own = game.players[self.you].seat if self.you is not None and game.mode is Mode.ROOM else -1
        return "".join([lane.html(language, is_you=lane.seat == own) for lane in self.board.lanes])
