"""A class's results as rows: one for each player, the best first."""

from collections.abc import Collection

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from piggame.display.designs import design_sentence
from piggame.display.spreadsheets import Cell
from rooms.core.state import Finished
from rooms.group.contest_result import ContestResult
from rooms.group.display.names import latest_names, names_at_the_end
from rooms.group.display.ranking import design_of
from rooms.group.display.standings import Standings
from rooms.group.state import Played


def results_of(finished: Finished) -> list[list[Cell]]:
    rounds = Played.of(finished).position.rounds
    headings = [_("Round %(round)s") % {"round": n} for n, _round in enumerate(rounds, 1)]
    rows: list[list[Cell]] = [[_("Name"), _("Score"), *headings]]
    standings, names = Standings.of(finished), names_at_the_end(finished)
    for seat in dict.fromkeys([*standings.by_seat, *names]):  # then any who came too late
        points = [each.points(seat) if seat in each.players else None for each in rounds]
        rows.append([names[seat], standings.score(seat), *points])
    return rows


def results_of_all(games: Collection[Finished]) -> list[list[Cell]]:
    """A game that someone was not in is left blank."""
    standings, names = [Standings.of(game) for game in games], latest_names(games)
    totals = {seat: sum(each.score(seat) for each in standings) for seat in names}
    headings = [_("Game %(number)s") % {"number": game.number} for game in games]
    rows: list[list[Cell]] = [[_("Name"), pgettext("of several games", "Total"), *headings]]
    for seat in sorted(names, key=lambda seat: -totals[seat]):
        scores = [each.score(seat) if seat in each.by_seat else None for each in standings]
        rows.append([names[seat], totals[seat], *scores])
    return rows


def results_of_contest(finished: Finished) -> list[list[Cell]]:
    names, place = names_at_the_end(finished), pgettext("rank", "Place")
    rows: list[list[Cell]] = [
        [place, _("Name"), _("Average chance to win"), _("Rivals beaten"), _("Strategy")]
    ]
    for each in ContestResult.of(finished).entrants:
        name, strategy = names[each.member], design_sentence(design_of(each.design))
        rows.append([each.place, name, each.mean_chance, len(each.beaten), strategy])
    return rows
