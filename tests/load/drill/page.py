"""A room's page that behaves as static/js/room/ makes it, and notes all that it is shown."""

import asyncio
import random
import re
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import cycle

import httpx
from websockets import WebSocketException

from tests.load.client import Player, Refused, Snapshot, Socket
from tests.load.drill.record import Press, Record
from tests.support.processes.server import ROOT


def _seconds(script: str, name: str) -> float:
    """Read from the real page's scripts, so that the drill cannot be kinder than they are."""
    source = (ROOT / "static" / "js" / f"{script}.js").read_text()
    return int(re.search(rf"const {name}_MS = ([\d_]+);", source)[1]) / 1000


HEARTBEAT_SECONDS = _seconds("room/socket", "HEARTBEAT")
DOUBT_SECONDS = _seconds("room/socket", "DOUBT")
DEAD_SECONDS = _seconds("room/socket", "DEAD")
OPENING_SECONDS = _seconds("room/socket", "OPENING")
POLL_SECONDS = _seconds("room/connection", "POLL")
FIRST_RETRY_SECONDS = _seconds("room/connection", "FIRST_RETRY")
LONGEST_RETRY_SECONDS = _seconds("room/connection", "LONGEST_RETRY")
REPEAT_SECONDS = _seconds("live/presses", "REPEAT")
BRIEF_SECONDS = _seconds("live/requests", "BRIEF")
PATIENT_SECONDS = _seconds("live/requests", "PATIENT")

_HURRIED_POLL_SECONDS = 0.1
_UNREACHABLE = (OSError, WebSocketException, httpx.TransportError)  # OSError includes timeouts


