import pytest
from bs4 import BeautifulSoup


def language_of(response):
    return BeautifulSoup(response.text, "html.parser").html["lang"]


@pytest.mark.parametrize(
    ("query", "cookie", "header", "language"),
    [
        ("", "", "", "en"),
        ("", "", "pt-BR, fr-CA;q=0.8, en;q=0.5", "fr"),
        ("", "", "zh-CN", "zh-Hans"),
        ("", "de", "fr", "de"),
        ("es", "de", "fr", "es"),
        (" ZH_hans ", "", "", "zh-Hans"),
        ("klingon", "x" * 600, "fr", "fr"),
        ("\x00", "", ";;;q=", "en"),
    ],
)
def test_the_address_comes_before_the_cookie_and_that_before_the_browser(
    client, query, cookie, header, language
):
    client.cookies["lang"] = cookie
    response = client.get("/rules/", {"lang": query}, headers={"Accept-Language": header})
    assert language_of(response) == response["Content-Language"] == language
    assert {"Accept-Language", "Cookie"} <= set(response["Vary"].split(", "))


def test_a_choice_is_remembered_unless_a_script_made_the_request(client):
    client.get("/rules/?lang=de")
    client.get("/rules/?lang=fr", headers={"HX-Request": "true"})
    assert language_of(client.get("/nowhere/")) == "de"


def test_the_switch_names_each_language_in_itself_and_keeps_the_page(client):
    page = BeautifulSoup(client.get("/strategy/?you=3&lang=fr").text, "html.parser")
    links = {link.text: link["href"] for link in page.select("#languages a")}
    assert list(links) == ["English", "Español", "Deutsch", "Français", "简体中文"]
    assert links["简体中文"] == "?lang=zh-Hans&you=3"
    alternates = [link["hreflang"] for link in page.select("link[rel=alternate]")]
    assert alternates == ["x-default", "en", "es", "de", "fr", "zh-Hans"]
