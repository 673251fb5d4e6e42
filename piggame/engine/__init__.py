"""Pig in plain Python: rules, dice, notation, opponents, perfect play and reviews.

The names here are those for scoring a strategy of your own: see docs/python.md.
"""

from piggame.engine.contest import win_chance
from piggame.engine.opponents import BEGINNER, PERFECT, PIGLET, STEADY, Design

__all__ = ["BEGINNER", "PERFECT", "PIGLET", "STEADY", "Design", "win_chance"]
