"""Chooses whom to answer when a worker cannot answer everyone.

A page that is kept waiting polls and presses again, so answering all would feed the overload.
"""

import time

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from piggame.project.middleware import View, received_at, refuse
from piggame.web import browsers
from piggame.web.database import has_failed_since
from piggame.web.refusals import DatabaseDown
from piggame.web.requests import is_htmx, notice
from rooms.live.database import KEEPING_UP

_CROWDED_SECONDS = 0.15  # a request that has waited this long was not alone
_ROUND_SECONDS = 5
_STALE_SECONDS = 2  # by when the page has asked again
_FAILURES_RECUR_SECONDS = 3  # a database that is stuck takes up to this long to fail again


class ShedScriptsRequests:
    def __init__(self, get_response: View) -> None:
        self.get_response = get_response
        self._polled: set[str] = set()  # the cookies of those who have had a turn in this round
        self._round_ends = 0.0

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if not is_htmx(request) or self._gets_a_turn(request):
            return self.get_response(request)
        if has_failed_since(received_at(request) - _FAILURES_RECUR_SECONDS):
            return refuse(request, DatabaseDown())
        return notice(_("Pig is very busy. Try again in a moment."), 503)

    def _gets_a_turn(self, request: HttpRequest) -> bool:
        waited = max(time.monotonic() - received_at(request), 0)
        if waited > _STALE_SECONDS:
            return False
        if request.method != "POST":
            is_crowded = waited > _CROWDED_SECONDS or not KEEPING_UP.is_set()
            return not is_crowded or self._is_first_of_round(request)
        # Sockets go first, since a move costs them far less.
        return KEEPING_UP.wait(_STALE_SECONDS - waited)

    def _is_first_of_round(self, request: HttpRequest) -> bool:
        """In a crowd each page gets one poll a round, so that no page is always the unlucky one."""
        if time.monotonic() > self._round_ends:
            self._polled, self._round_ends = set(), time.monotonic() + _ROUND_SECONDS
        cookie = request.COOKIES.get(browsers.COOKIE, "")
        is_first = cookie not in self._polled
        self._polled.add(cookie)
        return is_first
