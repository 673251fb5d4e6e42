"""What players do in these tests. Every wait has a limit, so that a failure cannot hang."""

import asyncio
from contextlib import asynccontextmanager

import httpx

from tests.load.client import start_game

PATIENCE_SECONDS = 60
WELL = (200, {"database": "ok", "channel_layer": "ok"})


def health(server):
    response = httpx.get(f"{server.url}/healthz", timeout=PATIENCE_SECONDS, trust_env=False)
    return response.status_code, response.json()


def as_stored(moment):
    """A time in UTC, for SQL on either database."""
    return moment.strftime("%Y-%m-%d %H:%M:%S.%f")


async def shown(socket, revision):
    """The socket's first snapshot of at least this revision."""
    return await asyncio.wait_for(socket.snapshot(after=revision - 1), PATIENCE_SECONDS)


async def play_whole_game(ana, ben):
    """Plays over sockets, checking that both see every move. Returns the last board."""
    await start_game(ana, ben)
    async with await ana.open_socket() as first, await ben.open_socket() as second:
        sockets = first, second
        await shown(first, 0)
        board = await shown(second, 0)
        while board.in_play:
            await sockets[board.to_move].move(board)
            board, other = [await _after_move(socket, board.at) for socket in sockets]
            assert board.notation == other.notation
    return board


class Rolling:
    """Two players who roll and never hold, so that their game lasts as long as a test needs."""

    def __init__(self, players, board):
        self.players = players
        self.board = board

    async def roll(self):
        self.board = await self.players[self.board.to_move].move(self.board, "roll")

    @asynccontextmanager
    async def meanwhile(self):
        done = asyncio.Event()

        async def keep_rolling():
            while not done.is_set():
                await self.roll()
                await asyncio.sleep(0.02)  # leaves some of the CPU to what is being tested

        rolling = asyncio.create_task(keep_rolling())
        try:
            yield
        finally:
            done.set()
            await rolling


async def start_rolling(ana, ben):
    game = Rolling((ana, ben), await start_game(ana, ben))
    await game.roll()
    return game


async def _after_move(socket, at):
    async with asyncio.timeout(PATIENCE_SECONDS):
        while (board := await socket.snapshot()).at <= at:
            pass
    return board
