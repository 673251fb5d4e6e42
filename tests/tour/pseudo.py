"""A language in which everything that is marked for translation has no ASCII letter."""

import re
import string
from contextlib import contextmanager

from babel.messages.catalog import Catalog
from django.conf import settings
from django.test import override_settings
from django.utils.translation import to_locale

from piggame.project import catalogues
from tests.tour.walks.scenes import NAMES
from tests.tour.words import lines_of

# Babel writes its numbers, dates and lists without ASCII letters. The site does not offer it, so
# nothing that is cached by language reaches another test.
LANGUAGE = "zh-hant"

_FULL_WIDTH = {ord(letter): ord(letter) + 0xFEE0 for letter in string.ascii_letters}
_NOT_WORDS = re.compile(r"(%\(\w+\)[sd]|%[sd%]|<[^>]+>|&\w+;)")
_LABEL = re.compile(r"\[(?:data\]|[a-z-]+:)")  # as lines_of writes them
_ADDRESS_CODE_OR_SETTING = re.compile(r"https?://\S+|[0-9A-Z]{3}(-[0-9A-Z]{3}){2}|PIG_[A-Z_]+")
_UNTRANSLATED = {"Pig", *" ".join(NAMES).split()}


def disguise(text):
    parts = _NOT_WORDS.split(text)
    parts[::2] = [part.translate(_FULL_WIDTH) for part in parts[::2]]
    return "".join(parts)


@contextmanager
def installed(marked, directory, translators):
    """`translators` has a function from English for each language to add."""
    for language, translate in translators.items():
        catalogue = Catalog(to_locale(language), fuzzy=False)
        for message in filter(lambda each: each.id, marked):
            if message.pluralizable:
                text = [translate(message.id[1])] * catalogue.num_plurals
            else:
                text = translate(message.id)
            catalogue.add(message.id, text, context=message.context)
        catalogues.compile_into(directory, catalogue)
    with override_settings(
        LANGUAGES=[*settings.LANGUAGES, *((language, "—") for language in translators)],
        LOCALE_PATHS=[*settings.LOCALE_PATHS, directory],
    ):
        yield


def english_in(text):
    words = re.findall(
        r"[A-Za-z][A-Za-z_]*", _ADDRESS_CODE_OR_SETTING.sub("", _LABEL.sub("", text))
    )
    return [word for word in words if word not in _UNTRANSLATED]


def unmarked_lines(drawing):
    return [line for line in lines_of(drawing, translated_only=True) if english_in(line)]
