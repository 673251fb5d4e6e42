from statistics import fmean

import pytest

from tests.piggame.engine.games import luck_of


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


@pytest.mark.parametrize("players", [2, 4])
def test_the_luck_of_the_six_faces_cancels_out(players):
    lucks = [luck_of(f"46{face}", players, 100)[0] for face in range(1, 7)]
    assert fmean(lucks) == pytest.approx(luck_of("46", players, 100)[0], abs=1e-12)
    assert lucks == sorted(lucks)
