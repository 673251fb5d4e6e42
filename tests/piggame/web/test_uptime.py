from datetime import timedelta

import pytest
from django.utils import timezone

from piggame.models import Uptime
from piggame.web import uptime

pytestmark = pytest.mark.stack


@pytest.fixture
def serve(db, clock):
    """A server is started, and runs for this many minutes."""

    def run(minutes):
        uptime.start_afresh()
        uptime.record()
        for _ in range(minutes):
            clock.skip(minutes=1)
            uptime.record()

    return run


def minutes_waited(since):
    now = timezone.now()
    waits = (timedelta(minutes=minutes) for minutes in range(1, 100))
    return sum(since <= uptime.earlier_by(wait, now) for wait in waits)


def test_a_long_wait_adds_up_over_daily_restarts_and_leaves_out_the_nights(serve, clock):
    serve(minutes=0)
    since = timezone.now()
    for day in 1, 2, 3:
        serve(minutes=5)
        assert minutes_waited(since) == 5 * day
        clock.skip(days=1)
    assert Uptime.objects.count() == 3


def test_a_long_wait_counts_from_its_own_beginning(serve):
    serve(minutes=5)
    since = timezone.now()
    serve(minutes=2)
    assert minutes_waited(since) == 2


def test_a_laptop_that_has_just_woken_does_not_count_its_sleep(serve, clock):
    since = timezone.now()
    serve(minutes=2)
    clock.skip(days=8)
    assert minutes_waited(since) == 2


def test_time_that_comes_again_after_the_clock_is_set_back_counts_once(serve, clock):
    since = timezone.now()
    serve(minutes=6)
    clock.skip(minutes=-4)
    serve(minutes=5)
    assert minutes_waited(since) == 7
