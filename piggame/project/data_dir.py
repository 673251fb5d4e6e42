"""The directory that holds the database, the secret key and the collected static files."""

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured
from django.core.files import locks


@contextmanager
def locked(directory: Path) -> Iterator[None]:
    """Keeps processes that start together from preparing the directory at the same time."""
    with (directory / ".lock").open("a") as file:
        locks.lock(file, locks.LOCK_EX)
        yield


def prepare(directory: Path) -> str:
    """Makes sure that the directory can be written, and returns the secret key kept in it."""
    key_file = directory / "secret-key"
    try:
        directory.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not os.access(directory, os.W_OK):
            raise PermissionError(0, "Permission denied")
        with locked(directory):
            key_file.touch(mode=0o600)
            if not key_file.read_text().strip():
                key_file.write_text(secrets.token_urlsafe(48))
            return key_file.read_text().strip()
    except OSError as error:
        raise ImproperlyConfigured(
            f"Cannot write to the data directory {directory} ({error.strerror}): "
            "set PIG_DATA_DIR to a directory that you can write to."
        ) from error
