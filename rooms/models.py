from django.db import models
from django.utils import timezone

from piggame.engine.rules import DEFAULT_TARGET
from piggame.models import Game


class Kind(models.TextChoices):
    SEATED = "seated"
    GROUP = "group"  # has a code, a revision and presence; the rest is in rooms.group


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
    kind = models.CharField(max_length=8, choices=Kind, default=Kind.SEATED)
    target = models.PositiveSmallIntegerField(default=DEFAULT_TARGET)
    starter = models.ForeignKey("Seat", models.SET_NULL, null=True, related_name="+")
    game = models.OneToOneField(Game, models.SET_NULL, null=True)  # the current or latest one
    in_lobby = models.BooleanField(default=True)
    idle_stand_ins = models.BooleanField(default=True)
    reactions = models.BooleanField(default=True)
    news = models.TextField(blank=True, choices=Event)
    news_about = models.JSONField(default=list)  # state.Person objects
    news_at = models.DateTimeField(default=timezone.now)
    revision = models.PositiveIntegerField(default=0)
    changed_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"room to {self.target}"


class EarlierGame(models.Model):
    """A game that a room has moved on from, so that its review can lead back."""

    game_id = models.CharField(primary_key=True, max_length=16)
    room = models.ForeignKey(Room, models.CASCADE, related_name="earlier_games")

    def __str__(self) -> str:
        return self.game_id


class Role(models.TextChoices):
    PLAYER = "player"
    STANDING = "standing"  # a host who does not play
    REMOVED = "removed"  # kept so that the browser cannot sit again


class Seat(models.Model):
    """A browser's or a computer's place in a room. Seats are in the order they were taken."""

    room = models.ForeignKey(Room, models.CASCADE, related_name="seats")
    browser = models.CharField(max_length=32, blank=True, db_index=True)
    computer = models.CharField(max_length=16, blank=True)
    name = models.TextField(blank=True)
    pet = models.PositiveSmallIntegerField(default=0)  # which default name stands for a blank one
    role = models.CharField(max_length=16, choices=Role, default=Role.PLAYER)
    is_host = models.BooleanField(default=False)
    ready = models.BooleanField(default=False)
    wins = models.PositiveIntegerField(default=0)  # before the room's current or latest game
    at_board = models.BooleanField(default=False)  # from a game's start until they ask for another
    player = models.PositiveSmallIntegerField(null=True)  # its place in that game's playing order
    reaction = models.CharField(max_length=16, blank=True)
    reacted_at = models.DateTimeField(default=timezone.now)
    link_digest = models.CharField(max_length=64, blank=True)
    link_expires_at = models.DateTimeField(default=timezone.now)
    link_by_host = models.BooleanField(default=False)
    former_browsers = models.JSONField(default=list)  # the earliest first

    class Meta:
        ordering = ["id"]
        constraints = [
            models.UniqueConstraint(
                fields=["room", "browser"],
                condition=~models.Q(browser=""),
                name="one_seat_per_browser",
            )
        ]

    def __str__(self) -> str:
        return self.name


class Presence(models.Model):
    """A lease on being in a room, held by a player or a watcher. A crash lets it run out."""

    room = models.ForeignKey(Room, models.CASCADE, db_index=False)
    browser = models.CharField(max_length=32)
    seen_at = models.DateTimeField()
    until = models.DateTimeField()
    has_script = models.BooleanField()  # a page without one cannot say that it is still open

    class Meta:
        constraints = [models.UniqueConstraint(fields=["room", "browser"], name="one_presence")]

    def __str__(self) -> str:
        return f"present until {self.until}"
