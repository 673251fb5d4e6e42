"""Finds rooms, and makes guessing codes too slow to be worth it."""

from django.db.models import Exists, OuterRef, Q, QuerySet

from piggame.web import limits
from piggame.web.refusals import Cause, Missing
from rooms.core.causes import RoomCause
from rooms.core.state import R
from rooms.models import Finisher, Member, Presence, Role, Room


def found(room: R | None, browser: str, address: str, missing: Cause) -> R:
    """Past the limit a right guess must look like a wrong one. Those already inside play on."""
    if room is None:
        limits.WRONG_CODES.spend(address)
        raise Missing(missing)
    if browser not in room.leases and room.record_of(browser) is None:
        limits.WRONG_CODES.check(address)
    return room


def type_of(code: str) -> str | None:
    return Room.objects.filter(code=code).values_list("kind", flat=True).first()


def rooms_of(browser: str) -> QuerySet[Room]:
    """Those that it hosts or plays in, the latest first."""
    places = Member.objects.filter(browser=browser, role__in=[Role.PLAYER, Role.STANDING])
    return Room.objects.filter(code__in=places.values("room")).order_by("-changed_at")


def rooms_left_by(browser: str) -> QuerySet[Room]:
    """Those in which it finished a game, unless it is still there or was removed."""
    removed = Member.objects.filter(
        room=OuterRef("game__room"), number=OuterRef("member"), role=Role.REMOVED
    )
    finishes = Finisher.objects.filter(~Exists(removed), browser=browser)
    places = Member.objects.filter(browser=browser).exclude(role=Role.LEFT)
    rooms = Room.objects.filter(code__in=finishes.values("game__room"))
    return rooms.exclude(code__in=places.values("room")).order_by("-changed_at")


def codes_known_to(browser: str) -> set[str]:
    """Of every room that it has been in, if only to watch."""
    return {
        *Member.objects.filter(browser=browser).values_list("room", flat=True),
        *Presence.objects.filter(browser=browser).values_list("room", flat=True),
        *Finisher.objects.filter(browser=browser).values_list("game__room", flat=True),
    }


def code_of_game(game_id: str, browser: str) -> str:
    """A game's id is in links that anyone may be sent, and must not give a stranger its room."""
    rooms = Room.objects.filter(code__in=codes_known_to(browser))
    if room := rooms.filter(Q(game=game_id) | Q(finished_games=game_id)).first():
        return room.code
    raise Missing(RoomCause.NO_ROOM_FOR_GAME)
