import pytest
from django.test import Client

from piggame.web.browsers import COOKIE, browser_in

NAVIGATION = {"Sec-Fetch-Dest": "document"}
BACKGROUND = [{"HX-Request": "true"}, {"Sec-Fetch-Dest": "empty"}, {"Sec-Fetch-Dest": "iframe"}]


@pytest.fixture
def game(stranger):
    return stranger.open("/play/").press("Play computer").url


@pytest.mark.parametrize("headers", [NAVIGATION, {}], ids=["https", "plain http"])
def test_a_navigation_names_a_browser(game, headers):
    assert set(Client().get(game, headers=headers).cookies) == {COOKIE, "csrftoken"}


@pytest.mark.parametrize("headers", BACKGROUND, ids=str)
def test_a_background_fetch_sets_no_cookie(stranger, game, headers):
    for client in Client(), stranger.client:
        for address in "/", "/play/", game:
            response = client.get(address, headers=headers)
            assert (response.status_code, dict(response.cookies)) == (200, {})


def test_a_form_on_another_site_sets_no_cookie(game):
    response = Client().post("/play/", headers=NAVIGATION | {"Sec-Fetch-Site": "cross-site"})
    assert not response.cookies


def test_a_press_names_a_browser_that_has_no_name_but_never_renews_one(stranger, game):
    moment = stranger.moment
    assert COOKIE not in stranger.post(game, htmx=True, do="roll", **moment).cookies
    del stranger.client.cookies[COOKIE]
    named = stranger.post(game, htmx=True, do="roll", **moment).cookies[COOKIE]
    assert browser_in({COOKIE: named.value}) not in {None, stranger.browser}
