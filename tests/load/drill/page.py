"""A room's page that stays connected as static/js/connection.js does, and notes all it is shown."""

import asyncio
import random
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import cycle

import httpx
from websockets import WebSocketException

from tests.load.client import Player, Refused, Snapshot, Socket
from tests.load.drill.record import Press, Record

HEARTBEAT_SECONDS = 8
ANSWER_SECONDS = 4
POLL_SECONDS = 1.5
FIRST_RETRY_SECONDS = 0.5
LONGEST_RETRY_SECONDS = 6

_UNREACHABLE = (OSError, WebSocketException, httpx.TransportError)  # OSError includes timeouts


class Page:
    def __init__(self, player: Player, urls: Sequence[str], *, has_socket: bool) -> None:
        self.player = player
        self.has_socket = has_socket  # some networks let none through
        self.poll_seconds = POLL_SECONDS
        self.record = Record()
        self.shown = Snapshot(-1)
        self.heard_at = 0.0  # when a server last confirmed what is shown
        self.socket: Socket | None = None  # only while it is live
        self._urls = cycle(urls)
        self._notice = ""
        self._news = asyncio.Event()
        self._deadline: asyncio.Timeout | None = None
        player.url = next(self._urls)

    async def stay_connected(self) -> None:
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self._poll_while_down())
            if self.has_socket:
                tasks.create_task(self._keep_socket())
                tasks.create_task(self._beat())

    async def until(self, condition: Callable[[], object]) -> None:
        while not condition():
            self._news.clear()
            await self._news.wait()

    async def move(self) -> None:
        seen, socket = self.shown, self.socket
        press = self._note(seen.press, "socket" if socket else "POST")
        if not socket:
            await self._post(press, game=seen.game, at=seen.at)
            return
        self._notice = ""
        self._expect_answer()
        with suppress(*_UNREACHABLE):
            async with asyncio.timeout(ANSWER_SECONDS + 1):
                await socket.move(seen)
                await self.until(
                    lambda: self._notice or self.shown.at != seen.at or self.socket is not socket
                )
        press.notice = self._notice

    async def submit(self, action: str) -> bool:
        """Presses one of the lobby's buttons. Returns whether it was answered with the room."""
        return await self._post(self._note(action, "POST"))

    def _note(self, action: str, route: str) -> Press:
        self.record.presses.append(Press(self.shown.game, self.shown.at, action, route))
        return self.record.presses[-1]

    async def _post(self, press: Press, **fields: object) -> bool:
        try:
            self._show(await self.player.do(press.action, **fields))
        except Refused as refusal:
            press.notice = str(refusal)
        except _UNREACHABLE:
            self._fail_over()
        else:
            return True
        return False

    def _show(self, snapshot: Snapshot) -> None:
        self.heard_at = time.monotonic()
        self.record.add(snapshot, self.heard_at)
        if snapshot.revision >= self.shown.revision:
            self.shown = snapshot
        self._news.set()

    def _fail_over(self) -> None:
        """As the proxy in front of the workers would."""
        self.player.url = next(self._urls)

    async def _poll_while_down(self) -> None:
        while True:
            await asyncio.sleep(self.poll_seconds)
            if self.socket:
                continue
            with suppress(Refused):
                try:
                    async with asyncio.timeout(ANSWER_SECONDS):
                        self._show(await self.player.poll())
                except _UNREACHABLE:
                    self._fail_over()

    async def _keep_socket(self) -> None:
        failures = 0
        while True:
            try:
                await self._listen()
            except _UNREACHABLE:
                failures = 0 if self.socket else failures
                self._fail_over()
            self.socket = self._deadline = None
            self._news.set()
            longest = min(FIRST_RETRY_SECONDS * 2**failures, LONGEST_RETRY_SECONDS)
            failures += 1
            await asyncio.sleep(longest * random.uniform(0.5, 1))

    async def _listen(self) -> None:
        """Ends with an error when the socket closes, or leaves a message unanswered."""
        async with (
            asyncio.timeout(2 * ANSWER_SECONDS) as deadline,
            await self.player.open_socket() as socket,
        ):
            self._deadline = deadline
            await socket.ping(self.shown.revision)
            while True:
                try:
                    self._show(await socket.receive() or self.shown)
                except Refused as refusal:
                    self._notice = str(refusal)
                    self._news.set()
                self.socket = socket
                deadline.reschedule(None)

    async def _beat(self) -> None:
        await asyncio.sleep(HEARTBEAT_SECONDS * random.random())  # pages are not opened together
        while True:
            if self.socket:
                self._expect_answer()
                with suppress(*_UNREACHABLE):
                    await self.socket.ping(self.shown.revision)
            await asyncio.sleep(HEARTBEAT_SECONDS)

    def _expect_answer(self) -> None:
        if self._deadline and self._deadline.when() is None:
            self._deadline.reschedule(asyncio.get_running_loop().time() + ANSWER_SECONDS)
