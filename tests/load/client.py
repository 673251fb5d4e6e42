"""A player's browser, as far as a real server can tell: its cookies, its forms and its socket."""

import json
import re
import secrets
import ssl
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import count, cycle
from typing import Any, NamedTuple, Self

import httpx
from websockets.asyncio.client import ClientConnection, connect
from websockets.typing import Origin

HOLD_AT = 20
TARGET = 100

_ATTRIBUTE = re.compile(r'data-(revision|game|move|turn-total|to-move|winner)="([^"]*)"')
_BANKED = re.compile(r'data-banked="(\d+)"')

Fields = dict[str, str]


class Refused(Exception):
    """The server said no. The message is the one that the player would read."""

    def __init__(self, message: str, status: int) -> None:
        super().__init__(message)
        self.status = status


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


class Message(NamedTuple):
    """A broadcast, or the answer to a press or a ping."""

    shown: Snapshot | None
    is_answer: bool = False
    count: str = ""  # of the press that it answers
    refusal: Refused | None = None


class Socket:
    def __init__(self, connection: ClientConnection, player: "Player") -> None:
        self.connection = connection
        self._player = player

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.connection.close()

    async def move(self, seen: Snapshot, action: str = "") -> None:
        await self.press(self._player.move_on(seen, action))

    async def press(self, fields: Fields) -> None:
        await self._send(type="press", fields=fields)

    async def ping(self, revision: int) -> None:
        await self._send(type="ping", revision=revision)

    async def receive(self) -> Message:
        text, read = str(await self.connection.recv()), self._player.read
        if not text.startswith("{"):
            return Message(read(text))
        answer = json.loads(text)
        shown = read(answer["stage"]) if "stage" in answer else None
        refusal = Refused(answer["notice"], answer["status"]) if "status" in answer else None
        return Message(shown, is_answer=True, count=answer.get("count", ""), refusal=refusal)

    async def answer(self) -> Message:
        """Reads on to the next answer."""
        while not (message := await self.receive()).is_answer:
            pass
        return message

    async def snapshot(self, after: int = -1) -> Snapshot:
        """The next snapshot with a revision above `after`. A refusal on the way is raised."""
        while True:
            message = await self.receive()
            if message.refusal:
                raise message.refusal
            if message.shown and message.shown.revision > after:
                return message.shown

    async def _send(self, **message: Any) -> None:
        await self.connection.send(json.dumps(message))


class Player:
    """One browser. Set `url` to send its next requests and sockets to another worker."""

    read = Snapshot.read

    def __init__(self, url: str, *, tls: ssl.SSLContext | None = None, timeout: float = 30) -> None:
        self.url = url
        self.path = ""  # of the room that it is in
        self._tls = tls or _default_tls()
        self._http = httpx.AsyncClient(verify=self._tls, timeout=timeout, trust_env=False)
        self._page, self._counts = secrets.token_hex(8), count(1)
        self._moves: dict[tuple[str, int, str], Fields] = {}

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

    def new_press(self, action: str, **fields: object) -> Fields:
        """As a page with a script names and counts it."""
        named = {"do": action, **fields, "page": self._page, "count": next(self._counts)}
        return {name: str(value) for name, value in named.items()}

    def move_on(self, seen: Snapshot, action: str = "") -> Fields:
        """The same move on the same board is one press, however often and however it is sent."""
        move = seen.game, seen.at, action or seen.press
        if move not in self._moves:
            self._moves[move] = self.new_press(action or seen.press, game=seen.game, at=seen.at)
        return self._moves[move]

    async def press(self, fields: Fields) -> Snapshot:
        """Posts it as htmx does."""
        return self.read((await self.post(self.path, htmx=True, **fields)).text)

    async def do(self, action: str, **fields: object) -> Snapshot:
        """Submits one of the room's forms: ready, start, rematch and so on."""
        return await self.press(self.new_press(action, **fields))

    async def move(self, seen: Snapshot, action: str = "") -> Snapshot:
        return await self.press(self.move_on(seen, action))

    async def poll(self) -> Snapshot:
        return self.read((await self.get(self.path, htmx=True)).text)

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
        return Socket(connection, self)

    async def get(self, path: str, *, htmx: bool = False) -> httpx.Response:
        return _accepted(await self._http.get(self.url + path, headers=_headers(htmx)))

    async def post(self, path: str, *, htmx: bool = False, **fields: object) -> httpx.Response:
        proof = {"Origin": self.url, "X-CSRFToken": self._http.cookies["csrftoken"]}
        headers = _headers(htmx) | proof
        return _accepted(await self._http.post(self.url + path, data=fields, headers=headers))


async def start_game(
    host: Player, *guests: Player, names: Sequence[str] = ("Ana", "Ben")
) -> Snapshot:
    """Seats everyone in a new room and starts. Returns the host's view of the board."""
    path = await host.create_room(names[0])
    for guest, name in zip(guests, cycle(names[1:])):
        await guest.join(path, name)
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
