"""What can be done in a room of either kind. Each kind's table begins with these."""

from typing import Any

from piggame.actions.table import Action, Pin
from rooms.core import membership, rules, seat_links
from rooms.core.forms import NameForm, SeatForm, TokenForm

ACTIONS: dict[str, Action[Any]] = {
    "join": Action(
        membership.join,
        (rules.not_yet_playing, rules.welcome, rules.free_place),
        NameForm,
        pin=Pin.MEMBER,
    ),
    "leave": Action(membership.leave, (rules.not_yet_gone,)),
    "remove": Action(membership.remove, (rules.host,), SeatForm, rules.why_not_remove),
    "make_link": Action(
        seat_links.make, (rules.member,), SeatForm, rules.why_not_make_link, Pin.MEMBER
    ),
    "take_seat": Action(
        seat_links.take,
        (rules.unseated, rules.welcome),
        TokenForm,
        seat_links.why_not_take,
        Pin.MEMBER,
    ),
    "change_seat": Action(
        seat_links.change,
        (rules.member,),
        TokenForm,
        seat_links.why_not_change,
        Pin.MEMBER,
        erases=True,
    ),
    "reclaim": Action(
        seat_links.reclaim, (rules.former_holder, rules.unseated, rules.welcome), pin=Pin.MEMBER
    ),
}
