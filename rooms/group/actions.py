"""Everything that can be done in a class."""

from functools import partial

from piggame.actions.table import Action, Pin, Table
from piggame.web.design_form import DesignForm
from rooms.core import actions as core
from rooms.core import rules as common
from rooms.core.forms import NameForm, SeatForm
from rooms.core.rules import host, member
from rooms.group import contest, membership, play, rules
from rooms.group.forms import DieForm
from rooms.group.rules import not_paused, not_the_host, running
from rooms.group.state import GroupState

_NEWCOMER = (
    not_the_host,
    rules.with_devices,
    common.not_yet_playing,
    common.welcome,
    rules.door_open,
)

ACTIONS: Table[GroupState] = core.ACTIONS | {
    # Who is in
    "join": Action(membership.join, (*_NEWCOMER, common.free_place), NameForm, pin=Pin.MEMBER),
    "leave": Action(membership.leave, (common.not_yet_gone, not_the_host), erases=True),
    "swap_name": Action(membership.swap_name, (host,), SeatForm, pin=Pin.MEMBER, erases=True),
    "remove": Action(membership.remove, (host,), SeatForm, common.why_not_remove, erases=True),
    "allow_back": Action(
        membership.allow_back, (host,), SeatForm, rules.why_not_allow_back, Pin.MEMBER
    ),
    "lock": Action(partial(play.set_door, locked=True), (host, rules.unlocked), pin=Pin.MEMBER),
    "unlock": Action(partial(play.set_door, locked=False), (host, rules.locked), pin=Pin.MEMBER),
    # The game
    "start": Action(play.start, (host, rules.in_lobby, rules.enough_players)),
    "roll": Action(
        play.count_down, (host, running, not_paused, rules.awaiting_host), pin=Pin.MOMENT
    ),
    "continue": Action(
        play.roll_when_due, (member, rules.counting_down), pin=Pin.MOMENT, is_step=True
    ),
    "hold": Action(play.hold, (member, not_the_host), DieForm, rules.why_not_hold),
    "all_seated": Action(
        play.sit_everyone_down, (host, running, rules.standing_as_one), pin=Pin.MOMENT
    ),
    "pause": Action(play.pause, (host, running, not_paused)),
    "resume": Action(play.resume, (host, rules.paused)),
    "end": Action(play.end, (host, running)),
    "again": Action(play.play_again, (host, rules.not_running, rules.past_the_lobby)),
    "show_best_rule": Action(play.show_best_rule, (host,), pin=Pin.MEMBER),
    # The contest
    "start_contest": Action(
        contest.start, (host, rules.with_devices, rules.not_running, contest.not_under_way)
    ),
    "enter": Action(contest.enter, (member, not_the_host, contest.taking_entries), DesignForm),
    "run_contest": Action(contest.close, (host, contest.still_open, contest.enough_entries)),
}
