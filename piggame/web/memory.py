"""What a form can know of the forms before it: that it is a repeat, and the name last typed."""

from django.core import signing
from django.http import HttpRequest, HttpResponse

from piggame.web import cookies
from piggame.web.browsers import browser_of

NAME_COOKIE = "pig_name"
PAGE_FIELD = "csrfmiddlewaretoken"


def page_pressed(request: HttpRequest) -> str:
    """The same for two taps on one drawing of a page: Django masks its token afresh for each."""
    token = request.POST.get(PAGE_FIELD, "")
    is_from_a_page = token and token != request.META.get("CSRF_COOKIE")
    return token if is_from_a_page else ""


def remember_name(request: HttpRequest, response: HttpResponse, name: str) -> None:
    """A blank name is remembered too, so that one who clears the field is not asked again."""
    cookies.keep(response, NAME_COOKIE, _signer(request).sign_object(name, compress=True))


def usual_name(request: HttpRequest) -> str:
    try:
        return str(_signer(request).unsign_object(request.COOKIES.get(NAME_COOKIE, "")))
    except signing.BadSignature:
        return ""


def _signer(request: HttpRequest) -> signing.Signer:
    # Tied to the browser's identity, so the name goes when that is forgotten.
    return signing.Signer(salt=f"piggame.names.{browser_of(request)}")
