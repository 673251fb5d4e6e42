"""The review's form, which is also how its links are read."""

import re
from collections.abc import Callable, Collection
from typing import Any

from django import forms
from django.conf import settings
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from guide.forms import AddressForm, players_field
from guide.review.asking import Option
from guide.review.played import PlayedGame
from piggame.display.review_links import review_url
from piggame.engine.opponents import OPPONENTS
from piggame.engine.reading.faults import Unreadable
from piggame.engine.reading.reader import MAX_CHARACTERS, Reading, readings
from piggame.engine.rules import MAX_AT_TABLE, MIN_PLAYERS, Position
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

    def __init__(self, item: Callable[[str], Any], allowed: Collection[Any] | None = None) -> None:
        super().__init__(required=False)
        self.item, self.allowed = item, allowed

    def to_python(self, value: str | None) -> list[Any]:
        parts = re.split(r" *, *| +", value.strip()) if value else []
        try:
            items = [self.item(each) for each in parts]
        except ValueError:
            raise forms.ValidationError(_DAMAGED) from None
        if self.allowed is not None and not all(each in self.allowed for each in items):
            raise forms.ValidationError(_DAMAGED)
        return items


class ReviewForm(AddressForm):
    game = forms.CharField(label=_("Rolls and holds"), required=False, strip=False)
    target = target_field()
    players = players_field(initial=MIN_PLAYERS)
    name = NamesField(required=False)
    # Only links have these.
    stand_in = ListField(int)
    computers = ListField(str, allowed={"", *OPPONENTS})
    seats = ListField(int, allowed=range(MAX_AT_TABLE))
    pigs = ListField(lambda number: int(number) if number else None)
    id = forms.SlugField(required=False, error_messages={"invalid": _DAMAGED})
    typed = forms.BooleanField(required=False)

    max_characters = MAX_CHARACTERS

    def __init__(self, query: QueryDict) -> None:
        super().__init__(_without_trailing_punctuation(query))
        self.options: list[Option] = []  # the games that the text can be
        self.fault: Unreadable | None = None

    def clean_game(self) -> str:
        text: str = self.cleaned_data["game"]
        return text.replace("\r\n", "\n").rstrip()  # a tab at the start is a table's empty cell

    def clean_seats(self) -> list[int]:
        seats: list[int] = self.cleaned_data["seats"]
        if len(set(seats)) < len(seats):
            raise forms.ValidationError(_DAMAGED)
        return seats

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        if not self.errors and data["game"]:
            opening = Position.opening(data["players"], data["target"])
            try:
                found = readings(data["game"], opening, settings.PIG_MAX_MOVES)
                self.options = [self._option(reading) for reading in found]
            except Unreadable as fault:
                self.fault = fault
            except forms.ValidationError as long_name:
                self.add_error("game", long_name)
        return data

    def first_error(self) -> str:
        return next((str(errors[0]) for errors in self.errors.values()), "")

    def faulty_line(self) -> str:
        lines = self.cleaned_data["game"].splitlines()
        return lines[self.fault.line - 1].strip() if self.fault and self.fault.line else ""

    def typed_names(self) -> list[str]:
        """One for each of the form's name boxes."""
        return [*self["name"].value(), *[""] * MAX_AT_TABLE][:MAX_AT_TABLE]

    def _option(self, reading: Reading) -> Option:
        data, opening = self.cleaned_data, reading.opening
        in_text = [clean_name(name) for name in reading.names]
        # The text says who made each move, so its names come before those in the boxes.
        names = in_text if any(in_text) else data["name"]
        game = PlayedGame(
            opening,
            reading.moves,
            names,
            frozenset(data["stand_in"]),
            game_id=data["id"],
            computers=data["computers"],
            seats=data["seats"],
            pigs=data["pigs"],
            typed=data["typed"] or not reading.is_our_notation,
        )
        own_names = [player.own_name for player in game.players]
        url = review_url(
            game.notation,
            opening.target,
            len(own_names),
            own_names,
            game.stand_in_moves,
            computers=[player.computer for player in game.players],
        ).replace("&end=", "&typed=1&end=")
        return Option(game, reading.scores, url)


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
