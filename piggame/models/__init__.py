from piggame.models.game import Game, Mode
from piggame.models.practice import Mistake, PracticeDay
from piggame.models.receipt import Receipt
from piggame.models.result import Mention, Result, Rivalry
from piggame.models.uptime import Uptime

__all__ = [
    "Game",
    "Mention",
    "Mistake",
    "Mode",
    "PracticeDay",
    "Receipt",
    "Result",
    "Rivalry",
    "Uptime",
]
