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


def test_a_rematch_passes_the_start_round(owner):
    owner.open("/play/together/").press("Start game", name_3="Cy", target=30)
    starters = []
    for _ in range(3):
        rig(owner.moment["game"], "", played="66666")
        starters.append(owner.refresh().press("Hold").press("Rematch").board["data-to-move"])
    assert starters == ["1", "2", "0"]
    assert "No finished games" in owner.open("/record/").text
