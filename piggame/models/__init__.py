from piggame.models.game import Game, Mode
from piggame.models.result import Mistake, Result

__all__ = ["Game", "Mistake", "Mode", "Result"]
