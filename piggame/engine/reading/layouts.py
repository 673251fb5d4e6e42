"""The ways in which a transcript may be laid out. The rules decide which of them are games."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from itertools import groupby, pairwise, zip_longest
from typing import NamedTuple

from piggame.engine.reading.transcript import MOVES, Entry, Transcript, is_in_step
from piggame.engine.reading.vocabulary import Kind
from piggame.engine.reading.words import DICE, Gap
from piggame.engine.rules import MAX_AT_TABLE, MIN_PLAYERS

_SCORE = re.compile(r"[07-9]|[1-9][02-9]|11")
_NEVER = Gap.PARAGRAPH + 1


class Shape(Enum):
    IN_ORDER = auto()  # turn after turn: on one line, a line each, or a log of events
    LIST = auto()  # the same, in a text that may be a table: each turn opens a line
    ROUNDS = auto()  # a line for each round
    TABLE = auto()  # a column for each player, under their name
    BY_PLAYER = auto()  # all of one player's turns, and then the next player's


class Layout(NamedTuple):
    shape: Shape
    players: int
    entries: list[Entry]
    parting: int  # a gap this wide ends a turn

    def parts(self, earlier: Entry, entry: Entry) -> bool:
        return entry.gap >= self.parting or entry.name != earlier.name


def layouts(transcript: Transcript, players: int) -> Iterator[Layout]:
    """The most literal comes first. `players` holds unless the text shows another number."""
    for entries in _with_and_without_row_numbers(transcript.entries):
        for parting in _partings(entries, is_table=bool(transcript.headings)):
            for shape, count in _shapes(transcript, entries, players):
                yield Layout(shape, count, entries, parting)


def rows(entries: list[Entry]) -> list[list[Entry]]:
    return [list(row) for _, row in groupby(entries, lambda entry: entry.line)]


def _with_and_without_row_numbers(entries: list[Entry]) -> list[list[Entry]]:
    """Only the one, where the text leaves no doubt whether its lines are numbered."""
    lines = [row for row in rows(entries) if any(entry.kind in MOVES for entry in row)]
    numbers = [row[0] for row in lines]
    seconds = [row[1] for row in lines if row[1:]]
    if not lines or len(lines[0]) < 2 or numbers[0].text != "1":
        return [entries]
    if any(each.kind is not Kind.NUMBER or each.is_rolled or each.is_named for each in numbers):
        return [entries]
    out_of_step = {b for a, b in pairwise(numbers) if not is_in_step(b.text, a.text)}
    dropped = set(numbers) - out_of_step
    bare = [
        entry._replace(
            gap=max(entry.gap, earlier.gap) if earlier in dropped else entry.gap,
            kind=Kind.ROUND if entry in out_of_step else entry.kind,
        )
        for earlier, entry in pairwise(entries)
        if entry not in dropped
    ]
    if entries[0] not in dropped:
        bare.insert(0, entries[0])
    is_a_list = all(set(entry.marks) & set(".):") for entry in seconds)
    if is_a_list and len(seconds) > 1:
        return [bare]
    if out_of_step:
        return [entries]
    is_a_column = numbers[-1].text not in ("1", "2") and all(e.gap >= Gap.COMMA for e in seconds)
    if is_a_column or all(entry.is_named for entry in seconds):
        return [bare]
    is_a_row = is_a_list or seconds[0].marks.strip(" ") in ("\t", "|", ";")
    has_scores = any(each.kind is Kind.NUMBER and _SCORE.fullmatch(each.text) for each in entries)
    return [entries, bare] if len(lines) > 1 or is_a_row or has_scores else [entries]


def _partings(entries: list[Entry], is_table: bool) -> list[int]:
    """A mark parts turns if two moves are ever written without it: commas do in "4 6, 5 1"."""
    says_hold = any(entry.kind is Kind.HOLD for entry in entries)
    sure = likely = _NEVER
    has_a_die_per_cell = False
    for die, following, third in zip_longest(entries, entries[1:], entries[2:]):
        if die.kind is not Kind.NUMBER or not set(die.text) <= set("123456"):
            continue
        if len(die.text) > 1 and DICE.fullmatch(die.text):
            likely = Gap.COMMA
        if following is None or following.name != die.name or die.text.endswith("1"):
            continue
        if "&" in following.marks:  # "4, 6 and 3"
            sure = min(sure, Gap.LINE)
        elif following.kind is Kind.NUMBER and len(die.text + following.text) == 2:
            has_a_die_per_cell |= following.marks == "\t" and die.gap >= Gap.CELL
            ends_turn = third is None or third.gap >= Gap.CELL
            may_be_a_sum = following.gap is Gap.WIDE if says_hold else ends_turn
            if may_be_a_sum and following.gap < Gap.COMMA and following.text != "1":
                likely, sure = Gap.COMMA, min(sure, Gap.CELL)
            else:
                sure = min(sure, max(following.gap + 1, Gap.COMMA))
        elif following.kind is Kind.HOLD and not die.is_rolled and following.gap < Gap.CELL:
            sure = min(sure, Gap.CELL)
    partings = [min(likely, sure), sure]
    if says_hold and has_a_die_per_cell:
        partings.append(max(sure, Gap.LINE))
    if not says_hold and not any(entry.is_rolled for entry in entries):
        # With no word for holding, more may hang on a mark than the text makes sure of.
        gaps = {entry.gap for entry in entries[1:]}
        is_one_run = not any(entry.name or entry.gap >= sure for entry in entries[1:])
        if is_table or is_one_run or (entries[0].name and Gap.CELL in gaps):
            partings.append(Gap.CELL)
        if {Gap.SPACE, Gap.WIDE} <= gaps or (is_table and Gap.WIDE in gaps):
            partings.append(Gap.WIDE)
    if is_table:
        partings.append(Gap.COMMA)
    return list(dict.fromkeys(partings))


def _shapes(
    transcript: Transcript, entries: list[Entry], players: int
) -> Iterator[tuple[Shape, int]]:
    moves = [entry for entry in entries if entry.kind in MOVES]
    if named := len(transcript.names):
        blocks = len(list(groupby(moves, lambda entry: entry.name)))
        comes_round = blocks > named > 1 and all(entry.is_named for entry in moves)
        yield Shape.IN_ORDER, named if comes_round else max(named, players)
        if blocks == named > 1:
            yield Shape.BY_PLAYER, named
    elif transcript.headings:
        yield Shape.TABLE, len(transcript.headings)
        if not transcript.is_ruled:
            yield Shape.LIST, players
    elif (lines := len(rows(moves))) > 1:
        has_cells = any("\t" in entry.marks and entry.gap is Gap.CELL for entry in moves)
        yield Shape.LIST if has_cells else Shape.IN_ORDER, players
        for count in range(MIN_PLAYERS, MAX_AT_TABLE + 1):
            yield Shape.ROUNDS, count
        if lines == players:
            yield Shape.BY_PLAYER, players
    else:
        yield Shape.IN_ORDER, players
