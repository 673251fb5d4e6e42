import pytest
from hypothesis import given

from piggame.engine import notation
from piggame.engine.luck import luckiest
from piggame.engine.review import review
from tests.piggame.engine.games import games, luck_of, quick


@pytest.mark.parametrize(
    ("game", "target", "known"),
    [
        (
            "463h 51 6655h 2453636h 1 41 66545h 56643h 35h 6h 6543h 61 6652h",
            100,
            [0.565799, 0.030055],
        ),
        (
            "435h 555h 526h 1 61 41 1 251 31 446h 256h 2632h 4h",
            30,
            [-0.017954, -0.293537, -0.319593],
        ),
        ("521 554562h 65646h 21 51 2444441 66542h", 50, [-0.176568, 0.024554, 0.600662, -0.043043]),
        (
            "4663h 22541 322445h 42621 43255h 351 5621 341 3636h 23561 3664h 1 541 1 1 4465h "
            "25521 4261 5541 4446h 5561 5565h 223331 6556h 6365h 54251 323335h 1 54434h 6254h"
            " 41 4431 1 3541 42455h 4h",
            100,
            [-0.642211, -0.288305, 0.159411],
        ),
    ],
)
def test_luck_matches_known_answers(game, target, known):
    assert luck_of(game, len(known), target) == pytest.approx(known, abs=1e-6)


@quick
@given(games(players=[2], leaving=True))
def test_two_players_have_the_luck_that_their_review_gives_them(game):
    opening, moves = game
    judged = review(moves, opening.target)
    lucks = luck_of(notation.write(opening, moves), 2, opening.target)
    assert lucks == pytest.approx((judged.luck(0), judged.luck(1)))


def test_nobody_is_the_luckiest_by_a_hair():
    assert luckiest((0.1, 0.3, -0.2)) == 1
    assert luckiest((0.29, 0.3, -0.2)) is None
