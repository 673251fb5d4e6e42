"""Makes up an orderly run of presses from a table alone, so that a new action is walked too."""

import random
from collections import Counter
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from functools import partial

import msgspec
from django import forms

from piggame.actions import gate
from piggame.actions.table import Asker
from piggame.models import Game, Result
from piggame.web.memory import PAGE_FIELD
from piggame.web.refusals import Refusal
from piggame.web.requests import cleaned
from rooms.core import seat_links
from rooms.core.live import changes
from rooms.core.presence import seeing
from rooms.group.state import GroupState
from rooms.models import FinishedGame

# How much more often than the rest these are chosen. They get games begun and ended.
_PROGRESS = {"join": 10, "ready": 15, "start": 40, "roll": 40, "continue": 40, "hold": 15}
_PROGRESS |= {"start_contest": 15, "enter": 100}
# Not read from the tables, which are on trial. A new action is taken to be for one game.
_OUTLAST_A_GAME = {"join", "rename", "swap_name", "allow_back", "lock", "unlock", "react"}
_OUTLAST_A_GAME |= {"make_link", "take_seat", "change_seat", "reclaim"}
_OUTLAST_A_GAME |= {"set_options", "show_best_rule"}
_FOR_ONE_MOMENT = {"roll", "hold", "continue", "undo", "hint", "stand_in", "all_seated"}


class World:
    """A clock that stands still, and chance that begins again at each step of a run."""

    def __init__(self, monkeypatch):
        self.time = self.began_at = datetime.now(UTC)
        self.chance = random.Random()
        monkeypatch.setattr("django.utils.timezone.datetime", self)
        monkeypatch.setattr("random._urandom", self.chance.randbytes)  # behind `secrets`

    def now(self, tz=UTC):
        return self.time

    def go_to(self, step):
        self.time = self.began_at + timedelta(seconds=step.seconds)
        self.rewind_chance(step)

    def rewind_chance(self, step):
        self.chance.seed(step.luck)


@dataclass
class Scene:
    """One game or room, and those who press its buttons."""

    table: dict
    store: object
    key: str
    load: object
    browsers: list
    kind: object = None

    @property
    def state(self):
        return self.load(self.key)

    def subject(self, known):
        return gate.Subject(self.table, self.store, self.key, known)

    def facts(self, state):
        """Rows are counted too, since a press can add a result or a game beside its own."""
        return as_json(state), [model.objects.count() for model in (Game, Result, FinishedGame)]

    def notice(self, browsers, now):
        """The state, once these browsers have been seen."""
        if self.kind is None:
            return self.state
        sightings = (partial(seeing, browser=b, now=now, has_script=True) for b in browsers)
        return changes.edit(self.kind, self.state, *sightings)


@dataclass(frozen=True)
class Press:
    browser: str
    sent: dict
    refusal: object = None  # its cause, in the orderly run


@dataclass
class Step:
    """Time passes, and then one page makes a few presses without waiting for their answers."""

    seconds: float
    luck: float
    here: list = field(default_factory=list)
    presses: list = field(default_factory=list)
    lost: list = field(default_factory=list)  # made on pages that were then closed, and not sent
    facts: object = None


