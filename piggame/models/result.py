from django.db import models
from django.utils import timezone


class Result(models.Model):
    """One browser's side of a finished game. It outlives the game."""

    browser = models.CharField(max_length=32, db_index=True)
    opponent = models.CharField(max_length=16, blank=True)  # a computer's key; blank for friends
    won = models.BooleanField()
    assisted = models.BooleanField()
    cost = models.FloatField(null=True)  # null unless two played
    choices = models.PositiveIntegerField()
    finished_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"{'win' if self.won else 'loss'} against {self.opponent or 'friends'}"
