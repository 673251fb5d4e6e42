"""Files that take seconds to make from their sources, and so are kept for the next start."""

import hashlib
from collections.abc import Callable, Mapping
from pathlib import Path

from django.conf import settings
from django.core.cache import caches

from piggame.project import data_dir


def keep_current(directory: Path, sources: Mapping[str, Path], make: Callable[[], object]) -> None:
    """Calls `make` to fill the directory, unless it was last filled from these same sources."""
    digest = hashlib.sha256()
    for name, path in sorted(sources.items()):
        digest.update(name.encode() + path.read_bytes())
    with (
        data_dir.explaining_failures(settings.PIG_DATA_DIR),
        data_dir.locked(settings.PIG_DATA_DIR),
    ):
        made_from = caches["prepared"]
        if not (directory.is_dir() and made_from.get(directory.name) == digest.digest()):
            made_from.delete(directory.name)  # in case we are stopped halfway
            make()
            made_from.set(directory.name, digest.digest())
