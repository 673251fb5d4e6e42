import pytest
from babel import Locale

from piggame.display import spreadsheets


@pytest.mark.parametrize(
    ("query", "header", "line"),
    [
        ("", "", '"Ana",1200,"12.5",""'),
        ("", "es-MX,es;q=0.9", '"Ana",1200,"12.5",""'),
        ("", "es-ES,es;q=0.9", '"Ana";1200;"12,5";""'),
        ("", "de-CH", '"Ana";1200;"12.5";""'),
        ("", "pt-BR,pt;q=0.9,en-US;q=0.8", '"Ana";1200;"12,5";""'),
        ("", "nl,en-US;q=0.7", '"Ana";1200;"12,5";""'),
        ("de", "en-US", '"Ana",1200,"12.5",""'),
        ("de", "en", '"Ana";1200;"12,5";""'),
    ],
)
def test_the_separator_and_the_decimals_are_those_of_the_viewers_region(rf, query, header, line):
    request = rf.get("/", {"lang": query}, headers={"Accept-Language": header})
    response = spreadsheets.download(request, "pig.csv", [["Ana", 1200, 12.5, None]])
    assert response.content == f"\ufeff{line}\r\n".encode()
    assert response["Content-Disposition"] == 'attachment; filename="pig.csv"'


@pytest.mark.parametrize("text", ["=1+1", "+1", "-1", "@a", "\uff1d1", "\t=1"])
def test_text_is_never_a_formula_and_a_negative_number_stays_a_number(text):
    written = spreadsheets.as_csv([[text, -3, -0.25, -1e-9]], Locale("en")).decode("utf-8-sig")
    assert written == f'"\'{text}",-3,"-0.25","0"\r\n'
