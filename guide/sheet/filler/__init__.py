"""Fills a sheet from pasted text. It reads the text in one way, and a person checks the result.

>>> from guide.sheet.scoring import Sheet
>>> filled = fill("Friday\\nAnn: 4 6 hold\\nBen: 5 -", Sheet())
>>> filled.sheet.names, filled.sheet.turns, filled.unused
(['Ann', 'Ben'], ['46', '5X'], [Unused(line=1, text='Friday', parts=('',))])
"""

from collections import Counter, defaultdict
from dataclasses import replace
from typing import NamedTuple

from guide.sheet.filler.lines import read_lines
from guide.sheet.filler.names import distinct_names
from guide.sheet.filler.tables import read_table
from guide.sheet.filler.turns import Turn
from guide.sheet.scoring import MAX_TURNS, Sheet, Written
from guide.sheet.unused import Unused
from guide.sheet.words import evened
from piggame.engine.rules import MAX_AT_TABLE, MIN_PLAYERS

MAX_CHARACTERS = 20_000


class Filled(NamedTuple):
    sheet: Sheet
    unused: list[Unused]


def fill(text: str, blank: Sheet) -> Filled:
    """`blank` gives the target, and the players of a text that does not show them."""
    typed = dict(enumerate(text.splitlines(), 1))
    lines = {at: evened(line) for at, line in typed.items() if line.strip()}
    read = read_table(lines) or read_lines(lines)
    names = distinct_names(read.names) if any(turn.player for turn in read.turns) else read.names
    players = min(len(names), MAX_AT_TABLE) if len(names) >= MIN_PLAYERS else blank.players
    names, boxes = _placed(read.turns, names, players)
    kept = {box: turn for box, turn in boxes.items() if box < MAX_TURNS}
    last = max((box for box, turn in kept.items() if turn.marks), default=-1)
    turns = [kept[box].text if box in kept else "" for box in range(last + 1)]
    written = [Written(box, *total) for box, turn in kept.items() for total in turn.totals]
    placed = {id(turn) for turn in kept.values()}
    left_out = [(t.line, mark) for t in read.turns if id(t) not in placed for mark in t.marks]
    parts = defaultdict[int, list[str]](list)
    for at, part in read.unused + left_out:
        parts[at].append(part)
    unused = [Unused(at, typed[at].strip(), tuple(parts[at])) for at in sorted(parts)]
    names = names if any(names) else blank.names
    sheet = replace(blank, players=players, names=names, turns=turns, written=written)
    return Filled(sheet, unused)


def _placed(turns: list[Turn], names: list[str], players: int) -> tuple[list[str], dict[int, Turn]]:
    """The names in playing order, and each turn by the number of its box."""
    seen = list(dict.fromkeys(turn.player.casefold() for turn in turns))
    if not any(seen):
        width = max(len(names), players)
        with_a_column = (turn for at, turn in enumerate(turns) if at % width < players)
        return names[:players], dict(enumerate(with_a_column))
    seats = {key: seat for seat, key in enumerate(seen)}
    names = sorted(names, key=lambda name: seats.get(name.casefold(), len(seats)))[:players]
    seats = {name.casefold(): seat for seat, name in enumerate(names)}
    turns = [turn for turn in turns if turn.player.casefold() in seats]
    order = [seats[turn.player.casefold()] for turn in turns]
    # Either they take turns, and a turn that is missing leaves its box empty, or each has a list.
    lines = {(turn.line, turn.player) for turn in turns}
    is_by_player = order == sorted(order) or 3 * len(lines) <= 2 * len(turns)
    boxes, box, rounds = {}, -1, Counter[int]()
    for seat, turn in zip(order, turns, strict=True):
        box += 1 + (seat - box - 1) % players
        boxes[rounds[seat] * players + seat if is_by_player else box] = turn
        rounds[seat] += 1
    return names, boxes
