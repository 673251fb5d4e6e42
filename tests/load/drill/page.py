"""A room's page that behaves as its scripts make it, and notes all that it is shown."""

import asyncio
import random
import re
import time
from collections import deque
from collections.abc import Awaitable, Callable, Sequence
from contextlib import ExitStack, suppress
from itertools import cycle

import httpx
from websockets import WebSocketException

from tests.load.client import Fields, Message, Player, Refused, Snapshot, Socket
from tests.load.drill.record import Copy, Record
from tests.support.processes.server import ROOT


def _seconds(script: str, name: str) -> float:
    """Read from the real page's scripts, so that the drill cannot be kinder than they are."""
    source = (ROOT / "static" / "js" / f"{script}.js").read_text()
    return int(re.search(rf"const {name}_MS = ([\d_]+);", source)[1]) / 1000


HEARTBEAT_SECONDS = _seconds("room/socket", "HEARTBEAT")
DOUBT_SECONDS = _seconds("room/socket", "DOUBT")
LONGEST_DOUBT_SECONDS = _seconds("room/socket", "LONGEST_DOUBT")
DEAD_SECONDS = _seconds("room/socket", "DEAD")
OPENING_SECONDS = _seconds("room/socket", "OPENING")
POLL_SECONDS = _seconds("room/connection", "POLL")
OVERDUE_SECONDS = _seconds("room/connection", "OVERDUE")
FIRST_RETRY_SECONDS = _seconds("room/connection", "FIRST_RETRY")
LONGEST_RETRY_SECONDS = _seconds("room/connection", "LONGEST_RETRY")
REPEAT_SECONDS = _seconds("live/presses", "REPEAT")
BRIEF_SECONDS = _seconds("live/requests", "BRIEF")
PATIENT_SECONDS = _seconds("live/requests", "PATIENT")
ASK_AGAIN_SECONDS = _seconds("group/countdown", "ASK_AGAIN")

_HURRIED_POLL_SECONDS = 0.1
_UNREACHABLE = (OSError, WebSocketException, httpx.TransportError)  # OSError includes timeouts

Opened = tuple[Socket, Message] | None  # with its first frame, unless it could not be opened


