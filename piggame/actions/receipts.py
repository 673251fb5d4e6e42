"""What became of each page's latest press. It gives both order and at-most-once."""

import hashlib
import json
from collections.abc import Mapping
from datetime import datetime
from typing import NamedTuple

from django.db.models import QuerySet
from django.utils import timezone

from piggame import models
from piggame.actions.press import Press
from piggame.models import pending, rows
from piggame.web.memory import PAGE_FIELD
from piggame.web.refusals import Cause, Refusal, WebCause


class Receipt(NamedTuple):
    key: str
    presses: int = 0
    refusal: str = ""  # as JSON, or blank if the latest press was made

    def noting(self, count: int, refusal: Refusal | None) -> "Receipt":
        return Receipt(self.key, count, _written(refusal) if refusal else "")

    def fate_of(self, count: int) -> Refusal | None:
        """For a repeat. A page sends no later press until it has heard of an earlier one."""
        return _read(self.refusal) if self.refusal and count == self.presses else None


def key_of(subject: str, browser: str, press: Press, sent: Mapping[str, str]) -> str | None:
    """A page without a script cannot count, so each different press on it has its own receipt."""
    if press.page and press.count:
        origin: object = press.page
    elif sent.get(PAGE_FIELD):
        origin = sorted(sent.items())
    else:
        return None
    return hashlib.sha256(ascii((subject, browser, origin)).encode()).hexdigest()[:32]


def stale(cutoff: datetime) -> QuerySet[models.Receipt]:
    return models.Receipt.objects.filter(pressed_at__lt=cutoff)


class Receipts:
    """A receipt's key includes its game's or its room's, whose lock therefore guards it too."""

    lock_order = 3

    def lock(self, known: Mapping[str, Receipt | None]) -> dict[str, Receipt]:
        stored = rows.values(models.Receipt, Receipt._fields, "key", known)
        return {key: Receipt(key) for key in known} | {row[0]: Receipt(*row) for row in stored}

    def save(self, before: Receipt, after: Receipt) -> Receipt:
        fields = {"presses": after.presses, "refusal": after.refusal, "pressed_at": timezone.now()}
        if before.presses:
            pending.update(models.Receipt, after.key, **fields)
        else:
            rows.insert(models.Receipt(key=after.key, **fields))
        return after


RECEIPTS = Receipts()


def _written(refusal: Refusal) -> str:
    # A form's problem is in words, which are never stored. A repeat finds it afresh.
    values = {} if refusal.cause is WebCause.INVALID_FORM else refusal.values
    return json.dumps([type(refusal.cause).__name__, refusal.cause.name, refusal.status, values])


def _read(written: str) -> Refusal:
    family, name, status, values = json.loads(written)
    causes = (each for kind in Cause.__subclasses__() if kind.__name__ == family for each in kind)
    # An upgrade may have renamed the cause.
    refusal = Refusal(next((c for c in causes if c.name == name), WebCause.MOVED_ON), **values)
    refusal.status = status
    return refusal
