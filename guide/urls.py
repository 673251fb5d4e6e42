from django.urls import path

from guide.review.views import review
from guide.rules.views import lesson, methods, rules, score_sheet
from guide.strategy.design.views import design, watch
from guide.strategy.views import strategy

app_name = "guide"

urlpatterns = [
    path("rules/", rules, name="rules"),
    path("rules/score-sheet/", score_sheet, name="score_sheet"),
    path("rules/methods/", methods, name="methods"),
    path("rules/lesson/", lesson, name="lesson"),
    path("strategy/", strategy, name="strategy"),
    path("strategy/design/", design, name="design"),
    path("strategy/design/watch/", watch, name="watch"),
    path("review/", review, name="review"),
]
