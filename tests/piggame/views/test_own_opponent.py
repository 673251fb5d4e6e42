import pytest

from piggame.display.opponents import opponent_rule, worded
from piggame.engine.opponents import OPPONENTS, Fact, Opponent, Statement
from piggame.game import own_games
from tests.support.dice import rig


class Daring(Opponent):
    key = "daring"
    name = "Daring"

    def rule(self, target):
        return "Holds at 30, or when holding wins."

    def reason_to_bank(self, situation):
        return "Thirty is <enough>." if situation.turn_total >= 30 else None


def test_an_opponent_that_has_only_english_plays_and_is_quoted(owner, monkeypatch):
    monkeypatch.setitem(OPPONENTS, Daring.key, Daring())
    game = own_games.start_against_computer(owner.browser, Daring(), 100, starter=1)
    rig(game.id, "", played="66666")
    owner.open(f"/play/{game.id}/").press("Continue")
    assert "Daring held 30. Now 30 banked. Thirty is <enough>." in owner.text
    assert opponent_rule(Daring(), 100) in owner.text
    assert "Daring Holds at 30" in owner.open("/play/").text


@pytest.mark.parametrize("fact", Fact)
def test_every_fact_has_a_sentence(fact):
    values = {"rolls": 3} if fact is Fact.DESIGNED else {"points": 21, "target": 50, "rolls": 3}
    chance = {"chance": 0.626} if fact is Fact.BEST_CHANCE else {}
    assert worded(Statement(fact, values | chance)).endswith(".")
