"""The coach's words, as the review uses them."""

from piggame.display.advice import told_apart, why

__all__ = ["told_apart", "why"]
