"""What is done alike to rooms of both kinds."""

from contextlib import suppress
from typing import Any

from django.db.models import Q
from django.utils import timezone

from piggame.actions import writer
from piggame.actions.batch import Batch, Need
from piggame.web.refusals import Missing
from rooms.core import forgetting, lookup, past
from rooms.core.kind import RoomKind
from rooms.core.live import changes
from rooms.core.state import R
from rooms.group.kind import GROUP
from rooms.models import Room, RoomType
from rooms.seated.kind import SEATED

KINDS: dict[str, RoomKind[Any]] = {RoomType.SEATED: SEATED, RoomType.GROUP: GROUP}


def kind_of(code: str) -> RoomKind[Any] | None:
    return KINDS.get(lookup.type_of(code) or "")


def forget(browser: str) -> None:
    """Takes a browser out of every room. A class that it hosts goes, with its pupils' names."""
    for code in lookup.codes_known_to(browser):
        kind = kind_of(code)
        room = kind.store.load(code) if kind else None
        if kind is GROUP and room and room.host and room.host.browser == browser:
            _delete(GROUP, room)
        elif kind and room:
            with suppress(Missing):
                _forget_in(kind, room, browser)


def _forget_in(kind: RoomKind[R], room: R, browser: str) -> None:
    member = room.record_of(browser)
    # As a member it may have played on other devices before.
    whose = Q(browser=browser) | Q(member=member.number) if member else Q(browser=browser)

    def out_of_the_past(current: R) -> R:
        past.erase_name(current.code, whose, current.free_alias(), forgets_browser=True)
        return kind.store.load(current.code) or current

    changes.edit(
        kind,
        room,
        lambda current: forgetting.leaving_nameless(current, browser, timezone.now()),
        lambda current: forgetting.without_trace(current, browser, timezone.now()),
        out_of_the_past,
    )


def _delete(kind: RoomKind[R], room: R) -> None:
    """Under its lock, as a change is. A cascade reaches the room last, and could deadlock."""

    def delete(batch: Batch) -> None:
        Room.objects.filter(code=room.code).delete()
        batch.drop(kind.store, room.code)

    writer.write(delete, Need(kind.store, room.code, room))
