from django.urls import path

from piggame.views import game, record, start

app_name = "piggame"
urlpatterns = [
    path("play/", start.computer, name="start"),
    path("play/together/", start.together, name="together"),
    path("play/<slug:game_id>/", game.game, name="game"),
    path("play/<slug:game_id>/aside/", game.aside, name="aside"),
    path("play/<slug:game_id>/dice/", game.dice, name="dice"),
    path("record/", record.record, name="record"),
]
