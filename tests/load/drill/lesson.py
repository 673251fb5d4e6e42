"""A class that plays through every fault, at automatic pace, with its host's tab closed."""

import asyncio
import json
import random
import time
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager, suppress
from http import HTTPStatus
from typing import Any

import httpx

from piggame.engine import group
from tests.load.classroom import Device, Screen, code_of, gathered
from tests.load.client import Refused
from tests.load.drill.page import ASK_AGAIN_SECONDS, Page
from tests.load.drill.stored import Query
from tests.load.drill.timing import within

PUPILS = 8
LONGEST_COUNTDOWN_SECONDS = 6
RECOVERED_WITHIN_SECONDS = 10
_SHARE_WHO_HOLD = 0.3

Rounds = list[dict[str, Any]]


class Lesson:
    def __init__(self, host: Device, pages: list[Page], query: Query) -> None:
        self.host, self.pages, self._query = host, pages, query
        self.games: dict[str, tuple[str, Rounds]] = {}  # each one's secret and rounds, as stored
        self._is_finishing = False

    async def keep_hosting(self) -> None:
        """The host comes back only to start another game."""
        while True:
            await self.pages[0].until(lambda: not self.pages[0].shown.game)
            if self._is_finishing:
                return
            self.host.url = self.pages[0].player.url
            with suppress(Refused, httpx.TransportError):
                if (await self.host.poll()).is_over:
                    await asyncio.to_thread(self._note_what_is_stored)
                    await self.host.do("again")
                await self.host.do("start")
            await asyncio.sleep(1)

    async def finish(self) -> list[str]:
        """Waits for one more die on every screen, ends the game, and returns what broke."""
        seen = [_die(page.shown) for page in self.pages]
        patience = LONGEST_COUNTDOWN_SECONDS + RECOVERED_WITHIN_SECONDS

        def all_moved_on() -> bool:
            return all(_die(page.shown) not in seen for page in self.pages)

        broken = [] if await within(patience, all_moved_on) else ["The group game stalled."]
        self._is_finishing, self.host.url = True, self.pages[0].player.url
        ended = await self._end()
        if not await within(
            RECOVERED_WITHIN_SECONDS,
            lambda: all(page.shown.revision >= ended.revision for page in self.pages),
        ):
            broken.append("Some of the class never saw the end of the group game.")
        self._note_what_is_stored()
        dice = sum(len(each["rolls"]) for _, rounds in self.games.values() for each in rounds)
        print(f"  checked {dice} dice of a group game, on {len(self.pages)} screens")
        return [*broken, *self._wrong_dice(), *self._lost()]

    async def _end(self) -> Screen:
        """As a page would, it repeats the press for as long as the server is too busy for it."""
        press = self.host.new_press("end")
        async with asyncio.timeout(RECOVERED_WITHIN_SECONDS):
            while True:
                try:
                    return await self.host.press(press)
                except Refused as refusal:
                    if refusal.status != HTTPStatus.SERVICE_UNAVAILABLE:
                        raise

    def _note_what_is_stored(self) -> None:
        where = f"room_id = '{code_of(self.host)}'"
        [(game, secret, rounds)] = self._query(
            f"SELECT game, secret, CAST(rounds AS text) FROM group_group WHERE {where}"
        )
        self.games[game] = secret, json.loads(rounds)

    def _wrong_dice(self) -> Iterator[str]:
        for secret, rounds in self.games.values():
            for number, played in enumerate(rounds, 1):
                faces = enumerate(played["rolls"], 1)
                if any(face != group.face(secret, number, roll) for roll, face in faces):
                    yield f"The dice of group round {number} are not those of its secret."

    def _lost(self) -> Iterator[str]:
        members = f"SELECT name, number FROM rooms_member WHERE room_id = '{code_of(self.host)}'"
        seats = dict(self._query(members))
        for pupil, page in enumerate(self.pages):
            seat = str(seats[f"Pupil {pupil}"])
            for game, notation in page.record.boards:
                number, rolls, you = notation.split(":")
                if not rolls:
                    continue
                stored = self.games[game][1][int(number) - 1 : int(number)]
                played = stored[0] if stored else {"rolls": [], "holds": {}}
                if not "".join(map(str, played["rolls"])).startswith(rolls):
                    yield f"Group round {number} was shown as {rolls}, and is not stored so."
                if you != "in" and (you == "banked") != (seat in played["holds"]):
                    yield f"A pupil was shown as {you} in round {number}, and is not stored so."


def _die(screen: Screen) -> tuple[str, int, str]:
    return screen.game, screen.round, screen.rolls


async def _ask_for_dice(page: Page) -> None:
    """As static/js/group/countdown.js does."""
    while True:
        await page.until(lambda: page.shown.asks_in is not None)
        waiting, asks_at = page.shown, time.monotonic() + page.shown.asks_in
        while page.shown.step == waiting.step:
            if time.monotonic() >= asks_at:
                page.send(waiting.asking_for_die, page.socket)
                asks_at = time.monotonic() + ASK_AGAIN_SECONDS
            await asyncio.sleep(0.05)


async def _hold_now_and_then(page: Page) -> None:
    while True:
        await page.until(lambda: page.shown.can_hold)
        seen = page.shown
        await asyncio.sleep(4.5 * random.random())  # so that some race the next die
        if page.shown.at == seen.at and random.random() < _SHARE_WHO_HOLD:
            await page.move()
        await page.until(lambda at=seen.at: page.shown.at != at)


@asynccontextmanager
async def lesson(urls: Sequence[str], query: Query) -> AsyncIterator[Lesson]:
    async with (
        gathered(urls, PUPILS, rounds=10, pace="auto") as (host, pupils),
        asyncio.TaskGroup() as tasks,
    ):
        await host.do("start")
        pages = [
            Page(pupil, urls[:: 1 if number % 2 else -1], has_socket=number < PUPILS - 1)
            for number, pupil in enumerate(pupils)
        ]
        for page in pages:
            page.shown = await page.player.poll()
        under_way = Lesson(host, pages, query)
        jobs = (Page.stay_connected, _ask_for_dice, _hold_now_and_then)
        running = [tasks.create_task(job(page)) for page in pages for job in jobs]
        running.append(tasks.create_task(under_way.keep_hosting()))
        yield under_way
        for task in running:
            task.cancel()
