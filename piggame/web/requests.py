"""What the views of every kind of game share."""

from collections.abc import Mapping
from typing import Any

from django.forms import Form
from django.http import HttpRequest, HttpResponse

from piggame.web.refusals import BadInput, WebCause

PAGE_METHODS = ["GET", "HEAD", "POST"]


def is_htmx(request: HttpRequest) -> bool:
    return bool(getattr(request, "htmx", False))


def in_focus(request: HttpRequest) -> bool:
    """Focus mode lives in the address. Forms post back to it, so the choice survives moves."""
    return request.GET.get("focus") != "off"


def notice(message: str, status: int) -> HttpResponse:
    """A message that the page's script shows above whatever is on screen."""
    return HttpResponse(message, status=status, content_type="text/plain; charset=utf-8")


def cleaned(form_class: type[Form], data: Mapping[str, Any]) -> dict[str, Any]:
    """The form's clean fields, or a refusal with its first error."""
    form = form_class(data)
    if not form.is_valid():
        raise BadInput(WebCause.INVALID_FORM, problem=next(iter(form.errors.values()))[0])
    return form.cleaned_data
