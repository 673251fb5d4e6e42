"""What a review has to say, as named facts with values. `wording` has a sentence for each."""

from enum import StrEnum, auto
from typing import NamedTuple

from guide.review.analysis import Analysis, CostlyChoice
from piggame.engine import fortunes
from piggame.engine.review import Review

_CHOICES_FOR_PRAISE = 5
_CLEAR_FAVOURITE = 0.05
_MORE_LESSONS = 3


class Reason(StrEnum):
    # Two played to the end, and one thing gave the winner more than all else together.
    DICE = auto()  # about the winner
    POOR_DICE = auto()  # for both; about the loser, whose were worse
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


class Explanation(NamedTuple):
    """Why the game ended as it did."""

    reason: Reason
    about: int | None = None


def explanation(analysis: Analysis) -> Explanation:
    end = analysis.game.end
    if end.winner is None:
        return _when_play_stopped(analysis)
    if end.won_by_forfeit:
        return Explanation(Reason.FORFEIT)
    if analysis.choices:
        return _between_two(analysis.choices, analysis.dice, end.winner)
    if fortunes.luckiest(analysis.dice) == end.winner:
        return Explanation(Reason.KINDEST_DICE, end.winner)
    return Explanation(Reason.FIRST_THERE, end.winner)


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
        and explanation(analysis) != (Reason.CHOICES, player)
        and all(mistake.step.player != player for mistake in analysis.mistakes)
    )


def _between_two(choices: Review, dice: list[fortunes.Account], winner: int) -> Explanation:
    loser = 1 - winner
    gains = {
        Reason.DICE: dice[winner].luck - dice[loser].luck,
        Reason.CHOICES: choices.cost(loser) - choices.cost(winner),
        Reason.STAND_IN: choices.stand_in_cost(loser) - choices.stand_in_cost(winner),
    }
    half = sum(gain for gain in gains.values() if gain > 0) / 2
    match next((reason for reason, gain in gains.items() if gain > half), None):
        case Reason.DICE if dice[winner].is_kinder_than(dice[loser]):
            if fortunes.were_poor_for_all(dice):
                return Explanation(Reason.POOR_DICE, loser)
            return Explanation(Reason.DICE, winner)
        case Reason.CHOICES:
            return Explanation(Reason.CHOICES, loser)
        case Reason.STAND_IN:
            return Explanation(Reason.STAND_IN)
    return Explanation(Reason.FIRST_THERE, winner)


def _when_play_stopped(analysis: Analysis) -> Explanation:
    end, chances = analysis.game.end, analysis.last_chances
    if end.holding_wins:
        return Explanation(Reason.WIN_IN_HAND, end.to_move)
    *_, second, first = sorted(chances)
    if first - second < _CLEAR_FAVOURITE:
        return Explanation(Reason.TOO_CLOSE)
    return Explanation(Reason.BEST_CHANCE, chances.index(first))
