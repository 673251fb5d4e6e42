from django.test import Client

from rooms.core import codes
from rooms.models import Presence


def test_previews_of_the_link_take_no_seat(pair):
    before = pair.room
    assert [Client().get(pair.url).status_code for _ in range(5)] == [200] * 5
    assert pair.room == before
    assert Presence.objects.count() == 2


def test_the_preview_names_nobody_and_the_room_is_not_indexed(pair, stranger):
    head = stranger.open(pair.url).page.head
    assert head.select_one("[property='og:title']")["content"] == "Come and play Pig"
    assert head.select_one("[property='og:image']")["content"].startswith("http://testserver/")
    assert head.select_one("[name=robots]")["content"] == "noindex"
    assert "Ana" not in str(head)
    assert "Ana" in stranger.text


def test_an_invitation_has_a_link_a_code_and_a_qr_code(pair, settings):
    settings.PIG_PUBLIC_URL = "https://pig.example"
    invitation = pair.host.refresh().page.select_one("#invitation")
    assert invitation.select_one("#link")["value"] == f"https://pig.example{pair.url}"
    assert codes.grouped(pair.code) in invitation.text
    assert invitation.select_one(".qr-code svg")
    assert "this computer only" not in invitation.text


def test_an_invitation_on_loopback_says_how_to_reach_phones(pair):
    page = pair.host.client.get(pair.url, HTTP_HOST="localhost:8000").text
    assert "this computer only" in page
    assert "serve --lan" in page


def test_an_invitation_carries_no_language(pair):
    invitation = pair.host.open(f"{pair.url}?lang=de").page.select_one("#invitation")
    links = {each["data-url"] for each in invitation.select("[data-share]")}
    assert links == {invitation.select_one("#link")["value"]} == {f"http://testserver{pair.url}"}
