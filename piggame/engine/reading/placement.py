"""Whether turns stand in the rows and columns where their layout has them."""

from piggame.engine.reading.cells import Cell
from piggame.engine.reading.faults import Cause, Unreadable
from piggame.engine.reading.layouts import Layout, Shape


def check_latest(layout: Layout, cells: list[Cell]) -> None:
    """As each turn opens, so that a wrong layout is soon given up."""
    index, players = len(cells) - 1, layout.players
    keeps_column = (
        index < players or cells[index].first.column == cells[index - players].first.column
    )
    if not (layout.shape is Shape.TABLE and keeps_column):
        _check_row(layout, cells, index)


def check_table(layout: Layout, cells: list[Cell]) -> None:
    """Its turns keep to their columns, or else fill every row from the left."""
    if layout.shape is not Shape.TABLE or _columns(cells, layout.players):
        return
    for index in range(len(cells)):
        _check_row(layout, cells, index)
    if len(cells) < layout.players:  # no full row shows where the columns are
        for cell, heading in zip(cells, layout.headings, strict=False):
            if cell.first.column > heading.column:
                raise Unreadable(Cause.UNEVEN_ROW, cell.first.line, cell.player + 1)


def headings_in_playing_order(layout: Layout, cells: list[Cell]) -> list[str]:
    columns = _columns(cells, layout.players) or list(range(layout.players))
    return [layout.headings[sorted(columns).index(column)].name for column in columns]


def _check_row(layout: Layout, cells: list[Cell], index: int) -> None:
    if index == 0 or layout.shape in (Shape.IN_ORDER, Shape.BY_PLAYER):
        return
    start, per_row = cells[index].first, 1 if layout.shape is Shape.LIST else layout.players
    opens_row = start.line != cells[index - 1].first.line
    is_indented = opens_row and start.column != cells[0].first.column
    if is_indented or opens_row != (index % per_row == 0):
        raise Unreadable(Cause.UNEVEN_ROW, start.line, index + 1)


def _columns(cells: list[Cell], players: int) -> list[int]:
    """Each player's column, if every player has just one, which is theirs alone."""
    places = sorted({(cell.player, cell.first.column) for cell in cells})
    columns = [column for _, column in places]
    is_one_each = [player for player, _ in places] == list(range(players))
    return columns if is_one_each and len(set(columns)) == players else []
