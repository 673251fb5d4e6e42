"""A player's browser, as far as a real server can tell: its cookies, its forms and its socket."""

import json
import re
import ssl
import time
from dataclasses import dataclass
from functools import cache
from typing import Any, Self

import httpx
from websockets.asyncio.client import ClientConnection, connect
from websockets.typing import Origin

HOLD_AT = 20
TARGET = 100

_ATTRIBUTE = re.compile(r'data-(revision|game|move|turn-total|to-move|winner)="([^"]*)"')
_BANKED = re.compile(r'data-banked="(\d+)"')


class Refused(Exception):
    """The server said no. The message is the one that the player would read."""

    def __init__(self, message: str, status: int | None = None) -> None:
        super().__init__(message)
        self.status = status  # None on a socket


@dataclass(frozen=True, slots=True)
class Snapshot:
    """What a page shows of a room. In the lobby it has only a revision."""

    revision: int
    game: str = ""
    at: int = 0
    notation: str = ""
    turn_total: int = 0
    to_move: int = 0
    banked: tuple[int, ...] = ()
    winner: int | None = None
    your_turn: bool = False

    @classmethod
    def read(cls, html: str) -> Self:
        found = dict(_ATTRIBUTE.findall(html))
        if "game" not in found:
            return cls(int(found["revision"]))
        game, _, at = found["move"].partition(":")
        return cls(
            revision=int(found["revision"]),
            game=game,
            at=int(at),
            notation=found["game"],
            turn_total=int(found["turn-total"]),
            to_move=int(found["to-move"]),
            banked=tuple(map(int, _BANKED.findall(html))),
            winner=int(found["winner"]) if "winner" in found else None,
            your_turn="data-your-turn" in html,
        )

    @property
    def in_play(self) -> bool:
        return bool(self.game) and self.winner is None

    @property
    def press(self) -> str:
        """What hold-at-20 would press."""
        wins = self.banked[self.to_move] + self.turn_total >= TARGET
        return "hold" if wins or self.turn_total >= HOLD_AT else "roll"


class Socket:
    def __init__(self, connection: ClientConnection) -> None:
        self.connection = connection

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.connection.close()

    async def move(self, seen: Snapshot, press: str = "") -> None:
        await self._send(type="move", do=press or seen.press, game=seen.game, at=seen.at)

    async def ping(self, revision: int) -> None:
        await self._send(type="ping", revision=revision)

    async def receive(self) -> Snapshot | None:
        """The next message: a snapshot, or None for a pong. A notice is raised as Refused."""
        text = str(await self.connection.recv())
        if not text.startswith("{"):
            return Snapshot.read(text)
        if notice := json.loads(text).get("notice"):
            raise Refused(notice)
        return None

    async def snapshot(self, after: int = -1) -> Snapshot:
        """The next snapshot with a revision above `after`."""
        while True:
            if (shown := await self.receive()) and shown.revision > after:
                return shown

    async def _send(self, **message: Any) -> None:
        await self.connection.send(json.dumps(message | {"sent": time.time() * 1000}))


class Player:
    """One browser. Set `url` to send its next requests and sockets to another worker."""

    def __init__(self, url: str, *, tls: ssl.SSLContext | None = None, timeout: float = 30) -> None:
        self.url = url
        self.path = ""  # of the room that it is in
        self._tls = tls or _default_tls()
        self._http = httpx.AsyncClient(verify=self._tls, timeout=timeout, trust_env=False)

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._http.aclose()

    async def create_room(self, name: str = "Ana") -> str:
        """Returns the room's path."""
        await self.get("/rooms/")
        self.path = (await self.post("/rooms/", name=name)).headers["Location"]
        return self.path

    async def join(self, path: str, name: str = "Ben") -> Snapshot:
        self.path = path
        await self.get(path)
        return await self.do("join", name=name)

    async def do(self, action: str, **fields: object) -> Snapshot:
        """Submits one of the room's forms as htmx does: ready, start, rematch and so on."""
        return Snapshot.read((await self.post(self.path, htmx=True, do=action, **fields)).text)

    async def move(self, seen: Snapshot, press: str = "") -> Snapshot:
        return await self.do(press or seen.press, game=seen.game, at=seen.at)

    async def poll(self) -> Snapshot:
        return Snapshot.read((await self.get(self.path, htmx=True)).text)

    async def open_socket(self) -> Socket:
        cookie = "; ".join(f"{name}={value}" for name, value in self._http.cookies.items())
        connection = await connect(
            f"ws{self.url.removeprefix('http')}{self.path}socket/",
            origin=Origin(self.url),
            additional_headers={"Cookie": cookie},
            ssl=self._tls if self.url.startswith("https:") else None,
            proxy=None,
            ping_interval=None,  # a browser answers the server's pings, and sends none
            open_timeout=self._http.timeout.connect,
            close_timeout=1,
        )
        return Socket(connection)

    async def get(self, path: str, *, htmx: bool = False) -> httpx.Response:
        return _accepted(await self._http.get(self.url + path, headers=_headers(htmx)))

    async def post(self, path: str, *, htmx: bool = False, **fields: object) -> httpx.Response:
        proof = {"Origin": self.url, "X-CSRFToken": self._http.cookies["csrftoken"]}
        headers = _headers(htmx) | proof
        return _accepted(await self._http.post(self.url + path, data=fields, headers=headers))


async def start_game(host: Player, *guests: Player) -> Snapshot:
    """Seats everyone in a new room and starts. Returns the host's view of the board."""
    path = await host.create_room()
    for guest in guests:
        await guest.join(path)
    for player in (host, *guests):
        await player.do("ready")
    return await host.do("start")


def _headers(htmx: bool) -> dict[str, str]:
    return {"HX-Request": "true"} if htmx else {}


def _accepted(response: httpx.Response) -> httpx.Response:
    if response.is_error:
        raise Refused(response.text, response.status_code)
    return response


@cache
def _default_tls() -> ssl.SSLContext:
    # Shared, because loading the system's certificates takes longer than a whole game.
    return ssl.create_default_context()
