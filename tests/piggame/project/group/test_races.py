"""A class of forty on two real workers: on one SQLite file, and on PostgreSQL with Redis."""

import asyncio
from contextlib import suppress
from datetime import UTC, datetime

from piggame.engine.group import MAX_IN_GROUP
from tests.load.classroom import Device, code_of, gathered
from tests.load.client import Refused
from tests.piggame.project.steps import PATIENCE_SECONDS, as_stored
from tests.rooms.group.classroom import secret_rolling


async def test_forty_holds_count_once_and_one_that_races_the_die_counts_or_is_late(
    cluster, closing
):
    workers = [cluster.first.url, cluster.second.url]
    host, pupils = await closing.enter_async_context(gathered(workers, MAX_IN_GROUP - 2))

    def change(assignment, *values):
        statement = f"UPDATE group_group SET {assignment} WHERE room_id = ? RETURNING step"
        cluster.sql(statement, *values, code_of(host))
        noticed = "UPDATE rooms_room SET revision = revision + 1 WHERE code = ? RETURNING code"
        cluster.sql(noticed, code_of(host))

    async def make_due():
        change("due_at = ?", as_stored(datetime.now(UTC)))
        return await host.poll()

    async def due_die():
        await host.do("roll", **(await host.poll()).rolling)
        return await make_due()

    async def next_die():
        """A countdown that would have begun before a worker did starts again, and gives no die."""
        before = shown = await due_die()
        async with asyncio.timeout(PATIENCE_SECONDS):
            while (shown := await host.press(shown.asking_for_die)).rolls == before.rolls:
                shown = await make_due()
        return shown

    def screens():
        return asyncio.gather(*(pupil.poll() for pupil in pupils))

    async def hold_twice(number, seen):
        """By socket to one worker, and by POST to the other."""
        await tabs[number].move(seen)
        with suppress(Refused):
            await pupils[number].move(seen)
        async with asyncio.timeout(PATIENCE_SECONDS):
            return await tabs[number].answer()

    # Three reach for the last two places.
    last = [await closing.enter_async_context(Device(workers[n % 2])) for n in range(3)]
    answers = await asyncio.gather(*(each.join(host.path) for each in last), return_exceptions=True)
    [refusal] = [each for each in answers if isinstance(each, Refused)]
    assert "This game is full" in str(refusal)
    pupils += [each for each, answer in zip(last, answers, strict=True) if answer is not refusal]

    await host.do("start")
    change("secret = ?", secret_rolling("4", "51"))
    rolled = await next_die()
    tabs = [await closing.enter_async_context(await each.open_socket()) for each in pupils]
    for pupil in pupils:
        pupil.url = workers[1 - workers.index(pupil.url)]

    seen = await screens()
    await asyncio.gather(*(hold_twice(*each) for each in enumerate(seen)))
    held = await host.poll()
    assert held.banked == (4,) * MAX_IN_GROUP
    assert held.revision <= rolled.revision + MAX_IN_GROUP  # a repeat changes nothing

    await next_die()
    ask = await due_die()
    seen = await screens()
    first = await hold_twice(0, seen[0])
    racers = [hold_twice(number, seen[number]) for number in range(1, MAX_IN_GROUP - 1)]
    askers = [each.press(ask.asking_for_die) for each in (host, pupils[0])]
    raced = await asyncio.gather(*racers[:10], *askers, *racers[10:])
    answers = [first, *raced[:10], *raced[12:], await hold_twice(MAX_IN_GROUP - 1, seen[-1])]

    final, after = await host.poll(), await screens()
    assert {screen.rolls for screen in [final, *after]} == {"51"}
    fates = [
        (screen.you, str(answer.refusal or "")[:8])
        for screen, answer in zip(after, answers, strict=True)
    ]
    assert (fates[0], fates[-1]) == (("banked", ""), ("caught", "Too late"))
    assert set(fates) == {fates[0], fates[-1]}
    counted = fates.count(fates[0])
    assert sorted(final.banked) == [4] * (MAX_IN_GROUP - counted) + [9] * counted
