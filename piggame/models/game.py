from django.db import models
from django.utils import timezone


class Mode(models.TextChoices):
    COMPUTER = "computer"
    TOGETHER = "together"
    ROOM = "room"


class Game(models.Model):
    """A game is its moves. Scores and turns are always worked out from them."""

    id = models.CharField(primary_key=True, max_length=16)
    mode = models.CharField(max_length=16, choices=Mode)
    owner = models.CharField(max_length=32, blank=True, db_index=True)  # blank in a room
    own_die = models.BooleanField(db_default=False, default=False)  # and so the secret is unused
    secret = models.CharField(max_length=64)
    target = models.PositiveSmallIntegerField()
    players = models.JSONField()  # state.Player objects, in playing order
    notation = models.TextField(blank=True)
    undos = models.PositiveIntegerField(db_default=0, default=0)
    undone = models.CharField(max_length=1, blank=True, db_default="", default="")
    stand_in_moves = models.JSONField(default=list)
    over = models.BooleanField(default=False)
    assisted = models.BooleanField(default=False)
    hint_at = models.PositiveIntegerField(null=True)
    shows_hints = models.BooleanField(db_default=False, default=False)
    shows_chances = models.BooleanField(default=False)
    revision = models.PositiveIntegerField(default=0)
    moved_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"{self.mode} game to {self.target}"
