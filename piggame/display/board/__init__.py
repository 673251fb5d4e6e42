"""The board: a `Board` that all its viewers share, and a small `BoardView` for each of them."""

from piggame.display.board import refusals
from piggame.display.board.lanes import Mark
from piggame.display.board.shared import Board
from piggame.display.board.view import BoardView

__all__ = ["Board", "BoardView", "Mark", "refusals"]
