"""What travels over a room's socket.

The page sends JSON. It is sent HTML, which is always a whole snapshot, or else JSON.
"""

import msgspec
from django.conf import settings

from piggame.game.moves import Press
from piggame.web.refusals import BadInput

PONG = '{"pong":true}'

# Close codes. Daphne lets an application use 1000 and 3000 to 4999.
RECONNECT = 4000
REFUSED = 4001  # the page stops trying, and shows the notice that came before


class Ping(msgspec.Struct, tag="ping", tag_field="type"):
    revision: int
    sent: float | None = None  # the page's clock, in milliseconds


class Move(msgspec.Struct, tag="move", tag_field="type"):
    do: Press
    game: str
    at: int
    sent: float | None = None


_decoder = msgspec.json.Decoder(Ping | Move)


def read(text: str | None) -> Ping | Move:
    if text is None:
        raise BadInput("A message must be text.")
    if len(text.encode()) > settings.PIG_MAX_MESSAGE_BYTES:
        raise BadInput(f"A message can be at most {settings.PIG_MAX_MESSAGE_BYTES:,} bytes.")
    try:
        message: Ping | Move = _decoder.decode(text)
    except (msgspec.DecodeError, RecursionError):
        raise BadInput("That message is not a ping or a move.") from None
    return message


def notice(text: str) -> str:
    return msgspec.json.encode({"notice": text}).decode()
