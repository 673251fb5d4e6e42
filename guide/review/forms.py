"""How a review's link is read."""

import re
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from django import forms
from django.conf import settings
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from guide.forms import AddressForm, players_field
from guide.review.played import PlayedGame
from piggame.display.figures import number
from piggame.engine import notation
from piggame.engine.opponents import OPPONENTS, is_opponent
from piggame.engine.rules import MAX_AT_TABLE, MIN_PLAYERS, IllegalMove, Move, Position
from piggame.web.forms import target_field
from piggame.web.names import clean_name

_DAMAGED = _("Part of this link is damaged. Review the game without that part.")
_AFTER_A_LINK = ".,;:!?)]>\"'”’»。，！？） "


class NamesField(forms.Field):
    """`name` repeats, in playing order. A blank one keeps its place."""

    widget = forms.MultipleHiddenInput

    def to_python(self, value: list[str] | None) -> list[str]:
        return [clean_name(name) for name in (value or [])[:MAX_AT_TABLE]]


class ListField(forms.Field):
    """A part of a link that has commas between its values."""

    def __init__(
        self, item: Callable[[str], Any], is_allowed: Callable[[Any], bool] = lambda _: True
    ) -> None:
        super().__init__(required=False)
        self.item, self.is_allowed = item, is_allowed

    def to_python(self, value: str | None) -> list[Any]:
        parts = re.split(r" *, *| +", value.strip()) if value else []
        try:
            items = [self.item(each) for each in parts]
        except ValueError:
            raise forms.ValidationError(_DAMAGED) from None
        if not all(map(self.is_allowed, items)):
            raise forms.ValidationError(_DAMAGED)
        return items


class LinkForm(AddressForm):
    """Checking it plays no move, so that a limit can be checked before the work is done."""

    game = forms.CharField(required=False)
    target = target_field()
    players = players_field(initial=MIN_PLAYERS)
    name = NamesField(required=False)
    stand_in = ListField(int)
    computers = ListField(str, lambda key: not key or is_opponent(key))
    seats = ListField(int, lambda seat: seat in range(MAX_AT_TABLE))
    pigs = ListField(lambda pig: int(pig) if pig else None)
    id = forms.SlugField(required=False, error_messages={"invalid": _DAMAGED})

    def __init__(self, query: QueryDict) -> None:
        super().__init__(_without_trailing_punctuation(query))
        self.moves: list[Move] = []  # none, unless the text is made of our symbols

    def clean_game(self) -> str:
        text: str = self.cleaned_data["game"]
        with suppress(notation.MalformedNotation):
            self.moves = notation.parse(text)
        if len(self.moves) > settings.PIG_MAX_MOVES:
            raise forms.ValidationError(
                _("This game is too long: the most is %(most)s moves."),
                params={"most": number(settings.PIG_MAX_MOVES)},
            )
        return text

    def clean_seats(self) -> list[int]:
        seats: list[int] = self.cleaned_data["seats"]
        if len(set(seats)) < len(seats):
            raise forms.ValidationError(_DAMAGED)
        return seats

    def played_game(self) -> PlayedGame | None:
        """Only for a text that is exactly as we write it, which has one meaning."""
        if not self.is_valid() or not self.moves:
            return None
        data = self.cleaned_data
        game = PlayedGame(
            Position.opening(data["players"], data["target"]),
            self.moves,
            data["name"],
            frozenset(data["stand_in"]),
            game_id=data["id"],
            computers=data["computers"],
            seats=data["seats"],
            pigs=data["pigs"],
        )
        try:
            return game if data["game"] in (game.notation, game.notation.replace(" ", "")) else None
        except IllegalMove:
            return None


def _without_trailing_punctuation(query: QueryDict) -> QueryDict:
    """Older links end in a value that counts, and "name=Beginner." is still Beginner."""
    last = next(reversed(query), "game")
    if last not in ("name", "players", "stand_in"):
        return query
    *earlier, value = query.getlist(last)
    bare = value.rstrip(_AFTER_A_LINK)
    if last == "name" and bare not in {"You", *(each.name for each in OPPONENTS.values())}:
        return query
    query = query.copy()
    query.setlist(last, [*earlier, bare])
    return query
