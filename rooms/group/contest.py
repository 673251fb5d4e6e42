"""Race the class: each pupil enters a strategy, and everyone plays everyone."""

from datetime import datetime

from msgspec.structs import replace

from piggame.engine.opponents import Design
from piggame.engine.rules import MIN_PLAYERS
from piggame.web.refusals import Refusal, Stale
from rooms.core.rules import own
from rooms.group.causes import GroupCause
from rooms.group.contest_result import ContestResult
from rooms.group.models import Contest
from rooms.group.rules import Participant, only_while
from rooms.group.state import GroupState

not_under_way = only_while(lambda group: group.contest in {Contest.NONE, Contest.RANKED})
still_open = only_while(lambda group: group.contest is Contest.OPEN)


def taking_entries(asker: Participant) -> Refusal | None:
    return None if asker.state.contest is Contest.OPEN else Stale(GroupCause.ENTRIES_CLOSED)


def enough_entries(asker: Participant) -> Refusal | None:
    return None if can_be_judged(asker.state) else Refusal(GroupCause.TOO_FEW_ENTRIES)


def can_be_judged(group: GroupState) -> bool:
    return len(group.entrants) >= MIN_PLAYERS


def start(asker: Participant) -> GroupState:
    """An entry from an earlier contest stands until its pupil changes it."""
    return replace(asker.state.afresh(Contest.OPEN), carried_over=tuple(asker.state.entries))


def enter(asker: Participant, **parts: int) -> GroupState:
    group, seat = asker.state, own(asker).number
    return replace(
        group,
        entries=group.entries | {seat: Design(**parts).key},
        carried_over=tuple(each for each in group.carried_over if each != seat),
    )


def close(asker: Participant) -> GroupState:
    """The result takes seconds to work out, so `judging` adds it afterwards."""
    return _moving_to(asker.state, Contest.CLOSED)


def reopened(group: GroupState) -> GroupState:
    """If so many have left since it closed that there is nothing to work out."""
    is_stuck = group.contest is Contest.CLOSED and not can_be_judged(group)
    return _moving_to(group, Contest.OPEN) if is_stuck else group


def ranked(group: GroupState, result: ContestResult, now: datetime) -> GroupState:
    """Unchanged unless it is still waiting for the result of these very entries."""
    entered = {each.member: each.design for each in result.entrants}
    if group.contest is not Contest.CLOSED or entered != group.entrants:
        return group
    ranks = {each.member: each.place for each in result.entrants}
    return _moving_to(group, Contest.RANKED).keeping(result, ranks, now)


def _moving_to(group: GroupState, contest: Contest) -> GroupState:
    return replace(group, contest=contest, step=group.step + 1)
