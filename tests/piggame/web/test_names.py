import pytest
from django.core.exceptions import ValidationError
from hypothesis import given
from hypothesis import strategies as st

from piggame.web.names import clean_name, distinct

FAMILY = "👨\u200d👩\u200d👧\u200d👦"


@pytest.mark.parametrize(
    "name", ["Bob 🐺", "Zoë", "Zoe\u0308", "李雷", "مريم", "علی\u200cرضا", "<b>Al</b>", FAMILY * 20]
)
def test_a_name_is_kept_as_typed(name):
    assert clean_name(name) == name


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("  Ana \t Maria\n", "Ana Maria"),
        ("\u202eAna\u202c", "Ana"),
        ("\u2067Ana \u200f Maria", "Ana Maria"),
        ("A\x00n\x1ba\ud800", "Ana"),
        ("\u3000\u00a0", ""),
        ("\u200b\u200d\u3164", ""),
    ],
)
def test_stray_spaces_and_control_characters_are_dropped(typed, kept):
    assert clean_name(typed) == kept


@pytest.mark.parametrize(
    ("typed", "cause"), [("x" * 21, "this one has 21"), ("e" + "\u0301" * 200, "accents")]
)
def test_too_much_name_is_refused_with_the_cause(typed, cause):
    with pytest.raises(ValidationError, match=cause):
        clean_name(typed)


@pytest.mark.parametrize(
    ("name", "taken", "given_name"),
    [
        ("Sam", ["Ana"], "Sam"),
        ("SAM", ["Sam", "Sam 2"], "SAM 3"),
        ("Zoe\u0308", ["Zoë"], "Zoe\u0308 2"),
        ("\u0410nna", ["anna"], "\u0410nna 2"),
        ("\u039d\u0399\u039aO", ["NIKO"], "\u039d\u0399\u039aO 2"),
        ("вера", ["Вера"], "вера 2"),
        ("lan", ["Ian"], "lan 2"),
        ("Mary Ann", ["MaryAnn"], "Mary Ann 2"),
        ("Lia", ["Ila"], "Lia"),
        ("x" * 20, ["x" * 20, *(f"{'x' * 18} {n}" for n in range(2, 10))], "x" * 17 + " 10"),
    ],
)
def test_everyone_can_be_told_apart(name, taken, given_name):
    assert distinct(name, taken) == given_name


@given(st.text(max_size=20) | st.just("x" * 20))
def test_a_name_that_we_give_is_one_that_we_accept(typed):
    name = clean_name(typed) or "Ana"
    second = distinct(name, [name])
    assert second != name
    assert clean_name(second) == second
