import pytest
from django.core.exceptions import PermissionDenied
from django.core.management import call_command
from django.db import OperationalError
from django.test import Client

from piggame.models import Game, Result
from piggame.web import browsers
from rooms.group.models import Group
from rooms.models import Member
from tests.support.dice import rig
from tests.support.visitor import Visitor

pytestmark = pytest.mark.django_db


def test_the_migrations_match_the_models():
    call_command("makemigrations", "--check", "--dry-run")


@pytest.mark.parametrize("address", ["/", "/play/", "/rooms/", "/rules/", "/nowhere/", "/r/x/"])
def test_every_page_has_a_strict_policy(client, address):
    policy = client.get(address)["Content-Security-Policy"]
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy


@pytest.mark.parametrize(
    ("error", "status", "says"),
    [
        (PermissionDenied, 403, "not allowed"),
        (ZeroDivisionError, 500, "Every move that you saw is saved"),
        (OperationalError, 503, "cannot save or load games"),
    ],
)
def test_a_failure_gets_a_helpful_page(owner, monkeypatch, error, status, says):
    def fail(*_):
        raise error

    monkeypatch.setattr("piggame.game.records.recent", fail)
    owner.client.raise_request_exception = False
    assert owner.open("/record/").status == status
    assert says in owner.text
    assert owner.page.select_one(".site-header")


@pytest.mark.parametrize(
    ("address", "says"), [("/nowhere/", "no page at"), ("/play/0123/", "no game at")]
)
def test_an_unknown_address_gets_a_helpful_page(owner, address, says):
    assert owner.open(address).status == 404
    assert says in owner.text


def test_an_unknown_host_is_told_which_setting_mends_it(client):
    assert "PIG_PUBLIC_URL" in client.get("/", HTTP_HOST="pig.invalid").text


def test_blocked_cookies_are_named_as_the_cause():
    assert "blocking cookies" in Client(enforce_csrf_checks=True).post("/play/").text


def test_a_request_past_the_size_limit_is_refused(owner):
    answer = owner.post("/rooms/", name="x" * 70_000)
    assert answer.status_code == 413
    assert "at most 65,536 bytes" in answer.text


def test_the_cookie_is_out_of_reach_of_scripts_and_never_on_a_page(owner):
    cookie = owner.client.get("/").cookies[browsers.COOKIE]
    assert (cookie["httponly"], cookie["samesite"]) == (True, "Lax")
    for address, label in ("/play/", "Play computer"), ("/rooms/", "Create room"):
        assert owner.browser not in str(owner.open(address).press(label).page) + owner.url


def test_a_forged_cookie_owns_nothing(start, stranger):
    owner = start()
    stranger.client.cookies[browsers.COOKIE] = f"{owner.browser}:forged"
    assert stranger.post(owner.url, do="roll", **owner.moment).status_code == 403


def test_home_lists_what_this_browser_has_not_finished(start, owner, stranger):
    start(played="66666", target=30).press("Hold")
    unfinished = start().url
    room = owner.open("/rooms/").press("Create room").url
    listed = [link["href"] for link in owner.open("/").page.select(".resume-list a")]
    assert listed == [room, unfinished]
    owner.open(unfinished).press("Roll")
    assert owner.open("/").page.select_one(".resume-list a")["href"] == unfinished
    assert stranger.open("/").page.select(".resume-list a") == []


def test_forgetting_a_browser_clears_it_and_frees_its_seats(owner):
    owner.open("/play/").press("Play computer", target=30)
    rig(owner.moment["game"], "", played="66666")
    owner.refresh().press("Hold")
    friend = Visitor().open(owner.open("/rooms/").press("Create room").url).press("Join room")
    owner.open("/group/").press("Create group game")
    owner.open("/forget/").press("Forget this browser")
    assert "All forgotten" in owner.refresh().text
    assert not Group.objects.exists()
    assert owner.client.cookies[browsers.COOKIE].value == ""
    assert not Game.objects.exists()
    assert not Result.objects.exists()
    assert list(Member.objects.exclude(browser="").values_list("browser", "is_host")) == [
        (friend.browser, True)
    ]


def test_the_sitemap_lists_pages_that_ask_to_be_indexed(owner):
    listed = owner.client.get("/sitemap.xml").text.split("<loc>")[1:]
    assert len(listed) >= 5
    for address in (entry.partition("</loc>")[0] for entry in listed):
        head = owner.open(address).page.head
        assert head.select_one("link[rel=canonical]")["href"] == address
        assert head.select_one("meta[name=description]")["content"]
