"""What travels over a room's socket.

The page sends JSON. It is sent HTML, which is always a whole stage, or else JSON.
"""

from enum import auto

import msgspec
from django.conf import settings
from django.utils.translation import gettext_lazy as _

from piggame.display.refusals import explain, register
from piggame.web.refusals import BadInput, Cause, Refusal

PONG = '{"pong":true}'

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


class Ping(msgspec.Struct, tag="ping", tag_field="type"):
    revision: int
    sent: float | None = None  # the page's clock, in milliseconds


class Move(msgspec.Struct, tag="move", tag_field="type"):
    do: str
    game: str
    at: int
    sent: float | None = None


_decoder = msgspec.json.Decoder(Ping | Move)


def read(text: str | None) -> Ping | Move:
    if text is None or len(text.encode()) > settings.PIG_MAX_MESSAGE_BYTES:
        raise BadInput(SocketCause.UNREADABLE)
    try:
        message: Ping | Move = _decoder.decode(text)
    except (msgspec.DecodeError, RecursionError):
        raise BadInput(SocketCause.UNREADABLE) from None
    return message


def notice(refusal: Refusal, answers: Ping | Move | None = None) -> str:
    """A refusal of a move names its moment, so that the page knows which press it settles."""
    moment = {"game": answers.game, "at": answers.at} if isinstance(answers, Move) else {}
    fields = {"notice": explain(refusal), "status": refusal.status, **moment}
    return msgspec.json.encode(fields).decode()
