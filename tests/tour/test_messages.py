"""The marked messages themselves, whether or not a scene shows them."""

import ast
import re
from collections import defaultdict
from pathlib import Path

from django.urls import get_resolver
from django.utils import translation

import piggame.project.sockets  # noqa: F401 (it registers the sockets' refusals)
from piggame.display.refusals import explain, title_of
from piggame.web.refusals import Cause, Refusal
from tests.tour.pseudo import english_in

CHECKOUT = Path(__file__).parents[2]
PLACEHOLDER = re.compile(r"%\((\w+)\)s")


def forms_of(message):
    return list(message.id) if message.pluralizable else [message.id]


def values_given_with_causes():
    """For each cause, such as "SeatedCause.FULL", the keywords of each call that starts with it."""
    given = defaultdict(list)
    for app in "guide", "piggame", "rooms":
        for path in (CHECKOUT / app).rglob("*.py"):
            if "Cause." not in (source := path.read_text(encoding="utf-8")):
                continue
            for call in ast.walk(ast.parse(source)):
                if isinstance(call, ast.Call) and call.args:
                    name = ".".join(ast.unparse(call.args[0]).split(".")[-2:])
                    given[name].append([keyword.arg for keyword in call.keywords])
    return given


def test_every_cause_has_marked_words_for_the_values_that_it_is_raised_with(pseudo_locale):
    assert get_resolver().url_patterns  # the views import the words
    given = values_given_with_causes()
    causes = [cause for kind in Cause.__subclasses__() for cause in kind]
    assert given["SeatedCause.FULL"] == [["seats"]]
    for cause in causes:
        for names in given[str(cause)] or [[]]:
            values = {name: "steady" if name == "opponent" else 2 for name in names}
            refusal = Refusal(cause, **values)
            with translation.override(pseudo_locale):
                words = f"{title_of(refusal)} {explain(refusal)}"
            assert not english_in(words), cause


def test_a_percent_sign_is_doubled_or_starts_a_named_value(marked):
    texts = [text for message in marked if message.id for text in forms_of(message)]
    assert [text for text in texts if "%" in PLACEHOLDER.sub("", text).replace("%%", "")] == []


def test_a_plural_has_the_same_values_in_both_forms(marked):
    for message in filter(lambda each: each.pluralizable, marked):
        one, many = (set(PLACEHOLDER.findall(text)) for text in message.id)
        assert one == many, message.id


def test_no_message_has_an_edge_for_another_to_be_joined_to(marked):
    texts = [text for message in marked if message.id for text in forms_of(message)]
    assert [text for text in texts if re.search(r"^[\s,.;:]|[\s,;]$", text)] == []
