"""A seated room at one revision, and what follows from it as time passes."""

from datetime import datetime, timedelta
from itertools import count
from typing import ClassVar, Self

from django.conf import settings
from msgspec.structs import replace

from piggame.engine.rules import DEFAULT_TARGET, MAX_PLAYERS, MIN_PLAYERS, Leave
from piggame.engine.series import Series
from piggame.game import moves, records
from piggame.game.state import GameState, Player
from piggame.web.refusals import Refusal
from piggame.web.uptime import earlier_by, has_waited
from rooms.core.state import FinisherState, MemberState, RoomState
from rooms.models import Role
from rooms.seated.causes import SeatedCause

SLOW_WAIT = timedelta(weeks=1)


def _pair(numbers: tuple[int, ...]) -> str:
    return " ".join(map(str, sorted(numbers)))


def as_player(member: MemberState, seat: int, *, stand_in: bool = False) -> Player:
    return Player(
        seat, member.name, member.browser, member.computer, stand_in, own_alias=member.alias
    )


class SeatedState(RoomState, frozen=True, kw_only=True):
    lends_hosting: ClassVar[bool] = True

    target: int = DEFAULT_TARGET
    starter_number: int | None = None
    idle_stand_ins: bool = True
    reactions: bool = True
    is_slow: bool = False
    game: GameState | None = None  # the current or latest one
    series: dict[str, Series] = {}  # by `_pair`, as the member with the lower number sees it

    @property
    def moment(self) -> tuple[str, int]:
        return self.game.moment if self.game else ("", 0)

    @property
    def played_at(self) -> datetime:
        return self.game.moved_at if self.game and not self.in_lobby else self.changed_at

    @property
    def players(self) -> list[MemberState]:
        """In their order round the table."""
        return sorted(super().players, key=lambda member: member.colour)

    @property
    def running_game(self) -> GameState | None:
        return self.game if self.game and not self.game.over else None

    @property
    def starter(self) -> MemberState | None:
        players = self.players
        chosen = [member for member in players if member.number == self.starter_number]
        return next(iter(chosen or players), None)

    @property
    def mover(self) -> MemberState | None:
        game = self.running_game
        return next((m for m in self.members if game and m.player == game.position.to_move), None)

    @property
    def next_person(self) -> MemberState | None:
        """Who must move next. Computers before them wait only for someone to open the room."""
        game = self.running_game
        if game is None:
            return None
        by_place = {each.player: each for each in self.players}
        places = sorted(game.position.remaining, key=lambda place: place < game.position.to_move)
        return next((by_place[each] for each in places if not game.players[each].strategy), None)

    def awaits_ready(self, member: MemberState) -> bool:
        """Whether, in a slow lobby, another person is ready and this player is not."""
        is_wanted = any(each.ready and each.browser for each in self.players)
        return self.is_slow and self.in_lobby and is_wanted and member.plays and not member.ready

    def awaits_start(self, member: MemberState) -> bool:
        """Whether a slow lobby lacks only Start game, from this member or another who may."""
        players = self.players
        all_ready = len(players) >= MIN_PLAYERS and all(each.ready for each in players)
        return self.is_slow and self.in_lobby and all_ready and (member.plays or member.is_host)

    def series_between(self, *numbers: int) -> Series:
        return self.series.get(_pair(numbers), Series())

    def has_stand_in(self, member: MemberState) -> bool:
        game = self.running_game
        return bool(game and member.player is not None and game.players[member.player].stand_in)

    # Coming and going

    def why_no_place(self) -> Refusal | None:
        if len(self.players) >= MAX_PLAYERS:
            return Refusal(SeatedCause.FULL, seats=MAX_PLAYERS)
        return Refusal(SeatedCause.GAME_RUNNING) if self.running_game else None

    def free_alias(self) -> int:
        taken = {member.alias for member in self.current if member.browser and not member.name}
        return next(alias for alias in count() if alias not in taken)

    def admitting(self, member: MemberState) -> Self:
        """Someone who comes back has their colour again: a newcomer takes it only as the last."""
        taken = {player.colour for player in self.players}
        kept = {each.colour for each in self.members if each.browser and each.player is not None}
        own = [member.colour] if self.numbered(member.number) else []
        colours = (*own, *sorted(range(MAX_PLAYERS), key=kept.__contains__))
        return self.with_member(member, colour=next(c for c in colours if c not in taken))

    def welcoming_back(self, member: MemberState) -> Self:
        return self.with_member(member, was_away=True) if self.running_game else self

    def withdrawing(self, member: MemberState, now: datetime) -> Self:
        room, game = self, self.running_game
        if game and member.player in game.position.remaining:
            room = room.with_game(moves.make(game, Leave(member.player), now), now)
        return room if any(each.browser for each in room.current) else room.emptied()

    def with_identity(self, member: MemberState, now: datetime) -> Self:
        room = self.with_member(member)
        if self.game is None or member.player is None:
            return room
        player = self.game.players[member.player]
        # A rename in the lobby is not passed on, but a name that has been erased is.
        name = player.name if member.name else ""
        alias = member.alias if name != player.name else player.alias
        return room.with_player(
            member.player, now, browser=member.browser, name=name, own_alias=alias
        )

    def emptied(self) -> Self:
        """The last person has gone. Whoever opens the link next finds a fresh lobby to host."""
        members = (replace(each, role=Role.LEFT, player=None) for each in self.members)
        return replace(self, members=tuple(members), game=None, in_lobby=True)

    # The game

    def with_game(self, game: GameState, now: datetime) -> Self:
        """After a move. One that ends the game fixes its players and its result."""
        room = replace(self, game=game)
        if not game.over:
            return room
        by_place = {member.player: member for member in self.members}
        players = [
            FinisherState(
                member=by_place[place].number if place in by_place else None,
                browser=player.browser,
                computer=player.computer,
                name=player.name,
                alias=player.alias,
                won=place == game.scored_winner,
            )
            for place, player in enumerate(game.players)
        ]
        played = {
            "notation": game.notation,
            "target": game.position.target,
            "stand_in_moves": list(game.stand_in_moves),
        }
        room = replace(room, series=self._series_after(game, players))
        return room.finishing(game.id, played, players, now)

    def _series_after(self, game: GameState, players: list[FinisherState]) -> dict[str, Series]:
        worth = records.worth_of(game)
        if worth is None:
            return self.series
        first, second = (each.member for each in players)
        assert first is not None  # had either left, it would have been a forfeit
        assert second is not None
        series = self.series_between(first, second).plus(worth if first < second else 1 - worth)
        return self.series | {_pair((first, second)): series}

    def with_player(self, place: int, now: datetime, **changes: object) -> Self:
        """Changes who controls a player. It restarts the wait for a move that is theirs."""
        game = self.game
        assert game
        players = list(game.players)
        players[place] = replace(players[place], **changes)
        moved_at = now if place == game.position.to_move and not game.over else game.moved_at
        return replace(self, game=replace(game, players=tuple(players), moved_at=moved_at))

    # Who has been waited for long enough

    def is_within_week(self, member: MemberState, now: datetime) -> bool:
        """Whether this is a slow room, and must still wait for them whatever other rooms do."""
        if not self.is_slow:
            return False
        lease = self.leases.get(member.browser)
        seen_at = lease.seen_at if lease else self.changed_at
        return self.is_present(member, now) or seen_at > earlier_by(SLOW_WAIT, now)

    def has_host_gone(self, now: datetime) -> bool:
        host = self.host
        return super().has_host_gone(now) and not (host and self.is_within_week(host, now))

    def is_move_overdue(self, now: datetime) -> bool:
        game = self.running_game
        return bool(game and has_waited(settings.PIG_AWAY_SECONDS, since=game.moved_at, now=now))

    def needs_stand_in(self, now: datetime) -> bool:
        """Whether the player to move has kept the others waiting for long enough."""
        game, mover = self.running_game, self.mover
        if game is None or mover is None or game.mover.strategy:
            return False
        if self.is_slow:
            return not self.is_within_week(mover, now)
        is_idle = has_waited(settings.PIG_IDLE_SECONDS, since=game.moved_at, now=now)
        if self.idle_stand_ins and is_idle:
            return True
        lease = self.leases.get(mover.browser)
        can_be_missed = lease is None or lease.has_script
        return can_be_missed and self.has_been_away(mover, settings.PIG_AWAY_SECONDS, now)

    def has_walked_out(self, member: MemberState, now: datetime) -> bool:
        is_away = self.has_been_away(member, settings.PIG_REMOVE_SECONDS, now)
        return is_away and not self.is_within_week(member, now)

    def is_stalled(self, now: datetime) -> bool:
        """Someone has long been ready. The host may have walked off and left a tab open."""
        if not (self.in_lobby and any(each.ready and each.browser for each in self.players)):
            return False
        if self.is_slow:
            unready = [member for member in self.players if not member.ready]
            return bool(unready) and not any(self.is_within_week(each, now) for each in unready)
        wait = settings.PIG_STILL_LOBBY_SECONDS
        return self.idle_stand_ins and has_waited(wait, since=self.changed_at, now=now)

    def starts_without_host(self, now: datetime) -> bool:
        """In a slow room, whoever is ready last should not have to wait for the host again."""
        host = self.host
        is_willing = host is not None and (host.ready or not self.is_present(host, now))
        return self.is_slow and is_willing and all(member.ready for member in self.players)

    def excused(self, now: datetime) -> list[MemberState]:
        """Those who are not ready and are not waited for: nobody who is here can remove them."""
        unready = [member for member in self.players if not member.ready]
        if self.is_stalled(now):
            return unready
        return [member for member in unready if member.is_host and member != self.acting_host(now)]

    def unready(self, now: datetime) -> list[MemberState]:
        excused = self.excused(now)
        return [member for member in self.players if not member.ready and member not in excused]
