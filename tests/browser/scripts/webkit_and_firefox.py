"""Whole games in WebKit and in Firefox, which `make browsers` runs. WebKitGTK is not Safari."""

from contextlib import ExitStack

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.support.dice import secret_rolling
from tests.support.processes.programs import require_program

PATIENCE_SECONDS = 40
READY = "button:not([aria-disabled=true])"


def webkit():
    driver = require_program(["WebKitWebDriver"], "apt install webkit2gtk-driver xvfb")
    return webdriver.WebKitGTK(service=webdriver.WebKitGTKService(driver))


def firefox():
    driver = require_program(["geckodriver"], "micromamba install geckodriver")
    options = webdriver.FirefoxOptions()
    options.binary_location = require_program(["firefox-esr", "firefox"], "apt install firefox-esr")
    options.add_argument("--headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(driver))


class Player:
    def __init__(self, driver, server):
        self.driver = driver
        self.server = server

    def open(self, path):
        self.driver.get(self.server.url + path)

    def until(self, script, *arguments):
        """Waits until the script returns something true, and returns that."""
        wait = WebDriverWait(self.driver, PATIENCE_SECONDS, poll_frequency=0.1)
        return wait.until(lambda driver: driver.execute_script(script, *arguments), script)

    def find(self, selector):
        return self.until("return document.querySelector(arguments[0])", selector)

    def press(self, label):
        script = """return document.querySelector("html.scripted") &&
            [...document.querySelectorAll(arguments[0])].find(button =>
                button.offsetParent && button.textContent.trim().startsWith(arguments[1]))"""
        self.until(script, f"main {READY}", label).click()

    def sees(self, played):
        self.find(f'#board[data-game="{played}"]')

    def move(self, label, played):
        self.press(label)
        self.sees(played)

    def type_name(self, name):
        self.find("input[name=name]")
        self.driver.find_element(By.NAME, "name").send_keys(name)

    def rig(self, faces, played=""):
        game = self.find("#board").get_attribute("data-move").partition(":")[0]
        change = "secret = ?, notation = ?, revision = revision + 1"
        secret = secret_rolling(faces, played)
        self.server.sql(f"UPDATE piggame_game SET {change} WHERE id = ?", secret, played, game)
        self.server.sql("UPDATE rooms_room SET revision = revision + 1 WHERE game_id = ?", game)


@pytest.fixture(scope="module")
def players(server):
    with ExitStack() as stack:
        drivers = {each.__name__: stack.enter_context(each()) for each in (webkit, firefox)}
        yield {name: Player(driver, server) for name, driver in drivers.items()}


@pytest.fixture(params=["webkit", "firefox"])
def player(request, players):
    return players[request.param]


def choose_target(player, target):
    player.find(f'label:has([name=target][value="{target}"])').click()


def test_a_game_against_the_computer(player):
    player.open("/play/")
    choose_target(player, 30)
    player.press("Play computer")
    player.rig("66611166")
    player.driver.refresh()
    for played in "6", "66", "666":
        player.move("Roll", played)
    player.move("Hold", "666h 1")  # the page asks for the computer's turn by itself
    player.move("Roll", "666h 1 1 1")
    for played in "666h 1 1 1 6", "666h 1 1 1 66":
        player.move("Roll", played)
    player.move("Hold", "666h 1 1 1 66h")
    player.find('#board[data-winner="0"]')
    player.press("Rematch")
    player.find("#board:not([data-winner])")


def test_a_room_game_against_the_other_browser(player, players):
    (guest,) = (each for each in players.values() if each is not player)
    player.open("/rooms/")
    player.type_name("Ana")
    player.press("Create room")
    player.find("#table[data-live]")
    guest.driver.get(player.driver.current_url)
    guest.type_name("Ben")
    guest.press("Join room")
    guest.press("Ready to play")
    player.press("Ready to play")
    player.press("Start game")
    player.rig("41")
    for each in player, guest:
        each.driver.refresh()
        each.find("#table[data-live]")
    player.move("Roll", "4")
    player.move("Hold", "4h")
    guest.move("Roll", "4h 1")
    player.sees("4h 1")

    nearly_won = "4h 1 " + "6" * 15
    player.rig("6", played=nearly_won)
    player.driver.refresh()
    player.move("Roll", f"{nearly_won}6")
    player.move("Hold", f"{nearly_won}6h")
    guest.find('#board[data-winner="0"]')


def test_back_shows_nothing_that_was_forgotten(player):
    player.open("/rooms/")
    player.type_name("Zebedee")
    player.press("Create room")
    player.find("#table[data-live]")
    player.open("/")
    player.open("/forget/")
    player.press("Forget this browser")
    player.until("return localStorage.getItem('pig:forgotten')")
    for _ in range(4):
        player.driver.back()
        player.until("return document.body?.offsetHeight && history.state?.forgotten")
        shown = player.driver.execute_script(
            "return document.body.innerText + [...document.forms].flatMap(form =>"
            " [...form.elements].map(field => field.value))"
        )
        assert "Zebedee" not in shown
