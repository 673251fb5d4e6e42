"""Classes of forty on sockets. Times each die to the last of its screens, and each Hold's answer.

Both include the commit.
"""

import asyncio
import random
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from datetime import UTC, datetime
from itertools import count
from statistics import quantiles
from typing import NamedTuple, Self

import httpx

from piggame.engine.group import MAX_IN_GROUP
from tests.load.classroom import Device, Screen, code_of, gathered
from tests.load.client import Socket
from tests.support.processes.server import Server

CLASSES = 10
LAB_PAGES = 40
_SHARE_WHO_HOLD = 0.25  # of those who stand, at any time in a countdown
# At this die of a round a class loses its nerve, and all who still stand hold almost together.
_RUSH_AT_DIE = 2
_RUSH_SECONDS = 0.2
_COUNTDOWN_SECONDS = 2
_PATIENCE_SECONDS = 30


class Timing(NamedTuple):
    p50_ms: float
    p99_ms: float
    times: int

    @classmethod
    def of(cls, milliseconds: list[float]) -> Self:
        cuts = quantiles(milliseconds, n=100, method="inclusive")
        return cls(cuts[49], cuts[98], len(milliseconds))

    def __str__(self) -> str:
        return f"{self.p99_ms:.0f}; p50 {self.p50_ms:.1f}; of {self.times:,}"


class Class:
    """Forty pupils and their projector, which is the first of the sockets."""

    def __init__(self, host: Device, sockets: list[Socket]) -> None:
        self.host, self.sockets = host, sockets
        self.screens = [Screen(-1)] * len(sockets)
        self.drawings = 0
        self.dice_ms: list[float] = []
        self.holds_ms: list[float] = []
        self._arrivals = [0.0] * len(sockets)  # of each screen's latest die
        self._held_at: dict[int, float] = {}  # by socket, until it is answered
        self._news = asyncio.Event()

    async def listen(self, index: int) -> None:
        while message := await self.sockets[index].receive():
            if message.refusal:
                raise message.refusal
            if message.count and index in self._held_at:
                self.holds_ms.append(1000 * (time.perf_counter() - self._held_at.pop(index)))
            if screen := message.shown:
                if screen.rolls != self.screens[index].rolls:
                    self._arrivals[index] = time.perf_counter()
                self.screens[index] = screen
                self.drawings += 1
            self._news.set()

    async def until(self, condition: Callable[[Screen], object]) -> None:
        """And until every Hold has been answered."""
        async with asyncio.timeout(_PATIENCE_SECONDS):
            while self._held_at or not all(map(condition, self.screens)):
                self._news.clear()
                await self._news.wait()

    async def do(self, action: str) -> None:
        done = await self.host.do(action)
        await self.until(lambda screen: screen.revision >= done.revision)

    async def play_a_die(self, *, holds: bool = True, hurried_on: Server | None = None) -> None:
        if self.screens[0].is_over:
            await self.do("again")
            await self.do("start")
        await self.sockets[0].press(self.host.new_press("roll", **self.screens[0].rolling))
        await self.until(lambda screen: screen.asks_in is not None)
        seconds = 0 if hurried_on else self.screens[0].asks_in + 0.02
        await asyncio.gather(asyncio.sleep(seconds), *(self._holds(seconds) if holds else ()))
        await self.until(lambda screen: True)
        if hurried_on:
            await self._skip_countdown(hurried_on)
        before, asked = self.screens[0], time.perf_counter()
        await self.sockets[0].press(before.asking_for_die)
        await self.until(lambda screen: screen.rolls != before.rolls)
        self.dice_ms.append(1000 * (max(self._arrivals) - asked))

    async def stand_up(self, hurried_on: Server) -> None:
        while not all(screen.can_hold for screen in self.screens[1:]):
            await self.play_a_die(holds=False, hurried_on=hurried_on)

    async def all_hold(self) -> None:
        await asyncio.gather(*map(self._hold, range(1, len(self.sockets))))
        await self.until(lambda screen: not screen.can_hold)
        last = max(screen.revision for screen in self.screens)
        await self.until(lambda screen: screen.revision >= last)

    def _holds(self, seconds: float) -> list[Awaitable[None]]:
        pupils = range(2, len(self.sockets))  # one never holds, so every countdown ends in a die
        if len(self.screens[0].rolls) == _RUSH_AT_DIE:
            return [self._hold(each, _RUSH_SECONDS * random.random()) for each in pupils]
        holders = [each for each in pupils if random.random() < _SHARE_WHO_HOLD]
        return [self._hold(each, seconds * random.random()) for each in holders]

    async def _hold(self, index: int, after_seconds: float = 0) -> None:
        await asyncio.sleep(after_seconds)
        if self.screens[index].can_hold:
            self._held_at[index] = time.perf_counter()
            await self.sockets[index].move(self.screens[index])

    async def _skip_countdown(self, server: Server) -> None:
        now = datetime.now(UTC).strftime("%Y-%m-%d %H:%M:%S.%f")
        change = "UPDATE group_group SET due_at = ?, locked = 0 WHERE room_id = ?"
        server.sql(change, now, code_of(self.host))
        noticed = "UPDATE rooms_room SET revision = revision + 1 WHERE code = ?"
        server.sql(noticed, code_of(self.host))
        await self.do("lock")  # any change brings the sockets the new deadline


