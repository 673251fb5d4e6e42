from django.db import models

from rooms.models import Room


class Naming(models.TextChoices):
    TYPED = "typed"
    GENERATED = "generated"


class Pace(models.TextChoices):
    HOST = "host"
    AUTO = "auto"


class Devices(models.TextChoices):
    OWN = "own"
    NONE = "none"  # the projector alone rolls, and pupils keep their own scores


class Contest(models.TextChoices):
    """How far the contest on the screens has gone."""

    NONE = "none"
    OPEN = "open"
    CLOSED = "closed"  # to entries, while it is worked out
    RANKED = "ranked"


class Group(models.Model):
    """A class's options, and its current or latest game. The rest is its room's."""

    room = models.OneToOneField(Room, models.CASCADE, primary_key=True)
    length = models.PositiveSmallIntegerField()  # in rounds
    naming = models.CharField(max_length=16, choices=Naming)
    pace = models.CharField(max_length=8, choices=Pace)
    devices = models.CharField(max_length=8, choices=Devices, default=Devices.OWN)
    best_rule_shown = models.BooleanField(default=False)  # to the pupils, by the host
    locked = models.BooleanField(default=False)
    game = models.CharField(max_length=16)  # what a press names
    secret = models.CharField(max_length=64, blank=True)  # made when a game starts
    rounds = models.JSONField(default=list)  # engine.group.Round objects
    stopped = models.BooleanField(default=False)
    paused = models.BooleanField(default=False)
    due_at = models.DateTimeField(null=True)  # when the next die may be rolled
    step = models.PositiveIntegerField(default=0)  # rises whenever a wait begins or ends
    contest = models.CharField(max_length=8, choices=Contest, default=Contest.NONE)
    entries = models.JSONField(default=dict)  # each member's latest Design, by its key
    carried_over = models.JSONField(default=list)  # members whose entry is an earlier contest's

    def __str__(self) -> str:
        return f"group game of {self.length} rounds"
