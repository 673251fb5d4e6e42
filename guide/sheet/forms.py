"""The sheet's one form. Its boxes take any text: `scoring` says what is wrong with them."""

import re
from enum import StrEnum, auto
from functools import cached_property

from django import forms
from django.core.exceptions import ValidationError
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from guide.forms import AddressForm, players_field
from guide.sheet.filler import MAX_CHARACTERS
from guide.sheet.scoring import MAX_TURNS, Covers, Sheet, Written
from piggame.display.figures import number
from piggame.engine.rules import DEFAULT_TARGET, MAX_AT_TABLE, MIN_PLAYERS
from piggame.web.forms import target_field
from piggame.web.names import clean_name

_WRITTEN = re.compile(r"\b([0-9]{1,3}):([0-9]{1,3}):([012])\b")


class Press(StrEnum):
    FILL = auto()
    ADD_UP = auto()
    REORDER = auto()
    REVIEW = auto()


class SheetForm(AddressForm):
    target = target_field()
    players = players_field(initial=MIN_PLAYERS)
    turn = forms.Field(required=False, widget=forms.MultipleHiddenInput)
    unfinished = forms.BooleanField(required=False)
    # Not a CharField, which would strip the tab that is a table's first, empty cell.
    game = forms.Field(required=False)

    max_characters, max_turns = MAX_CHARACTERS, MAX_TURNS

    def __init__(self, query: QueryDict) -> None:
        super().__init__(query)
        self.text = query.get("game", "").replace("\r\n", "\n")
        self.press = next((each for each in Press if each == query.get("do")), None)
        self.boxes, self.names = query.getlist("turn"), query.getlist("name")[:MAX_AT_TABLE]

    def clean_game(self) -> str:
        if len(self.text) > MAX_CHARACTERS:
            raise ValidationError(
                _("This text is too long: the most is %(most)s characters."),
                params={"most": number(MAX_CHARACTERS)},
            )
        if self.press is Press.FILL and not self.text.strip():
            raise ValidationError(_("Paste a game into the big box first."))
        return self.text

    def clean_turn(self) -> None:
        if any(self.boxes[MAX_TURNS:]):
            raise ValidationError(
                _("A sheet has room for %(most)s turns."), params={"most": number(MAX_TURNS)}
            )

    @property
    def is_a_paste(self) -> bool:
        """A link is one, and so is a text with nothing on the sheet to review."""
        has_only_text = bool(self.text.strip()) and not self.sheet.turns
        return self.press is Press.FILL or (has_only_text and self.press in (None, Press.REVIEW))

    @cached_property
    def sheet(self) -> Sheet:
        """As it was sent, with the default for an option that makes no sense."""
        self.is_valid()
        turns = self.boxes[:MAX_TURNS]
        while turns and not turns[-1].strip():
            turns.pop()
        written = _WRITTEN.findall(self.data.get("written", ""))[: 3 * MAX_TURNS]
        return Sheet(
            self.cleaned_data.get("target", DEFAULT_TARGET),
            self.cleaned_data.get("players", MIN_PLAYERS),
            self.names,
            turns,
            self.cleaned_data["unfinished"],
            [Written(int(box), int(total), Covers(int(covers))) for box, total, covers in written],
        )

    def players_names(self) -> list[str]:
        return [clean_name(name) for name in self.names[: self.sheet.players]]

    @staticmethod
    def name_errors(sheet: Sheet) -> list[str]:
        """One for each player, which is blank if the name will do."""
        return [_error_in(name) for name in sheet.seated_names]

    @staticmethod
    def written_field(sheet: Sheet) -> str:
        """A paste's totals travel with the sheet, so that each is listed until it is met."""
        return " ".join(f"{box}:{total}:{covers}" for box, total, covers in sheet.written)


def _error_in(name: str) -> str:
    try:
        clean_name(name)
    except ValidationError as error:
        return error.messages[0]
    return ""
