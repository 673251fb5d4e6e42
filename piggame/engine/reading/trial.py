"""Reads the entries in one layout: where each turn begins and ends, and what is in it."""

from collections import deque
from itertools import groupby, islice
from typing import NoReturn

from piggame.engine.reading import placement
from piggame.engine.reading.cells import BareNumbers, Cell, Sums
from piggame.engine.reading.faults import Cause
from piggame.engine.reading.layouts import Layout, Shape
from piggame.engine.reading.referee import Referee
from piggame.engine.reading.transcript import Entry, names_each_once, says_hold
from piggame.engine.reading.vocabulary import Kind
from piggame.engine.reading.words import DICE, MOVES, Gap
from piggame.engine.rules import BUST_FACE, Hold, Leave, Position, Roll


class Trial:
    def __init__(
        self, layout: Layout, opening: Position, sums: Sums, max_moves: int | None
    ) -> None:
        entries = layout.entries
        self.layout = layout
        self.game = Referee(opening, entries[0], max_moves)
        self.numbers = BareNumbers(layout, sums)
        self.taken = 0  # entries, so that the trial that got furthest can name the fault
        self.may_have_held = False  # the last turn is open, and the text never says "hold"
        self.ran_on = False  # the next turn's dice came straight after a 1
        self._says_hold = says_hold(entries)
        self._leaves_holds_out = not any(e.kind in (Kind.HOLD, Kind.SCORE) for e in entries)
        self._is_marked_off = any(
            e.name or (e.gap >= layout.parting and e.kind is not Kind.HOLD) for e in entries[1:]
        )
        # In a line that lists a player's turns, a word after a comma may be one of them.
        self._widest_before_remark = Gap.WIDE if names_each_once(entries) else Gap.CELL
        self._queue: deque[Entry] = deque()

    def run(self) -> None:
        """Raises Unreadable at the first entry that the game cannot account for."""
        game = self.game
        queues, closing = self._queues()
        while waiting := [queue for queue in queues if queue]:
            self._queue = queues[game.position.to_move % len(queues)]
            if not self._queue:
                game.entry = waiting[0][0]
                game.refuse_out_of_turn()
            self._read_turn()
            if game.position.rolls and any(queues):
                self._close_turn()
        if game.position.rolls and game.position.winner is None:
            self._close_last_turn()
        self._queue = closing
        self._read_turn()
        placement.check_table(self.layout, game.cells)

    @property
    def names(self) -> list[str]:
        if self.layout.headings:
            return placement.headings_in_playing_order(self.layout, self.game.cells)
        names = {seat: name for name, seat in self.game.seats.items()}
        return [names.get(player, "") for player in range(self.layout.players)]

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
        game = self.game
        cell: Cell | None = None
        while self._queue:
            entry = self._queue[0]
            if entry.kind is Kind.NUMBER and cell and self._is_a_total(cell):
                entry = entry._replace(kind=Kind.POINTS)
            elif cell and self._opens_another_turn(entry, cell):
                return
            game.entry = self._queue.popleft()
            self.taken += 1
            match entry.kind:
                case Kind.NUMBER:
                    cell = cell or self._open_turn()
                    self._roll(entry.text, cell)
                case Kind.BUST:
                    cell = cell or self._open_turn()
                    if not cell.is_over and not self._is_a_1_next():
                        self._roll(str(BUST_FACE), cell)
                case Kind.HOLD:
                    game.hold()
                case Kind.LEAVE if not entry.is_named:  # only our own notation has it
                    game.play(Leave(int(entry.text[1:])))
                case Kind.WIN:
                    game.win()
                case Kind.TOTAL | Kind.SCORE | Kind.POINTS:
                    if game.check_total(entry, cell) and cell:
                        self._sum_up(entry, cell)
                case Kind.ROUND:
                    game.refuse_word(Cause.WRONG_ROUND)
                case _:
                    if not (cell and self._is_a_remark(entry, cell)):
                        game.refuse_word(Cause.UNKNOWN_WORD)

    def _open_turn(self) -> Cell:
        cell = self.game.open_turn()
        placement.check_latest(self.layout, self.game.cells)
        return cell

    def _is_a_total(self, cell: Cell) -> bool:
        return self.numbers.is_a_total(cell, self.game.entry, *islice(self._queue, 3))

    def _is_a_1_next(self) -> bool:
        """As in "loses with a 1"."""
        return bool(self._queue) and self._queue[0].text == "1" and self._queue[0].gap < Gap.COMMA

    def _is_a_remark(self, word: Entry, cell: Cell) -> bool:
        """It ends the line of a named turn that is over, so it can be neither move nor name."""
        ends_line = not self._queue or self._queue[0].line != word.line
        is_beside = word.is_named and word.gap <= self._widest_before_remark
        is_beside &= word.name == cell.first.name
        return word.kind is Kind.NAME and cell.is_over and is_beside and ends_line

    def _opens_another_turn(self, entry: Entry, cell: Cell) -> bool:
        last = self.game.entry
        is_apart = self.layout.parts(last, entry)
        if entry.kind is Kind.BUST:
            is_elsewhere = entry.line != last.line or entry.name != last.name
            return (cell.is_over and not cell.is_bust) or (is_apart and is_elsewhere)
        if entry.kind is not Kind.NUMBER:
            return False
        if is_apart:
            return True
        if cell.is_bust and last.kind is Kind.NUMBER and not cell.totals:
            self._check_dice_after_a_1(cell)
        # Dice that stand together are a whole turn: "22, 13" does not open with 2, 2, 1.
        if not cell.is_over and entry.gap >= Gap.COMMA and len(cell.dice[-1]) > 1:
            self._refuse_an_open_turn()
        return cell.is_over or (cell.is_summed_up and not self._says_hold)

    def _check_dice_after_a_1(self, bust: Cell) -> None:
        """Where turns are marked off, no mark is a slip: except in a row, or in our notation."""
        entry, *rest = islice(self._queue, 2)
        if entry.gap >= Gap.WIDE or not self._is_marked_off:
            return
        is_held = bool(rest) and rest[0].kind is Kind.HOLD and rest[0].gap is Gap.NONE
        is_whole = is_held or not rest or entry.text == "1" or len(entry.text) > 1
        if entry.gap is Gap.SPACE and len(bust.dice) == 1 and is_whole:  # "51 4h", "51 1"
            return
        self.ran_on = True
        if self.layout.shape not in (Shape.ROUNDS, Shape.TABLE) or entry.gap is Gap.NONE:
            self.game.refuse(Cause.ROLL_AFTER_BUST, self.game.turn - 1)

    def _roll(self, number: str, cell: Cell) -> None:
        dice = DICE.match(number)
        if dice is None:
            self.game.refuse_word(Cause.NO_SUCH_FACE)
        if rest := number[dice.end() :]:
            self._queue.appendleft(self.game.entry._replace(text=rest, gap=Gap.NONE))
        self.numbers.dice_stand_apart |= bool(cell.dice) and len(cell.dice[-1] + dice[0]) == 2
        cell.dice.append(dice[0])
        cell.is_summed_up = False
        for face in map(int, dice[0]):
            cell.is_bust = face == BUST_FACE
            cell.points += 0 if cell.is_bust else face
            self.game.play(Roll(face))

    def _sum_up(self, total: Entry, cell: Cell) -> None:
        """A new score ends a turn. So may any total, in a text that never says when one ends."""
        cell.totals += 1
        cell.is_summed_up |= total.kind is Kind.SCORE and total.text == str(cell.score)
        if self._leaves_holds_out:
            self.numbers.had_doubts = True
            self.numbers.shows_sums |= total.kind is Kind.TOTAL or len(total.text) > 1
            cell.is_summed_up |= total.kind is Kind.POINTS or self.numbers.sums.held > 0

    def _close_turn(self) -> None:
        """Another turn follows one that is still open, so the player must have held."""
        is_plain_run = self.layout.shape is Shape.IN_ORDER and not self.game.entry.name
        only_a_comma = is_plain_run and self._queue[0].gap is Gap.COMMA
        if not self.game.cells[-1].is_summed_up and (self._says_hold or only_a_comma):
            self._refuse_an_open_turn()
        self.game.play(Hold())

    def _close_last_turn(self) -> None:
        cells = self.game.cells
        if cells[-1].is_summed_up or (not self._says_hold and Hold() in self.game.moves):
            self.game.play(Hold())
        elif not self._says_hold:
            first = cells[-1].first
            self.may_have_held = bool(first.name) or (len(cells) > 1 and first.gap >= Gap.CELL)

    def _refuse_an_open_turn(self) -> NoReturn:
        self.game.refuse(Cause.NO_HOLD, face=self.game.position.rolls[-1])
