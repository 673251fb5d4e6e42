"""Every game that a text can be. More than one is a question for whoever typed it.

>>> [reading.scores for reading in readings("Ann: 4 6\\nBen: 5 5\\nAnn: 3 1", Position.opening())]
[(10, 10)]
>>> [reading.scores for reading in readings("Ann: 22 hold\\nBen: 1", Position.opening())]
[(4, 0), (22, 0)]
"""

from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise
from typing import NamedTuple

from piggame.engine import notation
from piggame.engine.reading import totals
from piggame.engine.reading.faults import Cause, Unreadable
from piggame.engine.reading.layouts import Layout, Shape, layouts
from piggame.engine.reading.transcript import Transcript, transcribe
from piggame.engine.reading.trial import Cell, Sums, Trial
from piggame.engine.rules import (
    MAX_AT_TABLE,
    TARGETS,
    Hold,
    IllegalMove,
    Move,
    Position,
    replay,
)

MAX_CHARACTERS = 20_000
_NO_SUMS, *_SUMS = Sums(0, 0), Sums(1, 1), Sums(1, 0), Sums(2, 2)


class Reading(NamedTuple):
    opening: Position
    moves: list[Move]  # none, if the numbers are taken for totals
    names: list[str]  # in playing order, with "" for a player who has none
    scores: tuple[int, ...]
    is_our_notation: bool = False


def readings(
    text: str, opening: Position, max_moves: int | None = None, *, insist: bool = False
) -> list[Reading]:
    """At least one, the most literal first. Raises Unreadable if there is none.

    The text may show other players or another target than `opening` has, unless we `insist`.
    """
    if len(text) > MAX_CHARACTERS and not insist:
        raise Unreadable(Cause.TOO_MUCH_TEXT, most=MAX_CHARACTERS)
    if ours := _in_our_notation(text, opening, max_moves):
        return [ours]
    transcript = transcribe(text)
    if not transcript.entries:
        raise Unreadable(Cause.NO_ROLLS)
    if max(len(transcript.names), len(transcript.headings)) > MAX_AT_TABLE and not insist:
        raise Unreadable(Cause.TOO_MANY_PLAYERS, most=MAX_AT_TABLE)

    fitting: list[Trial] = []
    faults: list[tuple[int, Unreadable]] = []
    for layout, start in _arrangements(transcript, opening, insist):
        for sums in (_NO_SUMS, *_SUMS):
            trial = Trial(layout, start, sums, max_moves)
            try:
                trial.run()
                if _is_laid_out_so(trial, transcript):
                    fitting.append(trial)
            except Unreadable as fault:
                if layout.shape is not Shape.TABLE or transcript.headings:
                    faults.append((trial.taken, fault))
            if not trial.had_doubts:
                break
    if not fitting:
        _, furthest = max(faults, key=lambda each: each[0])
        if totals.has_no_rolls(transcript.entries):
            raise Unreadable(Cause.ONLY_TOTALS, furthest.line, furthest.turn)
        raise furthest
    if not fitting[0].moves:
        only_totals = totals.has_no_rolls(transcript.entries)
        raise Unreadable(Cause.ONLY_TOTALS if only_totals else Cause.NO_ROLLS)
    return _distinct(fitting, transcript)


def _in_our_notation(text: str, opening: Position, max_moves: int | None) -> Reading | None:
    """Exactly as we write it, in a link for one. That has one meaning, whatever it looks like."""
    with suppress(notation.MalformedNotation, IllegalMove):
        moves = notation.parse(text)
        if moves and len(moves) <= (max_moves or len(moves)):
            end = replay(opening, moves)
            if notation.write(opening, moves) == text:
                return Reading(opening, moves, [""] * len(end.banked), end.banked, True)
    return None


def _arrangements(
    transcript: Transcript, opening: Position, insist: bool
) -> Iterator[tuple[Layout, Position]]:
    players = len(opening.banked)
    in_title = [target for target in TARGETS if str(target) in transcript.title_numbers]
    targets = dict.fromkeys([opening.target, *in_title])
    for layout in layouts(transcript, players):
        if not insist:
            yield from ((layout, Position.opening(layout.players, each)) for each in targets)
        elif layout.players == players or layout.shape is Shape.IN_ORDER:
            yield layout._replace(players=players), opening


