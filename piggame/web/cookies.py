"""The site's own cookies: out of reach of scripts, and left out of other sites' requests."""

from datetime import timedelta

from django.conf import settings
from django.http import HttpResponse

LIFETIME = timedelta(days=400)  # the longest that browsers allow


def keep(response: HttpResponse, name: str, value: str) -> None:
    response.set_cookie(
        name,
        value,
        max_age=LIFETIME,
        secure=settings.CSRF_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )


def drop(response: HttpResponse, name: str) -> None:
    response.delete_cookie(name, samesite="Lax")
