"""Walks through a room of friends."""

from tests.support.party import Party
from tests.support.visitor import Visitor
from tests.tour.walks.scenes import NAMES, Scene


def lobby(clock):
    stranger = Visitor()
    yield Scene("start", stranger, "/rooms/")
    yield Scene("wrong-code", stranger, "/rooms/?code=2", status=400)
    party = Party(clock, NAMES[0])
    host, url = party.host, party.url
    yield Scene("host-alone", host, url)
    yield Scene("host-on-loopback", host, url, headers={"Host": "localhost:8000"})
    yield Scene("invited", stranger, url)
    guest = party.join(NAMES[1])
    yield Scene("guest", guest, url)
    yield Scene("name-refused", guest, url, {"do": "rename", "name": "я" * 30}, 400)
    other = party.join(NAMES[2])
    party.do(host, "add_computer", opponent="steady")
    party.do(guest, "ready")
    yield Scene("guest-ready", guest, url)
    yield Scene("full-watcher", stranger, url)
    party.do(host, "remove", seat=party.seat(other).number)
    yield Scene("removed", other, url)
    party.wait(100, here=[host])
    yield Scene("host-guest-away", host, url)
    party.do(host, "stand")
    yield Scene("host-standing", host, url)


def room(clock):
    party = Party(clock, *NAMES[:3]).start("45", played="46h 1 55h 3")
    (ana, ben, third), url, watcher = party.people, party.url, Visitor()
    yield Scene("to-move", ana, url)
    yield Scene("waiting", ben, url)
    yield Scene("watcher", watcher, url)
    yield Scene("aside", ana, f"{url}aside/")
    yield Scene("home-returning", ben, "/")
    party.wait(100, here=[ben, third])
    yield Scene("away", ben, url)
    party.do(ben, "stand_in")
    party.do(ben, "continue")
    yield Scene("stand-in", ben, url)
    yield Scene("stood-in-for", ana, url)
    party.do(ana, "take_back")

    ana.refresh().press("Move to another device")
    link, phone = ana.page.select_one("#link")["value"], Visitor()
    yield Scene("seat-link", ana)
    yield Scene("seat-link-opened", phone, link)
    yield Scene("seat-link-seated", ben, link)
    yield Scene("seat-link-in-a-message", phone, f"{link}).")
    phone.open(link).press("Take this seat")
    yield Scene("seat-moved", ana, url)
    party.people[0] = phone
    party.do(third, "leave")
    yield Scene("news", ben, f"{url}).")

    party.finish()
    yield Scene("won", phone, url)
    yield Scene("lost", ben, f"/r/of/{party.game.id}/")
    yield Scene("ending-watched", watcher, url)
    review = ben.open(url).page.select_one("main a[href^='/review/']")["href"]
    yield Scene("review", ben, review)
    party.do(phone, "rematch")
    yield Scene("rematch-asked", phone, url)
    yield Scene("rematch-offered", ben, url)
    party.wait(50, here=[phone])
    yield Scene("lobby-seat-moved", ana, url)
    yield Scene("rematch-waiting", phone, url)


def slow(clock):
    party = Party(clock, *NAMES[:2], pace="slow")
    (ana, ben), url = party.people, party.url
    party.do(ana, "ready")
    party.wait(3600, here=[ana])
    yield Scene("lobby-waiting", ana, url)
    party.start(played="46h 1 55h").wait(3 * 3600, here=[ana])
    yield Scene("waiting", ana, url)
    yield Scene("home-your-turn", ben, "/")
    yield Scene("back", ben, url)
    party.wait(8 * 24 * 3600, here=[ana])
    yield Scene("gone-a-week", ana, url)
    party.finish()
    yield Scene("ending", ana, url)
    yield Scene("dice", ana, f"/play/{party.game.id}/dice/")
    yield Scene("home-finished", ana, "/")
    party.do(ana, "rematch")
    yield Scene("tally", ana, url)
    party.start().finish()
    for name in NAMES[2:5]:
        other = Party(clock, name)
        other.do(ben, "join", name=NAMES[1])
        other.people.append(ben)
        other.start(played="" if name == NAMES[4] else "46h")
    yield Scene("home-many", ben, "/")
    four = Party(clock, *NAMES[:4], pace="slow").start(played="4h 5h 6h 1 4h 55h 21 66h")
    yield Scene("back-among-four", four.host, four.url)
