"""Each kind of sentence is held to its claim, over the same two thousand seeded games."""

import re
from random import Random

import pytest

from guide.review import findings
from guide.review.analysis import analyse
from guide.review.findings import Reason
from guide.review.played import PlayedGame
from guide.review.wording import Wording
from piggame.engine import fortunes, luck_scale
from piggame.engine.fortunes import Fortune, Remark
from piggame.engine.rules import Hold, Leave, Position, Roll

GAMES = 2000
NAMES = ["Ann", "Ben", "Cy", "Di", "Ed", "Flo"]
FORTUNES = {1: "lucky", 0: "usual", -1: "unlucky"}


def random_game(random):
    """Timid, sound and reckless players. Some stop early, leave, or hand over to a stand-in."""
    players = random.choice([2, 2, 2, 2, 2, 3, 4, 5, 6])
    opening = position = Position.opening(players, random.choice([30, 30, 30, 50, 50, 100]))
    holds_at = random.choices([4, 10, 20, 20, 25, 40], k=players)
    banks_a_win = random.choice([1, 1, 0.2])
    length = random.choice([600, 600, 600, random.randint(1, 40)])
    leaving = random.choice([0, 0, 0, 0.04])
    away, away_from = random.choice([None, None, 0, 1]), random.randrange(12)
    moves, stood_in = [], set()
    while position.winner is None and len(moves) < length:
        is_tempted = position.holding_wins and random.random() > banks_a_win
        has_enough = position.holding_wins or position.turn_total >= holds_at[position.to_move]
        if random.random() < leaving:
            move = Leave(random.choice(position.remaining))
        else:
            move = Hold() if has_enough and not is_tempted else Roll(random.randint(1, 6))
            if position.to_move == away and len(moves) >= away_from:
                stood_in.add(len(moves))
        moves.append(move)
        position = position.after(move)
    computers = random.choice([(), ("", "steady")])
    return PlayedGame(opening, moves, NAMES, frozenset(stood_in), computers=computers)


def own_steps(analysis, player, *, by_stand_in=False):
    """Worked out from the link's move numbers, apart from the review's own marks."""
    game = analysis.game
    numbers = [number for number, move in enumerate(game.moves) if not isinstance(move, Leave)]
    return [
        step
        for number, step in zip(numbers, analysis.choices.steps, strict=True)
        if step.player == player and (number in game.stand_in_moves) == by_stand_in
    ]


def gains_of_winner(analysis):
    """What the dice, the players' own choices and the stand-ins' choices gave the winner."""
    winner = analysis.game.end.winner

    def given_away(by_stand_in):
        won, lost = (own_steps(analysis, p, by_stand_in=by_stand_in) for p in (winner, 1 - winner))
        return sum(step.cost for step in lost) - sum(step.cost for step in won)

    gains = analysis.lucks[winner] - analysis.lucks[1 - winner], given_away(False), given_away(True)
    assert analysis.first_chances[winner] + sum(gains) == pytest.approx(1)
    return gains


def is_mostly(part, gains):
    return gains[part] > 0.2 and gains[part] > sum(max(gain, 0) for gain in gains) - gains[part]


def leads(values, player):
    return all(values[player] - each >= 0.05 for at, each in enumerate(values) if at != player)


def explanation_is_true(analysis, reason, about):
    end, chances = analysis.game.end, analysis.last_chances
    reached_target = end.winner is not None and end.banked[end.winner] >= end.target
    match reason:
        case Reason.DICE:
            return about == end.winner and is_mostly(0, gains_of_winner(analysis))
        case Reason.POOR_DICE:
            return about == 1 - end.winner and is_mostly(0, gains_of_winner(analysis))
        case Reason.CHOICES:
            return about == 1 - end.winner and is_mostly(1, gains_of_winner(analysis))
        case Reason.STAND_IN:
            return about is None and is_mostly(2, gains_of_winner(analysis))
        case Reason.KINDEST_DICE:
            return about == end.winner and reached_target and leads(analysis.lucks, about)
        case Reason.FIRST_THERE:
            return about == end.winner and reached_target
        case Reason.FORFEIT:
            return end.remaining == [end.winner] and not reached_target
        case Reason.WIN_IN_HAND:
            return end.winner is None and end.after(Hold()).winner == about
        case Reason.BEST_CHANCE:
            return end.winner is None and leads(chances, about) and chances[about] < 1
        case Reason.TOO_CLOSE:
            return end.winner is None and not any(leads(chances, each) for each in end.remaining)


def check_explanation(analysis):
    reason, about = findings.explanation(analysis)
    assert explanation_is_true(analysis, reason, about), reason
    yield reason


def check_luck(analysis):
    game = analysis.game
    for player, dice in enumerate(analysis.dice):
        rolls = [
            (before.turn_total, move.face)
            for before, move, _ in game.steps
            if before.to_move == player and isinstance(move, Roll)
        ]
        whole = bool(rolls) and game.played_out and player in game.end.remaining
        above, below = luck_scale.standing(dice.kindness, len(game.players), game.opening.target)
        points = sum((-total if face == 1 else face) - (20 - total) / 6 for total, face in rolls)
        always_bust = bool(rolls) and rolls[-1][1] == 1 and not game.end.banked[player]
        assert {
            Remark.LUCKIER: whole and dice.in_ten == above > 5 and dice.luck > 0,
            Remark.UNLUCKIER: whole and dice.in_ten == below > 5 and dice.luck < 0,
            Remark.USUAL: whole and max(above, below) <= 7,
            Remark.GOOD: not whole and dice.luck > 0,
            Remark.BAD: not whole and dice.luck < 0,
            Remark.EVEN: rolls and not whole and abs(dice.kindness) < 0.5,
            Remark.ALWAYS_BUST: always_bust,
            Remark.MIXED: points * dice.luck < 0,
            Remark.NO_ROLLS: not rolls,
        }[dice.remark], dice
        if always_bust and max(total for total, _ in rolls) < 25 and not any_win_in_hand(game):
            assert dice.fortune is Fortune.UNLUCKY
        yield dice.remark


