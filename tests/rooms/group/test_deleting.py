"""A host presses Forget this browser while the class is still playing."""

import pytest

from piggame.web.refusals import Missing
from rooms import kinds
from rooms.core.views import page
from rooms.group.kind import GROUP
from rooms.models import Room
from tests.rooms.racing import at_once, posting
from tests.support.visitor import Visitor

pytestmark = pytest.mark.django_db(transaction=True)


def test_a_player_who_arrives_just_after_is_told_that_the_game_is_gone(three):
    read_before = three.state
    kinds.forget(three.host.browser)
    with pytest.raises(Missing):
        page.see(GROUP, read_before, three.pupils[0].browser, has_script=True)


@pytest.mark.parametrize("attempt", range(2))
def test_presses_at_that_instant_are_played_or_told_and_the_class_goes(three, attempt):
    state = three.start("4").roll().state
    hold = {"do": "hold", "game": state.game, "at": state.position.last_die}
    forgetting, *presses = at_once(
        posting(three.host, "/forget/"),
        *(posting(pupil, three.url, **hold) for pupil in three.pupils),
        posting(Visitor(), three.url, do="join", name="Dee"),
    )
    assert forgetting.status_code == 302
    assert {answer.status_code for answer in presses} <= {200, 404}
    assert not Room.objects.exists()
