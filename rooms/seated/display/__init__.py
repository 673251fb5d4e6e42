"""A seated room's view models and wording."""

from rooms.seated.display import refusals

__all__ = ["refusals"]
