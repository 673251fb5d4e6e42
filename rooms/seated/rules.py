"""Who may do what in a seated room, and when. Each rule gives its refusal, or None."""

from django.conf import settings

from piggame.actions.table import Asker
from piggame.engine.opponents import OPPONENTS
from piggame.engine.rules import MIN_PLAYERS
from piggame.game import permissions
from piggame.web.refusals import NotAllowed, Refusal, Stale
from rooms.core import rules
from rooms.core.rules import own
from rooms.seated.causes import SeatedCause
from rooms.seated.state import SeatedState

Guest = Asker[SeatedState]


# Seats


def between_games(asker: Guest) -> Refusal | None:
    return None if asker.state.in_lobby else Refusal(SeatedCause.LOBBY_ONLY)


def seated_host(asker: Guest) -> Refusal | None:
    member = own(asker)
    if not member.is_host:
        return NotAllowed(SeatedCause.ONLY_HOST_STANDS)
    return None if member.plays else Stale()


def why_not_add_computer(asker: Guest, opponent: str) -> Refusal | None:
    return _too_many(opponent, len(asker.state.players) + 1)


def why_not_remove(asker: Guest, seat: int) -> Refusal | None:
    if refusal := rules.why_not_remove(asker, seat):
        return refusal
    room, unwanted = asker.state, rules.chosen(asker, seat)
    is_in_the_lobby = room.in_lobby and room.is_present(unwanted, asker.now)
    if room.is_within_week(unwanted, asker.now) and not is_in_the_lobby:
        return Refusal(SeatedCause.WITHIN_WEEK)
    if room.running_game and not room.has_walked_out(unwanted, asker.now):
        return Refusal(SeatedCause.TOO_SOON_TO_REMOVE, seconds=settings.PIG_REMOVE_SECONDS)
    return None


# The lobby


def not_yet_started(asker: Guest) -> Refusal | None:
    return None if asker.state.in_lobby else Stale()


def player(asker: Guest) -> Refusal | None:
    return None if own(asker).plays else Refusal(SeatedCause.NOT_PLAYING)


def why_not_set_up(asker: Guest, target: int, starter: int | None) -> Refusal | None:
    if starter is None or any(each.number == starter for each in asker.state.players):
        return None
    return Refusal(SeatedCause.STARTER_NOT_PLAYING)


def leader(asker: Guest) -> Refusal | None:
    """Whether Start game is this browser's to press, once the players are there and ready."""
    room, now = asker.state, asker.now
    is_anyones = room.is_stalled(now) or room.starts_without_host(now)
    return None if own(asker).ready and is_anyones else rules.host(asker)


def enough_players(asker: Guest) -> Refusal | None:
    players = asker.state.players
    if len(players) < MIN_PLAYERS:
        return Refusal(SeatedCause.TOO_FEW_PLAYERS, missing=MIN_PLAYERS - len(players))
    objections = (_too_many(each.computer, len(players)) for each in players if each.computer)
    return next(filter(None, objections), None)


def all_ready(asker: Guest) -> Refusal | None:
    return Refusal(SeatedCause.NOT_ALL_READY) if asker.state.unready(asker.now) else None


def after_the_end(asker: Guest) -> Refusal | None:
    return Stale() if asker.state.running_game else None


# At the board


def to_move(asker: Guest) -> Refusal | None:
    return permissions.why_not_roll(asker.state.game, asker.browser)


def has_rolled(asker: Guest) -> Refusal | None:
    return permissions.why_not_hold(asker.state.game, asker.browser)


def computer_to_move(asker: Guest) -> Refusal | None:
    return permissions.why_not_continue(asker.state.game)


def kept_waiting(asker: Guest) -> Refusal | None:
    room, game = asker.state, asker.state.running_game
    if game is None or game.mover.stand_in:
        return Stale()
    if game.mover.browser == asker.browser or not room.needs_stand_in(asker.now):
        too_soon = SeatedCause.WITHIN_WEEK if room.is_slow else SeatedCause.TOO_SOON_FOR_STAND_IN
        return Refusal(too_soon)
    return None


def stood_in_for(asker: Guest) -> Refusal | None:
    return None if asker.state.has_stand_in(own(asker)) else Stale()


def reactions_on(asker: Guest) -> Refusal | None:
    return None if asker.state.reactions else Refusal(SeatedCause.REACTIONS_OFF)


def _too_many(opponent: str, players: int) -> Refusal | None:
    most = OPPONENTS[opponent].max_players
    if players > most:
        return Refusal(SeatedCause.TOO_MANY_FOR_COMPUTER, opponent=opponent, most=most)
    return None
