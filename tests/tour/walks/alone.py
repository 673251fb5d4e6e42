"""Walks in one browser: against the computer, on a shared device, and at practice."""

from tests.support.dice import rig
from tests.support.visitor import Visitor
from tests.tour.walks.scenes import NAMES, Scene

TIMID = "2h 1 3h 1 66666"  # about to win a game to 30, with two holds that came too soon


def _put(player, played, faces=""):
    rig(player.moment["game"], faces, played)
    return player.refresh()


def computer(clock):
    player = Visitor()
    yield Scene("start", player, "/play/")
    player.open("/play/").press("Play computer", target=30)
    game = player.url
    yield Scene("opening", player)
    _put(player, "46h 55h 3", "41").press("Roll").press("Hint").press("Show win chance")
    yield Scene("hint", player)
    yield Scene("watching", Visitor(), game)
    player.press("Keep hints on").press("Roll")
    yield Scene("bust", player)
    yield Scene("aside", player, f"{game}aside/")
    yield Scene("dice-before", player, f"{game}dice/")
    yield Scene("home-returning", player, "/")
    yield Scene("banked", _put(player, "46h 55h 463h"))
    yield Scene("many-coins", _put(player, "6" * 11))
    yield Scene("about-to-win", _put(player, TIMID))
    player.press("Hold")
    yield Scene("won", player)
    yield Scene("dice-after", player, f"{game}dice/")
    yield Scene("review", player, player.page.select_one("main a[href^='/review/']")["href"])
    player.open("/play/").press("Play computer", target=30, opponent="perfect")
    _put(player, "64h 1 5551 66666").press("Continue")
    yield Scene("lost", player)
    yield Scene("record", player, "/record/")
    yield Scene("record-empty", Visitor(), "/record/")


def device(clock):
    table, start = Visitor(), "/play/together/"
    yield Scene("start", table, start)
    yield Scene("start-refused", table, start, {"name_1": "я" * 30, "target": 7}, 400)
    six = {f"name_{number}": name for number, name in enumerate(NAMES, 1)}
    _submit(table.open(start), **six, target=30)
    yield Scene("six", _put(table, "46h 1 55h 1 23h 1 35"))
    yield Scene("six-ending", _put(table, "46h 1 55h 1 23h 1 6666").press("Hold"))
    _submit(table.open(start), **dict.fromkeys(six, ""), die="own", target=30)
    yield Scene("own-die", table)
    for face in "6666":
        table.post(table.url, do="roll", face=face, **table.refresh().moment)
    yield Scene("own-die-rolled", table)
    table.post(table.url, do="roll", face=6, **table.refresh().moment)
    table.refresh().press("Hold")
    yield Scene("own-die-ending", table)
    yield Scene("own-die-dice", table, f"{table.url}dice/")
    yield Scene("own-die-hold-undone", table.press("Undo"))
    yield Scene("own-die-roll-undone", table.press("Undo"))


def _submit(visitor, **typed):
    visitor.press(visitor.page.select_one("main form .primary").text.strip(), **typed)


def practice(clock):
    player = Visitor().open("/practice/")
    yield Scene("puzzle", player)
    for number, choice in enumerate(["Roll", "Hold", "Roll", "Hold", "Roll"], 1):
        yield Scene(f"answer-{number}", player.press(choice))
        player.press("Next")
    yield Scene("no-mistakes", player, "/practice/mistakes/")
    player.open("/play/").press("Play computer", target=30)
    _put(player, TIMID).press("Hold")
    yield Scene("score", player, "/practice/")
    yield Scene("mistakes", player, "/practice/mistakes/")
    again = "/practice/try/30/2/0/3/"
    yield Scene("again", player, again)
    yield Scene("again-right", player, f"{again}?chose=roll")
    yield Scene("again-wrong", player, f"{again}?chose=hold")
