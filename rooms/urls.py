from django.urls import path, re_path
from django.views.generic import RedirectView

from rooms.services.seat_links import TOKEN_LENGTH
from rooms.views import room, seat_link, start

app_name = "rooms"
urlpatterns = [
    path("rooms/", start.start, name="start"),
    path("r/of/<slug:game_id>/", room.of_game, name="of_game"),
    path("r/<code>/", room.room, name="room"),
    path("r/<code>/aside/", room.aside, name="aside"),
    path("r/<code>/seat/", seat_link.issue, name="issue_seat_link"),
    path("r/<code>/seat/<slug:token>/", seat_link.redeem, name="seat_link"),
    # A link in a message takes with it whatever was typed next.
    re_path(
        rf"^r/(?P<code>[^/]+)/seat/(?P<token>[-a-zA-Z0-9_]{{{TOKEN_LENGTH}}})[\s\S]*$",
        RedirectView.as_view(pattern_name="rooms:seat_link"),
    ),
    re_path(r"^r/(?P<code>[^/]+)/[\s\S]+$", RedirectView.as_view(pattern_name="rooms:room")),
]
