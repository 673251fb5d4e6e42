from django.urls import path, re_path
from django.views.generic import RedirectView

from rooms.views import room, seat_link, start

app_name = "rooms"
urlpatterns = [
    path("rooms/", start.start, name="start"),
    path("r/<code>/", room.room, name="room"),
    path("r/<code>/aside/", room.aside, name="aside"),
    path("r/<code>/seat/", seat_link.issue, name="issue_seat_link"),
    path("r/<code>/seat/<slug:token>/", seat_link.redeem, name="seat_link"),
    # A link at the end of a sentence takes the punctuation with it.
    re_path(r"^r/(?P<code>[^/]+)/\W+$", RedirectView.as_view(pattern_name="rooms:room")),
]
