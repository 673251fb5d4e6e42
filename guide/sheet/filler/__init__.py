"""Fills a sheet from pasted text. It reads the text in one way, and a person checks the result.

>>> from guide.sheet.scoring import Sheet
>>> filled = fill("Friday\\nAnn: 4 6 hold\\nBen: 5 -", Sheet())
>>> filled.sheet.names, filled.sheet.turns, filled.unused
(['Ann', 'Ben'], ['4 6', '5 X'], [Unused(line=1, text='Friday')])
"""

from collections import Counter
from dataclasses import replace
from typing import NamedTuple

from guide.sheet.filler.lines import read_lines
from guide.sheet.filler.names import distinct_names
from guide.sheet.filler.tables import read_table
from guide.sheet.filler.turns import Read, Turn
from guide.sheet.scoring import MAX_TURNS, Sheet, Written
from guide.sheet.words import evened
from piggame.engine.rules import MAX_AT_TABLE, MIN_PLAYERS

MAX_CHARACTERS = 20_000


class Unused(NamedTuple):
    line: int
    text: str


class Filled(NamedTuple):
    sheet: Sheet
    unused: list[Unused]


def fill(text: str, blank: Sheet) -> Filled:
    """`blank` gives the target, and the players of a text that does not show them."""
    typed = dict(enumerate(text.splitlines(), 1))
    lines = {at: evened(line) for at, line in typed.items() if line.strip()}
    read = read_table(lines) or read_lines(lines)
    if any(turn.player for turn in read.turns):
        read = read._replace(names=distinct_names(read.names))
    players = (
        min(len(read.names), MAX_AT_TABLE) if len(read.names) >= MIN_PLAYERS else blank.players
    )
    names, boxes = _placed(read, players)
    kept = {box: turn for box, turn in boxes.items() if box < MAX_TURNS}
    turns = [""] * (max((box for box, turn in kept.items() if turn.marks), default=-1) + 1)
    for box, turn in kept.items():
        if turn.marks:
            turns[box] = " ".join(turn.marks)
    written = [Written(box, *total) for box, turn in kept.items() for total in turn.totals]
    placed = {id(turn) for turn in kept.values()}
    left_out = [(t.line, " ".join(t.marks)) for t in read.turns if t.marks and id(t) not in placed]
    unused = [Unused(at, part or typed[at].strip()) for at, part in sorted(read.unused + left_out)]
    names = names if any(names) else blank.names
    sheet = replace(blank, players=players, names=names, turns=turns, written=written)
    return Filled(sheet, unused)


def _placed(read: Read, players: int) -> tuple[list[str], dict[int, Turn]]:
    """The names in playing order, and each turn by the number of its box."""
    seats = {
        key: seat for seat, key in enumerate(dict.fromkeys(t.player.casefold() for t in read.turns))
    }
    if not any(seats):
        width = max(len(read.names), players)
        rows = (divmod(at, width) for at in range(len(read.turns)))
        boxes = {
            row * players + seat: turn
            for (row, seat), turn in zip(rows, read.turns, strict=True)
            if seat < players
        }
        return read.names[:players], boxes
    names = sorted(read.names, key=lambda name: seats.get(name.casefold(), len(seats)))[:players]
    seats = {name.casefold(): seat for seat, name in enumerate(names)}
    turns = [turn for turn in read.turns if turn.player.casefold() in seats]
    order = [seats[turn.player.casefold()] for turn in turns]
    # Either they take turns, and a turn that is missing leaves its box empty, or each has a list.
    is_by_player = (
        order == sorted(order) or len({(t.line, t.player) for t in turns}) * 3 <= len(turns) * 2
    )
    boxes, box, rounds = {}, -1, Counter[int]()
    for seat, turn in zip(order, turns, strict=True):
        box = (
            rounds[seat] * players + seat if is_by_player else box + 1 + (seat - box - 1) % players
        )
        boxes[box] = turn
        rounds[seat] += 1
    return names, boxes
