from django.db import models
from django.utils import timezone


class Mistake(models.Model):
    """A costly choice, kept as a puzzle until its browser answers it rightly."""

    browser = models.CharField(max_length=32, db_index=True)
    target = models.PositiveSmallIntegerField()
    own = models.PositiveSmallIntegerField()
    opponent = models.PositiveSmallIntegerField()
    rolls = models.JSONField()
    cost = models.FloatField()

    def __str__(self) -> str:
        return f"{sum(self.rolls)} at {self.own} against {self.opponent}"


class PracticeDay(models.Model):
    """One browser's answers to one day's puzzles, which are worked out from the date."""

    browser = models.CharField(max_length=32)
    day = models.DateField()
    marks = models.CharField(max_length=8, blank=True)  # in order: 1 for right, 0 for wrong
    # Days in a row up to this one, once it is finished. So earlier days can be pruned.
    streak = models.PositiveIntegerField(default=0)
    # Of the latest answer that was in time for its day, or else of the first.
    answered_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["browser", "day"], name="one_practice_a_day")
        ]

    def __str__(self) -> str:
        return f"practice on {self.day}"
