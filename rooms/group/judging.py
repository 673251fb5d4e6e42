"""Works out a contest that its host has closed, where that cannot delay a move.

If this fails, or the server stops, the contest stays closed and is asked for again.
"""

import secrets
import threading
from weakref import WeakValueDictionary

from django.utils import timezone

from piggame.web import slow_work
from rooms.core.live import changes
from rooms.group import contest, contest_result
from rooms.group.kind import GROUP
from rooms.group.models import Contest
from rooms.group.state import GroupState

_turns: WeakValueDictionary[str, threading.Semaphore] = WeakValueDictionary()  # by code


def judge(known: GroupState) -> None:
    """A second request for the same class waits for the first, and finds nothing left to do."""
    with _turns.setdefault(known.code, threading.Semaphore()):
        group = GROUP.store.load(known.code)
        if group is None or group.contest is not Contest.CLOSED:
            return
        if not contest.can_be_judged(group):
            changes.edit(GROUP, group, contest.reopened)
            return
        result = slow_work.run(contest_result.work_out, group.entrants, secrets.randbits(64))
        changes.edit(GROUP, group, lambda current: contest.ranked(current, result, timezone.now()))
