from typing import Any

from django.core.management.base import BaseCommand

from piggame.engine import perfect, solver
from piggame.engine.rules import TARGETS


class Command(BaseCommand):
    help = "Solve two-player Pig afresh and rewrite the tables that ship with the engine."

    def handle(self, *args: Any, **options: Any) -> None:
        for target in TARGETS:
            table = solver.solve(target)
            perfect.table_path(target).write_bytes(perfect.pack(table))
            self.stdout.write(f"To {target}: the first player wins {table[0][0]:.6f}")
