from datetime import UTC, datetime, timedelta

import pytest

from rooms.core.leases import Lease

NOON = datetime(2026, 1, 1, 12, tzinfo=UTC)


@pytest.mark.parametrize(
    ("seconds_later", "holds", "is_due"),
    [
        (0, True, False),
        (16, True, True),
        (25, False, True),
        (-1, True, False),
        (-3600, False, True),
    ],
)
def test_a_lease_runs_out_and_does_not_outlast_a_clock_set_back(seconds_later, holds, is_due):
    lease, now = Lease.beginning(NOON), NOON + timedelta(seconds=seconds_later)
    assert (lease.holds(now), lease.is_due(now)) == (holds, is_due)
