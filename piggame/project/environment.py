"""Reads settings from the environment, with Django's form fields.

A bad value raises one line that says how to mend it.
"""

import os
import re
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from urllib.parse import SplitResult, urlsplit

import dj_database_url
from django import forms
from django.core.exceptions import ImproperlyConfigured, ValidationError

_YES = ["1", "true", "yes", "on"]
_NO = ["0", "false", "no", "off"]
_DEFAULT_PORTS = {"http": 80, "https": 443}


def text(name: str) -> str:
    return os.environ.get(name, "").strip()


def flag(name: str, *, default: bool = False) -> bool:
    field = forms.ChoiceField(choices=[(word, word) for word in _YES + _NO])
    complaint = f"{name} is {text(name)!r}: set it to true or false."
    return _cleaned(field, (text(name) or str(default)).lower(), complaint) in _YES


def number(name: str, default: int, *, least: int = 1, most: int = 10**9) -> int:
    field = forms.IntegerField(min_value=least, max_value=most)
    complaint = (
        f"{name} is {text(name)!r}: set it to a whole number from {least} to {most}, "
        f"such as {default}."
    )
    return int(_cleaned(field, text(name) or str(default), complaint))


def secret(name: str, shortest: int) -> str:
    field = forms.CharField(min_length=shortest, required=False)
    complaint = (
        f"{name} is too short: set it to at least {shortest} random characters, or unset it."
    )
    return str(_cleaned(field, text(name), complaint))


def origin(name: str) -> str:
    """An address as a browser writes it in the Origin header, or "" when it is unset."""
    if not text(name):
        return ""
    parts = _split(text(name).lower())
    if not (
        parts
        and parts.scheme in _DEFAULT_PORTS
        and re.fullmatch(r"([a-z0-9.-]+|\[[0-9a-f:]+\])(:\d+)?/*", parts.netloc + parts.path)
        and not parts.query + parts.fragment
    ):
        raise ImproperlyConfigured(
            f"{name} is not a site's address: write it with no path, as https://pig.example.org."
        )
    return f"{parts.scheme}://{parts.netloc.removesuffix(f':{_DEFAULT_PORTS[parts.scheme]}')}"


def directory(name: str, default: Path) -> Path:
    try:
        return Path(text(name) or default).expanduser().absolute()
    except RuntimeError:  # ~nobody-we-know
        raise ImproperlyConfigured(f"{name} is {text(name)!r}: write its path in full.") from None


def postgres(name: str) -> dict[str, Any] | None:
    """Django's settings for the database at this URL. Errors leave out the URL: it is secret."""
    if not text(name):
        return None
    parts = _split(text(name))
    if not (parts and parts.scheme in {"postgres", "postgresql"} and parts.path.strip("/")):
        raise ImproperlyConfigured(
            f"{name} is not a PostgreSQL address: write it as "
            "postgres://user:password@host:5432/database, or unset it to use SQLite."
        )
    if not (find_spec("psycopg") and find_spec("psycopg_pool")):
        raise ImproperlyConfigured(
            f"{name} needs PostgreSQL's driver: in the clone, run "
            "`pip install -r requirements/postgresql.txt`."
        )
    return dict(dj_database_url.parse(text(name)))


def redis_url(name: str) -> str:
    parts = _split(text(name))
    if text(name) and not (parts and parts.scheme in {"redis", "rediss", "unix"}):
        raise ImproperlyConfigured(
            f"{name} is not a Redis address: write it as redis://host:6379/0, "
            "or unset it to run a single process."
        )
    return text(name)


def _cleaned(field: forms.Field, value: str, complaint: str) -> Any:
    try:
        return field.clean(value)
    except ValidationError:
        raise ImproperlyConfigured(complaint) from None


def _split(url: str) -> SplitResult | None:
    try:
        parts = urlsplit(url)
        _ = parts.port  # raises on a port that is no number
    except ValueError:
        return None
    # A bare / or # in a password pushes its end into the path, which errors would then show.
    return None if "@" in parts.path + parts.fragment else parts
