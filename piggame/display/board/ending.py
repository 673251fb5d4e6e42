"""How a game ended: the standings, the tally and the highlights. All its viewers share them."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from piggame.engine import notation
from piggame.engine.highlights import Comfort, Feat, Highlight, Solace, Story
from piggame.engine.rules import Position
from piggame.game.state import GameState

_FEATS = {
    # Translators: under a number, which is how far the winner had been behind.
    Feat.COMEBACK: gettext_lazy("behind, and still won"),
    # Translators: under a number of points.
    Feat.BIGGEST_TURN: gettext_lazy("biggest turn"),
    # Translators: under a number of points.
    Feat.BIGGEST_LOSS: gettext_lazy("most lost to a 1"),
    Feat.LUCKIEST: gettext_lazy("luckiest dice"),
    # Translators: under the number of times that the die was rolled.
    Feat.ROLLS: gettext_lazy("total rolls"),
}


class Finish(NamedTuple):
    """One player's part of the ending. Equal scores share a place."""

    place: int
    wins: int
    shows_wins: bool  # after one game, the places say as much
    comfort: str
    wants_rematch: bool


class Tile(NamedTuple):
    """A highlight. `seat` is that of the first of `names`."""

    figure: int
    label: str
    names: tuple[str, ...]
    seat: int | None
    computer: str


def finishes(game: GameState, wins: Mapping[int, int], eager: set[int]) -> list[Finish]:
    """In playing order. `wins` is the tally and `eager` those who want a rematch, by seat."""
    position = game.position
    ranks = [
        (index == position.winner, index not in position.gone, banked)
        for index, banked in enumerate(position.banked)
    ]
    comforts, has_tally = _told(game)[1], sum(wins.values()) > 1
    return [
        Finish(
            place=1 + sum(other > ranks[index] for other in ranks),
            wins=wins[player.seat],
            shows_wins=has_tally,
            comfort=_comfort(comforts[index]) if index in comforts and not player.computer else "",
            wants_rematch=player.seat in eager,
        )
        for index, player in enumerate(game.players)
    ]


def tiles(game: GameState, names: tuple[str, ...]) -> tuple[Tile, ...]:
    return tuple(_tile(each, game, names) for each in _told(game)[0])


def _tile(highlight: Highlight, game: GameState, names: tuple[str, ...]) -> Tile:
    first = game.players[highlight.players[0]] if highlight.players else None
    return Tile(
        figure=highlight.points,
        label=str(_FEATS[highlight.feat]),
        names=tuple(names[index] for index in highlight.players),
        seat=first.seat if first else None,
        computer=first.computer if first else "",
    )


def _comfort(comfort: Comfort) -> str:
    match comfort.kind:
        case Solace.CLOSE:
            said = ngettext(
                "So close! Just %(points)s point short.",
                "So close! Just %(points)s points short.",
                comfort.points,
            )
        case Solace.LED:
            said = _("Was %(points)s ahead for a while.")
        case Solace.GOOD_TURN:
            said = _("Banked %(points)s in one turn!")
        case Solace.LOST_TO_ONES:
            # Translators: the points that this player lost by rolling 1s, in the whole game.
            said = _("Ouch! Lost %(points)s by rolling 1s.")
        case Solace.NONE:
            said = _("Better luck next time!")
    return said % {"points": comfort.points}


def _told(game: GameState) -> tuple[list[Highlight], dict[int, Comfort]]:
    return _tell(game.notation, game.position, game.stand_in_moves)


@lru_cache(maxsize=512)
def _tell(
    played: str, end: Position, stand_in_moves: tuple[int, ...]
) -> tuple[list[Highlight], dict[int, Comfort]]:
    """Kept, since an ending is drawn again for each language and each reaction."""
    opening = Position.opening(len(end.banked), end.target)
    story = Story(opening, notation.parse(played), stand_in_moves)
    losers = [] if end.winner is None else [each for each in end.remaining if each != end.winner]
    return story.highlights(), {each: story.comfort(each) for each in losers}
