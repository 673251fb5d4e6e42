from contextlib import suppress
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from piggame.engine import dice, group, group_debrief, trials
from piggame.engine.group import GroupPosition, RoundNotOver, RoundOver, places
from piggame.engine.odds import mean_turn
from piggame.engine.rules import GameOver, IllegalMove, NoSuchFace, NoSuchPlayer, NothingToHold

SEATS = (0, 2, 5)
OPENING = GroupPosition(5).begin_round(SEATS)
moves = st.lists(
    st.tuples(st.just("roll"), st.integers(1, 6))
    | st.tuples(st.just("hold"), st.sampled_from(SEATS))
    | st.just(("begin_round", SEATS)),
    max_size=80,
)


@pytest.mark.parametrize(
    ("move", "error"),
    [
        (lambda: OPENING.hold(0), NothingToHold),
        (lambda: OPENING.roll(7), NoSuchFace),
        (lambda: OPENING.roll(2).hold(1), NoSuchPlayer),
        (lambda: OPENING.roll(2).hold(0).hold(0), NoSuchPlayer),
        (lambda: OPENING.roll(2).roll(1).hold(0), RoundOver),
        (lambda: OPENING.roll(2).hold(0).hold(2).hold(5).roll(2), RoundOver),
        (lambda: OPENING.roll(2).begin_round(SEATS), RoundNotOver),
        (lambda: OPENING.stop().begin_round(SEATS), GameOver),
        (lambda: GroupPosition(1).begin_round(SEATS).roll(1).begin_round(SEATS), GameOver),
    ],
)
def test_an_illegal_move_names_its_cause(move, error):
    with pytest.raises(error):
        move()


@given(moves)
def test_scores_are_what_a_scorekeeper_would_write_down(moves):
    position, written, total = OPENING, dict.fromkeys(SEATS, 0), 0
    for name, argument in moves:
        with suppress(IllegalMove):
            before, position = position, getattr(position, name)(argument)
            if name == "hold":
                written[argument] += total
                assert position.last_die == before.last_die
            else:
                total = total + argument if name == "roll" else 0
                assert position.last_die > before.last_die
    assert position.scores(SEATS) == written
    assert len(position.rounds) <= 5
    assert position.keeping_only({0, 5}).scores(SEATS) == written | {2: 0}


@given(st.permutations(SEATS))
def test_the_order_of_holds_on_one_die_does_not_matter(order):
    first, second, third = order
    rolled = OPENING.roll(3)
    assert rolled.hold(first).hold(second).hold(third) == rolled.hold(0).hold(2).hold(5)


@given(st.dictionaries(st.integers(0, 40), st.integers(0, 5)))
def test_a_place_is_one_more_than_the_number_ahead(scores):
    ahead = {seat: sum(other > scores[seat] for other in scores.values()) for seat in scores}
    assert places(scores) == {seat: count + 1 for seat, count in ahead.items()}


def test_silence_means_staying_in_until_all_who_are_here_have_held():
    rolled = OPENING.roll(4)
    assert rolled.excuse_absent(present=()) == rolled
    assert rolled.hold(0).excuse_absent(present={0, 2}).round.standing == (2, 5)
    assert rolled.hold(0).roll(1).excuse_absent(present={0}).round.caught == (2, 5)


def test_a_latecomer_joins_a_round_only_before_its_first_die():
    assert 7 in OPENING.admit(7).round.standing
    assert 7 not in OPENING.roll(2).admit(7).round.standing


def test_a_rounds_dice_are_the_sites_dice_by_another_number():
    secret = "00" * 32
    run = group_debrief.whole_run(secret, 3)
    assert run == tuple(dice.face(secret, 3001 + n) for n in range(len(run)))
    assert run.index(1) == len(run) - 1
    assert group.round_and_roll(3002) == (3, 2)


def test_a_rules_points_on_every_possible_run_average_its_exact_figure():
    runs = [(*faces, 1) for faces in product(range(1, 7), repeat=4)]  # four dice always reach 8
    points = [trials.banked(run, holds_at=8) for run in runs]
    assert sum(points) / len(points) == pytest.approx(mean_turn(8))
