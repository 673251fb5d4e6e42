"""A table from a spreadsheet, with a column for each player, a row for each, or a row to a turn."""

import csv
from dataclasses import replace
from itertools import groupby, zip_longest

import regex

from guide.sheet.filler.columns import (
    DICE,
    Role,
    counts_up,
    is_a_label,
    is_a_sum,
    player_in,
    roles_of,
)
from guide.sheet.filler.names import is_title
from guide.sheet.filler.turns import Habits, Read, Reader, Turn, is_a_total
from guide.sheet.scoring import Covers
from guide.sheet.vocabulary import EXAMPLE, SUMS, Sense
from guide.sheet.words import senses_in, words_in

Rows = dict[int, list[str]]  # by their lines' numbers

_MOST_CELLS = 20_000  # with the empty ones that short rows leave out
_ENDINGS = [Sense.BUST], [Sense.HOLD], [Sense.ROLL]


def read_table(lines: dict[int, str]) -> Read | None:
    """None if the text is no table."""
    for delimiter in "\t|;, ":
        rows = {at: _cells(line, delimiter) for at, line in lines.items()}
        rows = {at: row for at, row in rows.items() if any(map(str.isalnum, "".join(row)))}
        with_dice = [at for at, row in rows.items() if _has_dice(row)]
        if not with_dice or len(rows) * max(map(len, rows.values())) > _MOST_CELLS:
            continue
        above = {at: row for at, row in rows.items() if at < with_dice[0] and any(row[1:])}
        body = {at: row for at, row in rows.items() if _is_in_body(at, row, with_dice)}
        for head in dict([*above.items()][-2:]), {}:
            if body and (read := _read(head, body, is_loose=delimiter in ", ")):
                _add_the_rest(read, {at: rows[at] for at in rows.keys() - head - body.keys()})
                return read
    return None


def _cells(line: str, delimiter: str) -> list[str]:
    if delimiter == " ":
        return [cell.strip() for cell in line.split("  ") if cell.strip()]
    cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    return [cell.strip(" *") for cell in cells]


def _has_dice(row: list[str]) -> bool:
    if len(row) < 2 or not any(map(DICE.fullmatch, row)) or is_title(next(filter(None, row))):
        return False
    rounds = [cell for cell in row[1:] if cell and not is_a_sum(cell)]
    return bool(DICE.fullmatch(row[0])) or len(rounds) < 2 or not counts_up(rounds)


def _is_in_body(line: int, row: list[str], with_dice: list[int]) -> bool:
    first = next(filter(None, row))
    if (
        line < with_dice[0]
        or regex.match(f"(?i){EXAMPLE}", first)
        or SUMS & {*senses_in(first)[:1]}
    ):
        return False
    return bool(DICE.fullmatch(first)) or (len(row) > 1 and line <= with_dice[-1])


def _read(head: Rows, body: Rows, *, is_loose: bool) -> Read | None:
    """A loose delimiter may be parting dice, so its rows must keep to their headings or shape."""
    *upper, headings = head.values() or [[]]
    rows = {at: row for at, row in body.items() if row != headings}
    columns = [list(filter(None, column)) for column in zip_longest(*rows.values())]
    if headings and len(columns) > len(headings) and counts_up(columns[0]):
        headings = ["", *headings]  # as copied from our own sheet, where Round spans two rows
    if is_loose and headings and any(DICE.match(c) for cs in columns[len(headings) :] for c in cs):
        return None
    roles = roles_of(headings, columns)
    over_dice = [text for text, role in zip(headings, roles, strict=False) if role is Role.DICE]
    names = list(filter(None, map(player_in, over_dice)))
    says_rolls = not names and any(Sense.ROLL in senses_in(text) for text in over_dice)
    unused = [(at, "") for at in list(head)[:-1]]
    if says_rolls and len(over_dice) > len({*over_dice}):  # Rolls, Banked, Rolls, Banked
        names = [name for row in upper for name in map(player_in, row) if name]
        unused *= len(names) != len(over_dice)
        names, says_rolls = [*names, *[""] * len(over_dice)][: len(over_dice)], False
    elif not headings and _is_a_grid(list(rows.values()), roles, is_loose=is_loose):
        names = [""] * roles.count(Role.DICE)
    elif len(names) < 2 and not says_rolls and not (Role.NAMES in roles and counts_up(over_dice)):
        return None
    numbered = [text for text in headings if Sense.NUMBER in senses_in(text) and text not in names]
    unused += [(max(head), text) for text in numbered if not is_a_label(text)]
    read = Read([] if Role.NAMES in roles else names, [], unused)
    habits = Habits.of([list(words_in(cell)) for column in columns for cell in column])
    last = max(rows, default=0)
    for line, row in rows.items():
        cells = [(role, cell) for role, cell in zip_longest(roles, row, fillvalue="") if role]
        sums = [len(cell) > 1 and is_a_total(cell) for role, cell in cells if role is Role.DICE]
        if line == last and habits.between_dice and not says_rolls and all(sums):
            cells = [(Role.NOTES, cell) for _, cell in cells]  # scores, with nothing to say so
        _add_row(read, line, _as_one_turn(cells) if says_rolls else cells, habits)
    are_rolls = all(regex.fullmatch("[1-6]X?", turn.text) for turn in read.turns)
    return _by_roll(read) if says_rolls and are_rolls else read


