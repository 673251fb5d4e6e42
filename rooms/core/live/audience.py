"""The sockets that this process has open to one room, and what they share: one channel in its
group, its latest state, and the drawing of it."""

import asyncio
import logging
import time
from collections.abc import Hashable
from datetime import datetime
from typing import Any, Generic, Protocol

import msgspec
from django.utils import timezone, translation

from piggame.actions import writer
from piggame.actions.batch import Need
from piggame.web.refusals import Missing, Refusal
from rooms.core.kind import RoomKind, Stage
from rooms.core.live.broadcast import Subscription
from rooms.core.state import R
from rooms.core.store import revisions

logger = logging.getLogger(__name__)

_FRESH_SECONDS = 0.1  # a drawing has a countdown in it
_BETWEEN_VIEWERS_SECONDS = 0.01


class Viewer(Protocol):
    browser: str
    language: str

    async def catch_up(self) -> None: ...

    async def close_for_good(self, reason: Refusal) -> None: ...


class Audience(Generic[R]):
    def __init__(self, kind: RoomKind[R], room: R, subscription: Subscription) -> None:
        self.kind = kind
        self.room = room
        self.viewers: list[Viewer] = []
        self.edition = 0  # rises whenever there is something new to show
        self._clockwork: Hashable = None  # as last drawn
        self._stages: dict[str, Stage] = {}  # by language
        self._drawn_at = 0.0
        self._going_round: asyncio.Task[None] | None = None
        self._subscription = subscription
        self._listening = asyncio.create_task(self._listen())

    @property
    def browsers(self) -> set[str]:
        return {viewer.browser for viewer in self.viewers}

    async def disband(self) -> None:
        del AUDIENCES[self.room.code]
        self._listening.cancel()
        await self._subscription.close()

    def take(self, room: R) -> None:
        if room.revision > self.room.revision:
            self._renew(room)

    async def reload(self) -> None:
        """Follows the stored room, even back to an earlier one, as after a backup is restored."""
        known, store = self.room, self.kind.store
        need = Need(store, known.code, known)
        stored = await writer.awrite(lambda batch: batch.get(store, known.code), need)
        if stored is None:
            raise Missing(self.kind.missing)
        if stored.revision < known.revision == self.room.revision:
            self._renew(stored)
        self.take(stored)

    def follow_the_clock(self, now: datetime) -> None:
        self._stages.clear()
        if self.kind.clockwork(self.room, now) != self._clockwork:
            self._renew(self.room)

    async def catch_up(self) -> None:
        for viewer in self.viewers.copy():
            await _show_to(viewer)
        self._stages.clear()  # or each garbage collection would look through every room's

    def stage_for(self, viewer: Viewer) -> str:
        if time.monotonic() - self._drawn_at > _FRESH_SECONDS:
            self._stages.clear()
        if translation.get_language() != viewer.language:
            translation.activate(viewer.language)
        if viewer.language not in self._stages:
            stage = self._stages[viewer.language] = self.kind.stage(self.room, timezone.now())
            self._drawn_at = time.monotonic()
            if self._clockwork is None:
                self._clockwork = stage.clockwork
        return self._stages[viewer.language].for_browser(viewer.browser)

    async def _listen(self) -> None:
        while True:
            broadcast = await self._subscription.receive()
            try:
                await self._hear(broadcast)
            except Exception:
                logger.exception("A broadcast could not be read.")

    async def _hear(self, broadcast: dict[str, Any]) -> None:
        if broadcast["revision"] > self.room.revision:
            state_type = self.kind.store.state_type
            self._renew(msgspec.msgpack.decode(broadcast["snapshot"], type=state_type))
        if not broadcast["can_wait"]:
            await self.catch_up()
            return
        host = self.room.host
        for viewer in [each for each in self.viewers if host and each.browser == host.browser]:
            await _show_to(viewer)
        if self._going_round is None or self._going_round.done():
            self._going_round = asyncio.create_task(self._go_round())

    async def _go_round(self) -> None:
        """For what can wait. To draw forty stages at once would hold up everyone's presses."""
        shown = None
        while shown != self.edition:
            shown = self.edition
            for viewer in self.viewers.copy():
                await _show_to(viewer)
                await asyncio.sleep(_BETWEEN_VIEWERS_SECONDS)

    def _renew(self, room: R) -> None:
        self.room, self._clockwork = room, None
        self.edition += 1
        self._stages.clear()


async def _show_to(viewer: Viewer) -> None:
    try:
        await viewer.catch_up()
    except Exception:  # the others are still owed their stages
        logger.exception("A stage could not be drawn.")


AUDIENCES: dict[str, Audience[Any]] = {}  # by code


def watched_room(kind: RoomKind[R], code: str) -> R | None:
    """As this process's sockets have it, which may be behind."""
    audience = AUDIENCES.get(code)
    return audience.room if audience and audience.kind is kind else None


def current_room(kind: RoomKind[R], code: str) -> R | None:
    """One query, where this process has sockets to it. Loading a room takes up to nine."""
    room = watched_room(kind, code)
    return room if room and revisions([code]).get(code) == room.revision else kind.store.load(code)
