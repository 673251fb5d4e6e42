"""Causes each fault, watches the recovery, and keeps the list of promises that broke."""

import asyncio
import re
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from pathlib import Path

import httpx

from tests.load.drill import promises, stored
from tests.load.drill.crowd import Crowd
from tests.load.drill.record import Copy
from tests.load.drill.timing import within
from tests.support.processes.freezing import Freezable

RECOVERED_WITHIN_SECONDS = 10
FINISH_WITHIN_SECONDS = 180
# A page that relied on the pulse would get about one move in six this soon.
PUSHED_WITHIN_SECONDS = 0.5
LEAST_SHARE_PUSHED = 0.9
_IN_FLIGHT_SECONDS = 0.5
MOST_COMPLAINTS_A_SECOND = 10

_COMPLAINT = re.compile(r"^\S+ \S+ (?:WARNING|ERROR|CRITICAL) .*", re.MULTILINE)


@dataclass(frozen=True)
class Outage:
    began: float
    ended: float  # when the server was started again, which is before it answers
    recovered: float


class Umpire:
    def __init__(self, crowd: Crowd, query: stored.Query, logs: Path) -> None:
        self.crowd = crowd
        self.broken: list[str] = []
        self._query = query
        self._logs = logs

    async def fault(
        self,
        name: str,
        stop: Callable[[], object],
        start: Callable[[], object],
        seconds: float = 0,
        meanwhile: Callable[[], Awaitable[object]] | None = None,
    ) -> Outage:
        complaints_before, stopping = len(self._complaints()), time.monotonic()
        await asyncio.to_thread(stop)
        began = time.monotonic()
        await asyncio.gather(asyncio.sleep(seconds), *([meanwhile()] if meanwhile else []))
        ended = time.monotonic()
        await asyncio.to_thread(start)
        outage = Outage(began, ended, time.monotonic())

        await self._watch_recovery(name, heard_after=ended)
        complaints = len(self._complaints()) - complaints_before
        if complaints > MOST_COMPLAINTS_A_SECOND * (time.monotonic() - stopping + 1):
            self.broken.append(f"{name}: {complaints} warnings flooded the log.")
        return outage

    async def database_fault(
        self, name: str, stop: Callable[[], object], start: Callable[[], object], seconds: float
    ) -> None:
        """Players and the health check must tell the truth, both during it and after it."""
        told_within = promises.TOLD_WITHIN_SECONDS

        def meanwhile() -> Awaitable[object]:
            return asyncio.gather(self.crowd.press_by_each_route(), self._check_health(name, 503))

        outage = await self.fault(name, stop, start, seconds, meanwhile)
        await self._check_health(name, 200)
        during = [
            press
            for press in self._presses_since(outage.began)
            if min(press.answered_at, press.sent_at + told_within) < outage.ended
        ]
        afterwards = self._presses_since(outage.recovered)
        wrong = *promises.players_are_told(during), *promises.nobody_meets_an_error(afterwards)
        self.broken += [f"{name}: {each}" for each in wrong]
        slowest = max((press.answered_at - press.sent_at for press in during), default=0)
        print(f"    {len(during)} presses meanwhile, each answered within {slowest:.1f} s")

    async def hang(self, name: str, worker: Freezable) -> None:
        """Here the recovery is timed from the fault, and one worker must then carry everyone."""
        with worker.frozen():
            await self._watch_recovery(name, heard_after=time.monotonic() + _IN_FLIGHT_SECONDS)
            await self.wait_for_sockets()

    async def reload_and_play(self, seconds: float) -> None:
        """Sockets must open, and presses be answered, within this long of some pages' reload."""
        began, wired = time.monotonic(), [page for page in self.crowd.pages if page.has_socket]
        await self.crowd.reload_some()
        await asyncio.sleep(seconds)
        if closed := sum(not page.socket for page in wired):
            self.broken.append(f"Without Redis, {closed} pages had no socket.")
        answered = [each for each in self._presses_since(began) if each.status and each.move]
        if not any(each.route == "socket" for each in answered):
            self.broken.append("Without Redis, no move was answered on a socket.")
        if refused := sum(not each.was_made for each in answered):
            self.broken.append(f"Without Redis, {refused} moves were not made.")

    async def wait_for_sockets(self) -> None:
        wired = [page for page in self.crowd.pages if page.has_socket]
        if not await within(15, lambda: all(page.socket for page in wired)):
            self.broken.append("Some pages never got their sockets back.")

    async def check_pushes(self, seconds: float) -> None:
        """A move must reach both players together, and not wait for the next pulse."""
        wired = [room for room in self.crowd.rooms if room[0].has_socket]
        await self.wait_for_sockets()
        began = time.monotonic()
        await asyncio.sleep(seconds)
        ended = time.monotonic() - PUSHED_WITHIN_SECONDS
        pushed = [
            abs(other.record.boards.get(board, 0) - shown_at) < PUSHED_WITHIN_SECONDS
            for room in wired
            for page, other in (room, room[::-1])
            for board, shown_at in page.record.boards.items()
            if began < shown_at < ended
        ]
        share = sum(pushed) / len(pushed) if pushed else 0
        print(f"    {share:.0%} of the next {len(pushed)} boards were pushed")
        if share < LEAST_SHARE_PUSHED:
            self.broken.append(f"Only {share:.0%} of boards were pushed after the recovery.")

    async def finish(self) -> None:
        self.crowd.finish_up()
        if not await within(FINISH_WITHIN_SECONDS, self._is_all_over, every=1):
            self.broken.append("Some pages never showed the end of their game.")
        records, games = [page.record for page in self.crowd.pages], stored.games(self._query)
        self.broken += [
            *promises.nothing_seen_is_lost_or_changed(records, games),
            *promises.nothing_is_doubled(records, games),
            *promises.no_move_vanishes(records, games),
            *promises.no_die_is_rolled_again(games),
            *promises.every_game_finishes(games),
            *promises.nothing_half_happens(games, stored.results(self._query)),
        ]
        if traceback := re.search(r".*\nTraceback(?:.*\n)+?\S.*", self._log()):
            self.broken.append(f"A worker logged a traceback:\n{traceback[0]}")
        moves = sum(len(game.notation.replace(" ", "")) for game in games.values())
        print(f"  checked {len(games):,} games and {moves:,} moves")

    async def _watch_recovery(self, name: str, heard_after: float) -> None:
        """Current is having heard from a server, and showing all that was stored at the start."""
        began = time.monotonic()
        due = await asyncio.to_thread(stored.revisions, self._query)

        async def time_until(what: str, beyond: int) -> float:
            def behind() -> int:
                return sum(
                    page.heard_at < heard_after
                    or page.shown.revision < due[page.player.path] + beyond
                    for page in self.crowd.pages
                )

            left = began + RECOVERED_WITHIN_SECONDS - time.monotonic()
            if not await within(left, lambda: not behind()):
                self.broken.append(f"{name}: {behind()} pages were not {what} in time.")
                await within(30, lambda: not behind())
            return time.monotonic() - began

        current, playing = await time_until("current", 0), await time_until("playing", 1)
        print(f"  {name:<30} all current after {current:.1f} s, playing after {playing:.1f} s")

    async def _check_health(self, name: str, expected: int) -> None:
        address = f"{self.crowd.pages[0].player.url}/healthz"
        async with httpx.AsyncClient(trust_env=False, timeout=promises.TOLD_WITHIN_SECONDS) as http:
            try:
                outcome: object = (await http.get(address)).status_code
            except httpx.TimeoutException:
                outcome = "no answer in time"
        if outcome != expected:
            self.broken.append(f"{name}: /healthz gave {outcome}, and not {expected}.")

    def _presses_since(self, moment: float) -> list[Copy]:
        presses = (press for page in self.crowd.pages for press in page.record.copies)
        return [press for press in presses if press.sent_at > moment]

    def _is_all_over(self) -> bool:
        if any(page.shown.in_play for page in self.crowd.pages):
            return False
        return all(game.over for game in stored.games(self._query).values())

    def _log(self) -> str:
        return "".join(log.read_text() for log in self._logs.glob("*.log"))

    def _complaints(self) -> list[str]:
        return _COMPLAINT.findall(self._log())
