from django.urls import path, re_path
from django.views.generic import RedirectView

from rooms import views
from rooms.core.views import seat_link
from rooms.seated import views as seated
from rooms.seated.kind import SEATED

app_name = "rooms"
urlpatterns = [
    path("rooms/", views.start, name="start"),
    path("r/of/<slug:game_id>/", views.of_game, name="of_game"),
    path("r/<code>/", views.room, name="room"),
    path("r/<code>/aside/", seated.aside, name="aside"),
    *seat_link.routes("r", SEATED),
    # A link in a message takes with it whatever was typed next.
    re_path(r"^r/(?P<code>[^/]+)/[\s\S]+$", RedirectView.as_view(pattern_name="rooms:room")),
]
