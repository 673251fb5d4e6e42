"""The words in a drawing that a person can see or hear."""

import json
import re

from bs4 import BeautifulSoup, NavigableString
from bs4.element import PreformattedString

_ATTRIBUTES = ("alt", "title", "placeholder", "label", "data-copied", "data-text")
_SPOKEN = ("aria-label", "aria-description", "aria-roledescription", "aria-valuetext")
_META = re.compile(r"(^|:)(description|title|alt|site_name)$")
_JSON_KEYS = {"name", "short_name", "description", "text", "headline", "alternateName"}
_INLINE = {"a", "abbr", "b", "bdi", "cite", "code", "em", "i", "kbd", "span", "strong", "time"}


def lines_of(drawing, *, translated_only=False):
    if "json" in drawing.content_type:
        text = "\n".join(_json_words(json.loads(drawing.body)))
    elif "html" in drawing.content_type:
        text = "".join(_pieces(BeautifulSoup(drawing.body, "html.parser"), translated_only))
    else:
        text = drawing.body
    return [" ".join(line.split()) for line in text.splitlines() if line.strip()]


def _pieces(element, translated_only):
    if isinstance(element, NavigableString):
        if not isinstance(element, PreformattedString):
            yield element.replace("\n", " ")
        return
    if element.get("type") == "application/ld+json":
        yield from (f"\n[data] {each}\n" for each in _json_words(json.loads(element.string)))
    if element.name in {"script", "style"}:
        return
    is_inline = element.name in _INLINE and element.parent.name not in {"template", "nav"}
    edge = "" if is_inline else " | " if element.name in {"td", "th"} else "\n"
    yield edge
    for name in *_ATTRIBUTES, *_SPOKEN:
        if element.get(name):
            yield f" [{name}: {element[name]}] "
    if element.name == "meta" and _META.search(element.get("name") or element.get("property", "")):
        yield f"[meta: {element['content']}]"
    if not (translated_only and _is_left_alone(element)):
        for child in element.children:
            yield from _pieces(child, translated_only)
    yield edge if edge == "\n" else ""


def _is_left_alone(element):
    return (
        element.name in {"code", "cite", "textarea"}
        or element.get("translate") == "no"
        or (element.get("lang") == "en" and element.name != "html")
    )


def _json_words(value, key=""):
    if isinstance(value, dict):
        for name, each in value.items():
            yield from _json_words(each, name)
    elif isinstance(value, list):
        for each in value:
            yield from _json_words(each, key)
    elif key in _JSON_KEYS:
        yield str(value)
