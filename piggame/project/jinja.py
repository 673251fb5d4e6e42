"""The template environment."""

from collections.abc import MutableMapping
from typing import Any

from django.templatetags.static import static
from django.urls import reverse
from django_htmx.jinja import htmx_script
from jinja2 import Environment, StrictUndefined

from piggame.web.addresses import absolute_url


def url(name: str, *args: object) -> str:
    return reverse(name, args=args)


class FlatEnvironment(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        # Jinja's own is a ChainMap, and copying that slows every board that is drawn.
        return {**self.globals, **(d or {})}


def environment(**options: Any) -> Environment:
    options.update(undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    jinja = FlatEnvironment(**options)
    jinja.globals.update(absolute_url=absolute_url, htmx_script=htmx_script, static=static, url=url)
    return jinja
