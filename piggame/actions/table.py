"""How an action is declared, and how a page asks whether to offer it."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from datetime import datetime
from enum import Enum, auto
from typing import Generic, NamedTuple, Protocol, TypeAlias, TypeVar

from django.forms import Form
from msgspec import Struct

from piggame.web.refusals import BadInput, Refusal, WebCause


class Shown(NamedTuple):
    """What a page shows one browser, and its forms send back."""

    game: str
    at: int  # how far the game has gone. No value comes back, not even after Undo.
    member: str = ""


class State(Protocol):
    """An immutable value of what is acted on: a game, or a room."""

    @property
    def memberships(self) -> Collection[str]: ...

    def shown_to(self, browser: str) -> Shown: ...


S = TypeVar("S", bound=State)


class Pin(Enum):
    """How much must still be as an action's page showed it."""

    MEMBER = auto()
    GAME = auto()  # and the member
    MOMENT = auto()  # and both of those


class Asker(Struct, Generic[S], frozen=True):
    """A browser, at one time, in front of one state. The gate and the pages ask the same way."""

    table: "Table[S]"
    state: S
    browser: str
    now: datetime

    def why_not(self, name: str, /, **fields: object) -> Refusal | None:
        """Without `fields`, only what would be wrong whatever they were."""
        action = self.table.get(name)
        if action is None:
            return BadInput(WebCause.NO_SUCH_ACTION)
        for rule in action.who:
            if refusal := rule(self):
                return refusal
        return action.unless(self, **fields) if fields and action.unless else None

    def may(self, name: str, /, **fields: object) -> bool:
        return self.why_not(name, **fields) is None


Rule: TypeAlias = Callable[[Asker[S]], Refusal | None]


@dataclass(frozen=True)
class Action(Generic[S]):
    does: Callable[..., S]  # from the asker and the clean fields to the next state
    who: tuple[Rule[S], ...] = ()  # the first that objects refuses it
    fields: type[Form] | None = None
    unless: Callable[..., Refusal | None] | None = None  # a rule that needs the fields too
    pin: Pin = Pin.GAME
    # Any page asks for a step when it is due, and as often as it likes. It is nobody's press, so
    # it has no receipt, and to ask too early or too late is no fault.
    is_step: bool = False
    erases: bool = False  # someone's text, which must not stay readable on disk


Table: TypeAlias = Mapping[str, Action[S]]
