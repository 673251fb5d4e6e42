"""Fills a database with what would take too long to play. Runs in `manage.py shell`."""

import json
import secrets
from functools import cache

import msgspec
from django.db import transaction
from django.urls import reverse
from django.utils import timezone

from piggame.engine import dice, notation
from piggame.engine.opponents import BEGINNER
from piggame.engine.rules import Position
from piggame.engine.selfplay import play_out
from piggame.game.state import Player
from piggame.models import Game, Mode, Result
from piggame.web import browsers
from rooms.core.codes import new_code
from rooms.models import FinishedGame, Finisher, Member, Presence, Room

_GAMES_IN_A_ROOM = 5
_DISTINCT_GAMES = 100


@transaction.atomic
def finished_games(count: int) -> None:
    """With the rooms that they were played in, and each player's results."""
    pairs = [_two_players() for _ in range(count // _GAMES_IN_A_ROOM)]
    games = [_game(pairs[number % len(pairs)], number) for number in range(count)]
    Game.objects.bulk_create(games)
    codes = [member.room_id for member in _seat(pairs, games[: len(pairs)]) if member.is_host]
    _keep_finished(games, codes)
    Result.objects.bulk_create(
        Result(browser=player["browser"], won=not player["seat"], assisted=False, choices=0)
        for game in games
        for player in game.players
    )


@transaction.atomic
def games_in_play(count: int) -> None:
    """Prints each seat's room and cookie, for driver/idle.js."""
    pairs = [_two_players() for _ in range(count)]
    games = [_game(pair, number, moves=30) for number, pair in enumerate(pairs)]
    Game.objects.bulk_create(games)
    seats = [
        [reverse("rooms:room", args=[seat.room_id]), browsers.cookie_value(seat.browser)]
        for seat in _seat(pairs, games)
    ]
    print(json.dumps(seats))


def _two_players() -> list[Player]:
    return [Player(seat, name, secrets.token_hex(16)) for seat, name in enumerate(["Ana", "Ben"])]


def _game(players: list[Player], number: int, moves: int | None = None) -> Game:
    secret, played = _played(number % _DISTINCT_GAMES, moves)
    return Game(
        id=secrets.token_hex(8),
        mode=Mode.ROOM,
        secret=secret,
        target=Position.opening().target,
        players=msgspec.to_builtins(players),
        notation=played,
        over=moves is None,
    )


@cache
def _played(_variety: int, moves: int | None) -> tuple[str, str]:
    secret = dice.new_secret()
    whole = play_out([BEGINNER, BEGINNER], secret)
    return secret, notation.write(Position.opening(), whole[:moves])


def _seat(pairs: list[list[Player]], games: list[Game]) -> list[Member]:
    rooms = Room.objects.bulk_create(
        Room(code=new_code(), game=game, in_lobby=False, next_number=2) for game in games
    )
    members = Member.objects.bulk_create(
        Member(
            room=room,
            number=who.seat,
            browser=who.browser,
            name=who.name,
            is_host=not who.seat,
            colour=who.seat,
            at_board=True,
            player=who.seat,
        )
        for room, pair in zip(rooms, pairs, strict=True)
        for who in pair
    )
    now = timezone.now()
    Presence.objects.bulk_create(
        Presence(room=each.room, browser=each.browser, seen_at=now, until=now, has_script=True)
        for each in members
    )
    return members


def _keep_finished(games: list[Game], codes: list[str]) -> None:
    """The games go round the rooms."""
    FinishedGame.objects.bulk_create(
        FinishedGame(
            id=game.id,
            room_id=codes[index % len(codes)],
            number=index // len(codes) + 1,
            finished_at=game.moved_at,
            played={"notation": game.notation, "target": game.target, "stand_in_moves": []},
        )
        for index, game in enumerate(games)
    )
    Finisher.objects.bulk_create(
        Finisher(game_id=game.id, member=seat, browser=who["browser"], alias=0, won=not seat)
        for game in games
        for seat, who in enumerate(game.players)
    )
