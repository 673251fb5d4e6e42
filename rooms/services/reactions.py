"""A few fixed reactions. There is no free-text chat: children play here."""

from piggame.web import limits
from piggame.web.refusals import Refusal
from rooms.store import Change

EMOJI = {"clap": "👏", "wow": "😮", "laugh": "😄", "luck": "🍀", "oink": "🐷"}


def react(change: Change, reaction: str) -> None:
    seat = change.own_seat()
    if not change.room.reactions:
        raise Refusal("The host has turned reactions off.")
    limits.REACTIONS.spend(change.browser)
    change.update_seat(seat, reaction=reaction, reacted_at=change.now)
