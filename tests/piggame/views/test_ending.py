from piggame.models import Game
from tests.support.dice import rig


def texts(visitor, selector):
    return [" ".join(each.text.split()) for each in visitor.page.select(selector)]


def test_the_ending_has_places_highlights_and_a_kind_line_for_each_loser(owner):
    owner.open("/play/together/").press("Start game", name_3="Cy", name_4="Di", target=30)
    rig(owner.moment["game"], "", played="1 6666h 5551 1 66666")
    owner.refresh().press("Hold")
    assert texts(owner, "[data-seat]") == [
        "1Truffle 30",
        "2Clover 24 So close! Just 6 points short.",
        "3Cy 0 Ouch! Lost 15 by rolling 1s.",
        "3Di 0 Better luck next time!",
    ]
    assert texts(owner, ".highlights li") == [
        "24 behind, and still won Truffle",
        "30 biggest turn Truffle",
        "15 most lost to a 1 Cy",
    ]
    shared = owner.page.find(id=owner.button("Share")["data-link"])
    assert len(owner.open(shared["href"]).page.select("[data-luck]")) == 4


def test_the_tally_follows_each_player_through_a_run_of_rematches(start):
    owner = start(played="66666", target=30).press("Hold")
    assert texts(owner, ".tally") == []
    assert [each["data-wins"] for each in owner.page.select("[data-seat]")] == ["1", "0"]
    for played, label in ("66666", "Continue"), ("66666", "Hold"):
        rig(owner.press("Rematch").moment["game"], "", played)
        owner.refresh().press(label)
    assert texts(owner, ".tally") == ["2 wins", "1 win"]


def test_you_is_neither_stored_nor_in_the_review_link(start, stranger):
    owner = start(played="66666", target=30).press("Hold")
    assert "You" not in owner.page.select_one("#review")["href"]
    assert "You" not in str(list(Game.objects.values()))
    assert "Player wins!" in stranger.open(owner.url).text


def test_the_review_link_has_typed_names_and_no_default_ones(owner):
    owner.open("/play/together/").press("Start game", name_2="Ben", target=30)
    rig(owner.moment["game"], "", played="66666")
    link = owner.refresh().press("Hold").page.select_one("#review")["href"]
    assert "Truffle wins!" in owner.text
    assert "Ben" in link
    assert "Truffle" not in link
