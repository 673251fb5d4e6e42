"""A class's browsers, as far as a real server can tell."""

import asyncio
import re
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from itertools import cycle
from typing import Self

from tests.load.client import Fields, Player, Snapshot

_JOINING_AT_ONCE = 8
_ATTRIBUTE = re.compile(r'data-(revision|game|round|rolls|you|winner|due-in|asks-after)="([^"]*)"')
_PRESS = re.compile(r'name="at" value="(\d+)">\s*<button[^>]* name="do" value="(\w+)"')
_BANKED = re.compile(r'data-banked="(\d+)"')


@dataclass(frozen=True)
class Screen(Snapshot):
    """What a page shows of a group game. As a snapshot, it stands for a press of Hold."""

    round: int = 0
    rolls: str = ""
    you: str = ""
    is_over: bool = False
    step: int | None = None  # which Roll and Continue name
    asks_in: float | None = None  # seconds, while a die is on its way

    @classmethod
    def read(cls, html: str) -> Self:
        found = dict(_ATTRIBUTE.findall(html))
        at = {action: int(at) for at, action in _PRESS.findall(html)}
        number, rolls, you = found.get("round", "0"), found.get("rolls", ""), found.get("you", "")
        waits = [int(found[name]) for name in ("due-in", "asks-after") if name in found]
        return cls(
            revision=int(found["revision"]),
            game=found.get("game", ""),
            at=at.get("hold", 0),
            notation=f"{number}:{rolls}:{you}",
            banked=tuple(map(int, _BANKED.findall(html))),
            round=int(number),
            rolls=rolls,
            you=you,
            is_over="winner" in found,
            step=at.get("continue", at.get("roll")),
            asks_in=sum(waits) / 1000 if waits else None,
        )

    @property
    def press(self) -> str:
        return "hold"

    @property
    def can_hold(self) -> bool:
        return self.you == "in" and bool(self.rolls) and not self.is_over

    @property
    def rolling(self) -> dict[str, object]:
        """What the host's Roll names."""
        return {"game": self.game, "at": self.step}

    @property
    def asking_for_die(self) -> Fields:
        """A step is nobody's press, and so has no count."""
        return {"do": "continue", "game": self.game, "at": str(self.step)}


class Device(Player):
    """The host's browser, or a pupil's."""

    read = Screen.read


@asynccontextmanager
async def gathered(
    urls: Sequence[str], size: int, **options: object
) -> AsyncIterator[tuple[Device, list[Device]]]:
    """A host and pupils in a lobby, shared out among the workers. Pupils are named by number."""
    door, workers = asyncio.Semaphore(_JOINING_AT_ONCE), cycle(urls)

    async def join(number: int, pupil: Device) -> None:
        async with door:
            await pupil.join(host.path, f"Pupil {number}")

    async with AsyncExitStack() as browsers:
        host, *pupils = [
            await browsers.enter_async_context(Device(next(workers))) for _ in range(size + 1)
        ]
        await host.get("/group/")
        host.path = (await host.post("/group/", **options)).headers["Location"]
        await asyncio.gather(*(join(number, pupil) for number, pupil in enumerate(pupils)))
        yield host, pupils


def code_of(device: Device) -> str:
    return device.path.split("/")[2]
