"""A backup of the embedded stack is a data directory: to restore it, serve from a copy of it."""

import tempfile
from pathlib import Path

from django.conf import settings
from django.db import connection

from piggame.project import data_dir


def back_up(destination: Path) -> None:
    """The destination appears only once it is whole, and only its owner can read it."""
    destination.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=destination.parent, prefix=".unfinished-") as scratch:
        copy = Path(scratch, "data")
        copy.mkdir(mode=0o700)
        with connection.cursor() as cursor:
            # One read transaction: it sees a single moment, and in WAL mode holds up no move.
            cursor.execute("VACUUM INTO %s", [str(copy / data_dir.DATABASE_FILE)])
        data_dir.store_key(copy, settings.SECRET_KEY)
        copy.rename(destination)
