"""Every catalogue has every marked message, and no translation can break a page."""

import re

import pytest
from babel.messages import Message

from piggame.project import catalogues

PLACEHOLDER = re.compile(r"%\(\w+\)[sd]")
TAG = re.compile(r"<[^<>]+>")


@pytest.fixture(scope="module")
def marked():
    return catalogues.extract()


def keys_of(catalogue):
    return {(each.context, each.id) for each in catalogue if each.id}


def faults_of(message):
    sources = message.id if message.pluralizable else [message.id]
    translations = message.string if message.pluralizable else [message.string]
    if message.fuzzy or not all(translations):
        yield "not translated"
    offered = set(PLACEHOLDER.findall(" ".join(sources)))
    needed = set.intersection(*(set(PLACEHOLDER.findall(each)) for each in sources))
    for number, text in enumerate(translations, 1):
        # A singular may spell out its count, but the form for any other number may not.
        least = set(PLACEHOLDER.findall(sources[-1])) if number == len(translations) else needed
        if not least <= set(PLACEHOLDER.findall(text)) <= offered:
            yield "its placeholders differ"
        if sorted(TAG.findall(text)) != sorted(TAG.findall(sources[-1])):
            yield "its tags differ"
        plain = TAG.sub("", PLACEHOLDER.sub("", text)).replace("%%", "")
        if re.search(r'[%"<>]', plain):
            yield "it has a bare %, a straight quote or an angle bracket"


def test_the_catalogues_are_whole_and_in_step_with_the_source(marked):
    for locale in catalogues.locales():
        catalogue = catalogues.read(locale)
        assert keys_of(catalogue) == keys_of(marked), "Run `manage.py messages`."
        faults = [(each.id, fault) for each in catalogue if each.id for fault in faults_of(each)]
        assert faults == [], locale


@pytest.mark.parametrize(
    "translation", ["", "Hola", "Hola %(nombre)s", "<b>%(name)s</b>", '"%(name)s"', "%(name)s 5 %"]
)
def test_a_broken_translation_is_noticed(translation):
    assert list(faults_of(Message("Hello %(name)s", translation)))
    assert not list(faults_of(Message("Hello %(name)s", "Hola, %(name)s")))
