"""Wording that every kind of room shares."""

from rooms.core.display import refusals

__all__ = ["refusals"]
