"""A few fixed reactions. There is no free-text chat: children play here."""

from piggame.web import limits
from rooms.services.permissions import Permissions
from rooms.store import Change

REACTIONS = ("clap", "wow", "laugh", "luck", "oink")


def react(change: Change, reaction: str) -> None:
    may = Permissions.of(change)
    seat = may.require(may.why_not_react())
    limits.REACTIONS.spend(change.browser)
    change.update_seat(seat, reaction=reaction, reacted_at=change.now)
