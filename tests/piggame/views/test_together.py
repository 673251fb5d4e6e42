from piggame.models import Game
from tests.support.dice import rig


def names(visitor):
    return [each.text for each in visitor.page.select("[data-seat] bdi")]


def test_one_browser_plays_every_seat_in_turn(owner):
    owner.open("/play/together/").press("Start game", name_1="Ana", name_2="Ben", name_4="Di")
    rig(owner.moment["game"], "514")
    owner.refresh().press("Roll").press("Hold").press("Roll")
    assert "Di’s turn" in owner.text
    assert owner.press("Roll").press("Hold").banked == [5, 0, 4]


def test_blank_and_repeated_names_can_still_be_told_apart(owner):
    owner.open("/play/together/").press("Start game", name_2="Sam", name_3="sam")
    assert names(owner) == ["Truffle", "Sam", "sam 2"]


def test_a_long_name_gets_a_message_and_nothing_typed_is_lost(owner):
    owner.open("/play/together/").press("Start game", name_1="Ana", name_2="x" * 21)
    assert "up to 20 characters" in owner.text
    typed = [each["value"] for each in owner.page.select(".player input")]
    assert typed == ["Ana", "x" * 21, "", "", "", ""]


def test_six_can_play_and_their_names_are_offered_next_time(owner):
    typed = {f"name_{n}": name for n, name in enumerate(["", "Ben", "Cy", "Di", "Ed", "Flo"], 1)}
    owner.open("/play/together/").press("Start game", **typed)
    assert names(owner) == ["Truffle", "Ben", "Cy", "Di", "Ed", "Flo"]
    pigs = owner.page.select("[data-seat] .pig")
    assert len({each.select("use")[-1]["href"] for each in pigs}) == 6
    offered = owner.open("/play/together/").page.select(".player input")
    assert {each["name"]: each["value"] for each in offered} == typed


def test_a_default_name_is_not_stored_and_gives_way_to_a_typed_one(owner):
    owner.open("/play/together/").press("Start game", name_2="Truffle")
    assert names(owner) == ["Truffle 2", "Truffle"]
    assert [each["name"] for each in Game.objects.get().players] == ["", "Truffle"]


def test_a_player_named_you_changes_no_grammar(owner):
    owner.open("/play/together/").press("Start game", name_1="You")
    assert owner.page.select_one("#headline").text == "You’s turn"


def test_a_name_stays_text_in_every_sentence(owner):
    name = "<i>%(face)s&"
    owner.open("/play/together/").press("Start game", name_1=name, target=30)
    rig(owner.moment["game"], "", played="66666")
    assert f"{name} rolled a 6." in owner.refresh().text
    assert f"{name} wins!" in owner.press("Hold").text
    assert not owner.page.select("main i")


def test_a_rematch_passes_the_start_round(owner):
    owner.open("/play/together/").press("Start game", name_3="Cy", target=30)
    starters = []
    for _ in range(3):
        rig(owner.moment["game"], "", played="66666")
        starters.append(owner.refresh().press("Hold").press("Rematch").board["data-to-move"])
    assert starters == ["1", "2", "0"]
    assert "No finished games" in owner.open("/record/").text
