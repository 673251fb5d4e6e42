"""What a server does now and then, with nobody asking. None of it decides anything in a game."""

import logging
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta

from django.db import connection

from piggame.actions import writer
from piggame.project.operations.pruning import prune
from piggame.web import uptime
from piggame.web.database import FAILURES
from piggame.web.refusals import DatabaseDown

logger = logging.getLogger(__name__)


def start() -> None:
    for chore, every in [
        (uptime.beat, uptime.BEAT_EVERY),
        (_record_uptime, uptime.RECORD_EVERY),
        (_prune, timedelta(hours=1)),
    ]:
        threading.Thread(target=_repeat, args=(chore, every), name="chore", daemon=True).start()


def _record_uptime() -> None:
    writer.write(lambda _: uptime.record())


def _prune() -> None:
    if any(pruned := prune()):
        logger.info("Pruned %d rooms and %d games.", *pruned)


def _repeat(chore: Callable[[], None], every: timedelta) -> None:
    while True:
        try:
            with suppress(DatabaseDown):  # it has been logged
                chore()
        except FAILURES as error:
            logger.error("The database failed, so a chore will be tried again: %s", error)
        except Exception:
            logger.exception("A chore failed, and will be tried again.")
        finally:
            connection.close()
        time.sleep(every.total_seconds())
