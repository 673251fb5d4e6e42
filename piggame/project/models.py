from django.db import models


class Probe(models.Model):
    """The one row that the health check rewrites, to learn whether a move could be saved."""

    ballast = models.BinaryField()

    def __str__(self) -> str:
        return "health probe"
