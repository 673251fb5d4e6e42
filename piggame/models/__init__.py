from piggame.models.game import Game, Mode
from piggame.models.result import Result

__all__ = ["Game", "Mode", "Result"]
