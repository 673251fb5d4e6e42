"""What a class adds to joining and leaving: its host looks after the names."""

from django.db.models import Q
from msgspec.structs import replace

from rooms.core import membership, names, past
from rooms.core.rules import chosen, own
from rooms.core.state import MemberState
from rooms.group.models import Naming
from rooms.group.rules import Participant
from rooms.group.state import GroupState
from rooms.models import Role


def join(asker: Participant, name: str) -> GroupState:
    return membership.join(asker, name if asker.state.naming is Naming.TYPED else "")


def leave(asker: Participant) -> GroupState:
    """Their name stays only in the games that they finished."""
    nameless = _nameless(asker.state, own(asker))
    return membership.without(asker.state.with_member(nameless), nameless, asker.now)


def swap_name(asker: Participant, seat: int) -> GroupState:
    """A generated name takes the place of a typed one, in the finished games too."""
    group = _without_typed_name(asker.state, chosen(asker, seat))
    swapped = group.numbered(seat)
    assert swapped
    past.erase_name(group.code, Q(member=seat) & ~Q(name=""), swapped.alias)
    return replace(group, finished=group.finished and past.game(group.code, group.finished.number))


def remove(asker: Participant, seat: int) -> GroupState:
    group = _without_typed_name(asker.state, chosen(asker, seat))
    return membership.remove(replace(asker, state=group), seat)


def allow_back(asker: Participant, seat: int) -> GroupState:
    group, member = asker.state, chosen(asker, seat)
    if any(player.alias == member.alias and not player.name for player in group.players):
        member = replace(member, alias=group.free_alias())
    return group.admitting(replace(member, role=Role.PLAYER, stay=member.stay + 1))


def _without_typed_name(group: GroupState, member: MemberState) -> GroupState:
    barred = names.digest_of(member.name) if member.name else member.barred_name
    return replace(group.with_member(_nameless(group, member), barred_name=barred), news=None)


def _nameless(group: GroupState, member: MemberState) -> MemberState:
    return membership.named(group, member, "") if member.name else member
