"""Plays what is read by the rules, and checks the names, rows, totals and wins in the text."""

from dataclasses import dataclass, field
from typing import NoReturn

from piggame.engine.reading.faults import Cause, Unreadable
from piggame.engine.reading.vocabulary import Kind
from piggame.engine.reading.words import Word
from piggame.engine.rules import (
    GameOver,
    Hold,
    Move,
    NoSuchPlayer,
    NothingToHold,
    Position,
    ended_turn,
)

_QUOTED = 20  # characters of the text in a fault


@dataclass(slots=True)
class Cell:
    """One turn as it was written."""

    player: int
    before: int  # the player's score
    first: Word
    start: int  # how many moves came before it
    dice: list[str] = field(default_factory=list)
    spacings: set[bool] = field(default_factory=set)  # whether its dice stand close
    points: int = 0
    totals: int = 0
    is_over: bool = False
    is_bust: bool = False
    is_summed_up: bool = False  # a total has shown that the player rolled no more

    @property
    def score(self) -> int:
        return self.before + (0 if self.is_bust else self.points)

    def is_anothers(self, word: Word) -> bool:
        return word.name not in ("", self.first.name)

    def agrees_with(self, number: str) -> bool:
        """A bust may be written with what it lost, or with 0."""
        return number in (str(self.score), str(self.points)) or (self.is_bust and number == "0")


class Referee:
    """Whatever cannot be right raises Unreadable, about the word that was read last."""

    def __init__(self, opening: Position, first: Word, max_moves: int | None) -> None:
        self.opening = self.position = opening
        self.word, self.max_moves = first, max_moves
        self.moves: list[Move] = []
        self.cells: list[Cell] = []
        self.seats: dict[str, int] = {}
        self.turn = 1

    def open_turn(self) -> Cell:
        self._credit()
        mover = self.position.to_move
        self.cells.append(Cell(mover, self.position.banked[mover], self.word, len(self.moves)))
        return self.cells[-1]

    def hold(self) -> None:
        """For a hold that is written, and so may have a name."""
        if self.position.rolls:
            self._credit()
        self.play(Hold())

    def win(self) -> None:
        if self.position.rolls and self.position.holding_wins:
            self.hold()
        winner = self.position.winner
        if winner is None or (self.word.name and self.seats.get(self.word.name) != winner):
            self.refuse(Cause.NOT_WON, max(len(self.cells), 1), target=self.position.target)

    def play(self, move: Move) -> None:
        before = self.position
        if len(self.moves) == self.max_moves:
            self.refuse(Cause.TOO_MANY_MOVES, most=len(self.moves))
        try:
            self.position = before.after(move)
        except GameOver:
            self._refuse_after_the_end()
        except NothingToHold:
            if self.cells and self.cells[-1].is_bust:
                self.refuse(Cause.HOLD_AFTER_BUST, self.turn - 1)
            self.refuse(Cause.NOTHING_TO_HOLD)
        except NoSuchPlayer:
            self.refuse(Cause.NO_SUCH_PLAYER, player=int(self.word.text[1:]) + 1)
        self.moves.append(move)
        if ended_turn(before, self.position):
            self.turn += 1
            if self.cells:
                self.cells[-1].is_over = True

    def is_a_final_score(self, word: Word) -> bool:
        seat = self.seats.get(word.name)
        if seat is None or self.position.winner is None:
            return False
        return word.kind is Kind.NUMBER and word.text == str(self.position.banked[seat])

    def check_total(self, total: Word, cell: Cell | None) -> bool:
        """Whether it is this turn's. If not, it has to be a player's score."""
        number, banked = total.text, self.position.banked
        seat = self.seats.get(total.name)
        if total.name and (cell is None or seat != cell.player):
            score = 0 if seat is None else banked[seat]
            if number != str(score) and (number, total.kind) != ("0", Kind.TOTAL):
                self.refuse_word(Cause.WRONG_SCORE, name=total.name, score=score)
            return False
        if cell and cell.agrees_with(number):
            return True
        is_a_standing = cell is None or (
            total.kind is not Kind.NUMBER
            and (total.line != cell.first.line or (total.kind is Kind.SCORE and not cell.is_over))
        )
        if not is_a_standing or number not in map(str, (0, *banked)):
            points, score = (cell.score - cell.before, cell.score) if cell else (0, 0)
            turn = self.turn - bool(cell and cell.is_over)
            self.refuse_word(Cause.WRONG_TOTAL, turn, points=points, score=score)
        return False

    def refuse(self, cause: Cause, turn: int = 0, **values: int | str) -> NoReturn:
        raise Unreadable(cause, self.word.line, turn or self.turn, **values) from None

    def refuse_word(self, cause: Cause, turn: int = 0, **values: int | str) -> NoReturn:
        self.refuse(cause, turn, text=self.word.text[:_QUOTED], **values)

    def refuse_out_of_turn(self) -> NoReturn:
        if self.position.winner is not None:
            self._refuse_after_the_end()
        if not self.word.name:
            self.refuse(Cause.UNEVEN_ROW)
        player, players = self.position.to_move + 1, len(self.position.banked)
        self.refuse(Cause.OUT_OF_TURN, name=self.word.name, player=player, players=players)

    def _refuse_after_the_end(self) -> NoReturn:
        if self.position.won_by_forfeit:
            self.refuse(Cause.ALREADY_FORFEITED)
        self.refuse(Cause.ALREADY_WON, won_in=self.turn - 1, target=self.position.target)

    def _credit(self) -> None:
        """A move is the named player's, or the text is refused."""
        name, mover = self.word.name, self.position.to_move
        if not name or self.position.winner is not None:
            return
        if mover not in self.seats.values():
            self.seats.setdefault(name, mover)
        if self.seats.get(name) != mover:
            self.refuse_out_of_turn()
