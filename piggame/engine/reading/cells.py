"""Within a turn, tells the dice from totals that have no word or sign to mark them."""

import re
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import NamedTuple

from piggame.engine.reading.layouts import Layout
from piggame.engine.reading.transcript import Entry
from piggame.engine.reading.vocabulary import Kind
from piggame.engine.reading.words import DICE, Gap

_SETS_OFF = re.compile(r"[–—>→:\t]| -|- ")


class Sums(NamedTuple):
    """How many numbers at a turn's end, that could be dice, are totals if they agree."""

    held: int
    bust: int


@dataclass(slots=True)
class Cell:
    """One turn as it was written."""

    player: int
    before: int  # the player's score
    first: Entry
    start: int  # how many moves came before it
    dice: list[str] = field(default_factory=list)
    points: int = 0
    totals: int = 0
    is_over: bool = False
    is_bust: bool = False
    is_summed_up: bool = False  # a total has shown that the player rolled no more

    @property
    def score(self) -> int:
        return self.before + (0 if self.is_bust else self.points)

    def agrees_with(self, number: str) -> bool:
        return number in (str(self.score), "0" if self.is_bust else str(self.points))

    def lost(self, number: str) -> bool:
        return self.is_bust and number == str(self.points)


class BareNumbers:
    """Judges the numbers of one text in order, and notes what they show of its writer's habits."""

    def __init__(self, layout: Layout, sums: Sums) -> None:
        self.layout, self.sums = layout, sums
        self.had_doubts = False  # other `sums` would judge some number otherwise
        self.shows_sums = False  # some total could hardly be anything else
        self.dice_stand_apart = False
        self._marks_of_sums = _marks_of_sums(layout.entries)

    def is_a_total(self, cell: Cell, last: Entry, entry: Entry, *following: Entry) -> bool:
        """For a number that comes after the cell's `last` entry."""
        number = entry.text
        if number == "1" or entry.gap is Gap.NONE or entry.name != last.name:
            return False
        ends_line = bool(following) and following[0].line != entry.line
        is_held = bool(following) and following[0].kind is Kind.HOLD
        is_beside = entry.line == last.line and not entry.is_rolled
        is_close = is_beside and not self.layout.parts(last, entry)
        is_no_die = entry.marks in self._marks_of_sums or not DICE.fullmatch(number)
        if is_no_die and (cell.agrees_with(number) or cell.lost(number)):
            is_sure = True
        elif not is_close or set(number) & set("0789"):
            is_sure = False
        elif cell.is_over:
            is_sure = not is_held and self._cannot_open_a_turn(entry, ends_line)
        else:  # a turn's dice stand all apart or all together
            is_among_dice = last.kind is Kind.NUMBER and not cell.is_summed_up
            is_sure = is_among_dice and len(number + cell.dice[-1]) > 2
        if is_sure:
            self.shows_sums = True
            return True

        run = [entry] if cell.is_over and is_close else self._run(entry, following)
        if not is_beside or (cell.is_over and is_held) or self._is_counted(cell, entry, following):
            return False
        is_lost = cell.lost(number) and len(self._run(entry, following)) == 1
        if not (is_lost or all(cell.agrees_with(each.text) for each in run)):
            return False
        self.had_doubts = True
        if cell.totals + len(run) > (self.sums.bust if cell.is_bust else self.sums.held):
            return False
        is_last = self.layout.parts(entry, following[0]) if following else entry.is_named
        is_set_off = _SETS_OFF.search(entry.marks) is not None or (cell.is_over and is_last)
        self.shows_sums |= is_set_off or len(number) > 1
        return True

    def _cannot_open_a_turn(self, entry: Entry, ends_line: bool) -> bool:
        if len(entry.text) > 2 or entry.gap >= Gap.COMMA:
            return False
        is_left_open = ends_line and not entry.text.endswith("1")
        return is_left_open or (self.dice_stand_apart and len(entry.text) > 1)

    def _run(self, entry: Entry, following: tuple[Entry, ...]) -> list[Entry]:
        """The number, and those that come straight after it."""
        run = [entry]
        for other in following:
            if other.kind is not Kind.NUMBER or self.layout.parts(run[-1], other):
                break
            run.append(other)
        return run

    def _is_counted(self, cell: Cell, die: Entry, following: tuple[Entry, ...]) -> bool:
        """Whether a later total has it in, as in "2 2 hold 4"."""
        later = next((each for each in following if each.kind is not Kind.HOLD), None)
        if cell.is_over or later is None or later.line != die.line or not DICE.fullmatch(die.text):
            return False
        is_apart = later is following[0] and self.layout.parts(die, later)
        if is_apart and len(self._run(later, following[1:])) > 1:
            return False
        is_a_second_total = self.sums.held == 2 and cell.agrees_with(later.text)
        with_it = (str(each + int(die.text[-1])) for each in (cell.points, cell.score))
        return later.text in with_it and not is_a_second_total


def _marks_of_sums(entries: list[Entry]) -> set[str]:
    """Such as the dash in "6 6 5 - 17", if it is never before a die."""
    before_sums, before_dice = set(), set()
    for entry, following in zip_longest(entries, entries[1:]):
        if entry.kind is Kind.NUMBER and entry.gap is Gap.WIDE:
            leads = following and following.kind is Kind.NUMBER and following.gap <= Gap.WIDE
            if leads or entry.text == "1":
                before_dice.add(entry.marks)
            elif not DICE.fullmatch(entry.text):
                before_sums.add(entry.marks)
    return before_sums - before_dice
