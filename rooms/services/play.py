"""Moves in a room. By socket or by POST, they all come here."""

from django.db import transaction
from django.utils import timezone
from msgspec.structs import replace

from piggame.game import moves
from piggame.game import store as game_store
from piggame.game.state import Moment
from piggame.web.refusals import Refusal, Stale
from rooms import store
from rooms.services.permissions import Permissions, require
from rooms.state import RoomState


def move(known: RoomState, browser: str, press: moves.Press, moment: Moment) -> RoomState:
    """Commits a move, for the caller to broadcast. A stale press gets the room as it stands.

    While `known` is current, a move takes one write and no read. Any other outcome may only mean
    that `known` is behind, so it is settled against the stored room.
    """
    try:
        return _move(known, browser, press, moment)
    except (game_store.Overtaken, Refusal, Stale):
        with transaction.atomic():
            room = store.lock(known.code, known)
            try:
                return _move(room, browser, press, moment)
            except Stale:
                return room


def _move(room: RoomState, browser: str, press: moves.Press, moment: Moment) -> RoomState:
    may = Permissions(room, browser, timezone.now())
    require(may.why_not_continue() if press is moves.Press.CONTINUE else may.why_not_act())
    if room.game is None:
        raise Stale
    game = moves.play(room.game, browser, press, moment)
    return replace(room, game=game, revision=game.revision)