class Walker:
    def __init__(self, world, scene, chance, made):
        self.world, self.scene, self.chance, self.made = world, scene, chance, made
        self.counts = Counter()

    def walk(self, steps):
        seconds = 0
        for _ in range(steps):
            seconds += self.chance.choice([1, 1, 7, 7, 7, 400])
            step = Step(seconds, self.chance.random())
            step.here = [each for each in self.scene.browsers if self.chance.random() < 0.7]
            self.world.go_to(step)
            self.state = self.scene.notice(step.here, self.world.time)
            self.take(step)
            step.facts = self.scene.facts(self.state)
            yield step

    def take(self, step):
        browser, sent = self.choose(self.scene.browsers, favouring_the_rare=False)
        step.lost.append(Press(browser, sent | {"page": f"closed-{step.luck}", "count": "1"}))
        browsers, has_script = self.scene.browsers, self.chance.random() < 0.7
        for _ in range(self.chance.randint(1, 4) if has_script else 1):
            browser, sent = self.choose(browsers)
            browsers = [browser]
            if has_script:
                sent |= {"after": str(self.counts[browser])} if step.presses else {}
                sent |= {"page": browser, "count": str(self.counts[browser] + 1)}
            else:
                sent |= {PAGE_FIELD: str(step.luck)}
            is_step = self.scene.table[sent["do"]].is_step
            if is_step and step.presses:
                return
            self.counts[browser] += has_script and not is_step
            self.world.rewind_chance(step)
            outcome = gate.act(self.scene.subject(self.state), browser, sent)
            self.state = outcome.state
            if outcome.refusal is None and (outcome.replaced or not is_step):
                self.made.add(sent["do"])
            step.presses.append(Press(browser, sent, outcome.refusal and outcome.refusal.cause))
            if is_step:
                return

    def choose(self, browsers, *, favouring_the_rare=True):
        state = self.state
        options = [
            (browser, {"do": do, **shown(state, browser), **self.fields(do, state)})
            for browser in browsers
            for do in self.scene.table
        ]
        allowed = [option for option in options if self.is_allowed(state, *option)]
        if not allowed or self.chance.random() < 0.05:
            return self.chance.choice(options)
        weights = [self.weight(sent["do"]) if favouring_the_rare else 1 for _, sent in allowed]
        return self.chance.choices(allowed, weights)[0]

    def weight(self, do):
        return _PROGRESS.get(do, 1) if do in self.made else 200

    def is_allowed(self, state, browser, sent):
        asker = Asker(self.scene.table, state, browser, self.world.time)
        form = self.scene.table[sent["do"]].fields
        try:
            return asker.may(sent["do"]) and (
                not form or asker.may(sent["do"], **cleaned(form, sent))
            )
        except Refusal:
            return False

    def fields(self, do, state):
        form = self.scene.table[do].fields
        declared = form.base_fields if form else {}
        chosen = {
            name: str(self.chance.choice(self.values(name, declared[name], state)))
            for name in declared
        }
        return chosen | about(state, chosen.get("seat"))

    def values(self, name, declared, state):
        if name == "token":
            askers = [Asker({}, state, each, self.world.time) for each in self.scene.browsers]
            links = (seat_links.made_by(a, m.number) for a in askers for m in state.members)
            return [link.token for link in links if link] or ["none"]
        if name == "at":
            return [state.position.last_die]
        if name == "face":
            return range(1, 7) if state.own_die else [""]
        if isinstance(declared, forms.ChoiceField):
            return [value for value, _ in declared.choices]
        if isinstance(declared, forms.BooleanField):
            return ["on", ""]
        if name in {"seat", "starter"}:
            return [member.number for member in state.members] or [0]
        if isinstance(declared, forms.IntegerField):
            return [declared.min_value or 0, declared.max_value or 20]
        return ["Zoë", "李雷", "Max"]


def as_json(state):
    """In which a tuple is the list that it is stored as."""
    return msgspec.json.decode(msgspec.json.encode(state))


def shown(state, browser):
    return {name: str(value) for name, value in state.shown_to(browser)._asdict().items()}


def about(state, seat):
    other = seat and state.numbered(int(seat))
    return {"about": other.membership} if other else {}


def must_be_as_shown(sent):
    """The hidden fields that tie a press to what its page showed."""
    names = ["member", "about"] if "about" in sent else ["member"]
    names += [] if sent["do"] in _OUTLAST_A_GAME else ["game"]
    return [*names, "at"] if sent["do"] in _FOR_ONE_MOMENT else names


def is_misplaced(state, press):
    now = shown(state, press.browser) | about(state, press.sent.get("seat"))
    if isinstance(state, GroupState) and press.sent["do"] == "hold":  # a pupil's moment is a die
        now["at"] = str(state.position.last_die)
    return any(now.get(name) != press.sent[name] for name in must_be_as_shown(press.sent))


def from_older_pages(press):
    """The same press, from closed pages that each showed one thing otherwise."""
    sent = {name: value for name, value in press.sent.items() if name != "after"}
    for name in must_be_as_shown(sent):
        older = str(int(sent[name]) - 1) if name == "at" else "earlier"
        page = f"{name} {sorted(press.sent.items())}"
        yield Press(press.browser, sent | {name: older, "page": page, "count": "1"})
