"""Every game that a text can be. More than one is a question for whoever typed it.

>>> [reading.scores for reading in readings("Ann: 4 6\\nBen: 5 5\\nAnn: 3 1", Position.opening())]
[(10, 10)]
>>> [reading.scores for reading in readings("Ann: 22 hold\\nBen: 1", Position.opening())]
[(4, 0), (22, 0)]
"""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from piggame.engine import notation
from piggame.engine.reading import totals
from piggame.engine.reading.cells import Sums
from piggame.engine.reading.faults import Cause, Unreadable
from piggame.engine.reading.layouts import Layout, Shape, layouts
from piggame.engine.reading.transcript import Transcript, says_hold, transcribe
from piggame.engine.reading.trial import Trial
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
    if len(transcript.names) > MAX_AT_TABLE and not insist:
        raise Unreadable(Cause.TOO_MANY_PLAYERS, most=MAX_AT_TABLE)
    try:
        trials = _fitting(transcript, opening, max_moves, insist)
    except Unreadable as fault:
        if fault.cause is not Cause.OUT_OF_TURN and totals.has_no_rolls(transcript.entries):
            raise Unreadable(Cause.ONLY_TOTALS, fault.line, fault.turn) from None
        raise
    return _distinct(trials)


def _fitting(
    transcript: Transcript, opening: Position, max_moves: int | None, insist: bool
) -> list[Trial]:
    """The trials that account for the whole text. If none does, the fault that was met last."""
    fitting: list[Trial] = []
    furthest, reached = _before_any_trial(transcript), -1
    for layout, start in _arrangements(transcript, opening, insist):
        for sums in (_NO_SUMS, *_SUMS):
            trial = Trial(layout, start, sums, max_moves)
            try:
                trial.run()
            except Unreadable as fault:
                if fault.cause is Cause.TOO_MANY_MOVES:
                    raise
                is_a_guess = layout.shape is Shape.ROUNDS and layout.players != len(opening.banked)
                if trial.taken > reached and not is_a_guess:
                    furthest, reached = fault, trial.taken
            else:
                if _is_likely(trial):
                    fitting.append(trial)
            if not trial.numbers.had_doubts:
                break
    if not fitting:
        raise furthest
    return fitting


def _is_likely(trial: Trial) -> bool:
    """Whether the text shows the habits that the trial took its writer to have."""
    shape, players, cells = trial.layout.shape, trial.layout.players, trial.game.cells
    # "3 3 hold" is two dice, unless other turns have totals.
    if not trial.game.moves or not (trial.numbers.sums == _NO_SUMS or trial.numbers.shows_sums):
        return False
    if shape is Shape.ROUNDS:  # one row does not show that rows are rounds
        return len(cells) > players and not (trial.ran_on and len(cells) < 2 * players)
    if shape is Shape.BY_PLAYER:  # nor one turn each that lines are players
        turns = sum(cell.player == 0 for cell in cells)
        return turns > 1 and (turns != players or bool(trial.game.seats))
    return True


def _before_any_trial(transcript: Transcript) -> Unreadable:
    """The fault of a text on which no trial fails: it has no moves, or no layout at all."""
    if len(transcript.headings) > MAX_AT_TABLE:
        return Unreadable(Cause.TOO_MANY_PLAYERS, most=MAX_AT_TABLE)
    if transcript.is_ruled:
        return Unreadable(Cause.UNEVEN_ROW, transcript.entries[0].line)
    return Unreadable(Cause.NO_ROLLS)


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


def _scores_every_turn(trial: Trial) -> bool:
    has_a_zero = any(entry.text == "0" for entry in trial.layout.entries)
    return has_a_zero and all(cell.totals for cell in trial.game.cells)


def _distinct(trials: list[Trial]) -> list[Reading]:
    # Whoever gives a score for every turn, even a 0, has not left it out after just one 1.
    if any(map(_scores_every_turn, trials)):
        trials = [
            each for each in trials if all(cell.totals for cell in each.game.cells if cell.is_bust)
        ]
    found: dict[object, Reading] = {}
    for trial in trials:
        for each in _readings_of(trial):
            found.setdefault((each.opening, *each.moves) if each.moves else None, each)
    return list(found.values())


def _readings_of(trial: Trial) -> Iterator[Reading]:
    """The game as it was played out, and then the others that its end or its numbers leave open."""
    game, last_round = trial.game, trial.game.cells[-trial.layout.players :]
    as_played = Reading(game.opening, game.moves, trial.names, game.position.banked)
    yield as_played
    if trial.may_have_held:
        scores = game.position.after(Hold()).banked
        yield as_played._replace(moves=[*game.moves, Hold()], scores=scores)
    may_be_scores = all(cell.dice == [str(cell.before)] for cell in last_round)
    if last_round and may_be_scores and not says_hold(trial.layout.entries):
        moves = game.moves[: last_round[0].start]
        yield as_played._replace(moves=moves, scores=replay(game.opening, moves).banked)
    if scores := totals.scores_if_totals(trial):
        if totals.are_plainly_totals(trial, scores):
            raise Unreadable(Cause.ONLY_TOTALS, game.cells[0].first.line)
        yield as_played._replace(moves=[], scores=scores)