@asynccontextmanager
async def _playing(server: Server) -> AsyncIterator[Class]:
    async with (
        gathered([server.url], MAX_IN_GROUP, rounds=10) as (host, pupils),
        AsyncExitStack() as sockets,
        asyncio.TaskGroup() as tasks,
    ):
        opened = [await each.open_socket() for each in (host, *pupils)]
        room = Class(host, [await sockets.enter_async_context(each) for each in opened])
        listeners = [tasks.create_task(room.listen(index)) for index in range(len(opened))]
        await room.do("start")
        yield room
        for listener in listeners:
            listener.cancel()


async def one_class(server: Server, dice: int) -> tuple[Timing, int]:
    """Its dice, and how many stages are drawn when all forty hold at once."""
    async with _playing(server) as room:
        await room.play_a_die()  # a countdown from before the server started would begin again
        for _ in range(dice):
            await room.play_a_die(hurried_on=server)
        await room.stand_up(server)
        before = room.drawings
        await room.all_hold()
        return Timing.of(room.dice_ms), room.drawings - before


class School(NamedTuple):
    dice: Timing
    holds: Timing
    holds_beside_lab: Timing
    lab_pages: int
    holds_at_one_instant: Timing


async def school(server: Server, dice_each: int, rounds: int) -> School:
    """With and without the lab in turns, so that a slow spell of the machine falls on both."""

    async def play(room: Class) -> None:
        await asyncio.sleep(_COUNTDOWN_SECONDS * random.random())  # teachers are not in step
        for _ in range(dice_each):
            await room.play_a_die()

    async def times_of(work: Callable[[Class], Awaitable[None]]) -> tuple[list[float], list[float]]:
        for room in rooms:
            room.dice_ms, room.holds_ms = [], []
        await asyncio.gather(*map(work, rooms))
        return [ms for r in rooms for ms in r.dice_ms], [ms for r in rooms for ms in r.holds_ms]

    dice, holds, beside_lab, together, seeds = [], [], [], [], count()
    async with AsyncExitStack() as building:
        rooms = [await building.enter_async_context(_playing(server)) for _ in range(CLASSES)]
        for _ in range(rounds):
            more_dice, more_holds = await times_of(play)
            dice += more_dice
            holds += more_holds
            async with _lab(server, seeds):
                beside_lab += (await times_of(play))[1]
            for room in rooms:
                await room.stand_up(server)
            together += (await times_of(Class.all_hold))[1]
    return School(*map(Timing.of, (dice, holds, beside_lab)), next(seeds), Timing.of(together))


@asynccontextmanager
async def _lab(server: Server, seeds: "count[int]") -> AsyncIterator[None]:
    """Forty pupils, each of whom runs the longest experiment again as soon as it is shown."""

    async def experiment() -> None:
        while not is_over:
            query = {"hold_at": 20, "turns": 10_000, "seed": next(seeds)}
            (await browser.get("/strategy/", params=query)).raise_for_status()

    is_over = False
    async with (
        httpx.AsyncClient(base_url=server.url, trust_env=False, timeout=60) as browser,
        asyncio.TaskGroup() as pupils,
    ):
        for _ in range(LAB_PAGES):
            pupils.create_task(experiment())
        yield
        is_over = True
