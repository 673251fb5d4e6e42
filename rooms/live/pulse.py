"""Every few seconds, for all of this process's sockets: renew their presence, and catch what no
broadcast told them, be it a lost message or the passing of time.

The pulse decides nothing about a game. A process that has just started loses nothing by it.
"""

import asyncio
import logging
from contextlib import suppress
from datetime import datetime
from typing import Any

from django.utils import timezone
from msgspec.structs import replace

from piggame.web.refusals import DatabaseDown, Missing
from rooms.leases import Lease
from rooms.live import database
from rooms.live.audience import AUDIENCES, Audience
from rooms.services import presence

logger = logging.getLogger(__name__)

INTERVAL_SECONDS = 3.0
_ROOMS_AT_ONCE = 100  # a move may have to wait for one such batch


class Pulse:
    def __init__(self) -> None:
        self._task: asyncio.Task[None] | None = None

    def start(self) -> None:
        self._task = self._task or asyncio.create_task(self._run())

    def stop(self) -> None:
        if self._task:
            self._task.cancel()
            self._task = None

    async def beat(self, over_seconds: float = 0) -> None:
        """Checks every room, in batches that are spread over this long."""
        codes = list(AUDIENCES)
        starts = range(0, len(codes) or 1, _ROOMS_AT_ONCE)
        for start in starts:
            await asyncio.sleep(over_seconds / len(starts))
            batch = codes[start : start + _ROOMS_AT_ONCE]
            await _check({code: AUDIENCES[code] for code in batch if code in AUDIENCES})

    async def _run(self) -> None:
        while True:
            try:
                with suppress(DatabaseDown):  # it has been logged
                    await self.beat(INTERVAL_SECONDS)
            except Exception:
                logger.exception("The pulse missed a beat.")


async def _check(audiences: dict[str, Audience[Any]]) -> None:
    here = {code: audience.browsers for code, audience in audiences.items()}
    known = {code: audience.snapshot for code, audience in audiences.items()}
    # Whoever has a socket here is present. Only the others' leases have to be read.
    with_others = [code for code in known if not here[code].issuperset(known[code].leases)]
    revisions, leases = await database.run(presence.take_pulse, here, with_others)
    now = timezone.now()
    for code, audience in audiences.items():
        try:
            if code not in revisions or revisions[code] > audience.snapshot.revision:
                await _load_afresh(audience)
            elif audience.snapshot is known[code]:  # or it has just been drawn
                _update_leases(audience, leases.get(code), here[code], now)
                await audience.follow_the_clock(now)
        except DatabaseDown:
            raise
        except Exception:
            logger.exception("A room could not be brought up to date.")


async def _load_afresh(audience: Audience[Any]) -> None:
    try:
        await audience.hear(await database.run(audience.kind.load, audience.snapshot.code))
    except Missing as pruned:
        for viewer in audience.viewers.copy():
            await viewer.close_for_good(pruned)


def _update_leases(
    audience: Audience[Any], read: dict[str, Lease] | None, here: set[str], now: datetime
) -> None:
    leases = audience.snapshot.leases if read is None else read
    due = [browser for browser in here if browser not in leases or leases[browser].is_due(now)]
    if due or read is not None:
        renewed = dict.fromkeys(due, Lease.of_socket(now))
        audience.snapshot = replace(audience.snapshot, leases=leases | renewed)


PULSE = Pulse()
