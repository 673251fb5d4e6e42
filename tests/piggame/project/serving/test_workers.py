"""Players on different processes: on PostgreSQL with Redis, and on one SQLite file without."""

import asyncio
from datetime import UTC, datetime

from bs4 import BeautifulSoup

from rooms.core.leases import GRACE
from tests.load.client import Refused, Snapshot, start_game
from tests.piggame.project.steps import PATIENCE_SECONDS, as_stored, play_whole_game, shown
from tests.support.waiting import wait_until


async def test_a_whole_game_is_played_across_two_workers(production, visit):
    board = await play_whole_game(visit(production.first), visit(production.second))

    assert board.banked[board.winner] >= 100


async def test_without_redis_a_move_still_reaches_the_other_worker(embedded, visit, open_tab):
    ana, ben = visit(embedded.first), visit(embedded.second)
    board = await start_game(ana, ben)
    bens_tab = await open_tab(ben)

    rolled = await ana.move(board, "roll")

    assert (await shown(bens_tab, rolled.revision)).notation == rolled.notation != ""


async def test_one_roll_sent_twenty_times_at_once_rolls_one_die(cluster, visit, open_tab):
    ana = visit(cluster.first)
    board = await start_game(ana, visit(cluster.second))
    workers = [cluster.first, cluster.second] * 5
    tabs = [await open_tab(ana, worker) for worker in workers]

    async def by_post(worker):
        ana.url = worker.url
        return await ana.move(board, "roll")

    async def by_socket(tab):
        await tab.move(board, "roll")
        assert not (await tab.answer()).refusal

    async with asyncio.timeout(PATIENCE_SECONDS):
        await asyncio.gather(*map(by_socket, tabs), *map(by_post, workers))

    assert (await ana.poll()).at == 1


async def test_of_ten_who_race_for_the_last_seat_one_sits_and_nine_are_told(cluster, visit):
    host = visit(cluster.first)
    path = await host.create_room()
    for name in "Ben", "Cy":
        await visit(cluster.second).join(path, name)
    racers = [visit(worker) for worker in [cluster.first, cluster.second] * 5]

    outcomes = await asyncio.gather(*(each.join(path) for each in racers), return_exceptions=True)

    assert sum(isinstance(each, Snapshot) for each in outcomes) == 1
    assert [each.status for each in outcomes if isinstance(each, Refused)] == [409] * 9
    assert len(_seats((await host.get(path)).text)) == 4


async def test_closing_one_tab_leaves_a_player_present_by_another(cluster, visit, open_tab):
    ana = visit(cluster.first)
    code = _code(await ana.create_room())
    first_tab, _ = await open_tab(ana, cluster.first), await open_tab(ana, cluster.second)

    await first_tab.connection.close()
    closed = datetime.now(UTC)

    renewed = "SELECT 1 FROM rooms_presence WHERE room_id = ? AND seen_at > ? AND until > ?"
    moments = as_stored(closed), as_stored(closed + 3 * GRACE)
    await asyncio.to_thread(
        wait_until, lambda: cluster.sql(renewed, code, *moments), "the other worker to renew"
    )


async def test_after_a_crash_only_those_with_no_other_tab_are_away(cluster, visit, open_tab):
    ana, ben, cy = (visit(cluster.first) for _ in range(3))
    path = await ana.create_room()
    await ben.join(path, "Ben")
    await cy.join(path, "Cy")
    with cluster.new_worker() as doomed:
        for player, worker in (ben, doomed), (ben, cluster.second), (cy, doomed):
            await open_tab(player, worker)
        anas_tab = await open_tab(ana)
        doomed.kill()

    now = as_stored(datetime.now(UTC))
    run_out = "UPDATE rooms_presence SET seen_at = ?, until = ? WHERE room_id = ? RETURNING id"
    cluster.sql(run_out, now, now, _code(path))

    async with asyncio.timeout(PATIENCE_SECONDS):
        while _away(await anas_tab.connection.recv()) != [False, False, True]:
            pass


async def test_three_hundred_sockets_connect_at_once_and_are_all_live(production, visit, open_tab):
    workers = [production.first, production.second] * 15
    hosts = [visit(worker, timeout=PATIENCE_SECONDS) for worker in workers]
    for host in hosts:
        await host.create_room()

    tabs = await asyncio.gather(*(open_tab(host) for host in hosts for _ in range(10)))

    revisions = [(await host.do("ready")).revision for host in hosts]
    for number, tab in enumerate(tabs):
        await shown(tab, revisions[number // 10])


def _seats(html):
    return BeautifulSoup(html, "html.parser").select("[data-seat]")


def _away(html):
    return ["away" in seat.get("class", []) for seat in _seats(html)]


def _code(path):
    return path.split("/")[2]
