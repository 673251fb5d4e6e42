"""A pupil's entry in a contest that is open."""

from typing import NamedTuple, Self

from django.http import HttpRequest

from piggame.display.designs import design_sentence
from piggame.engine.opponents import Design
from piggame.web.design_form import DesignForm
from rooms.group.display.ranking import design_of
from rooms.group.state import GroupState


class Entry(NamedTuple):
    form: DesignForm
    sentence: str  # of what they have entered, if anything

    @classmethod
    def of(cls, group: GroupState, seat: int, request: HttpRequest | None) -> Self:
        entered = design_of(group.entries[seat]) if seat in group.entries else None
        form = DesignForm.showing(entered or Design())
        if request and request.POST.get("do") == "enter":
            form = DesignForm(request.POST)  # so that a slip loses nothing that was typed
        return cls(form, design_sentence(entered) if entered else "")
