"""Sentences as HTML, in which people's own text stays text."""

from markupsafe import Markup, escape


def isolated(name: str) -> Markup:
    """A name that cannot reorder the sentence around it, and that a browser will not translate."""
    return Markup(f'<bdi translate="no">{escape(name)}</bdi>')


def sentence(translated: str, **values: object) -> Markup:
    """Fills in one of our own sentences. A value that is not HTML already is escaped."""
    return Markup(translated) % values
