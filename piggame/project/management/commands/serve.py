import errno
import logging
import socket
from argparse import ArgumentParser
from typing import Any

import segno
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management.base import BaseCommand, CommandError
from django.db import connection

from piggame.project.operations import chores
from piggame.project.serving import interfaces, preflight, server

logger = logging.getLogger("piggame.project.serving.server")

_LOOPBACK = "127.0.0.1"
_EVERYWHERE = "0.0.0.0"


class Command(BaseCommand):
    help = "Migrate the database, then serve the whole site with Daphne."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", help=f"the address to listen on (default {_LOOPBACK})")
        parser.add_argument(
            "--port", type=int, default=settings.PIG_PORT, help="default: PORT, or else 8000"
        )
        parser.add_argument("--lan", action="store_true", help="let phones on this Wi-Fi join")
        parser.add_argument(
            "--no-migrate",
            dest="migrate",
            action="store_false",
            help="for workers whose database is migrated separately",
        )

    def handle(self, *args: Any, **options: Any) -> None:
        host = options["host"] or (_EVERYWHERE if options["lan"] else _LOOPBACK)
        listener = _listen(host, options["port"])
        port = listener.getsockname()[1]
        if options["lan"]:
            settings.PIG_LAN_URL = f"http://{_lan_address(host)}:{port}"
        preflight.check_public_url()
        preflight.require_redis()
        if options["migrate"]:
            preflight.migrate()
        else:
            preflight.require_migrated()
        settings.PIG_DATABASE_DEADLINES = True
        chores.start()
        try:
            server.run(listener, ready=lambda: self._welcome(host, port))
        except ImproperlyConfigured as error:  # while it prepared its files
            raise CommandError(error) from None
        logger.info("Stopped.")

    def _welcome(self, host: str, port: int) -> None:
        logger.info(
            "Started on %s, %s Redis. The data directory is %s",
            connection.display_name,
            "with" if settings.REDIS_URL else "without",
            settings.PIG_DATA_DIR,
        )
        local = _LOOPBACK if host == _EVERYWHERE else f"[{host}]" if ":" in host else host
        self.stdout.write(f"Pig is at http://{local}:{port}/  (Ctrl+C stops it)")
        if settings.PIG_PUBLIC_URL:
            self.stdout.write(f"Invitations point to {settings.PIG_PUBLIC_URL}/")
        elif settings.PIG_LAN_URL:
            self.stdout.write(f"On this Wi-Fi, phones can open {settings.PIG_LAN_URL}/")
            segno.make_qr(f"{settings.PIG_LAN_URL}/").terminal(compact=True)
            self._name_networks(host)
        self.stdout.flush()

    def _name_networks(self, host: str) -> None:
        networks, chosen = interfaces.lan_addresses(), _lan_address(host)
        self.stdout.write(f'That is this computer\'s address on "{networks.pop(chosen)}".')
        for address, name in networks.items():
            self.stdout.write(f'If the phones are on "{name}" instead, add --host {address}')


def _listen(host: str, port: int) -> socket.socket:
    try:
        return server.listen(host, port)
    except OverflowError:
        raise CommandError(f"There is no port {port}: give --port from 1 to 65535.") from None
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            message = f"Port {port} is busy: stop what is using it, or choose another with --port."
        elif error.errno == errno.EACCES:
            message = f"You may not use port {port}: choose one above 1023 with --port."
        else:
            message = f"Cannot listen on {host}: give --host an address of this machine."
        raise CommandError(message) from None


def _lan_address(host: str) -> str:
    reachable = [each for each in interfaces.lan_addresses() if host in {each, _EVERYWHERE}]
    if not reachable:
        raise CommandError(
            "--lan found no network address to serve on: connect to Wi-Fi, and leave out --host."
        )
    return reachable[0]
