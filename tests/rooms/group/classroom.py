from functools import cache
from itertools import count

from rooms.group.services import actions, hosting, play
from rooms.group.services.permissions import Action

from piggame.engine import group
from piggame.game.state import Moment
from rooms.group import store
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


class Classroom:
    """A host and some pupils, all without JavaScript. It sets the scene through the services."""

    def __init__(self, clock, *pupils, rounds=5, names="typed", pace="host"):
        self.clock, self.host = clock, Attendee()
        self.code = hosting.create(self.host.browser, "", int(rounds), names, pace)
        self.url = self.host.url = f"/g/{self.code}/"
        self.pupils = [Attendee() for _ in pupils]
        for pupil, name in zip(self.pupils, pupils, strict=True):
            pupil.url = self.url
            actions.perform(self.code, pupil.browser, Action.JOIN, {"name": name})

    @property
    def state(self):
        return store.load(self.code)

    @property
    def scores(self):
        return self.host.refresh().banked

    def join(self, name):
        return Visitor().open(self.url).press("Join game", name=name)

    def start(self, *rounds):
        self._as_host(Action.START)
        Group.objects.filter(room=self.code).update(secret=secret_rolling(*rounds))
        return self

    def roll(self, times=1):
        state = self.state
        for action in [Action.ROLL, Action.CONTINUE] * times:
            state = play.press(state, self.host.browser, action, Moment(state.game, state.step))
            self.clock.skip(seconds=2 * (action is Action.ROLL))
        vars(self.host).pop("page", None)
        return self

    def hold(self, *seats):
        for seat in seats:
            state = self.state
            moment = Moment(state.game, state.position.last_die)
            play.press(state, self.pupils[seat].browser, Action.HOLD, moment)
        return self

    def end(self):
        self._as_host(Action.END)
        return self

    def manage(self, action, seat):
        return self.host.post(self.url, do=action, seat=seat)

    def _as_host(self, action):
        actions.perform(self.code, self.host.browser, action, {})
        vars(self.host).pop("page", None)
