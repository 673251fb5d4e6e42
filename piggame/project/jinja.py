"""The template environment."""

from typing import Any

from django.templatetags.static import static
from django.urls import reverse
from django_htmx.jinja import htmx_script
from jinja2 import Environment, StrictUndefined

from piggame.addresses import absolute_url


def url(name: str, *args: object) -> str:
    return reverse(name, args=args)


def environment(**options: Any) -> Environment:
    options.update(undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    jinja = Environment(**options)
    jinja.globals.update(absolute_url=absolute_url, htmx_script=htmx_script, static=static, url=url)
    return jinja
