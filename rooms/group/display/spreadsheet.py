"""A finished game as rows: one for each player, the best first."""

from django.utils.translation import gettext as _

from rooms.core.state import Finished
from rooms.group.display.standings import Standings
from rooms.group.state import Played


def results_of(finished: Finished) -> list[list[str | int | None]]:
    rounds = Played.of(finished).position.rounds
    headings = [_("Round %(round)s") % {"round": n} for n, _round in enumerate(rounds, 1)]
    rows: list[list[str | int | None]] = [[_("Name"), _("Score"), *headings]]
    for seat, name, score, _place in Standings.of(finished).by_seat.values():
        points = [each.points(seat) if seat in each.players else None for each in rounds]
        rows.append([name, score, *points])
    return rows
