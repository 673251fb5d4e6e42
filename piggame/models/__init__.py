from piggame.models.game import Game, Mode
from piggame.models.practice import Mistake, PracticeDay
from piggame.models.receipt import Receipt
from piggame.models.result import Result

__all__ = ["Game", "Mistake", "Mode", "PracticeDay", "Receipt", "Result"]
