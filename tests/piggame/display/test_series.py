import pytest

from piggame.display.series import better_choices
from piggame.engine.series import Series


@pytest.mark.parametrize(
    ("worths", "said"),
    [
        ([], ""),
        ([0.5, 0.501], "Over this series, both have chosen about equally well."),
        ([0.4, 0.7], "So far Ann has made the better choices, but it is too early to be sure."),
        ([0.3, 0.35] * 4, "Over this series, <Ben> has made the better choices."),
    ],
)
def test_one_sentence_says_who_chose_better_and_how_sure_that_is(worths, said):
    assert better_choices(Series.of(worths), "Ann", "<Ben>").striptags() == said
