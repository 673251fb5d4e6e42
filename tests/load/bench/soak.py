"""Makes rooms and classes, plays a little in each, walks away, and weighs the server."""

import asyncio
import secrets
from contextlib import AsyncExitStack

import psutil

from tests.load.classroom import gathered
from tests.load.client import Player, Snapshot, Socket, start_game
from tests.support.processes.server import Server

_AT_ONCE = 8
_ONE_CLASS_IN = 20
_PUPILS = 5
_MOVES = 4


async def megabytes(server: Server, rooms: int, weighings: int) -> list[float]:
    """The server's resident memory after each equal share of the rooms."""
    process, door, sizes = psutil.Process(server.process.pid), asyncio.Semaphore(_AT_ONCE), []

    async def visit(number: int) -> None:
        async with door:
            await (_room if number % _ONE_CLASS_IN else _class)(server.url, number)

    share = rooms // weighings
    for done in range(share, rooms + 1, share):
        await asyncio.gather(*map(visit, range(done - share, done)))
        sizes.append(process.memory_info().rss / 1e6)
        print(f"  {done:>6,} rooms  {sizes[-1]:6.1f} MB", flush=True)
    return sizes


async def _room(url: str, number: int) -> None:
    """Every name is new, as it is to a real server's caches."""
    async with Player(url) as host, Player(url) as guest, AsyncExitStack() as tabs:
        board = await start_game(host, guest, names=[secrets.token_hex(4) for _ in range(2)])
        sockets = [await tabs.enter_async_context(await p.open_socket()) for p in (host, guest)]
        for _ in range(_MOVES):
            await sockets[board.to_move].move(board)
            board = await _after(sockets[0], board)
        if number % 2:  # the line drops, with no goodbye
            for socket in sockets:
                socket.connection.transport.abort()


async def _after(socket: Socket, board: Snapshot) -> Snapshot:
    while (shown := await socket.snapshot()).at <= board.at:
        pass
    return shown


async def _class(url: str, _number: int) -> None:
    async with gathered([url], _PUPILS) as (host, pupils), AsyncExitStack() as tabs:
        sockets = [await tabs.enter_async_context(await p.open_socket()) for p in (host, *pupils)]
        started = await host.do("start")
        for socket in sockets:
            await socket.snapshot(after=started.revision - 1)
