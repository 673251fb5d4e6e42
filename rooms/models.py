from django.db import models
from django.utils import timezone

from piggame.engine.rules import DEFAULT_TARGET
from piggame.models import Game


class RoomType(models.TextChoices):
    SEATED = "seated"
    GROUP = "group"  # the rest of which is in rooms.group


class Event(models.TextChoices):
    """What a room can be told. Each is about one person or two, in the order of its comment."""

    LEFT = "left"
    HOST_LEFT = "host_left"  # the host, and the heir
    REMOVED = "removed"  # the host, and the guest
    LINK_MADE = "link_made"  # the host, and the guest
    MOVED = "moved"
    RECLAIMED = "reclaimed"


class Room(models.Model):
    code = models.CharField(primary_key=True, max_length=16)
    kind = models.CharField(max_length=8, choices=RoomType, default=RoomType.SEATED)
    revision = models.PositiveIntegerField(default=0)
    changed_at = models.DateTimeField(default=timezone.now)
    in_lobby = models.BooleanField(default=True)
    next_number = models.BigIntegerField(default=0)  # a member's number is never given again
    games_played = models.PositiveIntegerField(default=0)
    news = models.TextField(blank=True, choices=Event)
    news_about = models.JSONField(default=list)  # core.state.Person objects
    news_at = models.DateTimeField(default=timezone.now)

    # Of a seated room
    game = models.OneToOneField(Game, models.SET_NULL, null=True)  # the current or latest one
    target = models.PositiveSmallIntegerField(default=DEFAULT_TARGET)
    starter_number = models.BigIntegerField(null=True)
    idle_stand_ins = models.BooleanField(default=True)
    reactions = models.BooleanField(default=True)
    is_slow = models.BooleanField(default=False)  # Take your time
    series = models.JSONField(default=dict)  # running sums of its finished games, for each pair

    def __str__(self) -> str:
        return f"{self.kind} room"


class Role(models.TextChoices):
    PLAYER = "player"
    STANDING = "standing"  # a host who does not play
    LEFT = "left"  # kept so that their wins are theirs again if they come back
    REMOVED = "removed"  # kept so that the browser cannot join again


class Member(models.Model):
    """A browser's or a computer's place in a room of either kind."""

    room = models.ForeignKey(Room, models.CASCADE, related_name="members")
    number = models.BigIntegerField(default=0)
    browser = models.CharField(max_length=32, blank=True, db_index=True)
    computer = models.CharField(max_length=16, blank=True)
    name = models.TextField(blank=True)
    alias = models.PositiveSmallIntegerField(default=0)  # which generated name a blank one gets
    barred_name = models.CharField(max_length=32, blank=True)  # a digest of one the host took away
    role = models.CharField(max_length=16, choices=Role, default=Role.PLAYER)
    is_host = models.BooleanField(default=False)
    stay = models.PositiveIntegerField(default=0)  # rises with each return, and each new browser
    earlier_wins = models.PositiveIntegerField(default=0)  # from before finished games were kept
    former_browsers = models.JSONField(default=list)  # the earliest first
    link_digest = models.CharField(max_length=64, blank=True)
    link_expires_at = models.DateTimeField(null=True)
    link_by_host = models.BooleanField(default=False)

    # In a seated room
    colour = models.PositiveSmallIntegerField(default=0)  # and so their place round the table
    ready = models.BooleanField(default=False)
    at_board = models.BooleanField(default=False)  # from a game's start until they ask for another
    player = models.PositiveSmallIntegerField(null=True)  # its place in that game's playing order
    was_away = models.BooleanField(default=False)  # in this game, since their own last move
    reaction = models.CharField(max_length=16, blank=True)
    reacted_at = models.DateTimeField(null=True)

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["room", "number"], name="one_member_per_number"),
            models.UniqueConstraint(
                fields=["room", "browser"],
                condition=~models.Q(browser=""),
                name="one_seat_per_browser",
            ),
        ]

    def __str__(self) -> str:
        return f"member {self.number}"


class Presence(models.Model):
    """A lease on being in a room, held by a player or a watcher. A crash lets it run out."""

    room = models.ForeignKey(Room, models.CASCADE, db_index=False)
    browser = models.CharField(max_length=32, db_index=True)
    seen_at = models.DateTimeField()
    until = models.DateTimeField()
    has_script = models.BooleanField()  # a page without one cannot say that it is still open

    class Meta:
        constraints = [models.UniqueConstraint(fields=["room", "browser"], name="one_presence")]

    def __str__(self) -> str:
        return f"present until {self.until}"


class FinishedGame(models.Model):
    """A game as it ended, in a room of either kind. Only its players' names can change."""

    id = models.CharField(primary_key=True, max_length=16)
    room = models.ForeignKey(Room, models.CASCADE, related_name="finished_games", db_index=False)
    number = models.PositiveIntegerField()  # from 1, within its room
    finished_at = models.DateTimeField()
    played = models.JSONField()  # its moves, as its kind of room writes them

    class Meta:
        constraints = [models.UniqueConstraint(fields=["room", "number"], name="one_game_a_number")]

    def __str__(self) -> str:
        return f"game {self.number}"


class Finisher(models.Model):
    """One of a finished game's players. Their rows are in playing order."""

    game = models.ForeignKey(FinishedGame, models.CASCADE, related_name="players")
    member = models.BigIntegerField(null=True)  # their number; null where that was not recorded
    browser = models.CharField(max_length=32, blank=True, db_index=True)
    computer = models.CharField(max_length=16, blank=True)
    name = models.TextField(blank=True)
    alias = models.PositiveSmallIntegerField()
    won = models.BooleanField()

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return "winner" if self.won else "player"
