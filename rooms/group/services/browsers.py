"""All the group games of one browser."""

from contextlib import suppress
from datetime import datetime
from functools import partial
from typing import NamedTuple

from django.db.models import Q

from piggame.web.refusals import Missing
from rooms.group import store
from rooms.group.models import Group, Member
from rooms.group.services import membership
from rooms.group.state import GroupState


class OpenGroup(NamedTuple):
    group: GroupState
    changed_at: datetime


def unfinished(browser: str, most: int) -> list[OpenGroup]:
    """Those that it hosts or plays in and that are not over, the latest first."""
    joined = Member.objects.filter(browser=browser, removed=False).values("group")
    groups = Group.objects.filter(Q(host=browser) | Q(room__in=joined))
    latest = groups.select_related("room").order_by("-room__changed_at")
    found = []
    for row in [row for row in latest if row.in_lobby or not store.position_of(row).is_over][:most]:
        with suppress(Missing):
            found.append(OpenGroup(store.load(row.room.code), row.room.changed_at))
    return found


def forget(browser: str) -> None:
    """Takes it out of every class. A class that it hosts is deleted, with its pupils' names."""
    for code in Member.objects.filter(browser=browser).values_list("group", flat=True):
        with suppress(Missing):
            store.commit_and_announce(code, partial(membership.erase, browser=browser))
    for code in Group.objects.filter(host=browser).values_list("room", flat=True):
        store.delete(code)
