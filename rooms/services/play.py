"""Moves in a room. By socket or by POST, they all come here."""

from datetime import timedelta

from django.conf import settings
from django.db import transaction
from django.utils import timezone
from msgspec.structs import replace

from piggame.game import moves
from piggame.game import store as game_store
from piggame.game.state import Moment
from piggame.web.refusals import Refusal, Stale
from rooms import store
from rooms.state import RoomState


def move(known: RoomState, browser: str, press: moves.Press, moment: Moment) -> RoomState:
    """Commits a move, for the caller to broadcast.

    While `known` is current, that takes one write and no read. Any other outcome may only mean
    that `known` is behind, so it is settled against the stored room.
    """
    try:
        return _move(known, browser, press, moment)
    except (game_store.Overtaken, Refusal, Stale):
        with transaction.atomic():
            return _move(store.lock(known.code), browser, press, moment)


def _move(room: RoomState, browser: str, press: moves.Press, moment: Moment) -> RoomState:
    room.require_seat(browser)
    if room.game is None:
        raise Stale
    pause = timedelta(milliseconds=settings.PIG_COMPUTER_PAUSE_MS)
    # Every seated page asks for the computer's move, and the quickest must not rush the others.
    if press is moves.Press.CONTINUE and timezone.now() < room.game.moved_at + pause:
        raise Stale
    game = moves.play(room.game, browser, press, moment)
    return replace(room, game=game, revision=game.revision)
