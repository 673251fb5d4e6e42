"""What the ending says is checked against a plain count of the notation."""

import random
from collections import Counter

from piggame.engine import notation
from piggame.engine.highlights import Feat, Solace, Story
from piggame.engine.rules import TARGETS, Hold, Leave, Position, Roll
from tests.piggame.engine.games import luck_of


def random_game(chance):
    opening = position = Position.opening(chance.choice([2, 2, 3, 6]), chance.choice(TARGETS))
    moves, stand_in_moves, stood_in_for = [], [], set()
    limit, rate = chance.randint(4, 30), chance.choice([0, 0, 0, 0.02])
    while position.winner is None:
        if chance.random() < rate / 2:
            move = Leave(chance.choice(position.remaining))
        else:
            holds = position.holding_wins or position.turn_total >= limit
            move = Hold() if holds else Roll(chance.randint(1, 6))
            if chance.random() < rate:
                stand_in_moves.append(len(moves))
                stood_in_for.add(position.to_move)
        moves.append(move)
        position = position.after(move)
    return opening, moves, stand_in_moves, stood_in_for, position


def count(opening, moves):
    """Each player's held turns, lost turns, and leads over the best of the rest."""
    players = range(len(opening.banked))
    held, lost, leads = ([[0] for _ in players] for _ in range(3))
    position = opening
    for move in moves:
        if move in {Hold(), Roll(1)}:
            (held if move == Hold() else lost)[position.to_move].append(sum(position.rolls))
        position = position.after(move)
        for player in players:
            rest = (sum(held[other]) for other in players if other != player)
            leads[player].append(sum(held[player]) - max(rest))
    return held, lost, leads


def holders(turns):
    most = max(map(max, turns))
    return tuple(player for player, own in enumerate(turns) if most in own), most


def test_every_highlight_and_comfort_is_true():
    chance, told = random.Random(14), Counter()
    for _ in range(300):
        opening, moves, stand_in_moves, stood_in_for, end = random_game(chance)
        story, (held, lost, leads) = Story(opening, moves, stand_in_moves), count(opening, moves)
        highlights = story.highlights()
        assert (0 if end.gone or stood_in_for else 2) <= len(highlights) <= 3
        for feat, players, points in highlights:
            told[feat] += 1
            assert stood_in_for.isdisjoint(players)
            if feat is Feat.LUCKIEST:
                lucks = luck_of(notation.write(opening, moves), len(held), end.target)
                assert players == (lucks.index(max(lucks)),)
            else:
                assert points > 0
                assert (players, points) == {
                    Feat.COMEBACK: ((end.winner,), -min(leads[end.winner])),
                    Feat.BIGGEST_TURN: holders(held),
                    Feat.BIGGEST_LOSS: holders(lost),
                    Feat.ROLLS: ((), sum(isinstance(move, Roll) for move in moves)),
                }[feat]
        for loser in set(end.remaining) - {end.winner}:
            kind, points = story.comfort(loser)
            told[kind] += 1
            assert kind is Solace.NONE or (points > 0 and loser not in stood_in_for)
            assert (
                points
                == {
                    Solace.NONE: 0,
                    Solace.CLOSE: end.target - sum(held[loser]),
                    Solace.LED: max(leads[loser]),
                    Solace.GOOD_TURN: max(held[loser]),
                    Solace.LOST_TO_ONES: sum(lost[loser]),
                }[kind]
            )
    assert set(told) == {*Feat, *Solace}
