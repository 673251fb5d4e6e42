from django.urls import path, re_path
from django.views.generic import RedirectView

from rooms.core.views import seat_link
from rooms.group.kind import GROUP
from rooms.group.views import contest, game, hosting, results, start

_to_the_game = RedirectView.as_view(pattern_name="group:room", query_string=True)

app_name = "group"
urlpatterns = [
    path("group/", start.start, name="start"),
    path("g/", start.ask_for_code, name="code"),
    path("g/<code>/", game.game, name="room"),
    path("g/<code>/host/", hosting.spare_link, name="spare_link"),
    path("g/<code>/games/", results.games, name="games"),
    path("g/<code>/debrief/", results.debrief, name="debrief"),
    path("g/<code>/dice/", results.dice, name="dice"),
    path("g/<code>/results.csv", results.spreadsheet, name="results"),
    path("g/<code>/all-results.csv", results.all_spreadsheet, name="all_results"),
    path("g/<code>/workshop/", contest.workshop, name="workshop"),
    path("g/<code>/judge/", contest.judge, name="judge"),
    path("g/<code>/contest/", contest.result, name="contest"),
    path("g/<code>/contest.csv", contest.spreadsheet, name="contest_results"),
    *seat_link.routes("g", GROUP),
    # A link in a message takes whatever follows it along.
    re_path(r"^g/(?P<code>[^/]+)/[\s\S]+$", _to_the_game),
]
