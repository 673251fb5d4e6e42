import asyncio
import signal
import sqlite3
from contextlib import closing
from socket import SO_LINGER, SOL_SOCKET
from struct import pack

from websockets.frames import Frame, Opcode

from tests.piggame.project.steps import PATIENCE_SECONDS, shown, start_rolling
from tests.support.waiting import wait_until

SERVICE_RESTART = 1012


async def test_sigterm_tells_sockets_to_reconnect_and_ends_cleanly(cluster, visit, open_tab):
    with cluster.new_worker() as worker:
        ana, ben = visit(worker), visit(worker)
        game = await start_rolling(ana, ben)
        tabs = [await open_tab(player) for player in (ana, ben) * 5]

        worker.process.terminate()

        for tab in tabs:
            await asyncio.wait_for(tab.connection.wait_closed(), PATIENCE_SECONDS)
        assert await asyncio.to_thread(worker.process.wait, PATIENCE_SECONDS) == 0

    assert {tab.connection.close_code for tab in tabs} == {SERVICE_RESTART}
    farewell = worker.output.partition("Stopping. ")[2].splitlines()
    assert farewell[0] == "Open sockets: 10."
    assert [line.endswith(" Stopped.") for line in farewell[1:]] == [True]

    ana.url = cluster.first.url
    bens_tab = await open_tab(ben, cluster.first)
    await game.roll()
    assert (await shown(bens_tab, game.board.revision)).at == 2


async def test_a_socket_that_was_reset_just_after_a_frame_does_not_hold_up_the_stop(
    embedded, visit, open_tab
):
    with embedded.new_worker() as worker:
        ana = visit(worker)
        await ana.create_room()
        transport = (await open_tab(ana)).connection.transport
        transport.get_extra_info("socket").setsockopt(SOL_SOCKET, SO_LINGER, pack("ii", 1, 0))
        with worker.frozen():  # so that it finds the frame and the reset together
            transport.write(Frame(Opcode.PONG, b"").serialize(mask=True))
            transport.abort()
            await asyncio.sleep(0)
        await ana.get("/robots.txt")

        worker.process.terminate()

        assert await asyncio.to_thread(worker.process.wait, PATIENCE_SECONDS) == 0


async def test_ctrl_c_lets_a_move_under_way_finish(embedded, visit):
    with embedded.new_worker() as worker:
        ana, ben = visit(worker), visit(worker)
        game = await start_rolling(ana, ben)
        with closing(sqlite3.connect(embedded.data_dir / "pig.sqlite3", timeout=30)) as database:
            database.execute("BEGIN IMMEDIATE")  # holds the move up
            rolling = asyncio.create_task(game.roll())
            await visit(worker).get("/robots.txt")  # by now the move has arrived too
            await visit(worker).get("/robots.txt")
            worker.process.send_signal(signal.SIGINT)
            wait_until(lambda: "Stopping." in worker.output, "the worker to begin stopping")

        await rolling
        assert worker.process.wait(PATIENCE_SECONDS) == 0

    assert game.board.at == 2
