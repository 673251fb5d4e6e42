"""Plays one layout by the rules, and accounts for every entry as a move or a total that agrees."""

from collections import deque
from itertools import groupby, islice
from typing import NoReturn

from piggame.engine.reading.cells import BareNumbers, Cell, Sums
from piggame.engine.reading.faults import Cause, Unreadable
from piggame.engine.reading.layouts import Layout, Shape
from piggame.engine.reading.transcript import Entry, says_hold
from piggame.engine.reading.vocabulary import Kind
from piggame.engine.reading.words import DICE, MOVES, TOTALS, Gap
from piggame.engine.rules import (
    BUST_FACE,
    GameOver,
    Hold,
    Leave,
    Move,
    NoSuchPlayer,
    NothingToHold,
    Position,
    Roll,
    ended_turn,
)

_QUOTED = 20  # characters of the text in a fault


class Trial:
    def __init__(
        self, layout: Layout, opening: Position, sums: Sums, max_moves: int | None
    ) -> None:
        self.layout, self.sums, self.max_moves = layout, sums, max_moves
        self.opening = self.position = opening
        self.moves: list[Move] = []
        self.cells: list[Cell] = []
        self.names: dict[int, str] = {}
        self.turn = 1
        self.taken = 0  # entries, so that the trial that got furthest can name the fault
        self.numbers = BareNumbers(layout, sums)
        self.may_have_held = False  # the last turn is open, and the text never says "hold"
        self.ran_on: Unreadable | None = None  # dice came straight after a 1
        entries = layout.entries
        self._says_hold = says_hold(entries)
        self._leaves_holds_out = not any(e.kind in (Kind.HOLD, Kind.SCORE) for e in entries)
        self._is_marked_off = any(e.name or e.gap >= layout.parting for e in entries[1:])
        self._queue: deque[Entry] = deque()
        self._last = entries[0]

    def run(self) -> None:
        """Raises Unreadable at the first entry that the game cannot account for."""
        queues, closing = self._queues()
        while waiting := [queue for queue in queues if queue]:
            self._queue = queues[self.position.to_move % len(queues)]
            if not self._queue:
                self._last = waiting[0][0]
                self._refuse_out_of_turn()
            self._read_turn()
            if any(queues):
                self._close_turn()
        if self.position.rolls and self.position.winner is None:
            self._close_last_turn()
        self._queue = closing
        self._read_turn()

    def _queues(self) -> tuple[list[deque[Entry]], deque[Entry]]:
        """One that all players draw on, or one each and the scores that are listed below them."""
        entries = self.layout.entries
        if self.layout.shape is not Shape.BY_PLAYER:
            return [deque(entries)], deque()
        end = max(entry.line for entry in entries if entry.kind in MOVES)
        play = [entry for entry in entries if entry.line <= end]
        blocks = groupby(play, lambda entry: entry.name or entry.line)
        return [deque(block) for _, block in blocks], deque(entries[len(play) :])

    def _read_turn(self) -> None:
        cell: Cell | None = None
        while self._queue:
            entry = self._queue[0]
            if entry.kind is Kind.NUMBER and cell and self._is_a_total(cell):
                entry = entry._replace(kind=Kind.POINTS)
            elif cell and self._opens_another_turn(entry, cell):
                return
            self._last = self._queue.popleft()
            self.taken += 1
            match entry.kind:
                case Kind.NUMBER:
                    cell = cell or self._open_turn(entry)
                    self._roll(entry.text, cell)
                case Kind.BUST:
                    cell = cell or self._open_turn(entry)
                    if not cell.is_over and not self._is_next("1"):
                        self._roll(str(BUST_FACE), cell)
                case Kind.HOLD:
                    self._hold(entry)
                case Kind.LEAVE if not entry.is_named:  # only our own notation has it
                    self._play(Leave(int(entry.text[1:])))
                case Kind.WIN:
                    self._check_win(entry)
                case Kind.TOTAL | Kind.SCORE | Kind.POINTS:
                    self._check_total(entry, cell)
                case Kind.ROUND:
                    self._refuse(Cause.WRONG_ROUND, text=entry.text[:_QUOTED])
                case Kind.NAME if self._is_a_remark(entry, cell):
                    pass
                case _:
                    self._refuse(Cause.UNKNOWN_WORD, text=entry.text[:_QUOTED])

    def _is_a_total(self, cell: Cell) -> bool:
        return self.numbers.is_a_total(cell, self._last, *islice(self._queue, 3))

    def _is_a_remark(self, word: Entry, cell: Cell | None) -> bool:
        """It ends the line of a named turn that is over, so it can be neither move nor name."""
        ends_line = not self._queue or self._queue[0].line != word.line
        if cell is None or not cell.is_over or word.name != cell.first.name:
            return False
        return ends_line and word.is_named and word.gap < Gap.LINE

    def _is_next(self, text: str) -> bool:
        return bool(self._queue) and self._queue[0].text == text and self._queue[0].gap < Gap.COMMA

    def _opens_another_turn(self, entry: Entry, cell: Cell) -> bool:
        is_apart = self.layout.parts(self._last, entry)
        if entry.kind is Kind.BUST:
            is_elsewhere = entry.line != self._last.line or entry.name != self._last.name
            return (cell.is_over and not cell.is_bust) or (is_apart and is_elsewhere)
        if entry.kind is not Kind.NUMBER:
            return False
        is_after_a_1 = cell.is_bust and self._last.kind is Kind.NUMBER and not cell.totals
        is_close = not is_apart and entry.gap < Gap.WIDE and self._is_marked_off
        if is_after_a_1 and is_close and not self._is_a_whole_turn(cell):
            self.ran_on = self.ran_on or self._fault(Cause.ROLL_AFTER_BUST, self.turn - 1)
            if self.layout.shape not in (Shape.ROUNDS, Shape.TABLE) or entry.gap is Gap.NONE:
                raise self.ran_on
        # Dice that stand together are a whole turn: "22, 13" does not open with 2, 2, 1.
        is_another_run = entry.gap >= Gap.COMMA and len(cell.dice[-1]) > 1
        if is_another_run and not (cell.is_over or is_apart):
            self._refuse(Cause.NO_HOLD, face=int(cell.dice[-1][-1]))
        return cell.is_over or is_apart or (cell.is_summed_up and not self._says_hold)

    def _is_a_whole_turn(self, bust: Cell) -> bool:
        """Whether the next die is a turn in our notation, as in "51 4h" and "51 1"."""
        entry, *rest = islice(self._queue, 2)
        is_held = bool(rest) and rest[0].kind is Kind.HOLD and rest[0].gap is Gap.NONE
        is_whole = is_held or not rest or entry.text == "1" or len(entry.text) > 1
        return entry.gap is Gap.SPACE and len(bust.dice) == 1 and is_whole

    def _open_turn(self, entry: Entry) -> Cell:
        self._credit(entry)
        mover = self.position.to_move
        if self.layout.shape is Shape.ROUNDS and self.cells:
            opens_row = entry.line != self.cells[-1].first.line
            if opens_row != (len(self.cells) % self.layout.players == 0):
                self._refuse(Cause.UNEVEN_ROW)
        self.cells.append(Cell(mover, self.position.banked[mover], entry))
        return self.cells[-1]

    def _credit(self, entry: Entry) -> None:
        """A move is the named player's, or the text is refused."""
        if not entry.is_named or self.position.winner is not None:
            return
        if self._seat_of(entry.name) is None:
            self.names.setdefault(self.position.to_move, entry.name)
        if self._seat_of(entry.name) != self.position.to_move:
            self._refuse_out_of_turn()

    def _seat_of(self, name: str) -> int | None:
        return next((seat for seat, each in self.names.items() if each == name), None)

    def _roll(self, number: str, cell: Cell) -> None:
        dice = DICE.match(number)
        if dice is None:
            self._refuse(Cause.NO_SUCH_FACE, text=number[:_QUOTED])
        if rest := number[dice.end() :]:
            self._queue.appendleft(self._last._replace(text=rest, gap=Gap.NONE))
        self.numbers.dice_stand_apart |= bool(cell.dice) and len(cell.dice[-1] + dice[0]) == 2
        cell.dice.append(dice[0])
        cell.is_summed_up = False
        for face in map(int, dice[0]):
            cell.is_bust = face == BUST_FACE
            cell.points += 0 if cell.is_bust else face
            self._play(Roll(face))

    def _hold(self, entry: Entry) -> None:
        if self.position.rolls:
            self._credit(entry)
        self._play(Hold())

    def _close_turn(self) -> None:
        """Another turn follows. If this one is still open, the player must have held."""
        if not self.position.rolls:
            return
        cell, following = self.cells[-1], self._queue[0] if self._queue else None
        is_plain_run = self.layout.shape is Shape.IN_ORDER and not self._last.name
        only_a_comma = is_plain_run and following is not None and following.gap is Gap.COMMA
        if not cell.is_summed_up and (self._says_hold or only_a_comma):
            self._refuse(Cause.NO_HOLD, face=self.position.rolls[-1])
        self._play(Hold())

    def _close_last_turn(self) -> None:
        cell = self.cells[-1]
        if self._says_hold and not cell.is_summed_up:
            return
        if cell.is_summed_up or Hold() in self.moves:
            self._play(Hold())
        else:
            stands_apart = len(self.cells) > 1 and cell.first.gap >= Gap.CELL
            self.may_have_held = stands_apart or bool(cell.first.name)

    def _check_total(self, entry: Entry, cell: Cell | None) -> None:
        number, banked = entry.text, self.position.banked
        seat = self._seat_of(entry.name) if entry.is_named else None
        if entry.is_named and (cell is None or seat != cell.player):
            score = 0 if seat is None else banked[seat]
            if number not in (str(score), "0" if entry.kind is Kind.TOTAL else None):
                self._refuse(Cause.WRONG_SCORE, text=number[:_QUOTED], name=entry.name, score=score)
        elif cell and (cell.agrees_with(number) or number == str(cell.points)):
            cell.totals += 1
            self.numbers.shows_sums |= self._leaves_holds_out and (
                entry.kind is Kind.TOTAL or len(number) > 1
            )
            is_a_score = entry.kind is Kind.SCORE and number == str(cell.score)
            is_final = entry.kind is Kind.POINTS or self.sums.held > 0
            self.numbers.had_doubts |= self._leaves_holds_out
            cell.is_summed_up |= is_a_score or (is_final and self._leaves_holds_out)
        elif number not in map(str, (0, *banked)) or not self._stands_alone(entry, cell):
            points = cell.points if cell and not cell.is_bust else 0
            self._refuse(
                Cause.WRONG_TOTAL,
                self.turn - bool(cell and cell.is_over),
                text=number[:_QUOTED],
                points=points,
                score=cell.score if cell else 0,
            )

    def _stands_alone(self, total: Entry, cell: Cell | None) -> bool:
        """Such a total may be any player's score so far."""
        is_so_far = total.kind is Kind.SCORE and cell is not None and not cell.is_over
        return cell is None or is_so_far or (total.kind in TOTALS and total.line != cell.first.line)

    def _check_win(self, entry: Entry) -> None:
        if self.position.rolls and self.position.holding_wins:
            self._hold(entry)
        winner = self.position.winner
        if winner is None or (entry.is_named and self._seat_of(entry.name) != winner):
            self._refuse(Cause.NOT_WON, max(len(self.cells), 1), target=self.position.target)

    def _play(self, move: Move) -> None:
        before = self.position
        if len(self.moves) == self.max_moves:
            self._refuse(Cause.TOO_MANY_MOVES, most=len(self.moves))
        try:
            self.position = before.after(move)
        except GameOver:
            if before.won_by_forfeit:
                self._refuse(Cause.ALREADY_FORFEITED)
            self._refuse(Cause.ALREADY_WON, won_in=self.turn - 1, target=before.target)
        except NothingToHold:
            if self.cells and self.cells[-1].is_bust:
                self._refuse(Cause.HOLD_AFTER_BUST, self.turn - 1)
            self._refuse(Cause.NOTHING_TO_HOLD)
        except NoSuchPlayer:
            self._refuse(Cause.NO_SUCH_PLAYER, player=int(self._last.text[1:]) + 1)
        self.moves.append(move)
        if ended_turn(before, self.position):
            self.turn += 1
            if self.cells:
                self.cells[-1].is_over = True

    def _refuse_out_of_turn(self) -> NoReturn:
        if self.position.winner is not None:
            self._play(Hold())
        player, players = self.position.to_move + 1, len(self.position.banked)
        if not self._last.name:
            self._refuse(Cause.UNEVEN_ROW)
        self._refuse(Cause.OUT_OF_TURN, name=self._last.name, player=player, players=players)

    def _fault(self, cause: Cause, turn: int = 0, **values: int | str) -> Unreadable:
        return Unreadable(cause, self._last.line, turn or self.turn, **values)

    def _refuse(self, cause: Cause, turn: int = 0, **values: int | str) -> NoReturn:
        raise self._fault(cause, turn, **values) from None
