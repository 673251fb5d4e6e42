"""Walks with several browsers: a room of friends, and a class."""

from tests.rooms.group.classroom import Classroom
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


def group(clock):
    stranger = Visitor()
    yield Scene("start", stranger, "/group/")
    yield Scene("code", stranger, "/g/")
    lesson = Classroom(clock, rounds=5, names="typed", pace="host")
    host, url = lesson.host, lesson.url
    yield Scene("host-empty", host)
    yield Scene("join", stranger, f"{url}).")
    ana, ben, third, removed = map(lesson.join, NAMES[:4])
    lesson.manage("remove", lesson.state.members[-1].number)
    yield Scene("host-lobby", host)
    yield Scene("phone-lobby", ana)
    yield Scene("phone-removed", removed)
    yield Scene("phone-removed-live", removed, headers={"HX-Request": "true"})

    def both(phase):
        yield Scene(f"host-{phase}", host)
        yield Scene(f"phone-{phase}", ana)

    lesson.start("451", "6")
    yield from both("opening")
    lesson.roll()
    yield from both("rolled")
    ben.refresh().press("Hold")
    yield Scene("phone-held", ben)
    host.refresh().press("Roll")
    yield from both("countdown")
    clock.skip(seconds=2)
    host.press("Continue")
    third.refresh().press("Hold")
    lesson.roll()
    yield from both("bust")
    yield Scene("phone-safe", third)
    yield Scene("dice-before", ana, f"{url}dice/")
    lesson.roll()
    for pupil in ana, ben, third:
        pupil.refresh().press("Hold")
    yield from both("all-held")
    host.post(url, do="lock")
    yield Scene("locked-out", stranger, url)
    yield Scene("home-returning", host, "/")
    lesson.end()
    yield from both("ending")
    yield Scene("phone-won", third)
    yield Scene("debrief", host, f"{url}debrief/")
    yield Scene("dice-after", ana, f"{url}dice/")
    yield Scene("spreadsheet", host, f"{url}results.csv")

    unnamed = Classroom(clock, names="generated", pace="auto")
    yield Scene("generated-join", stranger, unnamed.url)
    pupil, _ = unnamed.join(""), unnamed.join("")
    unnamed.start()
    yield Scene("generated-phone", pupil)
    yield Scene("generated-host", unnamed.host)
