"""Each viewer's time zone, which site/time-zone.js puts in a cookie. Without it, UTC."""

import re
from collections.abc import Callable
from contextlib import suppress
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from django.http import HttpRequest, HttpResponse
from django.utils import timezone

COOKIE = "zone"
_NAME = re.compile(r"[\w+-]{1,32}(/[\w+-]{1,32}){0,2}", re.ASCII)


def zone_of(request: HttpRequest) -> ZoneInfo | None:
    name = request.COOKIES.get(COOKIE, "")
    with suppress(ZoneInfoNotFoundError, ValueError, OSError):  # the last two: not a zone's file
        if _NAME.fullmatch(name):
            return ZoneInfo(name)
    return None


def keep_viewers_time(
    get_response: Callable[[HttpRequest], HttpResponse],
) -> Callable[[HttpRequest], HttpResponse]:
    def middleware(request: HttpRequest) -> HttpResponse:
        with timezone.override(zone_of(request)):
            return get_response(request)

    return middleware
