"""A walk through a class, on the projector and on phones."""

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

    unnamed = Classroom(clock, names="generated", pace="auto")
    yield Scene("generated-join", stranger, unnamed.url)
    pupil, _ = unnamed.join(""), unnamed.join("")
    unnamed.start()
    yield Scene("generated-phone", pupil)
    yield Scene("generated-host", unnamed.host)
