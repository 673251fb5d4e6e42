"""The sockets that this process has open to one room, and the latest that it knows of the room."""

import asyncio
import logging
from collections.abc import Hashable, Iterable
from datetime import datetime
from typing import Any, Generic, Protocol

from django.utils import timezone, translation

from piggame.web.refusals import Refusal
from rooms.live.kind import Drawing, Kind, S

logger = logging.getLogger(__name__)

GATHER_SECONDS = 0.15


class Viewer(Protocol):
    browser: str
    language: str

    async def show(self, stage: str) -> None: ...

    async def close_for_good(self, reason: Refusal) -> None: ...


class Audience(Generic[S]):
    def __init__(self, kind: Kind[S], snapshot: S) -> None:
        self.kind = kind
        self.snapshot = snapshot
        self.viewers: list[Viewer] = []
        self._shown = snapshot
        self._outlook: Hashable = kind.outlook(snapshot, timezone.now())
        self._gathering: asyncio.Task[None] | None = None

    @property
    def browsers(self) -> set[str]:
        return {viewer.browser for viewer in self.viewers}

    async def hear(self, snapshot: S) -> bool:
        """Takes a snapshot if it is later than ours. Returns whether everyone was shown it now."""
        if snapshot.revision <= self.snapshot.revision:
            return False
        self.snapshot = snapshot
        if self.kind.can_wait(self._shown, snapshot):
            self._gathering = self._gathering or asyncio.create_task(self._show_soon())
            return False
        await self._show_all()
        return True

    async def follow_the_clock(self, now: datetime) -> None:
        if self.kind.outlook(self.snapshot, now) != self._outlook:
            await self._show_all()

    async def show_to(self, viewers: Iterable[Viewer]) -> Hashable:
        """Draws the room once in each of their languages. Returns the outlook that it drew."""
        snapshot, now, outlook = self.snapshot, timezone.now(), self._outlook
        drawings: dict[str, Drawing] = {}
        language = translation.get_language()
        for viewer in viewers:
            if viewer.language != language:
                translation.activate(language := viewer.language)
            if language not in drawings:
                drawings[language] = self.kind.draw(snapshot, now)
                outlook = drawings[language].outlook
            await viewer.show(drawings[language].for_browser(viewer.browser))
        return outlook

    async def _show_all(self) -> None:
        self._shown = self.snapshot
        try:
            self._outlook = await self.show_to(self.viewers.copy())
        except Exception:
            logger.exception("A room could not be shown.")

    async def _show_soon(self) -> None:
        await asyncio.sleep(GATHER_SECONDS)
        self._gathering = None
        if self._shown.revision < self.snapshot.revision:
            await self._show_all()


AUDIENCES: dict[str, Audience[Any]] = {}  # by code
