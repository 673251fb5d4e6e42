"""One press, as a form, htmx or a socket delivers it."""

from collections.abc import Mapping
from typing import Annotated, Self

import msgspec

from piggame.actions.table import Pin, State
from piggame.web.refusals import BadInput, Refusal, Stale, WebCause

_Count = Annotated[int, msgspec.Meta(ge=1, lt=2**31)]


class Press(msgspec.Struct, frozen=True):
    """What is sent beside an action's own fields."""

    do: str = ""

    # What its page showed
    game: str | None = None
    at: int | None = None
    member: str | None = None
    about: str | None = None  # the membership of someone else whom it is done to

    # A page with a script takes a random name, and counts its presses from 1. One that was made
    # while another was pending names that one's count.
    page: str = ""
    count: _Count | None = None
    after: _Count | None = None

    @classmethod
    def read(cls, sent: Mapping[str, str]) -> Self:
        try:
            return msgspec.convert(sent, cls, strict=False)
        except msgspec.ValidationError:
            raise BadInput(WebCause.UNREADABLE_PRESS) from None

    def why_misplaced(self, pin: Pin, state: State, browser: str) -> Refusal | None:
        now_shown = state.shown_to(browser)
        if pin is Pin.MOMENT and (self.game is None or self.at is None):
            return BadInput(WebCause.UNREADABLE_PRESS)
        has_moved_on = (
            self.member not in {None, now_shown.member}
            or (self.about is not None and self.about not in state.memberships)
            or (pin is not Pin.MEMBER and self.game not in {None, now_shown.game})
            or (pin is Pin.MOMENT and self.at != now_shown.at)
        )
        return Stale() if has_moved_on else None
