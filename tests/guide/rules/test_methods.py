import re
import subprocess
import sys

import pytest

from piggame.engine import dice, group_debrief, notation
from piggame.engine.opponents import BEGINNER, STEADY
from piggame.engine.rules import Position
from piggame.engine.selfplay import play_out
from tests.guide.reading import rows

MATCH, NO_MATCH = "The dice check out.\n", "No match!\n"
SECRET = "c3" * 32


@pytest.fixture
def check_dice(get):
    """Runs the page's program as a reader would: their values pasted in, no packages."""

    def run(**values):
        program = get("/rules/methods/").select_one("#dice pre").text
        for name, value in values.items():
            program = re.sub(rf"(?m)^{name} = .*", f"{name} = {value!r}", program)
        command = [sys.executable, "-I", "-S", "-c", program]
        return subprocess.run(command, capture_output=True, text=True, check=True).stdout

    return run


@pytest.fixture
def played():
    # Long enough that the dice must pass over some unfair bytes.
    faces = "".join(str(dice.face(SECRET, number)) for number in range(1, 1001))
    return {"secret": SECRET, "fingerprint": dice.fingerprint(SECRET), "game": faces}


def test_the_program_passes_its_own_example(check_dice):
    assert check_dice() == MATCH


def test_the_program_derives_the_same_dice_as_the_engine(check_dice, played):
    assert check_dice(**played) == MATCH


def test_the_program_takes_neither_a_hold_nor_a_leaver_for_a_roll(check_dice, played):
    game = notation.write(Position.opening(), play_out([BEGINNER, STEADY], SECRET))
    assert check_dice(**played | {"game": f"x2 {game}"}) == MATCH


def test_the_program_checks_a_group_game_round_by_round(check_dice, played):
    rounds = ["".join(map(str, group_debrief.whole_run(SECRET, n))) for n in range(1, 11)]
    assert check_dice(**played, rounds=rounds) == MATCH
    assert check_dice(**played, rounds=[*rounds[:-1], rounds[-1][:-1] + "6"]) == NO_MATCH


def test_the_program_notices_one_changed_roll(check_dice, played):
    changed = played["game"].replace("6", "1", 1)
    assert check_dice(**played | {"game": changed}) == NO_MATCH


def test_the_program_notices_a_swapped_secret(check_dice, played):
    assert check_dice(**played | {"fingerprint": dice.fingerprint("00" * 32)}) == NO_MATCH


def test_the_figures_agree_with_the_published_ones(get):
    page = get("/rules/methods/")
    assert ["0", "62.45%"] in rows(page.select_one("#turns table"))
    games = rows(page.select_one("#games table"))
    assert ["Perfect", "Perfect", "100", "53.06%"] in games
    assert ["Beginner", "Beginner", "100", "53.47%"] in games
