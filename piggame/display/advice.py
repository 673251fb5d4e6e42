"""The coach's words about one choice: what to do, and why."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from piggame.display.figures import percent
from piggame.engine.grounds import Ground, grounds
from piggame.engine.situation import Situation

_MOST_DIGITS = 6


def why(situation: Situation) -> str:
    """The best choice and the reason for it, in one sentence."""
    kind, points = grounds(situation)
    return _sentence(kind, points) % {"points": points}


def told_apart(one: float, other: float) -> tuple[str, str]:
    """Two chances as percentages, with as few decimals as it takes for them to differ."""
    pairs = ((percent(one, digits), percent(other, digits)) for digits in range(_MOST_DIGITS + 1))
    return next((pair for pair in pairs if pair[0] != pair[1]), (percent(one, 0),) * 2)


def _sentence(kind: Ground, points: int) -> str:
    match kind:
        case Ground.WINS_NOW:
            return _("It is better to hold: that wins the game.")
        case Ground.LEAD_TO_KEEP:
            return ngettext(
                "It is better to hold: that makes a lead of %(points)s point safe.",
                "It is better to hold: that makes a lead of %(points)s points safe.",
                points,
            )
        case Ground.MUCH_AT_RISK:
            return ngettext(
                "It is better to hold: %(points)s point is too much to lose to a 1.",
                "It is better to hold: %(points)s points are too many to lose to a 1.",
                points,
            )
        case Ground.NEARLY_THERE:
            return ngettext(
                "It is better to roll: just %(points)s more point is enough to win.",
                "It is better to roll: just %(points)s more points are enough to win.",
                points,
            )
        case Ground.RIVAL_NEARLY_THERE:
            return ngettext(
                "It is better to roll: the other player needs only %(points)s point to win.",
                "It is better to roll: the other player needs only %(points)s points to win.",
                points,
            )
        case Ground.LITTLE_AT_RISK:
            return ngettext(
                "It is better to roll: with only %(points)s point at risk, "
                "there is more to gain than to lose.",
                "It is better to roll: with only %(points)s points at risk, "
                "there is more to gain than to lose.",
                points,
            )
        case Ground.STILL_BEHIND:
            return ngettext(
                "It is better to roll: holding still leaves %(points)s point to catch up.",
                "It is better to roll: holding still leaves %(points)s points to catch up.",
                points,
            )
        case Ground.WORTH_THE_RISK:
            return ngettext(
                "It is better to roll: with %(points)s point to go, "
                "getting closer is worth the risk.",
                "It is better to roll: with %(points)s points to go, "
                "getting closer is worth the risk.",
                points,
            )
