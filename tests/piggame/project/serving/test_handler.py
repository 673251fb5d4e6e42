import asyncio
import threading
from unittest.mock import AsyncMock, Mock

import pytest
from channels.testing import HttpCommunicator
from django.core import signals
from django.http import HttpResponse

from piggame.project.serving.handler import MOST_IDLE_THREADS, OneHopHandler
from tests.support.waiting import wait_until

pytestmark = pytest.mark.django_db(transaction=True)

PATIENCE = 30


async def get(site, path="/robots.txt"):
    asking = HttpCommunicator(site, "GET", path, headers=[(b"host", b"testserver")])
    answer = await asking.get_response(PATIENCE)
    await asking.wait(PATIENCE)
    return answer


async def test_one_thread_begins_and_finishes_request_after_request():
    site, threads = OneHopHandler(), []

    def note(**_):
        threads.append(threading.current_thread())

    signals.request_started.connect(note)  # weakly, so only for this test
    signals.request_finished.connect(note)
    answers = [await get(site), await get(site, "/nowhere/")]

    assert [each["status"] for each in answers] == [200, 404]
    assert threads == [threads[0]] * 4
    assert threads[0] is not threading.current_thread()


async def test_a_request_whose_visitor_has_left_is_not_worked_on():
    site, heard, send = OneHopHandler(), asyncio.Queue(), AsyncMock()
    site.get_response = Mock()
    for kind in "http.request", "http.disconnect":
        heard.put_nowait({"type": kind})
    await site({"type": "http", "method": "GET", "path": "/"}, heard.get, send)
    assert (site.get_response.call_count, send.call_count) == (0, 0)


async def test_no_request_waits_for_another_and_a_crowds_threads_then_end():
    crowd = MOST_IDLE_THREADS + 5
    site, all_in, threads = OneHopHandler(), threading.Barrier(crowd), []

    def wait_for_the_others(request):
        threads.append(threading.current_thread())
        all_in.wait(PATIENCE)
        return HttpResponse()

    site.get_response = wait_for_the_others
    await asyncio.gather(*(get(site) for _ in range(crowd)))

    await asyncio.to_thread(
        wait_until,
        lambda: sum(each.is_alive() for each in threads) == MOST_IDLE_THREADS,
        "the spare threads to end",
    )
