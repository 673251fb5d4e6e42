"""Changes a room from a view's thread, and then tells its sockets."""

from collections.abc import Callable, Mapping

from asgiref.sync import async_to_sync

from piggame.actions import gate, writer
from piggame.actions.batch import Batch, Need
from piggame.web.refusals import Missing
from rooms.core.kind import RoomKind
from rooms.core.live import broadcast
from rooms.core.state import R


def act(kind: RoomKind[R], room: R, browser: str, sent: Mapping[str, str]) -> gate.Outcome[R]:
    return _published(kind, gate.act(kind.subject(room), browser, sent))


def edit(kind: RoomKind[R], room: R, *steps: Callable[[R], R]) -> R:
    """For what is nobody's press in that room. Each step is saved before the next is taken."""

    def take_steps(batch: Batch) -> gate.Outcome[R]:
        before = after = batch.get(kind.store, room.code)
        if after is None:
            raise Missing(kind.missing)
        for step in steps:
            after = batch.put(kind.store, room.code, step(after))
        return gate.Outcome(after, replaced=before)

    outcome = writer.write(take_steps, Need(kind.store, room.code, room))
    return _published(kind, outcome).state


def _published(kind: RoomKind[R], outcome: gate.Outcome[R]) -> gate.Outcome[R]:
    if outcome.replaced:
        async_to_sync(broadcast.publish)(kind, outcome)
    return outcome
