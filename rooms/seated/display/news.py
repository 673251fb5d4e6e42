"""What a room is told, in words."""

from django.utils.translation import gettext_lazy as _
from markupsafe import Markup

from piggame.display.html import isolated, sentence
from rooms.core.state import News
from rooms.models import Event
from rooms.seated.display.names import name_of

_SENTENCES = {
    Event.LEFT: _("%(name)s left the room."),
    Event.HOST_LEFT: _("%(name)s left. %(other)s is now the host."),
    Event.REMOVED: _("%(name)s removed %(other)s."),
    Event.LINK_MADE: _("%(name)s made a link to the seat of %(other)s."),
    Event.MOVED: _("%(name)s moved to another device."),
    Event.RECLAIMED: _("%(name)s is back on the first device."),
}


def tell(news: News) -> Markup:
    names = [isolated(name_of(person)) for person in news.about]
    return sentence(str(_SENTENCES[news.event]), name=names[0], other=names[-1])
