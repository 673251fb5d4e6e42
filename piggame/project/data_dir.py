"""The directory that holds the database, the secret key and the collected static files."""

import errno
import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured
from django.core.files import locks

DATABASE_FILE = "pig.sqlite3"
KEY_FILE = "secret-key"
SHORTEST_KEY = 50  # what `check --deploy` asks for


@contextmanager
def locked(directory: Path) -> Iterator[None]:
    """Keeps processes that start together from preparing the directory at the same time."""
    with (directory / ".lock").open("a") as file:
        locks.lock(file, locks.LOCK_EX)
        yield


def create(directory: Path) -> None:
    with explaining_failures(directory):
        directory.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not os.access(directory, os.W_OK):
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))


def secret_key(directory: Path) -> str:
    """The key kept in the directory, which is generated on first use."""
    file = directory / KEY_FILE
    with explaining_failures(directory), locked(directory):
        if not (file.exists() and file.stat().st_size):
            store_key(directory, secrets.token_urlsafe(48))
        key = file.read_text(encoding="utf-8", errors="replace").strip()
    if len(key) < SHORTEST_KEY:
        raise ImproperlyConfigured(
            f"The key in {file} is damaged: restore it from a backup, "
            "or delete it, after which no browser keeps its seats."
        )
    return key


def store_key(directory: Path, key: str) -> None:
    path = directory / KEY_FILE
    path.touch(mode=0o600)
    with path.open("w", encoding="utf-8") as file:
        file.write(key)
        file.flush()
        os.fsync(file.fileno())  # every seat depends on it


@contextmanager
def explaining_failures(directory: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise ImproperlyConfigured(
            f"Cannot write to {error.filename or directory} ({error.strerror or error}): "
            "mend that, or set PIG_DATA_DIR to a directory that you can write to."
        ) from error