def _is_laid_out_so(trial: Trial, transcript: Transcript) -> bool:
    """Whether the turns stand where the layout has them. False if it was never worth trying."""
    cells, players = trial.cells, trial.layout.players
    misplaced: list[Cell] = []
    match trial.layout.shape:
        case Shape.LIST:
            misplaced = [cell for cell in cells[1:] if cell.first.column != cells[0].first.column]
            misplaced += [b for a, b in pairwise(cells) if a.first.line == b.first.line]
        case Shape.TABLE if transcript.headings and _columns(cells, players):
            pass
        case Shape.TABLE:
            if len(cells) <= players and not transcript.headings:
                return False
            opens_row = [b for a, b in pairwise(cells) if a.first.line != b.first.line]
            opens_round = cells[players::players]
            misplaced = [a for a, b in zip(opens_row, opens_round, strict=False) if a is not b]
            misplaced += opens_row[len(opens_round) :] + opens_round[len(opens_row) :]
            misplaced += [cell for cell in opens_row if cell.first.column != cells[0].first.column]
            if len(cells) < players:  # so no full row shows where each player's column is
                shift = len(trial.layout.entries) < len(transcript.entries)  # by a round's number
                under = zip(cells, transcript.headings, strict=False)
                misplaced += [cell for cell, (_, at) in under if cell.first.column > at + shift]
        case Shape.BY_PLAYER:
            first_turns = sum(cell.player == 0 for cell in cells)
            if first_turns < 2 or (first_turns == players and not transcript.names):
                return False
    if misplaced:
        raise Unreadable(Cause.UNEVEN_ROW, misplaced[0].first.line, cells.index(misplaced[0]) + 1)
    if trial.ran_on and len(cells) < 2 * players and not transcript.headings:
        raise trial.ran_on
    return True


def _columns(cells: list[Cell], players: int) -> list[int]:
    """Each player's column, if every player has just one, which is theirs alone."""
    places = sorted({(cell.player, cell.first.column) for cell in cells})
    columns = [column for _, column in places]
    is_one_each = [player for player, _ in places] == list(range(players))
    return columns if is_one_each and len(set(columns)) == players else []


def _names(trial: Trial, transcript: Transcript) -> list[str]:
    players = trial.layout.players
    if trial.layout.shape is not Shape.TABLE or not transcript.headings:
        return [trial.names.get(player, "") for player in range(players)]
    columns = _columns(trial.cells, players) or list(range(players))
    return [transcript.headings[sorted(columns).index(column)][0] for column in columns]


def _scores_every_turn(cells: list[Cell]) -> bool:
    has_a_zero = any(cell.is_bust and cell.score == 0 for cell in cells)
    return has_a_zero and all(cell.totals for cell in cells)


def _distinct(trials: list[Trial], transcript: Transcript) -> list[Reading]:
    # "3 3 hold" is two dice, unless something in the text shows that its writer adds totals.
    likely = [trial for trial in trials if trial.sums == _NO_SUMS or trial.shows_sums] or trials
    # Whoever gives a score for every turn, even for a 1, has not left it out for just one 1.
    if any(_scores_every_turn(trial.cells) for trial in likely):
        likely = [t for t in likely if all(cell.totals for cell in t.cells if cell.is_bust)]
    found: dict[object, Reading] = {}
    for trial in likely:
        opening, names = trial.opening, _names(trial, transcript)
        options = [Reading(opening, trial.moves, names, trial.position.banked)]
        if trial.may_have_held:
            held = trial.position.after(Hold()).banked
            options.append(Reading(opening, [*trial.moves, Hold()], names, held))
        if scores := totals.scores_if_totals(trial):
            options.append(Reading(opening, [], names, scores))
        for each in options:
            found.setdefault((opening, *each.moves) if each.moves else None, each)
    return list(found.values())
