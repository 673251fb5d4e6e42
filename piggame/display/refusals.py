"""Refusals in words. Each part of the site registers a sentence for each of its causes."""

from collections.abc import Mapping
from typing import Any

from django.utils.translation import gettext_lazy as _

from piggame.web.refusals import Cause, Refusal, WebCause
from piggame.web.slow_work import SlowWorkCause

_SENTENCES: dict[Cause, Any] = {}
_TITLES: dict[Cause | int, Any] = {
    400: _("That did not work"),
    403: _("Not yours to do"),
    404: _("Nothing here"),
    409: _("That cannot be done now"),
    412: _("That cannot be done now"),
    425: _("That did not work"),
    429: _("Too much at once"),
    503: _("Back in a moment"),
}


def register(sentences: Mapping[Any, Any], titles: Mapping[Any, Any] | None = None) -> None:
    """Takes lazy translations by cause. A sentence is filled with the refusal's values."""
    _SENTENCES.update(sentences)
    _TITLES.update(titles or {})


def explain(refusal: Refusal) -> str:
    """Plain text, in the active language."""
    return str(_SENTENCES[refusal.cause] % refusal.values)


def title_of(refusal: Refusal) -> str:
    return str(_TITLES.get(refusal.cause) or _TITLES[refusal.status])


register(
    {
        WebCause.INVALID_FORM: "%(problem)s",
        WebCause.NO_SUCH_ACTION: _("That is not something you can do here."),
        WebCause.UNREADABLE_PRESS: _(
            "That press did not say which move it was for. Reload the page and try again."
        ),
        WebCause.MOVED_ON: _("The game had moved on, so that press did not count."),
        WebCause.EARLIER_PRESS_REFUSED: _(
            "That press did not count, as the one before it did not."
        ),
        WebCause.EARLIER_PRESS_MISSING: _(
            "That press did not count, as the one before it had not arrived."
        ),
        WebCause.CLEARED_AWAY: _("This game has been cleared away."),
        WebCause.DATABASE_DOWN: _(
            "Pig cannot save or load games just now. Your game is safe. "
            "A press that you have just made may still count, and pressing again does no harm."
        ),
        SlowWorkCause.BUSY: _(
            "Pig is working out a lot of answers just now. Wait a few seconds, then try again."
        ),
        WebCause.TOO_MANY_PRESSES: _("That is too many presses. Wait a minute, then play on."),
        WebCause.TOO_MANY_REACTIONS: _("That is enough reactions for a minute."),
        WebCause.TOO_MANY_NEW_GAMES: _(
            "Too many games have been started from your network. Try again in five minutes."
        ),
        WebCause.TOO_MANY_WRONG_CODES: _(
            "Too many wrong room codes have been tried from your network. "
            "Try again in five minutes."
        ),
        WebCause.TOO_MANY_LONG_REVIEWS: _(
            "Your network has asked to review too many very long games. Wait a minute, then reload."
        ),
    }
)
