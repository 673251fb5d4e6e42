"""Reads one layout turn by turn: where each begins and ends, and which numbers are dice."""

from collections import deque
from dataclasses import replace
from enum import Enum, auto
from itertools import groupby, islice, takewhile

from piggame.engine.reading.faults import Cause
from piggame.engine.reading.layouts import Layout, Shape
from piggame.engine.reading.referee import Cell, Referee
from piggame.engine.reading.vocabulary import Kind
from piggame.engine.reading.words import DICE, MOVES, Gap, Word
from piggame.engine.rules import BUST_FACE, Hold, Leave, Position, Roll


class Habit(Enum):
    """What a text can leave in doubt. Each is tried both ways, and holds for the whole text."""

    SUM_AMONG_DICE = auto()  # 2 3 5 hold
    SUM_AFTER_DICE = auto()  # 2 3 - 5, or 2 3 hold 5
    SUM_AFTER_BUST = auto()
    TWO_SUMS = auto()  # the turn's, and the score
    SUM_ENDS_TURN = auto()  # in a log that never says "hold"


class Trial:
    def __init__(
        self, layout: Layout, opening: Position, habits: frozenset[Habit], max_moves: int | None
    ) -> None:
        self.layout, self.habits = layout, habits
        self.game = Referee(opening, layout.words[0], max_moves)
        self.doubts: set[Habit] = set()  # those that made a difference
        self.shows_sums = False  # some total could hardly be a die
        self.progress = 0  # words, so that the trial that got furthest can name the fault
        self._dice_stand_apart = False
        self._queue: deque[Word] = deque()

    def run(self) -> None:
        """Raises Unreadable at the first word that the game cannot account for."""
        game = self.game
        queues, closing = self._queues()
        while waiting := [queue for queue in queues if queue]:
            self._queue = queues[game.position.to_move % len(queues)]
            if not self._queue:
                game.word = waiting[0][0]
                game.refuse_out_of_turn()
            self._read_turn()
            if game.position.rolls and any(queues):
                self._hold_unsaid()
        holds_are_unsaid = not self.layout.says_hold and Hold() in game.moves
        is_open = game.position.rolls and game.position.winner is None
        if is_open and (holds_are_unsaid or game.cells[-1].is_summed_up):
            game.play(Hold())
        self._queue = closing
        self._read_turn()

    def _queues(self) -> tuple[list[deque[Word]], deque[Word]]:
        """One that all players draw on, or one each and the scores that are listed below them."""
        words = self.layout.words
        if self.layout.shape is not Shape.BY_PLAYER:
            return [deque(words)], deque()
        end = max(word.line for word in words if word.kind in MOVES)
        play = [word for word in words if word.line <= end]
        blocks = groupby(play, lambda word: word.name or word.line)
        return [deque(block) for _, block in blocks], deque(words[len(play) :])

    def _read_turn(self) -> None:
        game, cell = self.game, None
        while self._queue:
            word, last = self._queue[0], game.word
            is_a_sum = cell and word.kind is Kind.NUMBER and self._is_a_sum(cell)
            is_a_sum = is_a_sum or game.is_a_final_score(word)
            if cell and not is_a_sum and self._opens_a_turn(word, cell):
                return
            game.word = self._queue.popleft()
            self.progress += 1
            if is_a_sum or word.kind in (Kind.TOTAL, Kind.SCORE):
                if game.check_total(word, cell) and cell:
                    self._sum_up(word, cell)
            elif word.kind is Kind.NUMBER:
                self._roll(word, cell := cell or self._open_turn())
            elif word.kind is Kind.BUST:
                is_a_1_next = any(w.text == "1" and w.gap < Gap.COMMA for w in self._next(1))
                if not is_a_1_next and not (cell and cell.is_over):  # "loses with a 1"
                    cell = cell or self._open_turn()
                    self._roll(replace(word, text=str(BUST_FACE)), cell)
            elif word.kind is Kind.HOLD:
                follows_one = (last.kind, last.line, last.name) == (Kind.HOLD, word.line, word.name)
                if not follows_one or last.text.casefold() == word.text.casefold():
                    game.hold()  # but just once for "holds and banks"
            elif word.kind is Kind.LEAVE and not word.name:  # only our own notation has it
                game.play(Leave(int(word.text[1:])))
            elif word.kind is Kind.WIN:
                game.win()
            elif not (cell and self._is_a_remark(word, cell)):
                game.refuse_word(
                    Cause.WRONG_ROUND if word.kind is Kind.ROUND else Cause.UNKNOWN_WORD
                )

    def _next(self, count: int) -> list[Word]:
        return list(islice(self._queue, count))

    def _has(self, habit: Habit) -> bool:
        self.doubts.add(habit)
        return habit in self.habits

    def _is_a_sum(self, cell: Cell) -> bool:
        """Decides for the next word, a number that nothing marks as a total, and notes why."""
        word, *rest = self._next(3)
        is_held = bool(rest) and rest[0].kind is Kind.HOLD
        is_anothers = cell.is_anothers(word) or (cell.is_over and is_held)
        if word.text == "1" or word.gap is Gap.NONE or is_anothers:
            return False
        if self._must_be_a_sum(word, cell):
            self.shows_sums = True
            return True
        habit = self._habit_for_a_sum(word, rest, cell)
        if habit is None or not self._has(habit):
            return False
        is_last = not rest or self.layout.parts(rest[0]) or rest[0].name != word.name
        is_set_off = self.layout.parts(word) and word.gap is not Gap.COMMA
        self.shows_sums |= len(word.text) > 1 or (is_last if cell.is_over else is_set_off)
        return True

    def _is_beside_the_last(self, word: Word) -> bool:
        return word.line == self.game.word.line and not word.is_rolled

    def _must_be_a_sum(self, word: Word, cell: Cell) -> bool:
        if not word.may_be_dice and cell.agrees_with(word.text):
            return True
        is_apart = self.layout.parts(word)
        is_far = not self._is_beside_the_last(word) or (word.gap > Gap.WIDE and is_apart)
        if is_far or set(word.text) & set("0789"):
            return False
        if cell.is_over:
            return self._dice_stand_apart and len(word.text) == 2 and word.gap < Gap.COMMA
        # A turn's dice stand all apart or all together.
        is_mixed = len(word.text + cell.dice[-1]) > 2 and self.game.word.kind is Kind.NUMBER
        return is_mixed and not cell.is_summed_up and (self.layout.says_hold or not is_apart)

    def _habit_for_a_sum(self, word: Word, rest: list[Word], cell: Cell) -> Habit | None:
        """The one that the writer must have, if this number and any next to it are sums."""
        is_apart, close = self.layout.parts(word), self.layout.between_dice
        run = [word, *takewhile(lambda each: each.kind is Kind.NUMBER and each.gap <= close, rest)]
        if cell.is_over and not is_apart:
            run = [word]  # the next turn may follow as closely
        sums, agree = len(run) + cell.totals, all(cell.agrees_with(each.text) for each in run)
        if sums > 2 or not agree or not self._is_beside_the_last(word):
            return None
        if sums == 2:
            return Habit.TWO_SUMS
        if cell.is_bust:
            return Habit.SUM_AFTER_BUST
        return Habit.SUM_AFTER_DICE if is_apart or cell.is_over else Habit.SUM_AMONG_DICE

    def _opens_a_turn(self, word: Word, cell: Cell) -> bool:
        last = self.game.word
        is_anothers = cell.is_anothers(word)
        if word.kind is Kind.BUST:
            is_elsewhere = is_anothers or (self.layout.parts(word) and word.line != last.line)
            return is_elsewhere or (cell.is_over and not cell.is_bust)
        if word.kind is not Kind.NUMBER:
            return False
        if is_anothers or self.layout.parts(word):
            return True
        if cell.is_bust and last.kind is Kind.NUMBER and not cell.totals:
            self._check_dice_after_a_1(cell)
        if cell.is_over or (cell.is_summed_up and not self.layout.says_hold):
            return True
        if self.layout.between_dice > Gap.WIDE and not word.is_rolled:
            self._check_spacing(word, cell)
        return False

    def _check_spacing(self, word: Word, cell: Cell) -> None:
        """Beside closer dice a wide gap would end a turn, unless a name or a row bounds each."""
        shape, is_close = self.layout.shape, word.gap < self.layout.between_dice
        is_bounded = shape is Shape.LIST or (shape is Shape.IN_ORDER and word.name)
        cell.spacings.add(is_close)
        is_mixed = len(cell.spacings) > 1 or len(word.text + cell.dice[-1]) > 2
        is_next_column = word.column != cell.first.column and any(
            heading.column == word.column for heading in self.layout.headings
        )
        if is_mixed or is_next_column or (is_close and not is_bounded):
            self.progress = 0  # another layout names the fault better
            self.game.refuse(Cause.NO_HOLD, face=self.game.position.rolls[-1])

    def _check_dice_after_a_1(self, bust: Cell) -> None:
        """Where turns are marked off, no mark is a slip: except in a table, or in our notation."""
        word, *rest = self._next(2)
        if word.gap >= Gap.WIDE or not self.layout.marks_turns:
            return
        is_whole = not rest or rest[0].gap is Gap.NONE or word.text == "1" or len(word.text) > 1
        is_a_table = self.layout.headings or self.layout.has_bare_row_numbers
        is_allowed = is_a_table or (len(bust.dice) == 1 and is_whole)
        if word.gap is Gap.NONE or not is_allowed:
            self.game.refuse(Cause.ROLL_AFTER_BUST, self.game.turn - 1)

    def _is_a_remark(self, word: Word, cell: Cell) -> bool:
        """It ends the line of a named turn that is over, so it can be neither move nor name."""
        ends_line = all(each.line != word.line for each in self._next(1))
        is_beside = word.gap <= (Gap.WIDE if self.layout.lists_turns else Gap.CELL)
        is_its_own = word.name != "" and word.name == cell.first.name
        return word.kind is Kind.NAME and cell.is_over and ends_line and is_beside and is_its_own

    def _open_turn(self) -> Cell:
        """A table's rows have a turn for each player, and a blank cell shifts none of them."""
        cell, cells = self.game.open_turn(), self.game.cells
        per_row = {Shape.LIST: 1, Shape.TABLE: self.layout.players}.get(self.layout.shape)
        if per_row and cells[1:]:
            word, last, seat = cell.first, cells[-2].first, (len(cells) - 1) % per_row
            columns = [heading.column for heading in self.layout.headings]
            leftmost = columns.index(min(columns)) if columns else 0
            above = [each.first for each in cells[-per_row - 1 : -per_row]]
            places = columns[seat : seat + 1] + [each.column for each in above]
            is_shifted = places and word.column not in places
            has_blanks = any(each.follows_a_blank for each in (word, *above))
            opens_row = word.line != last.line
            shares_a_cell = self.layout.has_cells and not opens_row and word.column == last.column
            if (is_shifted and has_blanks) or shares_a_cell or opens_row != (seat == leftmost):
                self.game.refuse(Cause.UNEVEN_ROW)
        return cell

    def _roll(self, word: Word, cell: Cell) -> None:
        dice = DICE.match(word.text)
        if dice is None:
            self.game.refuse_word(Cause.NO_SUCH_FACE)
        if rest := word.text[dice.end() :]:
            self._queue.appendleft(replace(word, text=rest, gap=Gap.NONE))
        self._dice_stand_apart |= bool(cell.dice) and len(cell.dice[-1] + dice[0]) == 2
        cell.dice.append(dice[0])
        cell.is_summed_up = False
        for face in map(int, dice[0]):
            cell.is_bust = face == BUST_FACE
            cell.points += 0 if cell.is_bust else face
            self.game.play(Roll(face))

    def _sum_up(self, total: Word, cell: Cell) -> None:
        """A new score ends a turn. So may any total, in a text that never says when one ends."""
        cell.totals += 1
        if total.kind is Kind.SCORE and total.text == str(cell.score):
            cell.is_summed_up = True
        elif not (self.layout.says_hold or self.layout.says_score or cell.is_over):
            self.shows_sums |= total.kind is Kind.TOTAL
            cell.is_summed_up = total.kind is Kind.NUMBER or self._has(Habit.SUM_ENDS_TURN)

    def _hold_unsaid(self) -> None:
        """Another turn follows one that is still open, so the player must have held."""
        is_plain_run = self.layout.shape is Shape.IN_ORDER and not self.game.word.name
        only_a_comma = is_plain_run and self._queue[0].gap is Gap.COMMA
        if not self.game.cells[-1].is_summed_up and (self.layout.says_hold or only_a_comma):
            self.game.refuse(Cause.NO_HOLD, face=self.game.position.rolls[-1])
        self.game.play(Hold())
