import pytest
from django.utils import translation

from guide.charts import Plot, chance_axis, count_axis, round_marks


def test_places_run_from_the_top_left_as_in_svg():
    plot = Plot(count_axis("Move", 50), chance_axis("Chance"))
    assert plot.line([(0, 0), (10, 0.25), (50, 1)]) == "0,100 20,75 100,0"


@pytest.mark.parametrize(
    ("high", "step"), [(0, 1), (5, 1), (13, 5), (51, 10), (106, 20), (5000, 1000)]
)
def test_an_axis_has_a_few_round_marks(high, step):
    assert round_marks(high) == range(0, high + 1, step)


def test_the_ticks_are_written_in_the_readers_language():
    plot = Plot(count_axis("Move", 5000), chance_axis("Chance"))
    with translation.override("de"):
        assert (plot.x_ticks[1].label, plot.y_ticks[1].label) == ("1.000", "25\N{NBSP}%")
