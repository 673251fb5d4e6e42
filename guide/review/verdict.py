"""Why a two-player game went the way it did. The template has a sentence for each reason."""

from enum import StrEnum, auto

from piggame.engine.review import Review

# Two players whose costs are closer than this chose about equally well.
_CLOSE = 0.01


class Reason(StrEnum):
    LUCK = auto()
    LUCK_DESPITE_CHOICES = auto()
    LUCK_AND_CHOICES = auto()
    CHOICES_AND_LUCK = auto()
    CHOICES_DESPITE_LUCK = auto()
    STAND_IN = auto()


def reason_for_win(review: Review, winner: int) -> Reason:
    loser = 1 - winner
    luck = review.luck(winner) - review.luck(loser)
    choices = review.cost(loser) - review.cost(winner)
    stand_in = review.stand_in_cost(loser) - review.stand_in_cost(winner)
    if stand_in > max(luck, choices):
        return Reason.STAND_IN
    if choices > luck:
        return Reason.CHOICES_AND_LUCK if luck > 0 else Reason.CHOICES_DESPITE_LUCK
    if abs(choices) < _CLOSE:
        return Reason.LUCK
    return Reason.LUCK_AND_CHOICES if choices > 0 else Reason.LUCK_DESPITE_CHOICES
