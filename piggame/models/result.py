from django.db import models
from django.utils import timezone

# What a stand-in won or lost is not the player's own, and a shared device has no one player.
OWN = models.Q(by_stand_in=False, on_shared_device=False)


class Rivalry(models.Model):
    """The sum of a browser's results against one opponent, so that its record need not read them.

    Games of three or more, and old results whose opponent cannot be traced, are summed by
    `opponent` alone.
    """

    browser = models.CharField(max_length=32)
    opponent = models.CharField(max_length=16, blank=True)  # as in Result
    friend = models.CharField(max_length=32, blank=True, db_index=True)  # their browser
    pair = models.CharField(max_length=32, blank=True)  # a digest of two names on a shared device
    players = models.JSONField(default=list)  # as in Result: this side and the other, as last seen
    score = models.JSONField(default=dict)  # an engine HeadToHead
    played_at = models.DateTimeField(default=timezone.now)

    class Meta:
        indexes = [models.Index(fields=["browser", "played_at"], name="latest_rivalries")]
        constraints = [
            models.UniqueConstraint(
                fields=["browser", "opponent", "friend", "pair"], name="one_rivalry"
            )
        ]

    def __str__(self) -> str:
        return f"rivalry with {self.opponent or 'friends'}"


class Result(models.Model):
    """One browser's side of a finished game. It outlives the game."""

    browser = models.CharField(max_length=32)
    opponent = models.CharField(max_length=16, blank=True)  # a computer's key; blank for friends
    rivalry = models.ForeignKey(Rivalry, models.CASCADE, null=True, related_name="results")
    won = models.BooleanField()
    assisted = models.BooleanField()
    by_stand_in = models.BooleanField(default=False)  # it finished, or played most of, this side
    on_shared_device = models.BooleanField(db_default=False, default=False)
    cost = models.FloatField(null=True)  # null unless two played
    their_cost = models.FloatField(null=True)  # also null where an old result cannot be traced
    choices = models.PositiveIntegerField()
    finished_at = models.DateTimeField(default=timezone.now)

    # What a review needs once the game is pruned. The first release kept none of it.
    game_id = models.CharField(max_length=16, blank=True, default="", db_index=True)
    side = models.PositiveSmallIntegerField(null=True)  # this browser's place in playing order
    target = models.PositiveSmallIntegerField(null=True)
    players = models.JSONField(default=list)  # state.Player objects, without their browsers
    notation = models.TextField(blank=True, default="")
    stand_in_moves = models.JSONField(default=list)

    class Meta:
        indexes = [
            models.Index(fields=["browser", "id"], name="latest_results"),
            models.Index(fields=["browser", "id"], condition=OWN, name="latest_own_results"),
        ]

    def __str__(self) -> str:
        return f"{'win' if self.won else 'loss'} against {self.opponent or 'friends'}"


class Mention(models.Model):
    """Where a browser's name is in somebody else's result, so that it can be taken out."""

    browser = models.CharField(max_length=32, db_index=True)
    result = models.ForeignKey(Result, models.CASCADE, related_name="mentions")
    side = models.PositiveSmallIntegerField()

    def __str__(self) -> str:
        return f"player {self.side + 1} of a result"
