import pytest

from piggame.models import Result
from tests.support.dice import rig

OFFER = "Let Beginner stand in"


@pytest.mark.parametrize(("seconds", "ana_stays"), [(45, False), (90, True)])
def test_a_stand_in_is_offered_for_a_player_who_is_away_or_idle(pair, seconds, ana_stays):
    ben = pair.start().people[1]
    here = pair.people if ana_stays else [ben]
    pair.wait(seconds - 5, here=here)
    assert OFFER not in pair.sees(ben)
    assert "a little longer" in pair.refusal(ben, "stand_in")
    pair.wait(5, here=here)
    assert OFFER in pair.sees(ben)
    pair.do(ben, "stand_in")
    assert pair.game.mover.stand_in


def test_the_host_can_turn_off_stand_ins_for_the_idle_but_not_for_the_away(pair):
    ana, ben = pair.start().people
    pair.do(ana, "set_options", reactions="on")
    pair.wait(600, here=[ana, ben])
    assert pair.refusal(ben, "stand_in")
    pair.wait(45, here=[ben])
    pair.do(ben, "stand_in")


def test_without_javascript_only_the_idle_rule_applies(pair):
    ana, ben = pair.start("4").people
    ana.refresh().press("Roll")
    pair.wait(85, here=[ben])
    assert pair.refusal(ben, "stand_in")
    pair.wait(5, here=[ben])
    pair.do(ben, "stand_in")


def test_neither_a_watcher_nor_the_player_can_call_one(pair, stranger):
    pair.start().wait(90, here=pair.people)
    assert pair.refusal(stranger, "stand_in")
    assert pair.refusal(pair.host, "stand_in")


def test_the_player_takes_the_seat_back_with_one_press(pair):
    ana, ben = pair.start("45").people
    pair.wait(90, here=[ben])
    pair.do(ben, "stand_in")
    pair.do(ben, "continue")
    assert "Beginner, for Ana, rolled a 4" in pair.sees(ben)
    assert "Take your seat back" in pair.refusal(ana, "roll")
    pair.wait(100, here=[ben])
    ana.refresh().press("Take my seat back")
    assert pair.refusal(ben, "stand_in")
    assert ana.press("Roll").board["data-game"] == "45"
    assert pair.game.stand_in_moves == (0,)


def test_a_call_that_comes_after_the_player_has_moved_does_nothing(pair):
    ana, ben = pair.start("4").people
    pair.wait(90, here=[ben])
    pair.do(ana, "roll")
    assert pair.is_too_late(ben, "stand_in", at=0)
    assert not pair.game.mover.stand_in


def test_a_stand_ins_choices_are_not_charged_to_the_player(pair):
    ana, ben = pair.start().people
    rig(pair.game.id, "", played="6" * 17)
    pair.wait(90, here=[ben])
    pair.do(ben, "stand_in")
    pair.do(ben, "continue")
    assert Result.objects.get(browser=ana.browser).choices == 16
    assert "stand_in=17&" in ana.refresh().page.select_one("#review")["href"]


def test_while_they_wait_everyone_is_told_that_a_stand_in_can_come(pair, stranger):
    ben = pair.start().people[1]
    pair.wait(30, here=[ben, stranger])
    for person in ben, stranger:
        assert "Ana is away. Beginner can stand in if that lasts." in pair.sees(person)
