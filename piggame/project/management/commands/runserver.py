from typing import Any

from daphne.management.commands import runserver
from django.core.management import call_command

from piggame.project.serving.logs import log_request


class Command(runserver.Command):  # type: ignore[misc]
    help = "Migrate the database, then serve for development: with debug pages, and reloading."

    def check_migrations(self) -> None:
        call_command("migrate", interactive=False, verbosity=0)

    def log_action(self, protocol: str, action: str, details: dict[str, Any]) -> None:
        log_request(protocol, action, details)
