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
from rooms.models import Room


class OpenGroup(NamedTuple):
    group: GroupState
    changed_at: datetime


def to_carry_on(browser: str, most: int) -> list[OpenGroup]:
    """Those that it hosts or plays in and that are not over, the latest first."""
    joined = Member.objects.filter(browser=browser, removed=False).values("group")
    groups = Group.objects.filter(Q(host=browser) | Q(room__in=joined))
    latest = groups.order_by("-room__changed_at").values_list("room", "room__changed_at")[:most]
    found = []
    for code, changed_at in latest:
        with suppress(Missing):
            group = store.load(code)
            if group.in_lobby or group.is_running:
                found.append(OpenGroup(group, changed_at))
    return found


def forget(browser: str) -> None:
    """Takes it out of every class. A class that it hosts is deleted, with its pupils' names."""
    for code in Member.objects.filter(browser=browser).values_list("group", flat=True):
        with suppress(Missing):
            store.commit_and_announce(code, partial(membership.erase, browser=browser))
    Room.objects.filter(group__host=browser).delete()
