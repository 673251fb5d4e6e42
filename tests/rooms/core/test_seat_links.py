import pytest

from tests.support.visitor import Visitor


@pytest.fixture
def link(pair):
    """To Ana's seat, in a running game."""
    page = pair.start("45").host.refresh().press("Move to another device").page
    assert page.select_one(".qr-code svg")
    return page.select_one("#link")["value"]


def host_makes_link(party, host, seat):
    return host.post(f"{party.url}seat/", seat=seat.number)


def test_a_seat_moves_to_another_device_and_everyone_is_told(pair, link, stranger):
    assert stranger.open(link).press("Take this seat").press("Roll").board["data-game"] == "4"
    assert pair.refusal(pair.host, "roll")
    assert "Ana moved to another device." in pair.sees(pair.people[1])


def test_opening_a_link_does_not_use_it_up_but_taking_the_seat_does(link):
    first, second = Visitor().open(link), Visitor().open(link)
    assert first.press("Take this seat").status == 200
    assert "works once" in second.press("Take this seat").text


def test_a_link_expires(pair, link, stranger):
    stranger.open(link)
    pair.wait(601, here=[])
    assert stranger.press("Take this seat").status == 404


def test_a_browser_with_a_seat_cannot_use_one(pair, link, stranger):
    assert "already has a seat" in pair.people[1].post(link).text
    assert stranger.open(link).can_press("Take this seat")


def test_the_host_makes_one_for_a_guest_only_after_two_minutes_away(trio):
    ana, ben, cy = trio.people
    trio.wait(110, here=[ana, ben])
    assert host_makes_link(trio, ana, trio.seat(cy)).status_code == 409
    trio.wait(10, here=[ana, ben])
    assert host_makes_link(trio, ben, trio.seat(cy)).status_code == 403
    assert ana.refresh().press("Make a seat link").page.select_one("#link")
    assert "Ana made a link to the seat of Cy." in trio.sees(ben)


def test_a_borrower_cannot_make_one_for_the_hosts_seat(pair):
    ana, ben = pair.people
    pair.wait(600, here=[ben])
    assert host_makes_link(pair, ben, pair.seat(ana)).status_code == 409


def test_the_original_browser_reclaims_the_seat_however_far_it_went(pair, link):
    second = Visitor().open(link).press("Take this seat")
    onward = second.press("Move to another device").page.select_one("#link")["value"]
    third = Visitor().open(onward).press("Take this seat")
    assert pair.host.open(pair.url).press("Reclaim my seat").can_press("Roll")
    for later in second, third:
        assert "no seat to take back" in pair.refusal(later, "reclaim")


def test_the_hosts_link_stops_working_when_its_player_is_back(pair, stranger):
    ana, ben = pair.start().people
    pair.wait(120, here=[ana])
    link = ana.refresh().press("Make a seat link").page.select_one("#link")["value"]
    stranger.open(link)
    pair.poll(ben)
    assert "is back in the room" in stranger.press("Take this seat").text
    assert not stranger.open(link).can_press("Take this seat")
    assert pair.seat(ben)


def test_a_browser_that_handed_its_seat_on_can_take_a_free_one(pair, stranger):
    laptop = pair.people[1].open(pair.url)
    link = laptop.press("Move to another device").page.select_one("#link")["value"]
    stranger.open(link).press("Take this seat")
    assert laptop.open(pair.url).can_press("Reclaim my seat")
    laptop.press("Join room", name="Cy")
    assert pair.names == ["Ana", "Ben", "Cy"]


def test_going_back_to_a_used_link_leads_its_user_to_the_room(pair, link, stranger):
    stranger.open(link).press("Take this seat")
    assert stranger.open(link).can_press("Roll")


def test_the_room_is_told_of_a_link_even_while_it_waits_for_that_player(trio, stranger):
    ana, ben, cy = trio.start(played="1 1").people
    trio.wait(120, here=[ana, ben])
    host_makes_link(trio, ana, trio.seat(cy))
    for person in ben, stranger:
        assert "Ana made a link to the seat of Cy." in trio.sees(person)


def test_the_page_with_the_link_survives_reload_and_is_for_its_maker_alone(pair, link, stranger):
    ana, ben = pair.people
    assert ana.refresh().page.select_one("#link")["value"] == link
    for other in ben, stranger:
        assert other.open(ana.url).url == pair.url
    stranger.open(link).press("Take this seat")
    assert ana.refresh().can_press("Reclaim my seat")


def test_asking_again_at_once_keeps_the_link_and_asking_later_replaces_it(pair, link, stranger):
    def ask():
        return pair.host.open(pair.url).press("Move to another device").page.select_one("#link")

    assert ask()["value"] == link
    pair.wait(61, here=pair.people)
    assert ask()["value"] != link
    assert stranger.open(link).status == 404


@pytest.mark.parametrize("stuck", [".", ").", "and", "快来。", "%20see/you/", "%0A"])
def test_a_link_shows_the_same_page_whatever_is_stuck_on_it(pair, link, stranger, stuck):
    assert stranger.open(link + stuck).can_press("Take this seat")
    assert stranger.open(pair.url + stuck).url == pair.url


def test_a_clock_set_back_does_not_keep_a_link_alive(pair, link, stranger, clock):
    clock.skip(hours=-1)
    assert stranger.open(link).status == 404
    fresh = pair.host.open(pair.url).press("Move to another device").page.select_one("#link")
    assert stranger.open(fresh["value"]).can_press("Take this seat")


def test_a_guest_can_give_up_their_seat_for_the_one_in_a_link(trio):
    ana, ben, cy = trio.start(played="4h").people
    link = ben.open(trio.url).press("Move to another device").page.select_one("#link")["value"]
    assert "You are here as Cy now" in cy.open(link).text
    assert cy.press("Yes, take this seat").can_press("Roll")
    assert (trio.names, trio.seat(cy).name, trio.seat(ben)) == (["Ana", "Ben"], "Ben", None)
    assert trio.seat(ana).is_host
