from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError
from django.db import DatabaseError, connection

from piggame.project import data_dir
from piggame.project.operations.backup import back_up


class Command(BaseCommand):
    help = "Copy the SQLite database and the secret key to a new directory, even while games run."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("destination", type=Path, help="a directory that does not exist yet")

    def handle(self, *args: Any, destination: Path, **options: Any) -> None:
        if connection.vendor != "sqlite":
            raise CommandError("This site is on PostgreSQL: use pg_dump, as docs/hosting.md shows.")
        if not (settings.PIG_DATA_DIR / data_dir.DATABASE_FILE).exists():
            raise CommandError(
                f"There is no database in {settings.PIG_DATA_DIR}: "
                "set PIG_DATA_DIR as it is set for `serve`."
            )
        if destination.exists():
            raise CommandError(f"{destination} already exists: name a new directory.")
        try:
            back_up(destination)
        except (OSError, DatabaseError) as error:
            raise CommandError(f"Cannot back up to {destination} ({error}).") from None
        self.stdout.write(f"Backed up to {destination}. To restore, set PIG_DATA_DIR to a copy.")
