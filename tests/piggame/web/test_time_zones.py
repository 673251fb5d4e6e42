import pytest
from django.http import HttpResponse
from django.utils import timezone

from piggame.web import time_zones


@pytest.mark.parametrize(
    ("cookie", "zone"),
    [
        ("Australia/Sydney", "Australia/Sydney"),
        ("America/Argentina/Buenos_Aires", "America/Argentina/Buenos_Aires"),
        ("Etc/GMT+8", "Etc/GMT+8"),
        ("Asia/Calcutta", "Asia/Calcutta"),  # an old name, which Chrome still gives
        *((bad, "UTC") for bad in ("", "undefined", "Europe", "../UTC", "leapseconds", "a" * 999)),
    ],
)
def test_a_request_runs_in_its_browsers_time_zone_or_else_in_utc(rf, cookie, zone):
    rf.cookies[time_zones.COOKIE] = cookie
    view = time_zones.keep_viewers_time(
        lambda request: HttpResponse(str(timezone.get_current_timezone()))
    )
    assert view(rf.get("/")).text == zone
    assert timezone.get_current_timezone_name() == "UTC"
