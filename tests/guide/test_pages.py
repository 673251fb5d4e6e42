"""What holds for every page of the guide."""

from random import Random
from urllib.parse import urlsplit

import pytest
from django.urls import resolve

RULES = ["/rules/", "/rules/score-sheet/", "/rules/methods/", "/rules/lesson/"]
PATHS = [*RULES, "/strategy/", "/review/"]
each_page = pytest.mark.parametrize("path", PATHS)


@each_page
def test_search_engines_get_a_title_a_description_and_one_address(get, path):
    page = get(path, {"utm_source": "chat"})
    assert page.h1.text in page.title.text
    assert 50 < len(page.select_one("meta[name=description]")["content"]) <= 160
    assert page.select_one("link[rel=canonical]")["href"].endswith(path)


@pytest.mark.parametrize("path", [*PATHS, "/review/?game=2h"])
def test_every_link_within_the_site_leads_somewhere(get, path):
    page = get(path)
    for link in page.select("main a:not([href^=http])"):
        address = urlsplit(link["href"])
        assert resolve(address.path or path)
        if address.fragment:
            destination = get(address.path) if address.path else page
            assert destination.find(id=address.fragment), link["href"]


@pytest.mark.parametrize("path", [*PATHS, "/review/?game=2h"])
def test_nothing_inline_needs_a_looser_content_security_policy(get, path):
    assert not get(path).select("[style], style, script:not([src], [type='application/ld+json'])")


@pytest.mark.parametrize("path", [*RULES, "/strategy/"])
def test_the_pages_only_read(client, path):
    assert client.post(path).status_code == 405


@each_page
def test_no_address_breaks_a_page(client, path):
    names = ["game", "target", "players", "name", "stand_in", "then"]
    names += ["you", "opponent", "turn", "hold_at", "turns", "seed"]
    values = ["", " ", "0", "2", "4", "30", "50", "99", "100", "-1", "1.5", "1e9", "nan", "٣", "²"]
    values += ["\0", "<b>", "You", "9" * 5000, "x0", "x1 x2", "1,2", "66666h", "463h 51", ",", "h"]
    random = Random(path)
    for _ in range(60):
        query = {name: random.choice(values) for name in random.sample(names, 3)}
        assert client.get(path, query).status_code in {200, 400}, query
