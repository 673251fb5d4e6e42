"""The faults that each stack is put through, in order."""

import asyncio
import random
import sys
from dataclasses import dataclass
from functools import partial
from typing import Any

import psutil
import psycopg
import redis

from tests.load.drill.crowd import playing
from tests.load.drill.lesson import lesson
from tests.load.drill.timing import within
from tests.load.drill.umpire import Umpire
from tests.load.stacks import Production
from tests.support.processes.server import Server


@dataclass(frozen=True)
class Plan:
    rooms: int
    think_seconds: float
    kills: int
    calm_seconds: float  # between faults
    redis_down_seconds: int
    database_down_seconds: int


FULL = Plan(
    rooms=200,
    think_seconds=1,
    kills=20,
    calm_seconds=4,
    redis_down_seconds=20,
    database_down_seconds=10,
)
SHORT = Plan(
    rooms=12,
    think_seconds=0.1,
    kills=2,
    calm_seconds=1,
    redis_down_seconds=3,
    database_down_seconds=5,  # longer than a press waits for its answer
)


async def on_embedded(server: Server, plan: Plan) -> list[str]:
    async with (
        playing([server.url], plan.rooms, plan.think_seconds) as crowd,
        lesson([server.url], server.sql) as group,
    ):
        umpire = Umpire(crowd, server.sql, server.data_dir)
        for number in range(1, plan.kills + 1):
            await asyncio.sleep(plan.calm_seconds * random.uniform(0.5, 1))
            await umpire.fault(f"SIGKILL {number} of {plan.kills}", server.kill, server.start)
        if sys.platform == "linux":
            down = plan.database_down_seconds
            await umpire.wait_for_sockets()
            name = f"The disk is full for {down} s"
            await umpire.database_fault(name, server.fill_disk, server.free_disk, down)
        else:
            print("  Not run: the full disk, which needs Linux.")
        _, in_group = await asyncio.gather(umpire.finish(), group.finish())
        umpire.broken += in_group
    return umpire.broken


async def on_production(stack: Production, plan: Plan, proxy: str | None) -> list[str]:
    worker, cache, postgres = stack.workers[0], stack.redis, stack.postgres
    urls = [proxy] if proxy else [each.url for each in stack.workers]
    async with (
        playing(urls, plan.rooms, plan.think_seconds) as crowd,
        lesson(urls, partial(_ask, postgres.url)) as group,
    ):
        umpire = Umpire(crowd, partial(_ask, postgres.url), worker.data_dir)
        await asyncio.sleep(plan.calm_seconds)
        await umpire.fault("SIGKILL of a worker", worker.kill, worker.start)

        await asyncio.sleep(plan.calm_seconds)
        await umpire.fault("Redis restarts", cache.stop, cache.start)

        await asyncio.sleep(plan.calm_seconds)
        down = plan.redis_down_seconds
        # Pages come and go meanwhile, which is when a subscription could be lost or left behind.
        name = f"Redis is down for {down} s"
        await umpire.fault(
            name, cache.stop, cache.start, down, partial(umpire.reload_and_play, down)
        )
        await umpire.check_pushes(plan.calm_seconds + 1)
        if deaf := {page.player.path for page in crowd.pages if page.socket} - _heard(cache.url):
            umpire.broken.append(f"No worker listens to Redis for {len(deaf)} rooms.")

        down = plan.database_down_seconds
        name = f"PostgreSQL is down for {down} s"
        await umpire.database_fault(name, postgres.stop, postgres.start, down)

        await umpire.wait_for_sockets()
        name = f"PostgreSQL is frozen for {down} s"
        await umpire.database_fault(name, postgres.freeze, postgres.thaw, down)

        if proxy:
            await umpire.wait_for_sockets()
            await umpire.hang("A worker hangs", max(stack.workers, key=_connections))
        _, in_group = await asyncio.gather(umpire.finish(), group.finish())
        umpire.broken += in_group
    if not await within(10, lambda: not _subscriptions(cache.url)):
        left = len(_subscriptions(cache.url))
        umpire.broken.append(f"{left} subscriptions to Redis outlived their sockets.")
    return umpire.broken


def _connections(worker: Server) -> int:
    return len(psutil.Process(worker.process.pid).net_connections())


def _ask(url: str, statement: Any) -> list[Any]:
    with psycopg.connect(url) as connection:
        return connection.execute(statement).fetchall()


def _subscriptions(url: str) -> list[str]:
    """To rooms. Each worker has two of its own as well."""
    with redis.Redis.from_url(url, decode_responses=True) as client:
        return list(client.pubsub_channels("*room.*"))


def _heard(url: str) -> set[str]:
    """The paths of the rooms whose group has a subscriber."""
    return {f"/r/{name.partition('room.')[2]}/" for name in _subscriptions(url)}
