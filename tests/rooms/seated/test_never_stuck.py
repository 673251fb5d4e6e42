"""Whatever has happened in a room, the people who are still there can get a move made."""

import pytest
from django.db import transaction
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

from piggame.engine import notation
from piggame.engine.rules import MAX_PLAYERS, Leave
from rooms.core.live import changes
from rooms.core.views.page import see
from rooms.seated import lobby
from rooms.seated.display.stage import Stage
from rooms.seated.kind import SEATED
from tests.support.dice import rig

BROWSERS = ["ana", "ben", "cy", "di", "ed"]
anyone = st.sampled_from(BROWSERS)
an_index = st.integers(0, 4)


class RoomMachine(RuleBasedStateMachine):
    clock = None

    @initialize(sits=st.booleans(), guests=st.integers(0, 4), begun=st.booleans())
    def open_room(self, sits, guests, begun):
        self.code = lobby.create("ana", "", "Ana", stands=not sits)
        for browser in BROWSERS[1 : guests + 1]:
            self.attempt(browser, "join")
        if begun:
            self.everyone_starts()

    @property
    def room(self):
        return SEATED.store.load(self.code)

    def attempt(self, browser, do, **fields):
        room = see(SEATED, self.room, browser, has_script=True)
        sent = {"do": do, **room.shown_to(browser)._asdict(), **fields}
        told = changes.act(SEATED, room, browser, {name: str(sent[name]) for name in sent}).state
        assert told == self.room, "What is broadcast is what was stored."

    def member(self, index):
        people = [seat.browser for seat in self.room.current if seat.browser] or BROWSERS
        return people[index % len(people)]

    @rule(browser=anyone)
    def join(self, browser):
        self.attempt(browser, "join")

    @rule(
        who=an_index,
        do=st.sampled_from(
            ["ready", "unready", "start", "leave", "stand_in", "take_back", "rematch", "stand"]
        ),
    )
    def press(self, who, do):
        self.attempt(self.member(who), do)

    @rule()
    def everyone_starts(self):
        for do in "ready", "start":
            for seat in filter(lambda seat: seat.browser, self.room.current):
                self.attempt(seat.browser, do)
        if (game := self.room.running_game) and not game.moves:
            rig(game.id, "4")  # the same dice each time, or a failure could not be replayed

    @rule(do=st.sampled_from(["roll", "hold", "continue"]), who=an_index)
    def move(self, do, who):
        mover = self.room.mover
        self.attempt(mover.browser if mover and mover.browser else self.member(who), do)

    @rule()
    def reach_a_winning_total(self):
        if (game := self.room.running_game) and not game.position.holding_wins:
            rig(game.id, "", played=game.notation + "6" * 17)

    @rule(who=an_index, whom=an_index)
    def remove(self, who, whom):
        if seats := self.room.current:
            self.attempt(self.member(who), "remove", seat=seats[whom % len(seats)].number)

    @rule(who=an_index, opponent=st.sampled_from(["beginner", "perfect"]))
    def add_computer(self, who, opponent):
        self.attempt(self.member(who), "add_computer", opponent=opponent)

    @rule(who=an_index)
    def turn_off_idle_stand_ins(self, who):
        self.attempt(self.member(who), "set_options")

    @rule(seconds=st.sampled_from([10, 50, 100, 310]), here=st.sets(anyone, max_size=2))
    def time_passes(self, seconds, here):
        self.clock.skip(seconds=seconds)
        for browser in sorted(here):
            see(SEATED, self.room, browser, has_script=True)

    @invariant()
    def the_seats_make_sense(self):
        room = self.room
        hosts = [seat for seat in room.current if seat.is_host]
        assert len(room.players) <= MAX_PLAYERS
        assert len(hosts) == bool(room.current)
        assert not any(host.computer for host in hosts)
        if game := room.running_game:
            seated = {seat.player: seat.browser for seat in room.players}
            assert seated == {each: game.players[each].browser for each in game.position.remaining}

    @invariant()
    def everyone_can_be_shown_the_room(self):
        stage = Stage(self.room, self.clock.now())
        for browser in BROWSERS:
            assert 'id="headline"' in stage.for_browser(browser)

    @rule(who=an_index)
    def whoever_stays_can_get_a_move_made(self, who):
        with transaction.atomic():
            self.push_on(self.member(who))
            transaction.set_rollback(True)

    def teardown(self):
        if hasattr(self, "code"):
            self.whoever_stays_can_get_a_move_made(0)

    def push_on(self, browser):
        """Everyone else goes away. This browser waits, and presses what its page offers."""
        self.clock.skip(seconds=100)
        if not self.room.current:
            self.attempt(browser, "join")
        if not self.room.running_game:
            self.attempt(browser, "rematch")
            for seat in self.room.players:
                if seat.browser != browser and (seat.computer or not seat.ready):
                    self.attempt(browser, "remove", seat=seat.number)
            while len(self.room.players) < 2:
                seated = len(self.room.players)
                self.attempt(browser, "add_computer")
                assert len(self.room.players) > seated
            self.attempt(browser, "start")
        before = self.room.running_game
        assert before
        for do in "stand_in", "continue", "roll":
            self.attempt(browser, do)
        made = notation.parse(self.room.game.notation)[before.moves :]
        assert made
        assert not any(isinstance(move, Leave) for move in made)


@pytest.mark.django_db
def test_some_present_player_can_always_move_the_room_forward(clock, monkeypatch):
    monkeypatch.setattr(RoomMachine, "clock", clock)
    run_state_machine_as_test(
        RoomMachine, settings=settings(max_examples=30, stateful_step_count=20)
    )
