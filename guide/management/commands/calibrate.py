from typing import Any

from django.core.management.base import BaseCommand

from piggame.engine import luck_scale


class Command(BaseCommand):
    help = "Rewrite the review's scale of luck from seeded games. It takes a few minutes."

    def handle(self, *args: Any, **options: Any) -> None:
        luck_scale.rewrite()
        self.stdout.write("Rewrote the scale of luck.")
