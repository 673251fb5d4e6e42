"""Which marks may part one turn from the next. A mark is known by its width: see `Gap`."""

from itertools import pairwise, zip_longest

from piggame.engine.reading.transcript import Entry, names_come_round, says_hold
from piggame.engine.reading.vocabulary import Kind
from piggame.engine.reading.words import DICE, Gap

_NEVER = Gap.PARAGRAPH + 1


def partings(entries: list[Entry], is_table: bool) -> list[int]:
    """The widths to try, likeliest first. Two that part the text alike count as one."""
    gaps = {entry.gap for entry in entries[1:]}
    likely, sure = _wider_than_within_turns(entries)
    widths = [likely, sure]
    if says_hold(entries):
        if _has_a_die_per_cell(entries):
            widths.append(max(sure, Gap.LINE))
        if names_come_round(entries):
            widths.append(max(sure, Gap.CELL))
    elif not any(entry.is_rolled for entry in entries):
        # With no word for holding, more may hang on a mark than the text makes sure of.
        is_one_run = not any(entry.name or entry.gap >= sure for entry in entries[1:])
        if is_table or is_one_run or (entries[0].name and Gap.CELL in gaps):
            widths.append(Gap.CELL)
        if {Gap.SPACE, Gap.WIDE} <= gaps:
            widths.append(Gap.WIDE)
    if is_table:
        widths += [Gap.COMMA, Gap.WIDE]
    return list(dict.fromkeys(min((g for g in gaps if g >= w), default=_NEVER) for w in widths))


def _wider_than_within_turns(entries: list[Entry]) -> tuple[int, int]:
    """A mark parts turns if two moves are ever written without it: commas do in "4 6, 5 1".

    The first width is likely: it takes "46" for two moves, and "4 - 4" too. The second is sure.
    """
    has_holds, sure, likely = says_hold(entries), _NEVER, _NEVER
    for die, following, third in zip_longest(entries, entries[1:], entries[2:]):
        if die.kind is not Kind.NUMBER or not set(die.text) <= set("123456"):
            continue
        if len(die.text) > 1 and DICE.fullmatch(die.text):
            likely = Gap.COMMA
        if following is None or following.name != die.name or die.text.endswith("1"):
            continue
        if "&" in following.marks:  # "4, 6 and 3"
            sure = min(sure, Gap.LINE)
        elif _are_two_dice(die, following):
            ends_turn = third is None or third.gap >= Gap.CELL
            may_be_a_sum = following.gap is Gap.WIDE if has_holds else ends_turn
            if may_be_a_sum and following.gap < Gap.COMMA and following.text != "1":
                likely, sure = Gap.COMMA, min(sure, Gap.CELL)
            else:
                sure = min(sure, max(following.gap + 1, Gap.COMMA))
        elif following.kind is Kind.HOLD and not die.is_rolled and following.gap < Gap.CELL:
            sure = min(sure, Gap.CELL)
    return min(likely, sure), sure


def _has_a_die_per_cell(entries: list[Entry]) -> bool:
    return any(
        _are_two_dice(die, following) and die.gap >= Gap.CELL and following.marks == "\t"
        for die, following in pairwise(entries)
    )


def _are_two_dice(die: Entry, following: Entry) -> bool:
    """Whether they may be two single rolls of one turn."""
    are_numbers = die.kind is following.kind is Kind.NUMBER and die.name == following.name
    return are_numbers and len(die.text + following.text) == 2 and die.text in "23456"
