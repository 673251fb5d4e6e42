"""What a job can read and change in the writer's transaction."""

from collections import OrderedDict
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple, Protocol, TypeVar

from django.db import transaction
from django.db.models import Model

from piggame.models import pending, rows

_MOST_REMEMBERED = 200


class Revised(Protocol):
    @property
    def revision(self) -> int: ...


S = TypeVar("S")
R = TypeVar("R", bound=Revised)


class Store(Protocol[S]):
    lock_order: int  # every worker locks stores in this order, and keys in theirs

    def lock(self, known: Mapping[str, S | None]) -> dict[str, S]:
        """Those that exist, held until the commit. A known state that is current is not read."""

    def save(self, before: S, after: S) -> S: ...


class Need(NamedTuple):
    store: Store[Any]
    key: str
    known: Any = None  # the latest state that the caller has, which may be behind


class Batch:
    """The states that one transaction has locked, as its jobs so far have left them."""

    def __init__(self, needs: Sequence[Need]) -> None:
        self.has_erased = False  # for a job to set, if it erased someone's text
        wanted: dict[Store[Any], dict[str, Any]] = {}
        for store, key, known in sorted(needs, key=lambda need: need.store.lock_order):
            wanted.setdefault(store, {})[key] = _later(known, _committed.get((store, key)))
        self._states = {store: store.lock(known) for store, known in wanted.items()}

    def get(self, store: Store[S], key: str) -> S | None:
        return self._states[store].get(key)

    def put(self, store: Store[S], key: str, after: S) -> S:
        states: dict[str, S] = self._states[store]
        if after != states[key]:
            states[key] = store.save(states[key], after)
        return states[key]

    def drop(self, store: Store[S], key: str) -> None:
        self._states[store].pop(key, None)

    def remember(self) -> None:
        """Once committed. A crowd's next jobs were queued before they could hear of this one."""
        for store, states in self._states.items():
            for key, state in states.items():
                if hasattr(state, "revision"):
                    _committed[store, key] = state
                    _committed.move_to_end((store, key))
        while len(_committed) > _MOST_REMEMBERED:
            _committed.popitem(last=False)


_committed: OrderedDict[tuple[Store[Any], str], Revised] = OrderedDict()


@contextmanager
def opened(needs: Sequence[Need]) -> Iterator[Batch]:
    with transaction.atomic(), pending.sent_together():
        yield Batch(needs)


def lock_revised(
    model: type[Model], key: str, known: Mapping[str, R | None], load: Callable[[str], R | None]
) -> dict[str, R]:
    """`Store.lock`, for states whose row has their revision."""
    states = {
        name: state if (state := known[name]) and state.revision == revision else load(name)
        for name, revision in rows.values(model, (key, "revision"), key, known, lock=True)
    }
    return {name: state for name, state in states.items() if state}


def _later(known: Revised | None, committed: Revised | None) -> Revised | None:
    return committed if known and committed and committed.revision > known.revision else known
