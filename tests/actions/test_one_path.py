"""However its presses are delivered, a run comes to what it would have come to in good order."""

import asyncio
import random
from collections import Counter
from itertools import cycle, islice

import pytest
from asgiref.sync import async_to_sync
from django.db import OperationalError, connections, transaction

from piggame.actions import gate
from piggame.engine.opponents import BEGINNER
from piggame.game import own_games, store
from piggame.game.actions import ACTIONS
from piggame.web import uptime
from piggame.web.refusals import DatabaseDown, TooEarly
from rooms.group import play as group
from rooms.group.kind import GROUP
from rooms.seated import lobby
from rooms.seated.kind import SEATED
from tests.actions.walking import (
    Scene,
    Step,
    Walker,
    World,
    as_json,
    from_older_pages,
    is_misplaced,
)

pytestmark = [pytest.mark.stack, pytest.mark.django_db(transaction=True)]

PEOPLE = ["ana", "ben", "cy", "di"]


def own_game(game):
    return Scene(ACTIONS, own_games.OWN_GAMES, game.id, store.load, ["ana"])


def room(kind, code):
    return Scene(kind.actions, kind.store, code, kind.store.load, PEOPLE, kind)


# For each table, the ways to begin.
TABLES = {
    "own games": [
        lambda: own_game(own_games.start_against_computer("ana", BEGINNER, 30, 0)),
        lambda: own_game(own_games.start_together("ana", ["A", "B"], 30, own_die=True)),
    ],
    "seated rooms": [lambda: room(SEATED, lobby.create("ana", "", "Ana", stands=False))],
    "classes": [
        lambda: room(GROUP, group.create("ana", "", 5, "typed", "host", "own")),
        lambda: room(GROUP, group.create("ana", "", 5, "typed", "auto", "own")),
        lambda: room(GROUP, group.create("ana", "", 5, "typed", "host", "none")),
    ],
}
STEPS, MOST_WALKS = 20, 40


class BadLine:
    """Repeats, delays and reorders deliveries, to a database whose commits sometimes fail."""

    def __init__(self, world, scene, chance, monkeypatch):
        self.world, self.scene, self.chance = world, scene, chance
        self.answered, self.lost, self.earlier = [], [], []
        self.commits_fail = False
        self.happened = Counter()
        wrapper = type(connections["default"])
        commit = wrapper.commit

        def commit_or_fail(database):
            if self.commits_fail:
                raise OperationalError("The power is off.")
            commit(database)

        monkeypatch.setattr(wrapper, "commit", commit_or_fail)

    def take(self, step):
        self.world.go_to(step)
        self.stored = self.scene.notice(step.here, self.world.time)
        self.lost += step.lost
        waiting = list(step.presses)
        while waiting:
            self.world.rewind_chance(step)
            press = self.chance.choice(waiting)
            if (outcome := self.deliver_among_strays(press, press is waiting[0])) is None:
                self.happened["failed commit"] += 1
            elif isinstance(outcome.refusal, TooEarly):
                self.happened["overtaking"] += 1
            else:
                assert press is waiting.pop(0), "It took effect before an earlier press."
                assert (outcome.refusal and outcome.refusal.cause) == press.refusal
                self.answered.append(press)
            assert self.happened.total() < 10_000

    def deliver_among_strays(self, press, is_next):
        """They arrive together, and so may share a commit."""
        before = self.stored
        late = [each for each in self.lost[-10:] if is_misplaced(before, each)]
        strays = self.chance.sample(late, min(1, len(late)))
        self.happened["late"] += len(strays)
        strays += from_older_pages(press) if is_next else []
        repeats = [each for each in self.answered if self.is_a_repeat(each)]
        strays += self.chance.choices(repeats, k=2) if repeats else []
        self.commits_fail = self.chance.random() < 0.15
        behind = [each for each in self.earlier[-2:] if each.revision != before.revision]
        known = self.chance.choice([before, *behind])
        outcomes = async_to_sync(self.deliver)([*strays, press, press], known)
        failed, self.commits_fail = self.commits_fail, False

        # Read by a connection that sees only what has been committed.
        stored = self.stored = self.scene.state
        if failed:
            assert all(isinstance(outcome, DatabaseDown) for outcome in outcomes)
            assert stored == before
            return None
        *stray_outcomes, first, second = outcomes
        assert [each.state for each in stray_outcomes] == [before] * len(strays)
        assert as_json(first.state) == as_json(second.state) == as_json(stored)
        self.earlier.append(before)
        return first

    def is_a_repeat(self, press):
        """A step is asked for again and again, and is right to be taken once it is due."""
        return not self.scene.table[press.sent["do"]].is_step

    async def deliver(self, presses, known):
        subject = self.scene.subject(known)
        deliveries = (gate.aact(subject, each.browser, each.sent) for each in presses)
        return await asyncio.gather(*deliveries, return_exceptions=True)


@pytest.mark.parametrize("table", TABLES)
def test_every_action_is_made_once_in_order_and_on_disk(table, monkeypatch, settings):
    settings.PIG_MAX_ACTIONS = settings.PIG_MAX_REACTIONS = 100_000
    monkeypatch.setattr(uptime, "start_afresh", lambda: None)  # an outage lengthens every wait
    world, chance = World(monkeypatch), random.Random(table)
    made, happened = set(), Counter()
    for begin in islice(cycle(TABLES[table]), MOST_WALKS):
        world.go_to(Step(0, chance.random()))
        scene, made_before = begin(), made.copy()
        with transaction.atomic():
            orderly = list(Walker(world, scene, chance, made).walk(STEPS))
            transaction.set_rollback(True)
        if made == made_before:
            continue  # nothing new is worth the time
        with monkeypatch.context() as patches:
            line = BadLine(world, scene, chance, patches)
            for step in orderly:
                line.take(step)
                assert scene.facts(line.stored) == step.facts
        happened += line.happened
        if made == set(scene.table):
            break
    assert set(scene.table) - made == set(), "Weight what leads to these, in walking.py."
    assert happened["failed commit"]
    assert happened["overtaking"]
    assert happened["late"]