def any_win_in_hand(game):
    """Whoever rolls on with the game won has only themself to blame."""
    return any(before.holding_wins and move != Hold() for before, move, _ in game.steps)


def check_one_story(analysis):
    """Reads the sentences themselves, and holds each against the others."""
    words, names = Wording(analysis), [player.name for player in analysis.game.players]
    opening = words.explanation(findings.explanation(analysis)).striptags()
    lines = [words.luck(dice) for dice in analysis.dice]
    signs = [line.startswith("Luck") - line.startswith("Unluck") for line in lines]
    assert [dice.fortune for dice in analysis.dice] == [FORTUNES[sign] for sign in signs]
    assert opening.count("dice were poor") == (max(signs) < 0)
    ranks = [
        sign * int((re.findall(r"\d+", line) or [0])[0]) if "games" in line else None
        for sign, line in zip(signs, lines, strict=True)
    ]

    def is_at_least(one, other):
        by_rank = None in {ranks[one], ranks[other]} or ranks[one] >= ranks[other]
        are_told_apart = one == other or lines[one] != lines[other]
        return (
            are_told_apart and by_rank and signs[one] >= signs[other] and leads_by_luck(one, other)
        )

    def leads_by_luck(one, other):
        return analysis.lucks[one] >= analysis.lucks[other]

    kindest = [fortunes.luckiest(analysis.dice)]  # as the end of the game names them
    if found := re.search(r"(\w+) had the kind(er|est) dice", opening):
        kindest.append(names.index(found[1]))
        yield "kind"
    for player in set(kindest) - {None}:
        assert signs[player] >= 0
        assert all(is_at_least(player, other) for other in range(len(names)))
    if found := re.search(r"worse for (\w+)", opening):
        assert is_at_least(1 - names.index(found[1]), names.index(found[1]))
        yield "worse"
    if found := re.search(r"(\w+) gave away", opening):
        assert found[1] not in names or not findings.chose_well(analysis, names.index(found[1]))
    if "everyone" in opening:
        yield "everyone"


def check_blame_and_praise(analysis):
    if analysis.choices is None:
        assert not findings.lesson(analysis, 0)
        assert not findings.chose_well(analysis, 0)
        return
    for player in 0, 1:
        own = [step for step in own_steps(analysis, player) if step.before.rolls]
        worst = max((step.cost for step in own), default=0)
        is_blamed = findings.explanation(analysis) == (Reason.CHOICES, player)
        chose_well = len(own) >= 5 and worst < 0.01 and not is_blamed
        assert findings.chose_well(analysis, player) == chose_well
        if findings.chose_well(analysis, player):
            yield "praise"
        if worst >= 0.01:
            step = findings.lesson(analysis, player).step
            assert (step.player, step.cost) == (player, worst)
            yield "lesson"
    for turn, step in analysis.mistakes[:4]:
        assert any(step is own for own in own_steps(analysis, step.player))
        assert step.cost >= 0.01
        assert step.chances.should_hold != isinstance(step.move, Hold)
        check_turn(analysis.game, turn, step.before)


def check_biggest_roll(analysis):
    if analysis.biggest_roll:
        game, (turn, swing) = analysis.game, analysis.biggest_roll
        check_turn(game, turn, swing.before)
        assert abs(swing.luck) >= 0.01
        assert (swing.reached == 1) == swing.before.after(Roll(swing.face)).holding_wins
        if game.played_out:
            assert (swing.luck > 0) == (swing.player == game.end.winner)
        yield "enough" if swing.reached == 1 else "swing"


def check_turn(game, number, position):
    turns = [(line.turn.player, line.turn.rolls) for line in game.lines]
    player, rolls = [*turns, (game.end.to_move, game.end.rolls)][number - 1]
    assert (player, rolls[: len(position.rolls)]) == (position.to_move, position.rolls)


def check_words(analysis):
    explanation, roll, lesson = (
        findings.explanation(analysis),
        analysis.biggest_roll,
        analysis.mistakes[:1],
    )
    for you in None, 0:
        words = Wording(analysis, you)
        said = [
            (words.headline(), analysis.game.end.winner),
            (words.explanation(explanation), explanation.about),
            *[(words.mistake(each), each.step.player) for each in lesson],
            *([(words.roll(roll), roll.swing.player)] if roll else []),
        ]
        for text, about in said:
            is_you = about is not None and about == you
            named = [] if about is None or is_you else [analysis.game.players[about].name]
            assert bool(re.search(r"(?i)\byour?\b", text)) == is_you
            assert re.findall(r">(\w+)</bdi>", text) == named
            figures = re.findall(r"([\d.]+)%", text)
            assert len(set(figures)) == len(figures)
            assert all(0 < float(figure) < 100 for figure in figures)
            yield "you" if is_you else "name"


CHECKS = {
    check_explanation: set(Reason),
    check_luck: set(Remark),
    check_one_story: {"kind", "worse", "everyone"},
    check_blame_and_praise: {"praise", "lesson"},
    check_biggest_roll: {"enough", "swing"},
    check_words: {"you", "name"},
}


def test_every_kind_of_sentence_occurs_and_is_true_of_the_figures():
    random, met = Random(13), {check: set() for check in CHECKS}
    for _ in range(GAMES):
        analysis = analyse(random_game(random))
        try:
            for check in CHECKS:
                met[check].update(check(analysis))
        except AssertionError as failure:
            failure.add_note(analysis.game.url)
            raise
    assert met == CHECKS
