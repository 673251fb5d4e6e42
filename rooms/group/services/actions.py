"""Every change but a press: checks that the browser may, commits, and tells everyone."""

from collections.abc import Callable, Mapping
from datetime import datetime

from rooms.group import store
from rooms.group.services import hosting, membership, permissions
from rooms.group.services.permissions import Action
from rooms.group.state import GroupState

_SERVICES: dict[Action, Callable[..., GroupState]] = {
    Action.JOIN: membership.join,
    Action.LEAVE: membership.leave,
    Action.RENAME: membership.rename,
    Action.REMOVE: membership.remove,
    Action.ALLOW_BACK: membership.allow_back,
    Action.START: hosting.start,
    Action.PAUSE: hosting.pause,
    Action.RESUME: hosting.resume,
    Action.END: hosting.end,
    Action.AGAIN: hosting.play_again,
    Action.LOCK: hosting.lock,
    Action.UNLOCK: hosting.unlock,
}


def perform(code: str, browser: str, action: Action, fields: Mapping[str, object]) -> GroupState:
    """`fields` are the service's arguments. One that names a `game` does nothing to a later one."""
    arguments = dict(fields)
    game = arguments.pop("game", "")
    if action in {Action.JOIN, Action.LEAVE}:
        arguments["browser"] = browser

    def edit(group: GroupState, now: datetime) -> GroupState:
        if permissions.require(group, browser, action) and game in {"", group.game}:
            return _SERVICES[action](group, now, **arguments)
        return group

    return store.commit_and_announce(code, edit)
