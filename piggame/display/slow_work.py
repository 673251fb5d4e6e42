"""What a page says when the queue for slow work has no room."""

from django.utils.translation import gettext_lazy as _

from piggame.display.refusals import register
from piggame.web.slow_work import SlowWorkCause

register(
    {
        SlowWorkCause.BUSY: _(
            "Pig is working out a lot of answers just now. Wait a few seconds, then try again."
        )
    }
)
