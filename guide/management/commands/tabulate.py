from typing import Any

from django.core.management.base import BaseCommand

from guide.strategy import shipped
from piggame.engine.rules import TARGETS


class Command(BaseCommand):
    help = "Rewrite the strategy page's tables from the engine."

    def handle(self, *args: Any, **options: Any) -> None:
        for target in TARGETS:
            shipped.rewrite(target)
            self.stdout.write(f"Rewrote the tables for games to {target}.")
