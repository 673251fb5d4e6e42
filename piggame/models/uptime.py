from django.db import models


class Uptime(models.Model):
    """A stretch of time in which some worker was answering."""

    began_at = models.DateTimeField()
    until = models.DateTimeField()

    class Meta:
        ordering = ["-id"]

    def __str__(self) -> str:
        return f"up from {self.began_at} until {self.until}"
