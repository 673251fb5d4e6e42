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

from piggame.actions import writer
from piggame.actions.batch import Batch
from piggame.web.refusals import DatabaseDown, Missing
from rooms.core import presence, store
from rooms.core.leases import Lease
from rooms.core.live.audience import AUDIENCES, Audience

logger = logging.getLogger(__name__)

INTERVAL_SECONDS = 3.0
_ROOMS_AT_ONCE = 100  # a move may have to wait for one such batch's queries
_ROOMS_BETWEEN_MOVES = 10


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
        starts = range(0, len(codes), _ROOMS_AT_ONCE)
        for start in starts:
            await asyncio.sleep(over_seconds / len(starts))
            batch = codes[start : start + _ROOMS_AT_ONCE]
            if audiences := {code: AUDIENCES[code] for code in batch if code in AUDIENCES}:
                await _check(audiences)

    async def _run(self) -> None:
        while AUDIENCES:
            try:
                with suppress(DatabaseDown):  # it has been logged
                    await self.beat(INTERVAL_SECONDS)
            except Exception:
                logger.exception("The pulse missed a beat.")


async def _check(audiences: dict[str, Audience[Any]]) -> None:
    here = {code: audience.browsers for code, audience in audiences.items()}
    known = {code: audience.room for code, audience in audiences.items()}
    # Whoever has a socket here is present. Only the others' leases have to be read.
    with_others = [code for code in known if not here[code].issuperset(known[code].leases)]

    def take_pulse(_: Batch) -> tuple[dict[str, int], dict[str, dict[str, Lease]]]:
        presence.renew(here)
        return store.revisions(list(here)), store.leases_in(with_others)

    revisions, leases = await writer.awrite(take_pulse)
    now = timezone.now()
    for checked, (code, audience) in enumerate(audiences.items(), start=1):
        if checked % _ROOMS_BETWEEN_MOVES == 0:
            await asyncio.sleep(0)
        try:
            stored = revisions.get(code, -1)
            if not known[code].revision <= stored <= audience.room.revision:
                await audience.reload()
            else:
                _update_leases(audience, leases.get(code), here[code], now)
            audience.follow_the_clock(now)
            await audience.catch_up()
        except Missing as pruned:
            for viewer in audience.viewers.copy():
                await viewer.close_for_good(pruned)
        except DatabaseDown:
            raise
        except Exception:
            logger.exception("A room could not be brought up to date.")


def _update_leases(
    audience: Audience[Any], read: dict[str, Lease] | None, here: set[str], now: datetime
) -> None:
    held = audience.room.leases
    # Someone may have arrived since the read.
    newer = {
        b: lease for b, lease in (read or {}).items() if b in held and _is_newer(lease, held[b])
    }
    due = [browser for browser in here if browser in held and held[browser].is_due(now)]
    if newer or due:
        renewed = dict.fromkeys(due, Lease.beginning(now))
        audience.room = replace(audience.room, leases=held | newer | renewed)


def _is_newer(read: Lease, held: Lease) -> bool:
    return read.seen_at > held.seen_at or not held.holds(timezone.now())


PULSE = Pulse()
