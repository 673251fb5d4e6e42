"""Everything that can be done in a seated room."""

from functools import partial

from piggame.actions.table import Action, Pin, Table
from rooms.core import actions as core
from rooms.core import membership
from rooms.core.forms import NameForm, SeatForm
from rooms.core.rules import free_place, host, member, why_not_allow_back
from rooms.seated import forms, lobby, play, rules
from rooms.seated.rules import between_games, not_yet_started
from rooms.seated.state import SeatedState

_PLAYER_IN_LOBBY = (member, not_yet_started, rules.player)

ACTIONS: Table[SeatedState] = core.ACTIONS | {
    # Seats
    "rename": Action(lobby.rename, (member, between_games), NameForm, pin=Pin.MEMBER),
    "stand": Action(lobby.stand, (member, rules.seated_host, between_games)),
    "add_computer": Action(
        lobby.add_computer,
        (host, between_games, free_place),
        forms.ComputerForm,
        rules.why_not_add_computer,
    ),
    "remove": Action(membership.remove, (host,), SeatForm, rules.why_not_remove),
    "allow_back": Action(lobby.allow_back, (host,), SeatForm, why_not_allow_back, Pin.MEMBER),
    # The lobby
    "ready": Action(partial(lobby.set_ready, ready=True), _PLAYER_IN_LOBBY),
    "unready": Action(partial(lobby.set_ready, ready=False), _PLAYER_IN_LOBBY),
    "set_up": Action(lobby.set_up, (host, between_games), forms.SetUpForm, rules.why_not_set_up),
    "set_options": Action(lobby.set_options, (host,), forms.OptionsForm, pin=Pin.MEMBER),
    "start": Action(
        lobby.start, (member, not_yet_started, rules.leader, rules.enough_players, rules.all_ready)
    ),
    "rematch": Action(lobby.rematch, (member, rules.after_the_end)),
    # The board
    "roll": Action(play.roll, (member, rules.to_move), pin=Pin.MOMENT),
    "hold": Action(play.hold, (member, rules.has_rolled), pin=Pin.MOMENT),
    "continue": Action(
        play.move_computer, (member, rules.computer_to_move), pin=Pin.MOMENT, is_step=True
    ),
    "stand_in": Action(play.call_stand_in, (member, rules.kept_waiting), pin=Pin.MOMENT),
    "take_back": Action(play.take_back, (member, rules.stood_in_for)),
    "react": Action(play.react, (member, rules.reactions_on), forms.ReactionForm, pin=Pin.MEMBER),
}