class Page:
    def __init__(self, player: Player, urls: Sequence[str], *, has_socket: bool) -> None:
        self.player = player
        self.has_socket = has_socket  # some networks let none through
        self.is_hurried = False  # then it polls again as soon as it is answered
        self.record = Record()
        self.shown = Snapshot(-1)
        self.heard_at = 0.0  # when a server last confirmed what is shown
        self.socket: Socket | None = None  # only while it is live
        self.unanswered: deque[Copy | None] = deque()  # by the socket, where None is a ping
        self._urls = cycle(urls)
        self._news = asyncio.Event()
        self._tasks = asyncio.TaskGroup()
        self._failures = 0
        self._sockets_changed = 0  # by the loss of a live one, or by a new one's first frame
        self._has_patient_request = False
        self._spare: asyncio.Task[Opened] | None = None
        self._ping_at = self._waiting_since = self._last_wait = 0.0
        self._deadline: asyncio.Timeout | None = None  # while it listens to a socket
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
        await self._press(self.player.move_on(self.shown), may_socket=True)

    async def submit(self, action: str) -> bool:
        """Presses one of the lobby's buttons. Returns whether it was made."""
        return await self._press(self.player.new_press(action), may_socket=False)

    def send(self, fields: Fields, socket: Socket | None) -> Copy:
        """Sends one copy, by this socket or else by POST."""
        copy = Copy(fields, "socket" if socket else "POST")
        self.record.copies.append(copy)
        if socket:
            self._expect_answer(copy)
        self._tasks.create_task(self._write(socket, fields) if socket else self._post(copy))
        return copy

    async def _press(self, fields: Fields, *, may_socket: bool) -> bool:
        """Sends it again and again, once by each socket, until the server has said its fate."""
        copies: list[Copy] = []
        carrier = None
        while not any(each.is_final for each in copies):
            is_free = not any(self.unanswered)  # of a copy that the drill has sent beside it
            socket = self.socket if may_socket and is_free and self.socket is not carrier else None
            carrier = socket or carrier
            copies.append(self.send(fields, socket))
            with suppress(TimeoutError):
                async with asyncio.timeout(REPEAT_SECONDS):
                    await self.until(
                        lambda changes=self._sockets_changed: (
                            (self._sockets_changed > changes and (may_socket or not self.socket))
                            or any(each.is_final for each in copies)
                        )
                    )
        return any(each.was_made for each in copies)

    async def _write(self, socket: Socket, fields: Fields) -> None:
        with suppress(*_UNREACHABLE):
            await socket.press(fields)

    async def _post(self, copy: Copy) -> None:
        try:
            self._show(await self._request(self.player.press(copy.fields)))
        except Refused as refusal:
            copy.answer(refusal)
        except _UNREACHABLE:
            self._fail_over()
        else:
            copy.answer()
        self._news.set()

    async def _request(self, request: Awaitable[Snapshot]) -> Snapshot:
        """One at a time may take long."""
        is_patient, self._has_patient_request = not self._has_patient_request, True
        try:
            async with asyncio.timeout(PATIENT_SECONDS if is_patient else BRIEF_SECONDS):
                return await request
        finally:
            if is_patient:
                self._has_patient_request = False

    def _show(self, snapshot: Snapshot) -> None:
        self.heard_at = time.monotonic()
        self.record.add(snapshot, self.heard_at)
        if snapshot.revision >= self.shown.revision:
            self.shown = snapshot
        self._news.set()

    def _fail_over(self) -> None:
        """As a proxy would, where there is none in front of the workers."""
        self.player.url = next(self._urls)

    async def _poll_while_down(self) -> None:
        await asyncio.sleep(POLL_SECONDS * random.random())  # pages are not opened together
        while True:
            await self.until(lambda: not self.socket)
            poll = self._tasks.create_task(self._poll())
            if (await asyncio.wait([poll], timeout=OVERDUE_SECONDS))[0]:
                await asyncio.sleep(_HURRIED_POLL_SECONDS if self.is_hurried else POLL_SECONDS)

    async def _poll(self) -> None:
        with suppress(Refused):
            try:
                self._show(await self._request(self.player.poll()))
            except _UNREACHABLE:
                self._fail_over()

    async def _keep_socket(self) -> None:
        while True:
            opening, self._spare = self._spare or self._open(), None
            with suppress(*_UNREACHABLE):
                if opened := await opening:
                    self._sockets_changed += 1
                    await self._listen(*opened)
            if not self._spare:
                self._fail_over()
                longest = min(FIRST_RETRY_SECONDS * 2**self._failures, LONGEST_RETRY_SECONDS)
                self._failures += 1
                await asyncio.sleep(longest * random.uniform(0.5, 1))

    async def _open(self) -> Opened:
        with suppress(*_UNREACHABLE), ExitStack() as unless_heard:
            async with asyncio.timeout(OPENING_SECONDS):
                socket = await self.player.open_socket()
                unless_heard.callback(_abandon, socket)
                await socket.ping(self.shown.revision)
                first = await socket.receive()
            unless_heard.pop_all()
            return socket, first
        return None

    async def _open_spare(self) -> Opened:
        if not (opened := await self._open()):
            self._spare = None
        elif self._deadline and not self._deadline.expired():
            self._deadline.reschedule(0)
        return opened

    async def _listen(self, socket: Socket, message: Message) -> None:
        """Ends with an error when the socket closes, or leaves a message unanswered."""
        self.unanswered.append(None)
        self._last_wait = 0
        try:
            async with asyncio.timeout(None) as self._deadline:
                while True:
                    self._hear(socket, message)
                    message = await socket.receive()
        finally:
            _abandon(socket)
            self._stop_waiting()
            self.unanswered.clear()
            self._sockets_changed += bool(self.socket)
            self.socket = self._deadline = None
            self._news.set()

    def _hear(self, socket: Socket, message: Message) -> None:
        if message.is_answer and self.unanswered and (copy := self.unanswered.popleft()):
            copy.answer(message.refusal)
        if not message.refusal:
            self._show(message.shown or self.shown)
        if self._doubting:
            self._last_wait = time.monotonic() - self._waiting_since
        self.socket, self._failures = socket, 0
        self._ping_at = time.monotonic() + HEARTBEAT_SECONDS
        if not (self._spare and self._spare.done()):  # or that has just spoken first
            if self._spare:
                self._spare.cancel()
            self._spare = None
            self._deadline.reschedule(None)
        self._stop_waiting()
        if self.unanswered:
            self._start_waiting()
        self._news.set()

    async def _beat(self) -> None:
        while True:
            await asyncio.sleep(self._ping_at - time.monotonic())
            if time.monotonic() < self._ping_at:
                continue
            self._ping_at = time.monotonic() + HEARTBEAT_SECONDS
            if self.socket:
                with suppress(*_UNREACHABLE):
                    await self._ping(self.socket)

    async def _ping(self, socket: Socket) -> None:
        self._expect_answer(None)
        await socket.ping(self.shown.revision)

    def _expect_answer(self, to: Copy | None) -> None:
        self.unanswered.append(to)
        if self.socket and not self._doubting:
            self._start_waiting()

    def _start_waiting(self) -> None:
        loop = asyncio.get_running_loop()
        if not (self._deadline.expired() or self._spare):
            self._deadline.reschedule(loop.time() + DEAD_SECONDS)
        patience = min(max(DOUBT_SECONDS, 2 * self._last_wait), LONGEST_DOUBT_SECONDS)
        self._waiting_since = time.monotonic()
        self._doubting = loop.call_later(patience, self._doubt)

    def _stop_waiting(self) -> None:
        if self._doubting:
            self._doubting.cancel()
        self._doubting = None

    def _doubt(self) -> None:
        self.socket = None
        self._spare = self._spare or self._tasks.create_task(self._open_spare())
        self._news.set()


def _abandon(socket: Socket) -> None:
    """A browser does not wait for the closing handshake."""
    socket.connection.transport.close()
