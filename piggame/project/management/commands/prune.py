from typing import Any

from django.core.management.base import BaseCommand

from piggame.project.operations.pruning import prune


class Command(BaseCommand):
    help = "Delete rooms and games that nobody has touched for PIG_KEEP_DAYS days."

    def handle(self, *args: Any, **options: Any) -> None:
        rooms, games = prune()
        self.stdout.write(f"Pruned {rooms} rooms and {games} games.")
