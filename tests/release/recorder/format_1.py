"""Plays the release into each state that is kept. No two scenes share a browser."""

import re
from collections import defaultdict
from urllib.parse import parse_qs, urljoin, urlsplit

from tests.release.browser import Browser, play
from tests.support.waiting import wait_until

MARKUP, HEBREW, ARABIC, BRACES, ENTITY = "<b>&", "שרה", "ليلى 2", '{0} %s "x"', "</bdi>&amp;"
NEWS = {
    "left": [MARKUP],
    "host_left": [HEBREW, ENTITY],
    "removed": [BRACES, MARKUP],
    "link_made": [ENTITY, ARABIC],
    "moved": [HEBREW],
    "reclaimed": ["Al left the room."],
}


class Noting(Browser):
    """Notes the fields and the `do` actions of every form and link that it is shown."""

    fields, actions = defaultdict(set), defaultdict(set)

    def _arrive(self, response):
        super()._arrive(response)
        for form in self.page.select("form"):
            route = self._route(form.get("method", "get"), form.get("action", ""))
            for field in form.select("[name]:not([name=csrfmiddlewaretoken])"):
                self.fields[route].add(field["name"])
                if field["name"] == "do":
                    self.actions[route].add(field["value"])
        for link in self.page.select('a[href^="?"], a[href^="/"][href*="?"]'):
            query = parse_qs(urlsplit(link["href"]).query)
            self.fields[self._route("get", link["href"])].update(query)
        return self

    def _route(self, method, address):
        path = urlsplit(urljoin(self.path, address)).path
        path = re.sub(r"^/play/(?!together)[^/]+", "/play/<game>", path)
        return f"{method.upper()} {re.sub(r'^/r/[^/]+', '/r/<code>', path)}"


def after(moves):
    """Stops a game in the middle of a turn of the first seat's."""
    return lambda board: (
        len(board["game"]) >= moves and board["to_move"] == "0" and board["turn_total"] > 0
    )


