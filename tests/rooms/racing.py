"""Requests that arrive at the same instant, each on a thread and a connection of its own."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial
from threading import Barrier

from django.db import connection

from tests.support.visitor import Visitor


def at_once(*requests):
    barrier = Barrier(len(requests))

    def send(request):
        barrier.wait()
        try:
            return request()
        finally:
            connection.close()

    with ThreadPoolExecutor(len(requests)) as threads:
        return list(threads.map(send, requests))


def posting(person, url, **fields):
    """A request from another tab of this person's browser."""
    tab = Visitor()
    tab.client.cookies.update(person.client.cookies)
    tab.open("/")
    return partial(tab.post, url, htmx=True, **fields)
