"""The ways in which a transcript may be laid out. The rules decide which of them are games."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from itertools import groupby, pairwise
from typing import NamedTuple

from piggame.engine.reading.page import Heading
from piggame.engine.reading.partings import partings
from piggame.engine.reading.transcript import (
    Entry,
    Transcript,
    is_in_step,
    names_come_round,
    names_each_once,
)
from piggame.engine.reading.vocabulary import Kind
from piggame.engine.reading.words import MOVES, Gap
from piggame.engine.rules import MAX_AT_TABLE, MIN_PLAYERS

_SCORE = re.compile(r"[07-9]|[1-9][02-9]|11")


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
    headings: tuple[Heading, ...] = ()  # of a table, one for each player

    def parts(self, earlier: Entry, entry: Entry) -> bool:
        return entry.gap >= self.parting or entry.name != earlier.name


def layouts(transcript: Transcript, players: int) -> Iterator[Layout]:
    """The most literal comes first. `players` holds unless the text shows another number."""
    for entries in _with_and_without_row_numbers(transcript.entries):
        tables = _tables(transcript, is_numbered=entries is not transcript.entries)
        shapes = [] if transcript.is_ruled else list(_shapes(transcript, entries, players))
        for parting in partings(entries, is_table=bool(tables)):
            for headings in tables:
                yield Layout(Shape.TABLE, len(headings), entries, parting, headings)
            for shape, count in shapes:
                yield Layout(shape, count, entries, parting)


def _rows(entries: list[Entry]) -> list[list[Entry]]:
    return [list(row) for _, row in groupby(entries, lambda entry: entry.line)]


def _with_and_without_row_numbers(entries: list[Entry]) -> list[list[Entry]]:
    """Only the one, where the text leaves no doubt whether its lines are numbered."""
    lines = [row for row in _rows(entries) if any(entry.kind in MOVES for entry in row)]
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
    if len(lines) > 1 or is_a_list:
        return [entries, bare]
    # A lone row may have a number if it is a table's, and no longer than a round.
    has_scores = any(each.kind is Kind.NUMBER and _SCORE.fullmatch(each.text) for each in entries)
    is_a_row = has_scores or seconds[0].marks.strip(" ") in ("\t", "|", ";")
    turns = sum(each.kind is Kind.HOLD or each.text == "1" for each in bare)
    return [entries, bare] if is_a_row and turns <= MAX_AT_TABLE else [entries]


def _tables(transcript: Transcript, is_numbered: bool) -> list[tuple[Heading, ...]]:
    """Where rows are numbered, the numbers have the first heading or none."""
    headings = tuple(transcript.headings)
    tables = [headings]
    if is_numbered:
        tables = [tuple(Heading(name, column + 1) for name, column in headings), headings[1:]]
    return [table for table in tables if MIN_PLAYERS <= len(table) <= MAX_AT_TABLE]


def _shapes(
    transcript: Transcript, entries: list[Entry], players: int
) -> Iterator[tuple[Shape, int]]:
    """Those that need no headings."""
    moves = [entry for entry in entries if entry.kind in MOVES]
    if named := len(transcript.names):
        yield Shape.IN_ORDER, named if names_come_round(entries) else max(named, players)
        blocks = list(groupby(entry.name for entry in moves))
        if len(blocks) == named > 1 and names_each_once(entries):
            yield Shape.BY_PLAYER, named
        return
    lines = len(_rows(moves))
    has_cells = any("\t" in entry.marks and entry.gap is Gap.CELL for entry in moves)
    in_title = len(transcript.headings)  # as in "Ann vs Ben vs Cy"
    for count in dict.fromkeys([players, min(in_title, MAX_AT_TABLE) or players]):
        yield Shape.LIST if lines > 1 and (has_cells or in_title) else Shape.IN_ORDER, count
    if lines > 1:
        yield from ((Shape.ROUNDS, count) for count in range(MIN_PLAYERS, MAX_AT_TABLE + 1))
    if lines == players and not in_title:
        yield Shape.BY_PLAYER, players