class Scenes:
    SETTINGS = {"PIG_IDLE_SECONDS": 1, "PIG_LOST_SEAT_SECONDS": 1}

    def __init__(self, url):
        self.url = url
        self.kept = defaultdict(dict)

    def set_all(self):
        self.computer_games()
        self.shared_device()
        self.lobby()
        self.running_room()
        self.idle_room()
        self.finished_room()
        self.won_by_a_stand_in()
        self.news()
        self.guide()

    def play_on(self):
        rooms = [self.kept["rooms"][name] for name in ("seat_link", "idle")]
        for scene in [*self.kept["running"].values(), *rooms]:
            seats = {seat: Browser(self.url, each) for seat, each in scene["seats"].items()}
            scene["ending"] = play(scene["path"], seats)

    def forms(self):
        return {
            part: {route: sorted(names) for route, names in sorted(getattr(Noting, part).items())}
            for part in ("fields", "actions")
        }

    # Scenes

    def computer_games(self):
        player = self.against("steady", target=50, starter=1)
        play(player.path, {"0": player}, after(10), never_holds="0")
        self.keep("running", "computer", {"0": player}, names=["Steady"])

        player = self.against("perfect")
        play(player.path, {"0": player}, after(1))
        player.press("Show win chance").press("Hint")
        self.keep("running", "hint", {"0": player}, names=["Perfect"])

        player = self.against("beginner", target=50)
        play(player.path, {"0": player}, after(1))
        self.keep("own", "computer", {"0": player})

        player = self.against("beginner")
        play(player.path, {"0": player})
        self.keep("finished", "computer", {"0": player}, names=["Beginner"])
        self.keep_review("computer", player, [None, "Beginner"])
        for opponent in ("steady", "perfect", "beginner", "steady"):
            player.open("/play/").press("Play computer", opponent=opponent, target=30)
            if opponent == "perfect":
                player.press("Hint")
            play(player.path, {"0": player})
        self.keep_record("computer", player, ["Beginner", "Steady", "Perfect"])

    def shared_device(self):
        names = ["You", MARKUP, HEBREW]
        typed = {f"name_{number}": name for number, name in enumerate(names, 1)}
        for finished in (False, True):
            device = Noting(self.url).open("/play/together/")
            device.press("Start game", target=30, **typed)
            seats = dict.fromkeys("012", device)
            play(device.path, seats, **{} if finished else {"until": after(6)})
            self.keep("finished" if finished else "running", "shared_device", seats, names=names)
        self.keep_review("three_players", device, names)

    def lobby(self):
        seats = self.room("Ana", ARABIC)
        seats["0"].press("Add Steady")
        seats["1"].press("Ready to play")
        self.keep("rooms", "lobby", seats, names=["Ana", ARABIC, "Steady"])

    def running_room(self):
        seats = self.start(self.room("Ana", HEBREW, "Cy", MARKUP))
        path = seats["0"].path
        play(path, seats, lambda board: board["to_move"] == "2")
        self.call_stand_in(seats["0"])
        seats["2"].open(path)
        play(path, seats, after(1))
        seats.pop("3").open(path).press("Yes, leave")
        self.keep("running", "room", seats, names=["Ana", HEBREW, "Cy"])
        self.keep_news("left_a_game", seats["0"], [MARKUP])

        seats = self.start(self.room("Ana", ENTITY))
        play(path := seats["0"].path, seats, after(4))
        link = self.seat_link(seats["1"].open(path), "Move to another device")
        self.keep("rooms", "seat_link", seats, names=["Ana", ENTITY], link=link)

    def idle_room(self):
        seats = self.start(self.room("Ana", "Ben"))
        play(seats["0"].path, seats, lambda board: board["to_move"] == "1", never_holds="0")
        self.keep("rooms", "idle", seats, names=["Ana", "Ben"])

    def finished_room(self):
        seats = self.start(self.room(MARKUP, HEBREW))
        play(path := seats["0"].path, seats, never_holds="1")
        self.keep_review("room", seats["0"].open(path), [MARKUP, HEBREW])
        seats["0"].press("Rematch")
        play(path, self.start(seats), never_holds="1")
        self.keep("finished", "room", seats, names=[MARKUP, HEBREW])

        seats = self.start(self.room("Ana", "Ben"))
        play(path := seats["0"].path, seats, after(6), never_holds="0")
        seats["1"].open(path).press("Yes, leave")
        self.keep_review("forfeit", seats["0"].open(path), ["Ana", "Ben"])

    def won_by_a_stand_in(self):
        seats = self.start(self.room("Ana", "Ben"))
        path = seats["0"].path
        play(path, seats, lambda board: board["to_move"] == "1", never_holds="0")
        self.call_stand_in(seats["0"])
        assert play(path, seats, never_holds="0")["winner"] == "1"
        self.keep_review("stand_in", seats["0"], ["Ana", "Ben"])
        self.keep_record("stand_in", seats["1"], ["Friends"])

    def news(self):
        for kind, names in NEWS.items():
            host, guest = self.room(*["Ana", *names][-2:]).values()
            host.open(guest.path)
            if kind in {"left", "host_left"}:
                (guest if kind == "left" else host).press("Yes, leave")
            elif kind == "removed":
                host.press("Remove")
            elif kind == "link_made":
                self.await_button(host, "Make a seat link")
                self.seat_link(host, "Make a seat link")
            else:
                link = self.seat_link(guest, "Move to another device")
                Noting(self.url).open(link).press("Take this seat")
                if kind == "reclaimed":
                    guest.open(host.path).press("Reclaim my seat")
            self.keep_news(kind, host, names)

    def guide(self):
        reader = Noting(self.url)
        for path in ("/", "/rules/", "/rules/score-sheet/", "/review/", "/forget/"):
            reader.open(path)
        for query in ("you=35&opponent=60&turn=22", "you=10&opponent=5&turn=18&target=30"):
            page = reader.open(f"/strategy/?{query}").page
            self.kept["advice"][reader.path] = {
                name: page.select_one(f"[{name}]")[name] for name in ("data-win", "data-best")
            }

    # Steps

    def against(self, opponent, target=30, starter=0):
        player = Noting(self.url).open("/play/")
        return player.press("Play computer", opponent=opponent, target=target, starter=starter)

    def room(self, host_name, *guests):
        host = Noting(self.url).open("/rooms/").press("Create room", name=host_name)
        host.press("Save", target=30)
        joined = [Noting(self.url).open(host.path).press("Join room", name=each) for each in guests]
        host.open(host.path)
        return {str(seat): browser for seat, browser in enumerate([host, *joined])}

    def start(self, seats):
        for browser in reversed(seats.values()):
            if browser.open(browser.path).button("Ready to play"):
                browser.press("Ready to play")
        seats["0"].press("Start game")
        return seats

    def await_button(self, browser, label):
        wait_until(lambda: browser.open(browser.path).button(label), label)

    def call_stand_in(self, caller):
        self.await_button(caller, "Let Beginner stand in")
        caller.press("Let Beginner stand in")

    def seat_link(self, browser, label):
        room = browser.path
        link = browser.press(label).page.select_one("#link")["value"]
        browser.path = room  # without a visit, which would count as being back
        return urlsplit(link).path

    # What is kept

    def keep(self, group, name, seats, **facts):
        first = seats["0"].open(seats["0"].path)
        assert group != "running" or not first.board["winner"], "Over too soon: record again."
        cookies = {seat: browser.cookies for seat, browser in seats.items()}
        self.kept[group][name] = {
            "path": first.path,
            "board": first.board,
            **facts,
            "seats": cookies,
        }

    def keep_news(self, kind, browser, names):
        self.kept["news"][kind] = {"path": browser.path, "names": names}

    def keep_record(self, name, browser, opponents):
        shown = browser.open("/record/").text
        self.kept["records"][name] = {
            "cookies": browser.cookies,
            "opponents": opponents,
            "shown": shown,
        }

    def keep_review(self, name, browser, names):
        """None stands for the name of a computer game's owner, which nobody typed."""
        review = Noting(self.url).open(browser.link("/review/?"))
        sides = review.page.select("[data-luck]")
        self.kept["reviews"][name] = {
            "path": review.path,
            "seen_at": browser.path,
            "names": names,
            "banked": list(browser.board["banked"].values()),
            "luck": [float(each["data-luck"]) for each in sides],
            "cost": [float(each["data-cost"]) for each in sides],
        }