def _by_roll(read: Read) -> Read:
    """With a row to each roll, a turn lasts for as long as the name stays the same."""
    runs = [list(rolls) for _, rolls in groupby(read.turns, lambda turn: turn.player or turn.line)]
    turns = [replace(run[-1], marks=[m for roll in run for m in roll.marks]) for run in runs]
    return read._replace(turns=turns)


def _is_a_grid(rows: list[list[str]], roles: list[Role], *, is_loose: bool) -> bool:
    """Whether cells without headings are whole turns, as they are not in "4,6,3,hold"."""
    cells = [(role, cell) for row in rows for role, cell in zip(roles, row, strict=False) if cell]
    names = [cell for role, cell in cells if role is Role.NAMES]
    turns = [cell for role, cell in cells if role is Role.DICE]
    is_even = len({len(row) for row in rows[:-1]}) == 1 and len(rows[-1]) <= len(rows[0])
    return (
        (is_even or (len(rows) > 1 and not is_loose))
        and roles.count(Role.DICE) > 1
        and len(names) == len({*names})
        and 3 * sum(bool(regex.match(r"[1-6]\D?[1-6h]", turn)) for turn in turns) > len(turns)
        and not any(regex.match(r"\p{L}.*\d|.*:", turn) for turn in turns)
    )


def _as_one_turn(cells: list[tuple[Role | str, str]]) -> list[tuple[Role | str, str]]:
    """A row whose dice, and perhaps the word that ends them, have a cell each."""
    dice = [cell for role, cell in cells if role is Role.DICE]
    endings = [c for role, c in cells if role is Role.NOTES and senses_in(c) in _ENDINGS]
    rest = [(role, c) for role, c in cells if role is not Role.DICE and c not in endings]
    return [(Role.DICE, " ".join(dice + endings).strip()), *rest]


def _add_row(read: Read, line: int, cells: list[tuple[Role | str, str]], habits: Habits) -> None:
    player = next((cell.rstrip(": ") for role, cell in cells if role is Role.NAMES), "")
    read.names.extend([player] * bool(player))
    for role, cell in cells:
        if role is Role.DICE:  # a cell is one turn, whatever is in it
            reader = Reader(habits)
            reader.read(line, words := list(words_in(cell)))
            is_plain = len(reader.turns) == 1 and words[0].sense is not Sense.UNKNOWN
            is_plain = is_plain and all(map(DICE.fullmatch, reader.turns[0].marks))
            turn = reader.turns[0] if is_plain else Turn("", line, [cell] * bool(cell))
            read.turns.append(Turn(player, line, turn.marks, turn.totals))
            read.unused.extend(reader.unused * is_plain)
        elif role is Role.TOTALS and is_a_total(cell) and read.turns:
            read.turns[-1].totals.append((int(cell), Covers.TURN))
        elif role is not Role.NAMES and cell.strip("-"):
            read.unused.extend([(line, cell)] * (role is not Role.ROUNDS or not is_a_label(cell)))


def _add_the_rest(read: Read, rows: Rows) -> None:
    """A row of totals has each player's score. Any other row is not used."""
    for line, row in rows.items():
        scores = [int(cell) for cell in row if is_a_total(cell)]
        is_by_column = len(scores) == len(read.names) > 0 and not read.turns[-1].player
        if is_by_column and is_a_sum(next(filter(None, row))) and line > read.turns[-1].line:
            for turn, score in zip(read.turns[-len(scores) :], scores, strict=True):
                turn.totals.append((score, Covers.SCORE))
        else:
            read.unused.append((line, ""))
