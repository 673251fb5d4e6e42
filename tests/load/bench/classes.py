"""Times a group game's die, from the request for it to the last of a class's screens.

That includes the commit, so it is never less than the time from the commit.
"""

import asyncio
import random
import time
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from statistics import quantiles
from typing import NamedTuple

from piggame.engine.group import MAX_IN_GROUP
from tests.load.classroom import Device, GroupSocket, Screen, code_of, gathered
from tests.support.processes.server import Server

_SHARE_WHO_HOLD = 0.25  # of those who stand, before each die
_COUNTDOWN_SECONDS = 2
_PATIENCE_SECONDS = 30


class Timing(NamedTuple):
    dice: int
    p50_ms: float
    p99_ms: float


class Class:
    """Forty pupils and their projector, which is the first of the sockets."""

    def __init__(self, host: Device, sockets: list[GroupSocket]) -> None:
        self.host, self.sockets = host, sockets
        self.screens = [Screen(-1)] * len(sockets)
        self.arrivals = [0.0] * len(sockets)  # of each screen's latest die
        self.drawings = 0
        self._news = asyncio.Event()

    async def listen(self, index: int) -> None:
        while screen := await self.sockets[index].receive():
            if screen.rolls != self.screens[index].rolls:
                self.arrivals[index] = time.perf_counter()
            self.screens[index] = screen
            self.drawings += 1
            self._news.set()

    async def until(self, condition: Callable[[Screen], object]) -> None:
        async with asyncio.timeout(_PATIENCE_SECONDS):
            while not all(map(condition, self.screens)):
                self._news.clear()
                await self._news.wait()

    async def do(self, action: str) -> None:
        done = await self.host.do(action)
        await self.until(lambda screen: screen.revision >= done.revision)

    async def time_a_die(self, skip_countdown_on: Server | None = None) -> float:
        if self.screens[0].is_over:
            await self.do("again")
            await self.do("start")
        await self.sockets[0].move(self.screens[0].pressing("roll"))
        await self.until(lambda screen: screen.asks_in is not None)
        seconds = 0 if skip_countdown_on else self.screens[0].asks_in + 0.02
        # One pupil never holds, so that every countdown ends in a die.
        holders = [n for n in range(2, len(self.sockets)) if random.random() < _SHARE_WHO_HOLD]
        holds = [self.hold(index, seconds * random.random()) for index in holders]
        await asyncio.gather(asyncio.sleep(seconds), *holds)
        if skip_countdown_on:
            await self._skip_countdown(skip_countdown_on)
        before, asked = self.screens[0], time.perf_counter()
        await self.sockets[0].move(before.pressing("continue"))
        await self.until(lambda screen: screen.rolls != before.rolls)
        return 1000 * (max(self.arrivals) - asked)

    async def hold(self, index: int, after_seconds: float = 0) -> None:
        await asyncio.sleep(after_seconds)
        if self.screens[index].can_hold:
            await self.sockets[index].move(self.screens[index])

    async def _skip_countdown(self, server: Server) -> None:
        server.sql(
            "UPDATE group_group SET due_at = '2000-01-01 00:00:00', locked = 0 WHERE room_id = ?",
            code_of(self.host),
        )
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
    """Also returns how many stages are drawn when all forty hold at once."""
    async with _playing(server) as room:
        milliseconds = [await room.time_a_die(server) for _ in range(dice)]
        while not all(screen.can_hold for screen in room.screens[1:]):
            await room.time_a_die(server)
        before = room.drawings
        await asyncio.gather(*map(room.hold, range(1, len(room.sockets))))
        await room.until(lambda screen: not screen.can_hold)
        last = (await room.host.poll()).revision
        await room.until(lambda screen: screen.revision >= last)
        return _timing(milliseconds), room.drawings - before


async def many_classes(server: Server, classes: int, dice_each: int) -> Timing:
    async def play(room: Class) -> list[float]:
        await asyncio.sleep(_COUNTDOWN_SECONDS * random.random())  # teachers are not in step
        return [await room.time_a_die() for _ in range(dice_each)]

    async with AsyncExitStack() as school:
        rooms = [await school.enter_async_context(_playing(server)) for _ in range(classes)]
        by_class = await asyncio.gather(*map(play, rooms))
    return _timing([each for times in by_class for each in times])


def _timing(milliseconds: list[float]) -> Timing:
    cuts = quantiles(milliseconds, n=100, method="inclusive")
    return Timing(len(milliseconds), cuts[49], cuts[98])
