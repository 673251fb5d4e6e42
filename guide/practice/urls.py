from datetime import date

from django.urls import path, register_converter

from guide.practice.views import five, mistakes


class DayConverter:
    regex = "2[0-9]{3}-[0-9]{2}-[0-9]{2}"

    def to_python(self, value: str) -> date:
        return date.fromisoformat(value)

    def to_url(self, value: date) -> str:
        return str(value)


class RollsConverter:
    """The dice of a turn so far, as in the notation."""

    regex = "[2-6]+"

    def to_python(self, value: str) -> tuple[int, ...]:
        return tuple(map(int, value))

    def to_url(self, value: str | tuple[int, ...]) -> str:
        return "".join(map(str, value))


register_converter(DayConverter, "day")
register_converter(RollsConverter, "rolls")

app_name = "practice"
urlpatterns = [
    path("practice/", five.today, name="today"),
    path("practice/<day:day>/", five.of_day, name="day"),
    path("practice/<day:day>/<int:number>/", five.answer, name="answer"),
    path("practice/mistakes/", mistakes.overview, name="mistakes"),
    path(
        "practice/try/<int:target>/<int:own>/<int:opponent>/<rolls:rolls>/",
        mistakes.try_again,
        name="position",
    ),
]
