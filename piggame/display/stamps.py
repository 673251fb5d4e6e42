"""The hidden fields that every action's form has: whose page it is on, and what that showed."""

from typing import Any

from django.http import HttpRequest
from django.template.backends.utils import csrf_input
from markupsafe import Markup

from piggame.actions.table import Asker


def stamp(asker: Asker[Any], request: HttpRequest | None = None) -> Markup:
    """A socket has no token to give. Its page has a script, which sends the token itself."""
    shown = asker.state.shown_to(asker.browser)  # digits and hex, so there is nothing to escape
    return Markup(
        (csrf_input(request) if request else "")
        + f'<input type="hidden" name="game" value="{shown.game}">'
        + f'<input type="hidden" name="member" value="{shown.member}">'
    )
