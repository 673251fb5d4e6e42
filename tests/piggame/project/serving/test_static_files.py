import httpx
import pytest
from bs4 import BeautifulSoup


@pytest.fixture
def client(site):
    with httpx.Client(base_url=site.url, timeout=60, trust_env=False) as client:
        yield client


@pytest.fixture
def assets(client):
    page = BeautifulSoup(client.get("/rules/score-sheet/").text, "html.parser")
    sheets = [link["href"] for link in page.select("link[rel=stylesheet]")]
    scripts = [script["src"] for script in page.select("script[src]")]
    assert sheets
    assert scripts
    return sheets + scripts


def test_every_asset_is_fingerprinted_and_cached_for_good(client, assets):
    for path in assets:
        assert len(path.split(".")[-2]) == 12, path
        assert "immutable" in client.get(path).headers["Cache-Control"]


@pytest.mark.parametrize("encoding", ["br", "gzip"])
def test_assets_are_compressed(client, assets, encoding):
    response = client.get(assets[0], headers={"Accept-Encoding": encoding})

    assert response.headers["Content-Encoding"] == encoding
    assert response.text == client.get(assets[0], headers={"Accept-Encoding": "identity"}).text


def test_a_browser_is_told_not_to_guess_what_an_asset_is(client, assets):
    assert client.get(assets[0]).headers["X-Content-Type-Options"] == "nosniff"


def test_a_missing_asset_is_not_found(client):
    assert client.get("/static/css/gone.css").status_code == 404


def test_a_stylesheet_arrives_whole(client, assets):
    assert "@import" not in client.get(assets[0]).text
