"""What is offered to someone who waits, and told to someone who comes back."""

from urllib.parse import unquote

from tests.support.dice import rig
from tests.support.visitor import Visitor


def offers(person):
    return [each.text for each in person.refresh().page.select("#prompt button, #waiting button")]


def note(party, person):
    return person.open(party.url).page.select_one("#note").text


def test_nudge_comes_before_the_stand_in_with_the_score(pair):
    ana = pair.start(played="46h 5h 3h").host
    assert "Nudge" not in offers(ana)
    pair.wait(50, here=[ana])
    assert offers(ana) == ["Nudge", "Let Beginner stand in"]
    assert ana.button("Nudge")["data-text"] == "It’s your turn in Pig! Ana 13 · Ben 5"


def test_a_friend_who_is_here_but_slow_can_be_nudged_too(pair):
    ana, ben = pair.start(played="4h").people
    pair.wait(50, here=[ana, ben])
    assert offers(ana)[0] == "Nudge"
    assert "Nudge" not in offers(ben.open(pair.url))
    assert "Nudge" not in offers(Visitor().open(pair.url))


def test_a_slow_room_offers_nudge_at_once_but_never_for_a_computer(gather):
    party = gather("Ana", "Ben", pace="slow")
    party.do(party.host, "add_computer")
    party.start(played="4h")
    assert offers(party.host)[0] == "Nudge"
    rig(party.game.id, "", "4h 4h")
    assert "Nudge" not in offers(party.host)


def test_without_a_script_a_nudge_is_there_to_copy_with_the_plain_link(gather, settings):
    settings.PIG_PUBLIC_URL = "https://pig.example"
    party = gather("", "<b>&Ben", pace="slow").start(played="4h")
    page = party.host.open(f"{party.url}?lang=de&focus=off").page
    link, message = f"https://pig.example{party.url}", page.select_one("#prompt textarea").text
    assert message.endswith(f"<b>&Ben 0\n{link}")
    sent = [unquote(each["href"].partition("body=")[2]) for each in page.select("#prompt a")]
    assert sent == [message, message]
    assert page.find(id=page.select_one("#nudge")["data-link"])["value"] == link


def test_a_name_written_from_the_right_keeps_its_score_beside_it(gather):
    party = gather("Ana", "נועה", pace="slow").start(played="4h")
    assert party.host.refresh().button("Nudge")["data-text"].endswith("\u2068נועה\u2069 0")


def test_a_lobby_names_whom_it_waits_for_and_offers_what_can_be_done(trio):
    ana, ben, _ = trio.start().finish().people
    trio.do(ana, "rematch")
    trio.do(ben, "ready")
    assert offers(ana) == []
    trio.wait(30, here=[ana, ben])
    assert offers(ana) == ["Nudge", "Remove Cy"]
    assert offers(ben.open(trio.url)) == ["Nudge"]
    assert "Waiting for Cy to be ready. After 5 minutes you can start" in ben.text
    assert ben.button("Nudge")["data-text"].endswith("Ana 1 · Ben 0 · Cy 0")
    assert ana.press("Remove Cy").can_press("Start game")


def test_a_lobby_that_waits_for_its_host_says_what_will_happen(pair):
    ben = pair.start().finish().people[1]
    pair.do(ben, "rematch")
    pair.wait(30, here=[ben])
    assert offers(ben.open(pair.url)) == ["Nudge"]
    assert "Waiting for Ana to be ready. If the host stays away" in ben.text


def test_coming_back_shows_each_turn_that_was_missed_until_the_first_roll(trio):
    ana, ben, cy = trio.start("4", played="4h 3h 2h 5h 66h 51").people
    assert note(trio, ana) == ""
    trio.wait(100, here=[ben, cy])
    missed = "Since your last turn: Ben went from 3 to 15. Cy rolled a 1 and is still on 2."
    assert note(trio, ana) == missed
    assert missed in trio.sees(ana)
    trio.do(ana, "roll")
    assert note(trio, ana) == ""
    rig(trio.game.id, "", "4h 3h 2h 5h 66h 51 4h 2h 2h")
    assert note(trio, ana) == ""


def test_a_slow_room_always_shows_what_was_missed(gather):
    party = gather("Ana", "Ben", pace="slow").start(played="46h")
    assert note(party, party.people[1]) == "So far: Ana went from 0 to 10."


def test_what_a_stand_in_did_and_who_left_are_shown_on_taking_the_seat_back(trio, settings):
    settings.PIG_COMPUTER_PAUSE_MS = 0
    ana, ben, cy = trio.start("1", played="4h 1 1").people
    trio.wait(50, here=[ben, cy])
    for person, do in (ben, "stand_in"), (ben, "continue"), (cy, "leave"):
        trio.do(person, do)
    rig(trio.game.id, "", f"{trio.game.notation} 6h")
    ana.refresh().press("Take my seat back")
    assert note(trio, ana) == (
        "Since your last turn: Ben went from 0 to 6. Cy left the game. "
        "Beginner played for you, and you are still on 4."
    )
