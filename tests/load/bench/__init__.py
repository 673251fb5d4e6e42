"""Measures the site against Pig on boardgame.io, and against a bare Channels relay."""
