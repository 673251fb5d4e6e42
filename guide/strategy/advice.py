"""The answer to "Roll or hold?"."""

from dataclasses import dataclass
from itertools import zip_longest
from typing import NamedTuple

from django.utils.translation import gettext as _

from piggame.engine import perfect
from piggame.engine.situation import Situation
from piggame.engine.switches import switches


class Stretch(NamedTuple):
    """Turn totals at which to hold. The last stretch has no end."""

    first: int
    last: int | None

    @property
    def label(self) -> str:
        if self.last is None:
            return _("%(points)s or more") % {"points": self.first}
        if self.last == self.first:
            return str(self.first)
        # Translators: a range of turn totals, such as 22 to 26
        return _("%(first)s to %(last)s") % self._asdict()


@dataclass(frozen=True)
class Advice:
    situation: Situation
    chances: perfect.Chances
    holds: list[Stretch]

    @property
    def best(self) -> str:
        return "hold" if self.chances.should_hold else "roll"


def advise(situation: Situation) -> Advice:
    totals = switches(situation.own, situation.opponent, situation.target)
    holds = [
        Stretch(first, rolls_again - 1 if rolls_again else None)
        for first, rolls_again in zip_longest(totals[::2], totals[1::2])
    ]
    return Advice(situation, perfect.chances(situation), holds)
