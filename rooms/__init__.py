"""Rooms that friends join by link."""
