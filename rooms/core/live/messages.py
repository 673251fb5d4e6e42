"""What travels over a room's socket.

The page sends JSON, and each message gets one JSON answer. A broadcast is a whole stage, as HTML.
"""

from enum import auto

import msgspec
from django.conf import settings
from django.utils.translation import gettext_lazy as _

from piggame.display.refusals import explain, register
from piggame.web.refusals import BadInput, Cause, Refusal

# Close codes. Daphne lets an application use 1000 and 3000 to 4999.
RECONNECT = 4000
REFUSED = 4001  # the page stops trying, and shows the notice that came before


class SocketCause(Cause):
    UNREADABLE = auto()
    TOO_MANY_SOCKETS = auto()


register(
    {
        SocketCause.UNREADABLE: _("That message is not a ping or a move."),
        SocketCause.TOO_MANY_SOCKETS: _(
            "This browser has too many rooms open. Close a tab, then reload."
        ),
    }
)


class Ping(msgspec.Struct, tag="ping"):
    revision: int  # that the page shows


class Press(msgspec.Struct, tag="press"):
    fields: dict[str, str]  # as its form would post them


class Answer(msgspec.Struct, omit_defaults=True):
    count: str = ""  # of the press that it answers
    status: int = 200  # as HTTP would give it
    notice: str = ""
    stage: str = ""  # left out if the page has been sent the latest


_decoder = msgspec.json.Decoder(Ping | Press)
_encoder = msgspec.json.Encoder(enc_hook=str)  # a stage may be Markup


def read(text: str | None) -> Ping | Press:
    if text is None or len(text.encode()) > settings.PIG_MAX_MESSAGE_BYTES:
        raise BadInput(SocketCause.UNREADABLE)
    try:
        message: Ping | Press = _decoder.decode(text)
    except (msgspec.DecodeError, RecursionError):
        raise BadInput(SocketCause.UNREADABLE) from None
    return message


def answer(count: str = "", refusal: Refusal | None = None, stage: str = "") -> str:
    status, notice = (refusal.status, explain(refusal)) if refusal else (200, "")
    return _encoder.encode(Answer(count, status, notice, stage)).decode()