class Page:
    def __init__(self, player: Player, urls: Sequence[str], *, has_socket: bool) -> None:
        self.player = player
        self.has_socket = has_socket  # some networks let none through
        self.is_hurried = False  # then it polls again as soon as it is answered
        self.record = Record()
        self.shown = Snapshot(-1)
        self.heard_at = 0.0  # when a server last confirmed what is shown
        self.socket: Socket | None = None  # only while it is live
        self.unanswered: list[Press] = []  # by the socket
        self._urls = cycle(urls)
        self._news = asyncio.Event()
        self._tasks = asyncio.TaskGroup()
        self._failures = 0
        self._ping_at = 0.0
        self._deadline: asyncio.Timeout
        self._doubting: asyncio.TimerHandle | None = None
        player.url = next(self._urls)

    async def stay_connected(self) -> None:
        async with self._tasks:
            self._tasks.create_task(self._poll_while_down())
            if self.has_socket:
                self._tasks.create_task(self._keep_socket())
                self._tasks.create_task(self._beat())

    async def until(self, condition: Callable[[], object]) -> None:
        while not condition():
            self._news.clear()
            await self._news.wait()

    async def move(self) -> None:
        """Sends the press, and then sends it again by POST, until the board has moved on."""
        seen, socket = self.shown, self.socket
        while self._still_shows(seen):
            self._tasks.create_task(self.send_press(seen, socket))
            socket = None
            with suppress(TimeoutError):
                async with asyncio.timeout(REPEAT_SECONDS):
                    await self.until(lambda: not self._still_shows(seen))

    async def send_press(self, seen: Snapshot, socket: Socket | None) -> None:
        """Sends one copy, by this socket or else by POST, and waits for what becomes of it."""
        press = self._note(seen, seen.press, "socket" if socket else "POST")
        if not socket:
            await self._post(press, game=seen.game, at=seen.at)
            return
        self.unanswered.append(press)
        self._expect_answer()
        with suppress(*_UNREACHABLE):
            await socket.move(seen)
            await self.until(lambda: press not in self.unanswered)

    async def submit(self, action: str) -> bool:
        """Presses one of the lobby's buttons. Returns whether it was answered with the room."""
        return await self._post(self._note(self.shown, action, "POST"))

    def _still_shows(self, seen: Snapshot | Press) -> bool:
        return (self.shown.game, self.shown.at) == (seen.game, seen.at)

    def _note(self, seen: Snapshot, action: str, route: str) -> Press:
        self.record.presses.append(Press(seen.game, seen.at, action, route))
        return self.record.presses[-1]

    async def _post(self, press: Press, **fields: object) -> bool:
        try:
            async with asyncio.timeout(PATIENT_SECONDS):
                self._show(await self.player.do(press.action, **fields))
        except Refused as refusal:
            press.answer(str(refusal))
        except _UNREACHABLE:
            self._fail_over()
        else:
            if not (fields and self._still_shows(press)):  # the same board answers no move
                press.answer()
            return True
        return False

    def _show(self, snapshot: Snapshot) -> None:
        self.heard_at = time.monotonic()
        self.record.add(snapshot, self.heard_at)
        if snapshot.revision >= self.shown.revision:
            self.shown = snapshot
        while self.unanswered and not self._still_shows(self.unanswered[0]):
            self.unanswered.pop(0).answer()
        self._news.set()

    def _fail_over(self) -> None:
        """As a proxy would, where there is none in front of the workers."""
        self.player.url = next(self._urls)

    async def _poll_while_down(self) -> None:
        await asyncio.sleep(POLL_SECONDS * random.random())  # pages are not opened together
        while True:
            await self.until(lambda: not self.socket)
            poll = self._tasks.create_task(self._poll())
            if self.is_hurried:
                await poll
            await asyncio.sleep(_HURRIED_POLL_SECONDS if self.is_hurried else POLL_SECONDS)

    async def _poll(self) -> None:
        with suppress(Refused):
            try:
                async with asyncio.timeout(BRIEF_SECONDS):
                    self._show(await self.player.poll())
            except _UNREACHABLE:
                self._fail_over()

    async def _keep_socket(self) -> None:
        while True:
            try:
                await self._listen()
            except _UNREACHABLE:
                self._fail_over()
            self._stop_waiting()
            self.unanswered = []
            self._doubt()
            longest = min(FIRST_RETRY_SECONDS * 2**self._failures, LONGEST_RETRY_SECONDS)
            self._failures += 1
            await asyncio.sleep(longest * random.uniform(0.5, 1))

    async def _listen(self) -> None:
        """Ends with an error when the socket closes, or leaves a message unanswered."""
        async with (
            asyncio.timeout(OPENING_SECONDS) as self._deadline,
            await self.player.open_socket() as socket,
        ):
            await socket.ping(self.shown.revision)
            try:
                while True:
                    await self._hear(socket)
            finally:
                self._doubt()  # a browser does not wait for the closing handshake

    async def _hear(self, socket: Socket) -> None:
        try:
            self._show(await socket.receive() or self.shown)
        except Refused as refusal:
            if self.unanswered:
                self.unanswered.pop(0).answer(str(refusal))
            self._news.set()
        self.socket, self._failures = socket, 0
        self._ping_at = time.monotonic() + HEARTBEAT_SECONDS
        self._deadline.reschedule(None)
        self._stop_waiting()

    async def _beat(self) -> None:
        while True:
            await asyncio.sleep(self._ping_at - time.monotonic())
            if time.monotonic() < self._ping_at:
                continue
            self._ping_at = time.monotonic() + HEARTBEAT_SECONDS
            if self.socket:
                self._expect_answer()
                with suppress(*_UNREACHABLE):
                    await self.socket.ping(self.shown.revision)

    def _expect_answer(self) -> None:
        if self.socket and not self._doubting:
            loop = asyncio.get_running_loop()
            self._deadline.reschedule(loop.time() + DEAD_SECONDS)
            self._doubting = loop.call_later(DOUBT_SECONDS, self._doubt)

    def _stop_waiting(self) -> None:
        if self._doubting:
            self._doubting.cancel()
        self._doubting = None

    def _doubt(self) -> None:
        self.socket = None
        self._news.set()
