import math

import pytest

from rooms.core import codes

CODE = "K70J4PX1A"


def test_a_code_has_at_least_40_bits_and_no_look_alikes():
    assert codes.LENGTH * math.log2(len(set(codes.ALPHABET))) >= 40
    assert not set("OILU" + "ZSB") & set(codes.ALPHABET)
    assert len({codes.new_code() for _ in range(1000)}) == 1000


@pytest.mark.parametrize(
    "typed",
    [
        "k70j4px1a",
        " K70 J4P X1A\n",
        "K70–J4P—X1A",
        "k7o-j4p-xla",
        "K7O.J4P.XIA.",
        "Ｋ７０Ｊ４ＰＸ１Ａ",
        "K٧٠J٤PX١A",
        "https://pig.example/r/K70J4PX1A/",
        "pig.example/r/k70j4px1a.",
        "https://pig.example/r/K70J4PX1A/.",
        "https://pig.example/r/K70J4PX1A?utm_source=chat&fbclid=r/x",
        "Come and play! <https://pig.example/r/K70J4PX1A/> see you",
    ],
)
def test_a_code_is_read_however_it_was_typed(typed):
    assert codes.read_code(typed) == CODE


@pytest.mark.parametrize("typed", ["", "K70J4PX1", "K70J4PX1AA", "李雷李雷李雷李雷李"])
def test_what_is_no_code_is_not_guessed_at(typed):
    assert codes.read_code(typed) is None


@pytest.mark.parametrize("form", ["/rooms/?code={}", "/r/{}/", "/r/{}", "/r/{}/.", "/r/{}/?utm=x"])
def test_a_typed_code_or_a_mangled_link_leads_to_the_room(pair, stranger, form):
    stranger.open(form.format(codes.grouped(pair.code).lower()))
    assert stranger.url == pair.url
    assert stranger.can_press("Join room")


@pytest.mark.parametrize(("typed", "says"), [(CODE, "No room has that"), ("abc", "9 letters")])
def test_a_wrong_code_gets_a_message_and_is_kept(stranger, typed, says):
    assert says in stranger.open(f"/rooms/?code={typed}").text
    assert stranger.page.select_one("[name=code]")["value"] == typed


def test_an_unknown_room_gets_a_helpful_page(stranger):
    assert stranger.open(f"/r/{CODE}/").status == 404
    assert "Check it with whoever invited you" in stranger.text
