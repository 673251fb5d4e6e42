"""Checks that the turns of a trial stand where its layout has them, and finds whose they are."""

from itertools import pairwise

from piggame.engine.reading.cells import Cell
from piggame.engine.reading.faults import Cause, Unreadable
from piggame.engine.reading.layouts import Shape
from piggame.engine.reading.trial import Trial


def shows_its_shape(trial: Trial) -> bool:
    """One row does not show that rows are rounds, nor one turn each that lines are players."""
    players = trial.layout.players
    if trial.layout.shape is Shape.ROUNDS:
        is_a_slip = trial.ran_on is not None and len(trial.cells) < 2 * players
        return len(trial.cells) > players and not is_a_slip
    if trial.layout.shape is Shape.BY_PLAYER:
        turns = sum(cell.player == 0 for cell in trial.cells)
        return turns > 1 and (turns != players or bool(trial.names))
    return True


def check_places(trial: Trial) -> None:
    """Raises Unreadable for a turn that is in another player's row or column."""
    cells, players, shape = trial.cells, trial.layout.players, trial.layout.shape
    if shape in (Shape.IN_ORDER, Shape.BY_PLAYER):
        return
    if shape is Shape.TABLE and _columns(cells, players):
        return
    per_row = 1 if shape is Shape.LIST else players
    for index, (earlier, cell) in enumerate(pairwise(cells), 1):
        opens_row = cell.first.line != earlier.first.line
        is_indented = opens_row and cell.first.column != cells[0].first.column
        if is_indented or opens_row != (index % per_row == 0):
            raise Unreadable(Cause.UNEVEN_ROW, cell.first.line, index + 1)
    if len(cells) < players:  # no full row shows where the columns are
        for cell, heading in zip(cells, trial.layout.headings, strict=False):
            if cell.first.column > heading.column:
                raise Unreadable(Cause.UNEVEN_ROW, cell.first.line, cell.player + 1)


def names_of(trial: Trial) -> list[str]:
    players, headings = trial.layout.players, trial.layout.headings
    if not headings:
        return [trial.names.get(player, "") for player in range(players)]
    columns = _columns(trial.cells, players) or list(range(players))
    return [headings[sorted(columns).index(column)].name for column in columns]


def _columns(cells: list[Cell], players: int) -> list[int]:
    """Each player's column, if every player has just one, which is theirs alone."""
    places = sorted({(cell.player, cell.first.column) for cell in cells})
    columns = [column for _, column in places]
    is_one_each = [player for player, _ in places] == list(range(players))
    return columns if is_one_each and len(set(columns)) == players else []
