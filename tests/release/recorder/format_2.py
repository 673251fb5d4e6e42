"""What the second format added: own dice, classes, practice, default names and a language."""

from tests.release.browser import play, play_in_class
from tests.release.recorder import format_1
from tests.release.recorder.format_1 import HEBREW, MARKUP, Noting, after


class Scenes(format_1.Scenes):
    SETTINGS = {"PIG_IDLE_SECONDS": 600}  # no pupil is away

    def set_all(self):
        self.own_die()
        self.series()
        self.classes()
        self.practice()

    def play_on(self):
        scene = self.kept["classes"]["running"]
        host = Noting(self.url, scene["host"])
        pupils = [Noting(self.url, each) for each in scene["pupils"]]
        play_in_class(scene["path"], host, pupils, rounds=scene["board"]["round"])
        scene["banked_after_the_round"] = host.class_board["banked"]

    def forms(self):
        return {}  # the first format's are the ones that are tried

    def own_die(self):
        device = Noting(self.url).open("/play/together/")
        device.press("Start game", target=30, die="own", name_1=MARKUP, name_2="")
        for key in [4, 6, "Hold", 5, 3, "Undo", 2]:
            device.press(key) if isinstance(key, str) else device.tap(key)
        self.keep("own", "die", {"0": device}, names=[MARKUP])

    def series(self):
        seats = self.room("Ana", "")
        path = seats["0"].path
        for loser in "101":
            play(path, self.start(seats), never_holds=loser)
            self.keep_review("series", seats["0"].open(path), ["Ana"])
            seats["0"].press("Rematch")
        self.keep("rooms", "two_to_one", seats, names=seats["0"].names)
        self.keep_record("series", seats["0"], [])

        seats = self.start(self.room("Ana", "Ben"))
        play(path := seats["0"].path, seats, after(4), never_holds="0")
        link = self.seat_link(seats["1"].open(path), "Move to another device")
        self.keep("rooms", "seat_link", seats, link=link)

    def classes(self):
        for name in ("finished", "ended_early", "next_lobby", "running"):
            host = Noting(self.url).open("/group/").press("Create group game", rounds=5)
            path = host.path
            names = ["Ana", MARKUP, HEBREW, "=1+1", "Rude", "Gone", "Out"]
            pupils = [Noting(self.url).open(path).press("Join game", name=each) for each in names]
            host.open(path).press("Start game")
            play_in_class(path, host, pupils, rounds=2)
            host.post(path, do="rename", seat=4).post(path, do="remove", seat=6)
            removed = pupils.pop()
            pupils.pop().post(path, do="leave")
            if name in {"finished", "next_lobby"}:
                play_in_class(path, host, pupils, rounds=5)
            else:
                play_in_class(path, host, pupils, rounds=5, until=lambda b: b["turn_total"] > 0)
            if name == "ended_early":
                host.press("End the game now")
            if name == "next_lobby":
                host.press("Play again")
            self.keep_class(name, host, pupils, removed)

    def practice(self):
        player = Noting(self.url).open("/practice/")
        for _ in range(5):
            player.press("Hold").press("Next")
        self.kept["practice"] = {"cookies": player.cookies}
        reader = Noting(self.url).open("/?lang=de")
        self.kept["language"] = {"cookies": reader.cookies}

    def keep_class(self, name, host, pupils, removed):
        assert name != "running" or not host.class_board["winner"], "Over too soon: record again."
        self.kept["classes"][name] = {
            "path": host.path,
            "board": host.class_board,
            "spreadsheet": host.http.get(f"{host.path}results.csv").text,
            "host": host.cookies,
            "pupils": [each.cookies for each in pupils],
            "removed": removed.cookies,
        }
