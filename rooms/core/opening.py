"""Making a room."""

from collections.abc import Callable
from datetime import datetime

from django.utils import timezone

from piggame.actions import writer
from piggame.actions.batch import Batch
from rooms.core import codes
from rooms.core.leases import Lease
from rooms.core.state import R
from rooms.core.store import RoomStore


def open_room(
    store: RoomStore[R],
    browser: str,
    page: str,
    choices: object,
    build: Callable[[str, datetime], R],
) -> str:
    """The same choices from one drawing of a `page` make one room, while its host stays in it."""

    def add(_: Batch) -> str:
        now = timezone.now()
        lease = Lease.beginning(now, has_script=False)
        code = codes.code_for(browser, page, choices) if page else codes.new_code()
        while not store.add(build(code, now).with_lease(browser, lease)):
            if (made := store.load(code)) and made.member_of(browser):
                break
            code = codes.code_for(browser, page, code)
        return code

    return writer.write(add)
