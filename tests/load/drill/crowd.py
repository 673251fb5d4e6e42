"""Rooms of two players who keep playing, whatever happens to the servers."""

import asyncio
import random
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager

from tests.load.client import start_game
from tests.load.drill.lean import LeanPlayer
from tests.load.drill.page import Page
from tests.load.drill.timing import within

_ONE_ROOM_WITHOUT_SOCKETS_IN = 10
_ARRIVING_AT_ONCE = 8
_WAIT_IN_LOBBY_SECONDS = 0.5


class Crowd:
    def __init__(self, think_seconds: float) -> None:
        self.rooms: list[tuple[Page, Page]] = []
        self.think_seconds = think_seconds
        self.wants_rematches = True

    @property
    def pages(self) -> list[Page]:
        return [page for room in self.rooms for page in room]

    def finish_up(self) -> None:
        """Plays out the games under way, as fast as the servers answer."""
        self.think_seconds, self.wants_rematches = 0, False
        for page in self.pages:
            page.is_hurried = True

    async def reload_some(self) -> None:
        """Closes both sockets of every fourth room, as a reload or a change of network would."""
        sockets = [page.socket for room in self.rooms[::4] for page in room if page.socket]
        await asyncio.gather(*(socket.connection.close() for socket in sockets))

    async def press_by_each_route(self) -> None:
        """One press by socket and one by POST, even if every player has one pending already."""

        def movers() -> list[Page]:
            return [p for p in self.pages if p.shown.your_turn and p.socket and not p.unanswered]

        if await within(10, movers, every=0.01):
            page = movers()[0]
            for route in page.socket, None:
                page.send(page.player.move_on(page.shown), route)

    async def play(self, page: Page, *, hosts: bool) -> None:
        while True:
            await page.until(lambda: self._has_something_to_press(page))
            await asyncio.sleep(2 * self.think_seconds * random.random())
            before = page.shown
            if not self._has_something_to_press(page):
                continue
            if before.your_turn:
                await page.move()
            elif before.game:
                await page.submit("rematch")
            elif await page.submit("ready") and hosts:
                await page.submit("start")
            if (page.shown.game, page.shown.at) == (before.game, before.at):
                await asyncio.sleep(_WAIT_IN_LOBBY_SECONDS)

    def _has_something_to_press(self, page: Page) -> bool:
        return page.shown.your_turn or (self.wants_rematches and not page.shown.in_play)


@asynccontextmanager
async def playing(urls: Sequence[str], rooms: int, think_seconds: float) -> AsyncIterator[Crowd]:
    """Given two workers, a room's players begin on different ones."""
    crowd, door = Crowd(think_seconds), asyncio.Semaphore(_ARRIVING_AT_ONCE)
    running: list[asyncio.Task[None]] = []

    async def open_room(number: int) -> None:
        has_socket = number % _ONE_ROOM_WITHOUT_SOCKETS_IN > 0
        host, guest = [
            Page(
                await browsers.enter_async_context(LeanPlayer(order[0])),
                order,
                has_socket=has_socket,
            )
            for order in (urls, urls[::-1])
        ]
        async with door:
            await start_game(host.player, guest.player)
            running.extend(tasks.create_task(page.stay_connected()) for page in (host, guest))
        crowd.rooms.append((host, guest))

    async with AsyncExitStack() as browsers, asyncio.TaskGroup() as tasks:
        await asyncio.gather(*map(open_room, range(rooms)))
        for host, guest in crowd.rooms:
            await host.until(lambda page=host: page.shown.game)
            await guest.until(lambda page=guest: page.shown.game)
        for room in crowd.rooms:
            running.extend(tasks.create_task(crowd.play(p, hosts=p is room[0])) for p in room)
        yield crowd
        for task in running:
            task.cancel()
