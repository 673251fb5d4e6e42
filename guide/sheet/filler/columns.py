"""What each column of a table holds, by its heading and its cells."""

from enum import Enum
from itertools import zip_longest

import regex

from guide.sheet.filler.names import is_title, name_in
from guide.sheet.filler.turns import is_a_total, is_a_turn
from guide.sheet.vocabulary import NAME, ROUND, SUMS, Sense
from guide.sheet.words import senses_in

Role = Enum("Role", "ROUNDS NAMES DICE TOTALS NOTES")

DICE = regex.compile(r"(?i)\(?\d.*|[-x]")
_ROUND = regex.compile(rf"(?i)(?:{ROUND}|[rt#第])?\W{{0,2}}(\d+)\W?(?:轮|回合)?")
_OVER_NAMES = regex.compile(f"(?i){NAME}")
_NAME_LABEL = regex.compile(rf"(?i)^(?:{NAME}) ?\d? ?: *(?=\w)")


def counts_up(cells: list[str]) -> bool:
    numbers = dict.fromkeys((found := _ROUND.fullmatch(cell)) and found[1] for cell in cells)
    return bool(cells) and list(numbers) == [str(number + 1) for number in range(len(numbers))]


def is_a_label(cell: str) -> bool:
    """As "3", "R3" or "Roll 3" is."""
    return bool(_ROUND.fullmatch(cell)) or senses_in(cell) == [Sense.ROLL, Sense.NUMBER]


def is_a_sum(heading: str) -> bool:
    senses = set(senses_in(heading))
    return Sense.ROLL not in senses and len(heading) > 1 and bool(senses & {*SUMS, Sense.HOLD})


def player_in(heading: str) -> str:
    heading = _NAME_LABEL.sub("", heading)
    is_ours = is_title(heading) or _OVER_NAMES.fullmatch(heading) or _ROUND.fullmatch(heading)
    return "" if is_ours or DICE.fullmatch(heading) else name_in(heading)


def roles_of(headings: list[str], columns: list[list[str]]) -> list[Role]:
    """`columns` are without their empty cells."""
    roles: list[Role] = []
    earlier: list[str] = []  # the headings over dice
    for at, (heading, cells) in enumerate(zip_longest(headings, columns)):
        column = heading or "", cells or []
        role = None if earlier else _before_the_dice(*column, is_headed=bool(headings))
        if roles[-1:] == [Role.DICE] and all(map(is_a_total, column[1])):
            owner = player_in(earlier[-1])  # as in "Ann, Running, Ben, Running" or "Ann so far"
            is_for_each = owner and (headings.count(heading) > 1 or owner == player_in(column[0]))
            if is_for_each or (not headings and _adds_up(columns[at - 1][0], cells)):
                role = Role.TOTALS
        roles.append(role or _among_the_dice(*column, earlier, is_headed=bool(headings)))
        earlier += [column[0]] * (roles[-1] is Role.DICE)
    return roles


def _before_the_dice(heading: str, cells: list[str], *, is_headed: bool) -> Role | None:
    senses = senses_in(heading)
    enough = 3 if player_in(heading) else 1 if is_headed else 2  # to show that it is no player's
    if senses == [Sense.ROUND] or (counts_up(cells) and len({*cells}) >= enough):
        return None if Sense.ROLL in senses else Role.ROUNDS
    are_names = cells and not heading and all(map(_is_only_a_name, cells))
    return Role.NAMES if are_names or _OVER_NAMES.fullmatch(heading) else None


def _adds_up(first_turn: str, cells: list[str]) -> bool:
    """Whether a column of numbers begins with what the first turn to its left banked."""
    dice = [int(face) for face in regex.findall("[1-6]", first_turn)]
    return cells[:1] == [str(sum(dice) * (1 not in dice))]


def _is_only_a_name(cell: str) -> bool:
    return player_in(cell) == cell.rstrip(": ") and Sense.NUMBER not in senses_in(cell)


def _among_the_dice(heading: str, cells: list[str], earlier: list[str], *, is_headed: bool) -> Role:
    is_text = bool(cells) and not any(map(DICE.fullmatch, cells))
    # A game needs two players, however little sense the second's cells make.
    is_needed = len(earlier) < 2 and all(map(player_in, [*earlier, heading]))
    is_aside = is_text and (is_headed or earlier) and not (is_needed and (earlier or not cells[1:]))
    if is_text and _OVER_NAMES.fullmatch(heading):
        return Role.NAMES
    if (is_title(heading) and not player_in(heading)) or is_aside:
        return Role.NOTES
    if heading:
        return Role.TOTALS if is_a_sum(heading) else Role.DICE
    are_sums = all(map(is_a_total, cells)) and 3 * sum(map(is_a_turn, cells)) <= 2 * len(cells)
    return Role.TOTALS if is_headed or not cells or (are_sums and earlier) else Role.DICE
