import csv
import io
from functools import cache
from itertools import count
from urllib.parse import urljoin

from piggame.actions import gate
from piggame.engine import group
from rooms.group import judging, play
from rooms.group.kind import GROUP
from rooms.group.models import Group
from tests.support.visitor import Visitor


@cache
def secret_rolling(*rounds):
    """A secret whose rounds begin with these digits. Keep them few."""
    wanted = [
        (number, roll, int(face))
        for number, faces in enumerate(rounds, 1)
        for roll, face in enumerate(faces, 1)
    ]
    return next(
        secret
        for secret in (f"{candidate:064x}" for candidate in count())
        if all(group.face(secret, number, roll) == face for number, roll, face in wanted)
    )


class Attendee(Visitor):
    """Fetches the game's page only once a test looks at it, since reading pages is what is slow."""

    def __getattr__(self, name):
        if name not in {"page", "status"}:
            raise AttributeError(name)
        return getattr(self.refresh(), name)

    def follow(self, label):
        link = next(a for a in self.page.select("main a") if a.text.strip().startswith(label))
        return self.open(urljoin(self.url, link["href"]))


class Classroom:
    """A host and some pupils, all without JavaScript. It sets the scene through the gate."""

    def __init__(self, clock, *pupils, rounds=5, names="typed", pace="host", devices="own"):
        self.clock, self.host = clock, Attendee()
        self.code = play.create(self.host.browser, "", int(rounds), names, pace, devices)
        self.url = self.host.url = f"/g/{self.code}/"
        self.pupils = []
        self.admit(*pupils)

    def admit(self, *names):
        for name in names:
            self.pupils.append(pupil := Attendee())
            pupil.url = self.url
            self.do(pupil, "join", name=name)
        return self

    @property
    def state(self):
        return GROUP.store.load(self.code)

    @property
    def scores(self):
        return self.host.open(self.url).banked

    @property
    def names(self):
        return [each.text for each in self.host.open(self.url).page.select("[data-seat] bdi")]

    def join(self, name):
        return Attendee().open(self.url).press("Join game", name=name)

    def start(self, *rounds):
        self.do(self.host, "start")
        Group.objects.filter(room=self.code).update(secret=secret_rolling(*rounds))
        return self

    def roll(self, times=1):
        for action in ["roll", "continue"] * times:
            self.do(self.host, action)
            self.clock.skip(seconds=2 * (action == "roll"))
        return self

    def hold(self, *seats):
        for seat in seats:
            self.do(self.pupils[seat], "hold", at=self.state.position.last_die)
        return self

    def end(self):
        self.do(self.host, "end")
        return self

    def again(self):
        self.do(self.host, "again")
        return self

    def enter(self, *designs):
        """Opens a contest. Each is a design's parts, or None for a pupil who does not enter."""
        self.do(self.host, "start_contest")
        for pupil, parts in zip(self.pupils, designs, strict=False):
            if parts is not None:
                self.do(pupil, "enter", **parts)
        return self

    def race(self):
        self.do(self.host, "run_contest")
        judging.judge(self.state)
        return self

    def sheet(self, name):
        text = self.host.client.get(self.url + name).content.decode("utf-8-sig")
        return list(csv.reader(io.StringIO(text)))

    def manage(self, action, seat):
        return self.host.post(self.url, do=action, seat=seat)

    def do(self, person, do, **fields):
        state = self.state
        sent = {"do": do, "game": state.game, "at": state.step} | fields
        sent = {name: str(value) for name, value in sent.items()}
        outcome = gate.act(GROUP.subject(state), person.browser, sent)
        assert outcome.refusal is None, outcome.refusal
        vars(person).pop("page", None)
