from django.db import models
from django.utils import timezone


class Result(models.Model):
    """One browser's side of a finished game. It outlives the game."""

    browser = models.CharField(max_length=32, db_index=True)
    opponent = models.CharField(max_length=16, blank=True)  # a computer's key; blank for friends
    won = models.BooleanField()
    assisted = models.BooleanField()
    by_stand_in = models.BooleanField(default=False)  # it finished, or played most of, this side
    cost = models.FloatField(null=True)  # null unless two played
    choices = models.PositiveIntegerField()
    finished_at = models.DateTimeField(default=timezone.now)

    # What a review needs once the game is pruned. The first release kept none of it.
    game_id = models.CharField(max_length=16, blank=True, default="")
    side = models.PositiveSmallIntegerField(null=True)  # this browser's place in playing order
    target = models.PositiveSmallIntegerField(null=True)
    players = models.JSONField(default=list)  # state.Player objects, without their browsers
    notation = models.TextField(blank=True, default="")
    stand_in_moves = models.JSONField(default=list)

    def __str__(self) -> str:
        return f"{'win' if self.won else 'loss'} against {self.opponent or 'friends'}"
