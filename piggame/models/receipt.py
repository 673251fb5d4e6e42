from django.db import models


class Receipt(models.Model):
    """How many of one page's presses have been settled, and what became of the latest."""

    key = models.CharField(primary_key=True, max_length=32)  # a digest, which names nobody
    presses = models.PositiveIntegerField()
    refusal = models.TextField(blank=True)
    pressed_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"{self.presses} presses"
