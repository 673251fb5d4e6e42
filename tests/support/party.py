from bs4 import BeautifulSoup

from piggame.actions import gate
from piggame.web.refusals import Stale
from rooms.seated.display.names import names_in
from rooms.seated.kind import SEATED
from rooms.seated.store import STORE
from tests.support.dice import rig
from tests.support.visitor import Visitor


class Party:
    """A room and the people in it, acting as pages with a script do. The first one hosts."""

    def __init__(self, clock, *names, **options):
        self.clock = clock
        self.host = Visitor().open("/rooms/").press("Create room", name=names[0], **options)
        self.url = self.host.url
        self.code = self.url.split("/")[2]
        self.poll(self.host)
        self.people = [self.host, *map(self.join, names[1:])]

    @property
    def room(self):
        return STORE.load(self.code)

    @property
    def game(self):
        return self.room.game

    @property
    def names(self):
        room = self.room
        return [names_in(room)[seat.number] for seat in room.players]

    def seat(self, person):
        return self.room.member_of(person.browser)

    def join(self, name):
        person = Visitor()
        self.do(person, "join", name=name)
        return person

    def ask(self, person, do, **fields):
        game = self.game
        moment = game.moment._asdict() if game else {}
        return person.post(self.url, htmx=True, do=do, **moment | fields)

    def do(self, person, do, **fields):
        answer = self.ask(person, do, **fields)
        assert answer.status_code == 200, answer.text

    def refusal(self, person, do, **fields):
        answer = self.ask(person, do, **fields)
        assert 400 <= answer.status_code < 500, f"{do} was allowed"
        return answer.text

    def is_too_late(self, person, do, **fields):
        return self.ask(person, do, **fields).status_code == Stale.status

    def act_on(self, known, person, do):
        """As a socket does, with the room as it last heard of it."""
        sent = {"do": do, "game": known.game.id, "at": str(known.game.moment.at)}
        return gate.act(SEATED.subject(known), person.browser, sent)

    def start(self, faces="", played=""):
        for person in self.people:
            if (seat := self.seat(person)) and seat.role == "player":
                self.do(person, "ready")
        self.do(self.host, "start")
        rig(self.game.id, faces, played)
        return self

    def finish(self):
        """Whoever starts wins."""
        rig(self.game.id, "", played="6" * 17)
        mover = next(each for each in self.people if each.browser == self.game.mover.browser)
        self.do(mover, "hold")
        return self

    def poll(self, person):
        return person.client.get(self.url, headers={"HX-Request": "true"})

    def sees(self, person):
        return " ".join(BeautifulSoup(self.poll(person).content, "html.parser").text.split())

    def wait(self, seconds, *, here):
        """Time passes, and only these people stay."""
        self.clock.skip(seconds=seconds)
        for person in here:
            self.poll(person)
