"""A room's view models and wording."""

from rooms.display import refusals

__all__ = ["refusals"]
