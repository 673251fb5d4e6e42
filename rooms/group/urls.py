from django.urls import path, re_path
from django.views.generic import RedirectView

from rooms.group.views import game, results, start

_to_the_game = RedirectView.as_view(pattern_name="group:game", query_string=True)

app_name = "group"
urlpatterns = [
    path("group/", start.start, name="start"),
    path("g/", start.ask_for_code, name="code"),
    path("g/<code>/", game.game, name="game"),
    path("g/<code>/debrief/", results.debrief, name="debrief"),
    path("g/<code>/dice/", results.dice, name="dice"),
    path("g/<code>/results.csv", results.spreadsheet, name="results"),
    # A link in a message takes whatever follows it along.
    re_path(r"^g/(?P<code>[^/]+)/[\s\S]+$", _to_the_game),
]
