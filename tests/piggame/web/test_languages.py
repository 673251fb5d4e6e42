import re

import pytest
from bs4 import BeautifulSoup
from django.utils import translation

from piggame.display import figures
from piggame.web import languages


def language_of(response):
    return BeautifulSoup(response.text, "html.parser").html["lang"]


@pytest.mark.parametrize(
    ("query", "cookie", "header", "language"),
    [
        ("", "", "", "en"),
        ("", "", "pt-BR, fr-CA;q=0.8, en;q=0.5", "fr"),
        ("", "", "zh-CN", "zh-Hans"),
        ("", "", "zh", "zh-Hans"),
        ("", "", "zh-Hans-SG, en;q=0.8", "zh-Hans"),
        ("", "", "zh-TW, en;q=0.8", "en"),
        ("", "", "zh-Hant-HK, fr;q=0.8", "fr"),
        ("", "", "zh-TW,zh;q=0.9,en-US;q=0.8,en;q=0.7", "en"),
        ("", "", "zh-TW,zh;q=0.9,zh-CN;q=0.8,en;q=0.7", "zh-Hans"),
        ("", "", "de;q=0", "en"),
        ("", "", "pt, de-AT;q=0.5, de;Q=0.0, fr;q=0.1", "fr"),
        ("", "", "fr;q=0.2, *;q=0.5, ES ; q=0.9, de;q=much", "es"),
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
    assert links["简体中文"] == "?lang=zh-Hans&switch&you=3"
    alternates = [link["hreflang"] for link in page.select("link[rel=alternate]")]
    assert alternates == ["x-default", "en", "es", "de", "fr", "zh-Hans"]


@pytest.mark.parametrize(
    ("query", "header", "language", "number"),
    [
        ("", "es-MX,es;q=0.9", "es-mx", "12.5"),
        ("", "es-419,es;q=0.9", "es-419", "12.5"),
        ("", "es-ES,es;q=0.9", "es-es", "12,5"),
        ("", "es,en-US;q=0.9", "es", "12,5"),
        ("", "es-ZZ", "es", "12,5"),
        ("", "de-CH", "de-ch", "12.5"),
        ("", "nl-NL,nl;q=0.9,en-US;q=0.8", "en-nl", "12,5"),
        ("es", "es-MX", "es-mx", "12.5"),
        ("es", "en-GB,es-MX;q=0.5", "es-mx", "12.5"),
        ("es-mx", "", "es-mx", "12.5"),
        ("de", "en-US", "de", "12,5"),
        ("zh-Hans", "zh-SG", "zh-hans", "12.5"),
    ],
)
def test_the_region_is_the_browsers_however_the_language_was_chosen(
    rf, query, header, language, number
):
    request = rf.get("/", {"lang": query}, headers={"Accept-Language": header})
    assert languages.language_of(request) == language
    with translation.override(language):
        assert translation.get_language() == language  # by which drawn HTML is kept
        assert figures.number(12.5, 1) == number


def test_mexico_and_spain_read_the_same_words_and_each_their_own_numbers(client):
    pages = [
        client.get("/strategy/", headers={"Accept-Language": header})
        for header in ("es-MX", "es-ES", "es-MX")
    ]
    assert {language_of(page) for page in pages} == {"es"}
    assert all("Estrategia" in page.text for page in pages)
    texts = [BeautifulSoup(page.text, "html.parser").main.text for page in pages]
    assert [set(re.findall(r"\d([.,])\d+\s?%", text)) for text in texts] == [{"."}, {","}, {"."}]


def test_the_switch_leaves_no_language_in_the_address(client):
    response = client.get("/strategy/?lang=de&switch&you=3", follow=True)
    assert response.redirect_chain == [("/strategy/?you=3", 302)]
    assert language_of(response) == "de"


@pytest.mark.parametrize(("headers", "query"), [({"Accept-Language": "fr"}, ""), ({}, "?lang=de")])
def test_only_a_crawler_finds_a_language_in_the_canonical_address(client, headers, query):
    page = BeautifulSoup(client.get("/rules/?lang=de", headers=headers).text, "html.parser")
    assert page.select_one("[rel=canonical]")["href"] == f"http://testserver/rules/{query}"
