"""A walk through a class, on the projector and on phones."""

from rooms.core.seat_links import spare_token
from rooms.group.state import HOST
from tests.rooms.group.classroom import Classroom
from tests.support.visitor import Visitor
from tests.tour.walks.scenes import NAMES, Scene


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
    yield from _looking_back(lesson, ana, ben)
    yield from _moving(lesson, ana, clock)
    yield from _contest(Classroom(clock, *NAMES))
    yield from _without_devices(Classroom(clock, devices="none"))

    unnamed = Classroom(clock, names="generated", pace="auto")
    yield Scene("generated-join", stranger, unnamed.url)
    pupil, _ = unnamed.join(""), unnamed.join("")
    unnamed.start()
    yield Scene("generated-phone", pupil)
    yield Scene("generated-host", unnamed.host)


def _looking_back(lesson, ana, ben):
    host, url = lesson.host, lesson.url
    yield Scene("phone-debrief", ana, f"{url}debrief/")
    lesson.again().start("56").roll(2)
    yield Scene("phone-debrief-in-play", ana, f"{url}debrief/")
    lesson.end().again().start("3").roll().end()
    lesson.do(host, "show_best_rule")
    yield Scene("phone-beside-the-rule", ana)
    yield Scene("debrief-compared", host, f"{url}debrief/?game=2")
    yield Scene("dice-earlier", ana, f"{url}dice/?game=1")
    yield Scene("games", host, f"{url}games/")
    yield Scene("all-games", host, f"{url}all-results.csv")
    lesson.do(ben, "leave")
    yield Scene("phone-left", ben)
    yield Scene("phone-left-live", ben, headers={"HX-Request": "true"})
    yield Scene("home-left", ben, "/")
    yield Scene("phone-games", ben, f"{url}games/")
    yield Scene("no-such-game", ben, f"{url}debrief/?game=9", status=404)


def _moving(lesson, ana, clock):
    host, url = lesson.host, lesson.url
    yield Scene("host-link", host, f"{url}host/")
    yield Scene("host-moving", host, f"{url}seat/", post={"seat": HOST})
    yield Scene("host-arriving", Visitor(), f"{url}seat/{spare_token(lesson.state)}/).")
    clock.skip(minutes=5)
    yield Scene("phone-host-away", ana)
    yield Scene("host-pupil-away", host)
    link = ana.refresh().press("Move to another device")
    yield Scene("phone-moving", link)
    tablet = Visitor().open(link.page.select_one("#link")["value"])
    yield Scene("phone-arriving", tablet)
    lesson.do(host, "unlock")
    yield Scene(
        "phone-changing-place", Visitor().open(url).press("Join game", name=NAMES[0]), tablet.url
    )
    tablet.press("Take this seat")
    yield Scene("phone-moved", ana, url)
    yield Scene("phone-moved-live", ana, url, headers={"HX-Request": "true"})


def _contest(lesson):
    host, url, (ana, ben, *_, fay) = lesson.host, lesson.url, lesson.pupils
    yield Scene("games-none", host, f"{url}games/")
    every_part = {"hold_at": 21, "rolls": 9, "chase": 8, "race_from": 71}
    lesson.enter({"hold_at": 2}, {"rolls": 5}, every_part, {"hold_at": 25}, {"hold_at": 12})
    yield Scene("host-entries", host)
    yield Scene("phone-entering", fay)
    yield Scene("phone-entered", ana)
    yield Scene("designer", fay, f"{url}workshop/", post={"hold_at": 9})
    fay.open(url)
    yield Scene("phone-entry-mistyped", fay, post={"do": "enter", "rolls": "x"}, status=400)
    lesson.do(host, "run_contest")
    yield Scene("host-judging", host)
    yield Scene("phone-judging", ana)
    yield Scene("host-ranking", host, f"{url}judge/", post={})
    yield Scene("phone-drum-roll", ben)
    lesson.clock.skip(seconds=4)
    yield Scene("phone-ranked", ben)
    yield Scene("phone-ranked-last", ana)
    yield Scene("phone-unranked", fay)
    yield Scene("contest", host, f"{url}contest/")
    yield Scene("phone-contest", lesson.pupils[2], f"{url}contest/")
    yield Scene("contest-spreadsheet", host, f"{url}contest.csv")
    lesson.enter(None, None, {"hold_at": 21, "chase": 6}, {"hold_at": 24, "chase": 6})
    lesson.manage("swap_name", 1)
    yield Scene("host-entries-again", host, url)
    yield Scene("phone-entering-again", ben, url)
    lesson.race()
    yield Scene("host-ranking-again", host, url)


def _without_devices(lesson):
    host = lesson.host
    yield Scene("no-devices-lobby", host)
    yield Scene("no-devices-join", Visitor(), lesson.url)
    lesson.start("451", "63").roll(3)
    yield Scene("no-devices-bust", host)
    lesson.roll(2)
    yield Scene("no-devices-rolled", host)
    lesson.end()
    yield Scene("no-devices-ending", host)
    yield Scene("no-devices-debrief", host, f"{lesson.url}debrief/")
