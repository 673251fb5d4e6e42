"""Causes each fault, watches the recovery, and keeps the list of promises that broke."""

import asyncio
import re
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from pathlib import Path

from tests.load.drill import promises, stored
from tests.load.drill.crowd import Crowd
from tests.load.drill.page import ANSWER_SECONDS

CURRENT_WITHIN_SECONDS = 10
FINISH_WITHIN_SECONDS = 180
# A page that relied on the pulse would get about one move in six this soon.
PUSHED_WITHIN_SECONDS = 0.5
LEAST_SHARE_PUSHED = 0.9
MOST_COMPLAINTS_A_SECOND = 10

_COMPLAINT = re.compile(r"^\S+ \S+ (?:WARNING|ERROR|CRITICAL) .*", re.MULTILINE)


@dataclass(frozen=True)
class Outage:
    began: float
    ended: float  # when the server was started again, which is before it answers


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
        meanwhile: Callable[[], Awaitable[None]] | None = None,
    ) -> Outage:
        complaints_before, stopping = len(self._complaints()), time.monotonic()
        await asyncio.to_thread(stop)
        began = time.monotonic()
        await asyncio.gather(asyncio.sleep(seconds), *([meanwhile()] if meanwhile else []))
        outage = Outage(began, time.monotonic())
        await asyncio.to_thread(start)

        took = await self._time_until_current(name, outage)
        complaints = len(self._complaints()) - complaints_before
        if complaints > MOST_COMPLAINTS_A_SECOND * (time.monotonic() - stopping + 1):
            self.broken.append(f"{name}: {complaints} warnings flooded the log.")
        print(f"  {name:<26} all current after {took:4.1f} s, {complaints} warnings", flush=True)
        return outage

    def check_players_were_told(self, outage: Outage) -> None:
        presses = [
            press
            for page in self.crowd.pages
            for press in page.record.presses
            if outage.began < press.sent_at < outage.ended - ANSWER_SECONDS
        ]
        self.broken += promises.players_are_told(presses)
        print(f"  {len(presses)} presses were made while it was down")

    async def check_pushes(self, seconds: float) -> None:
        """A move must reach both players together, and not wait for the next pulse."""
        wired = [room for room in self.crowd.rooms if room[0].has_socket]
        if not await within(15, lambda: all(page.socket for room in wired for page in room)):
            self.broken.append("Some pages never got their sockets back.")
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
        print(f"  {share:.0%} of the next {len(pushed)} boards were pushed")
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
            *promises.no_die_is_rolled_again(games),
            *promises.every_game_finishes(games),
            *promises.nothing_half_happens(games, stored.results(self._query)),
        ]
        if traceback := re.search(r".*\nTraceback(?:.*\n)+?\S.*", self._log()):
            self.broken.append(f"A worker logged a traceback:\n{traceback[0]}")
        moves = sum(len(game.notation.replace(" ", "")) for game in games.values())
        print(f"  checked {len(games):,} games and {moves:,} moves", flush=True)

    async def _time_until_current(self, name: str, outage: Outage) -> float:
        """Current is having heard from a server, and showing all that was stored at recovery."""
        recovered = time.monotonic()
        due = await asyncio.to_thread(stored.revisions, self._query)

        def behind() -> int:
            return sum(
                page.heard_at < outage.ended or page.shown.revision < due[page.player.path]
                for page in self.crowd.pages
            )

        if not await within(
            recovered + CURRENT_WITHIN_SECONDS - time.monotonic(), lambda: not behind()
        ):
            self.broken.append(f"{name}: {behind()} pages were not current in time.")
            await within(60, lambda: not behind())
        return time.monotonic() - recovered

    def _is_all_over(self) -> bool:
        if any(page.shown.in_play for page in self.crowd.pages):
            return False
        return all(game.over for game in stored.games(self._query).values())

    def _log(self) -> str:
        return "".join(log.read_text() for log in self._logs.glob("*.log"))

    def _complaints(self) -> list[str]:
        return _COMPLAINT.findall(self._log())


async def within(seconds: float, condition: Callable[[], object], every: float = 0.1) -> bool:
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            return False
        await asyncio.sleep(every)
    return True
