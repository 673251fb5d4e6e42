"""Every game that a text can be. More than one is a question for whoever typed it.

>>> [reading.scores for reading in readings("Ann: 4 6\\nBen: 5 5\\nAnn: 3 1", Position.opening())]
[(10, 10)]
>>> [reading.scores for reading in readings("Ann: 22 hold\\nBen: 1", Position.opening())]
[(4, 0), (22, 0)]
"""

from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from piggame.engine import notation
from piggame.engine.reading import totals
from piggame.engine.reading.cells import Habit, Trial
from piggame.engine.reading.faults import Cause, Unreadable
from piggame.engine.reading.layouts import Layout, Shape, layouts
from piggame.engine.reading.page import Page, pages
from piggame.engine.reading.words import Gap
from piggame.engine.rules import MAX_AT_TABLE, TARGETS, Hold, IllegalMove, Move, Position, replay

MAX_CHARACTERS = 20_000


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
    found: dict[object, Reading] = {}
    for trial in _fitting(list(pages(text)), opening, max_moves, insist):
        for each in _readings_of(trial):
            found.setdefault((each.opening, *each.moves) if each.moves else None, each)
    return list(found.values())


def _in_our_notation(text: str, opening: Position, max_moves: int | None) -> Reading | None:
    """Exactly as we write it, in a link for one. That has one meaning, whatever it looks like."""
    with suppress(notation.MalformedNotation, IllegalMove):
        moves = notation.parse(text)
        if moves and len(moves) <= (max_moves or len(moves)):
            end = replay(opening, moves)
            if notation.write(opening, moves) == text:
                return Reading(opening, moves, [""] * len(end.banked), end.banked, True)
    return None


def _fitting(
    pages: list[Page], opening: Position, max_moves: int | None, insist: bool
) -> list[Trial]:
    """The trials that account for the whole text. If none does, the fault of the furthest."""
    fitting: list[Trial] = []
    fault, furthest = Unreadable(Cause.NO_ROLLS), -1
    for layout, target in _arrangements(pages, opening, insist):
        if layout.players > MAX_AT_TABLE:
            if furthest < 0:
                fault = Unreadable(Cause.TOO_MANY_PLAYERS, most=MAX_AT_TABLE)
            continue
        is_a_guess = layout.shape is Shape.TABLE and not layout.headings
        may_name_the_fault = layout.players == len(opening.banked) or not is_a_guess
        for trial, error in _trials(layout, Position.opening(layout.players, target), max_moves):
            if not error and _is_borne_out(trial):
                fitting.append(trial)
            elif error and may_name_the_fault and trial.progress > furthest:
                fault, furthest = error, trial.progress
    if fitting:
        return sorted(_without_lapses(fitting), key=lambda trial: len(trial.habits))
    if pages and fault.cause is not Cause.OUT_OF_TURN and totals.has_no_rolls(pages[-1].play):
        raise Unreadable(Cause.ONLY_TOTALS, fault.line, fault.turn)
    raise fault


def _trials(
    layout: Layout, opening: Position, max_moves: int | None
) -> Iterator[tuple[Trial, Unreadable | None]]:
    """First with no habits, and then with each more that would have made a difference."""
    waiting, seen = deque([frozenset[Habit]()]), set()
    while waiting:
        trial, fault = Trial(layout, opening, waiting.popleft(), max_moves), None
        try:
            trial.run()
        except Unreadable as error:
            if error.cause is Cause.TOO_MANY_MOVES:
                raise
            fault = error
        yield trial, fault
        for habit in Habit:
            more = trial.habits | {habit}
            if habit in trial.doubts and more not in seen:
                seen.add(more)
                waiting.append(more)


def _without_lapses(fitting: list[Trial]) -> list[Trial]:
    """Whoever writes a score after every turn, even a 0, has not left out just one."""
    scored = [trial for trial in fitting if all(cell.totals for cell in trial.game.cells)]
    if scored and any(word.text == "0" for word in scored[0].layout.words):
        return [each for each in fitting if all(c.totals for c in each.game.cells if c.is_bust)]
    return fitting


def _arrangements(
    pages: list[Page], opening: Position, insist: bool
) -> Iterator[tuple[Layout, int]]:
    """Each layout, with each target that the form or the title gives."""
    players = len(opening.banked)
    for page in pages:
        in_title = [target for target in TARGETS if str(target) in page.title_numbers]
        for layout in layouts(page, players):
            if not insist:
                yield from ((layout, each) for each in dict.fromkeys([opening.target, *in_title]))
            elif layout.players == players or layout.shape is Shape.IN_ORDER:
                yield replace(layout, players=players), opening.target


def _is_borne_out(trial: Trial) -> bool:
    """A layout or a habit counts only if the text shows it: "3 3 hold" is just two dice."""
    layout, cells = trial.layout, trial.game.cells
    if not trial.game.moves or (trial.habits and not trial.shows_sums):
        return False
    if layout.has_bare_row_numbers and layout.words[0].line == layout.words[-1].line:
        is_a_row = layout.words[0].column > 0 or all(cell.totals for cell in cells)
        return is_a_row and len(cells) <= layout.players
    is_a_guess = layout.shape in (Shape.TABLE, Shape.BY_PLAYER) and not layout.headings
    return not is_a_guess or len(cells) > layout.players


def _readings_of(trial: Trial) -> Iterator[Reading]:
    """The game as it was played out, and then the others that its end or its numbers leave open."""
    game, layout = trial.game, trial.layout
    seated = {seat: name for name, seat in game.seats.items()}
    names = [h.text for h in layout.headings] or [seated.get(s, "") for s in range(layout.players)]
    as_played = Reading(game.opening, game.moves, names, game.position.banked)
    yield as_played
    last_round = game.cells[-layout.players :]
    if last_round and not layout.says_hold:
        last = last_round[-1].first
        is_marked_off = last.name or (game.cells[1:] and last.gap >= Gap.CELL)
        if game.position.rolls and game.position.winner is None and is_marked_off:
            scores = game.position.after(Hold()).banked
            yield as_played._replace(moves=[*game.moves, Hold()], scores=scores)
        if all(cell.dice == [str(cell.before)] for cell in last_round):  # the final scores
            moves = game.moves[: last_round[0].start]
            yield as_played._replace(moves=moves, scores=replay(game.opening, moves).banked)
    if scores := totals.scores_if_totals(layout.words, game.opening, len(game.cells)):
        if max(scores) >= game.opening.target and totals.are_usual(layout.words):
            raise Unreadable(Cause.ONLY_TOTALS, layout.words[0].line)  # a whole game of them
        yield as_played._replace(moves=[], scores=scores)
