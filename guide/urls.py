from django.urls import path

from guide import views

app_name = "guide"

urlpatterns = [
    path("rules/", views.rules, name="rules"),
    path("rules/score-sheet/", views.score_sheet, name="score_sheet"),
    path("rules/methods/", views.methods, name="methods"),
    path("strategy/", views.strategy, name="strategy"),
    path("review/", views.review, name="review"),
]
