"""What a review has to say, as named facts with values. `wording` has a sentence for each."""

from enum import StrEnum, auto
from typing import NamedTuple

from guide.review.analysis import Analysis, CostlyChoice
from piggame.engine import luck, luck_scale
from piggame.engine.review import Review

_MOST_GAMES = 6  # in ten
_CHOICES_FOR_PRAISE = 5
_CLEAR_FAVOURITE = 0.05
_MORE_LESSONS = 3


class Reason(StrEnum):
    # Two played to the end, and one thing gave the winner more than all else together.
    DICE = auto()  # about the winner
    CHOICES = auto()  # about the loser
    STAND_IN = auto()
    # Any other win.
    KINDEST_DICE = auto()  # about the winner
    FIRST_THERE = auto()  # about the winner
    FORFEIT = auto()
    # No win.
    WIN_IN_HAND = auto()  # about the player to move
    BEST_CHANCE = auto()  # about the favourite
    TOO_CLOSE = auto()


class Verdict(NamedTuple):
    reason: Reason
    about: int | None = None


class Fortune(StrEnum):
    # Against other games, which takes a whole game.
    LUCKIER = auto()
    UNLUCKIER = auto()
    USUAL = auto()
    # Part of a game has no scale.
    GOOD = auto()
    BAD = auto()
    EVEN = auto()
    NO_ROLLS = auto()


class Luck(NamedTuple):
    fortune: Fortune
    in_ten: int = 0


def verdict(analysis: Analysis) -> Verdict:
    end = analysis.game.end
    if end.winner is None:
        return _when_play_stopped(analysis)
    if end.won_by_forfeit:
        return Verdict(Reason.FORFEIT)
    if analysis.choices:
        return _between_two(analysis.choices, end.winner)
    if luck.luckiest(analysis.lucks) == end.winner:
        return Verdict(Reason.KINDEST_DICE, end.winner)
    return Verdict(Reason.FIRST_THERE, end.winner)


def luck_of(analysis: Analysis, player: int) -> Luck:
    game, own = analysis.game, analysis.lucks[player]
    if player not in analysis.rolled:
        return Luck(Fortune.NO_ROLLS)
    if not game.played_out or player in game.end.gone:
        if abs(own) < luck.CLEAR_LEAD:
            return Luck(Fortune.EVEN)
        return Luck(Fortune.GOOD if own > 0 else Fortune.BAD)
    standing = luck_scale.standing(own, len(game.players), game.opening.target)
    if standing.luckier_than >= _MOST_GAMES:
        return Luck(Fortune.LUCKIER, standing.luckier_than)
    if standing.unluckier_than >= _MOST_GAMES:
        return Luck(Fortune.UNLUCKIER, standing.unluckier_than)
    return Luck(Fortune.USUAL)


def lesson(analysis: Analysis, you: int | None) -> CostlyChoice | None:
    """The costliest mistake: your own if any, and a person's before a computer's."""

    def worth(mistake: CostlyChoice) -> tuple[bool, bool, float]:
        player = analysis.game.players[mistake.step.player]
        return player.number == you, not player.computer, mistake.step.cost

    return max(analysis.mistakes, key=worth, default=None)


def more_lessons(analysis: Analysis, main: CostlyChoice) -> list[CostlyChoice]:
    """The next costliest, one to a turn: rolling on and on is a single lesson."""
    by_turn = {main.turn: main}
    for mistake in analysis.mistakes:
        by_turn.setdefault(mistake.turn, mistake)
    return list(by_turn.values())[1 : 1 + _MORE_LESSONS]


def chose_well(analysis: Analysis, player: int) -> bool:
    """It takes some choosing to earn this."""
    return (
        analysis.choices is not None
        and len(analysis.choices.choices(player)) >= _CHOICES_FOR_PRAISE
        and all(mistake.step.player != player for mistake in analysis.mistakes)
    )


def _between_two(choices: Review, winner: int) -> Verdict:
    loser = 1 - winner
    gains = {
        Verdict(Reason.DICE, winner): choices.luck(winner) - choices.luck(loser),
        Verdict(Reason.CHOICES, loser): choices.cost(loser) - choices.cost(winner),
        Verdict(Reason.STAND_IN): choices.stand_in_cost(loser) - choices.stand_in_cost(winner),
    }
    half = sum(gain for gain in gains.values() if gain > 0) / 2
    most = (found for found, gain in gains.items() if gain > half)
    return next(most, Verdict(Reason.FIRST_THERE, winner))


def _when_play_stopped(analysis: Analysis) -> Verdict:
    end, chances = analysis.game.end, analysis.last_chances
    if end.holding_wins:
        return Verdict(Reason.WIN_IN_HAND, end.to_move)
    *_, second, first = sorted(chances)
    if first - second < _CLEAR_FAVOURITE:
        return Verdict(Reason.TOO_CLOSE)
    return Verdict(Reason.BEST_CHANCE, chances.index(first))
