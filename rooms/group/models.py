from django.db import models

from rooms.models import Room


class Naming(models.TextChoices):
    TYPED = "typed"
    GENERATED = "generated"


class Pace(models.TextChoices):
    HOST = "host"
    AUTO = "auto"


class Group(models.Model):
    """A class, and its current or latest game. The room has its code, revision and presence."""

    room = models.OneToOneField(Room, models.CASCADE, primary_key=True)
    host = models.CharField(max_length=32, db_index=True)  # a browser
    length = models.PositiveSmallIntegerField()  # in rounds
    naming = models.CharField(max_length=16, choices=Naming)
    pace = models.CharField(max_length=8, choices=Pace)
    locked = models.BooleanField(default=False)
    seats_given = models.PositiveIntegerField(default=0)  # a seat's number is never given again
    in_lobby = models.BooleanField(default=True)
    game = models.CharField(max_length=16)  # what a press names
    secret = models.CharField(max_length=64, blank=True)  # made when a game starts
    rounds = models.JSONField(default=list)  # each one's players, rolls and holds
    stopped = models.BooleanField(default=False)
    paused = models.BooleanField(default=False)
    due_at = models.DateTimeField(null=True)  # when the next die may be rolled
    step = models.PositiveIntegerField(default=0)  # rises whenever a wait begins or ends

    def __str__(self) -> str:
        return f"group game of {self.length} rounds"


class Member(models.Model):
    group = models.ForeignKey(Group, models.CASCADE, related_name="members", db_index=False)
    seat = models.PositiveIntegerField()
    browser = models.CharField(max_length=32, db_index=True)
    name = models.TextField(blank=True)
    alias = models.PositiveSmallIntegerField(null=True)  # which generated name, in place of `name`
    removed = models.BooleanField(default=False)  # kept so that the browser cannot join again
    late_at = models.PositiveIntegerField(null=True)  # the die that came before their Hold did

    class Meta:
        ordering = ["seat"]
        constraints = [
            models.UniqueConstraint(fields=["group", "browser"], name="one_member_per_browser")
        ]

    def __str__(self) -> str:
        return f"seat {self.seat}"
