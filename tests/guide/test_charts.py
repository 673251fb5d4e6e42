import pytest
from django.template import engines

from guide.charts import Plot, chance_axis, count_axis, round_marks


def test_places_run_from_the_top_left_as_in_svg():
    plot = Plot(count_axis("Move", 50), chance_axis("Chance"))
    assert plot.line([(0, 0), (10, 0.25), (50, 1)]) == "0,100 20,75 100,0"


@pytest.mark.parametrize(
    ("high", "step"), [(0, 1), (5, 1), (13, 5), (51, 10), (106, 20), (5000, 1000)]
)
def test_an_axis_has_a_few_round_marks(high, step):
    assert round_marks(high) == range(0, high + 1, step)


@pytest.mark.parametrize(
    ("chance", "shown"),
    [(0.0, "0%"), (0.0001, "&lt;0.1%"), (0.5306, "53.1%"), (0.9999, "&gt;99.9%"), (1.0, "100%")],
)
def test_rounding_never_turns_a_chance_into_a_certainty(chance, shown):
    source = '{% from "guide/parts.html" import percent %}{{ percent(chance) }}'
    assert engines["jinja2"].from_string(source).render({"chance": chance}) == shown
