"""Breaks the servers while rooms play, and holds the site to its promises."""
