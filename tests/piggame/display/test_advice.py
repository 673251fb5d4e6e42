from random import Random

import pytest

from piggame.display.advice import told_apart, why
from piggame.engine import odds, perfect
from piggame.engine.grounds import Ground, grounds
from piggame.engine.rules import TARGETS
from piggame.engine.situation import Situation


def situations(count):
    random = Random(13)
    for _ in range(count):
        target = random.choice(TARGETS)
        own, opponent = random.randrange(target), random.randrange(target)
        yield Situation(own, opponent, random.randint(2, 40), target)


def claim_of(kind, points, situation):
    own, opponent, turn_total, target = situation
    reach = own + turn_total
    return {
        Ground.WINS_NOW: reach >= target,
        Ground.LEAD_TO_KEEP: points == reach - opponent > 0,
        Ground.MUCH_AT_RISK: points == turn_total and odds.mean_gain(points) <= 0,
        Ground.NEARLY_THERE: 0 < points == target - reach <= 10,
        Ground.RIVAL_NEARLY_THERE: points == target - opponent <= 20,
        Ground.LITTLE_AT_RISK: points == turn_total and odds.mean_gain(points) > 0,
        Ground.STILL_BEHIND: points == opponent - reach > 0,
        Ground.WORTH_THE_RISK: points == target - reach > 0,
    }[kind]


def test_advice_names_the_best_choice_and_a_reason_that_is_true():
    met = set()
    for situation in situations(3000):
        kind, points = grounds(situation)
        met.add(kind)
        assert claim_of(kind, points, situation), situation
        best = "hold" if perfect.chances(situation).should_hold else "roll"
        assert why(situation).startswith(f"It is better to {best}: ")
        assert kind is Ground.WINS_NOW or f" {points} " in why(situation)
    assert met == set(Ground)


@pytest.mark.parametrize(
    ("chances", "shown"),
    [
        ((0.61, 0.55), ("61%", "55%")),
        ((0.6123, 0.6118), ("61.23%", "61.18%")),
        ((0.0145, 0.004), ("1.4%", "0.4%")),
        ((1, 0.9996), ("100%", "99%")),
        ((0.9996, 0.989), ("99.9%", "98.9%")),
    ],
)
def test_two_chances_never_look_equal_or_falsely_certain(chances, shown):
    assert told_apart(*chances) == shown
