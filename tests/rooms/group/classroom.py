from functools import cache
from itertools import count

from piggame.engine import group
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


class Classroom:
    """A host and some pupils, all without JavaScript."""

    def __init__(self, clock, *pupils, **options):
        self.clock = clock
        self.host = Visitor().open("/group/").press("Create group game", **options)
        self.url = self.host.url
        self.code = self.url.split("/")[2]
        self.pupils = [self.join(name) for name in pupils]

    @property
    def state(self):
        return store.load(self.code)

    @property
    def scores(self):
        return self.host.refresh().banked

    def join(self, name):
        return Visitor().open(self.url).press("Join game", name=name)

    def start(self, *rounds):
        self.host.refresh().press("Start game")
        Group.objects.filter(room=self.code).update(secret=secret_rolling(*rounds))
        return self

    def roll(self, times=1):
        for _ in range(times):
            self.host.refresh().press("Roll")
            self.clock.skip(seconds=2)
            self.host.press("Continue")
        return self

    def end(self):
        self.host.refresh().press("End the game now")
        return self

    def manage(self, action, seat):
        return self.host.post(self.url, do=action, seat=seat)
