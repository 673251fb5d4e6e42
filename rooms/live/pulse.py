"""Every few seconds, for all of this process's sockets at once: renew their presence, and catch
what no broadcast told them, be it a lost message or the passing of time.

The pulse decides nothing about a game. A process that has just started loses nothing by it.
"""

import asyncio
import logging
from collections import Counter
from contextlib import suppress
from typing import Protocol

from django.utils import timezone
from msgspec.structs import replace

from piggame.web.refusals import DatabaseDown, Refusal
from rooms import store
from rooms.display.outlook import Outlook
from rooms.live import database
from rooms.live.listener import LISTENER
from rooms.models import Room
from rooms.services import presence
from rooms.state import Lease, RoomState

logger = logging.getLogger(__name__)

INTERVAL_SECONDS = 3.0
_ROOMS_PER_QUERY = 100  # keeps each turn on the database thread short


class Viewer(Protocol):
    browser: str
    room: RoomState

    async def show(self, room: RoomState, outlook: Outlook) -> None: ...

    async def close_for_good(self, reason: Refusal) -> None: ...


class Pulse:
    def __init__(self) -> None:
        self._viewers: dict[str, set[Viewer]] = {}
        self._sockets: Counter[str] = Counter()
        self._task: asyncio.Task[None] | None = None

    def sockets_of(self, browser: str) -> int:
        return self._sockets[browser]

    def add(self, viewer: Viewer) -> None:
        self._viewers.setdefault(viewer.room.code, set()).add(viewer)
        self._sockets[viewer.browser] += 1
        self._task = self._task or asyncio.create_task(self._run())

    def remove(self, viewer: Viewer) -> None:
        self._viewers[viewer.room.code].remove(viewer)
        if not self._viewers[viewer.room.code]:
            del self._viewers[viewer.room.code]
        self._sockets[viewer.browser] -= 1
        if not self._sockets[viewer.browser]:
            del self._sockets[viewer.browser]
        if self._task and not self._viewers:
            self._task.cancel()
            self._task = None

    async def beat(self) -> None:
        await LISTENER.catch_up()
        codes = list(self._viewers)
        for start in range(0, len(codes), _ROOMS_PER_QUERY):
            await self._check(codes[start : start + _ROOMS_PER_QUERY])

    async def _run(self) -> None:
        while True:
            await asyncio.sleep(INTERVAL_SECONDS)
            try:
                with suppress(DatabaseDown):  # it has been logged
                    await self.beat()
            except Exception:
                logger.exception("The pulse missed a beat.")

    async def _check(self, codes: list[str]) -> None:
        here = {(code, each.browser) for code in codes for each in self._viewers.get(code, ())}
        revisions, leases = await database.run(_renew_and_read, codes, here)
        for code in codes:
            try:
                await self._update(code, revisions.get(code), leases.get(code, {}))
            except DatabaseDown:
                raise
            except Exception:
                logger.exception("A room could not be brought up to date.")

    async def _update(self, code: str, revision: int | None, leases: dict[str, Lease]) -> None:
        if revision is None:
            for viewer in list(self._viewers.get(code, ())):
                await viewer.close_for_good(store.NoSuchRoom())
            return
        known = (viewer.room for viewer in self._viewers.get(code, ()))
        room = max(known, key=lambda each: each.revision, default=None)
        if room is None:
            return
        if room.revision < revision:
            room = await database.run(store.load, code)
        else:
            room = _with_leases(room, leases)
        outlook = Outlook.of(room, timezone.now())
        for viewer in list(self._viewers.get(code, ())):
            await viewer.show(room, outlook)


def _with_leases(room: RoomState, read: dict[str, Lease]) -> RoomState:
    """A broadcast may have brought a later lease while we were reading."""
    known = room.leases
    later = {
        browser: lease
        for browser, lease in read.items()
        if browser not in known or known[browser].seen_at < lease.seen_at
    }
    return replace(room, leases=known | later) if later else room


def _renew_and_read(
    codes: list[str], here: set[tuple[str, str]]
) -> tuple[dict[str, int], dict[str, dict[str, Lease]]]:
    rows = Room.objects.filter(code__in=codes).values_list("code", "revision", "game__revision")
    revisions = {code: max(own, games or 0) for code, own, games in rows}
    leases, now = presence.leases_in(codes), timezone.now()
    due = {
        (code, browser)
        for code, browser in here
        if code in revisions and presence.is_due(leases.get(code, {}).get(browser), now)
    }
    if due:
        presence.renew(due)
        leases = presence.leases_in(codes)
    return revisions, leases


PULSE = Pulse()
