"""The template environment."""

from collections.abc import MutableMapping
from typing import Any

from django.contrib.staticfiles.storage import staticfiles_storage
from django.templatetags.static import static
from django.urls import reverse
from django.utils import timezone, translation
from django_htmx.jinja import htmx_script
from jinja2 import Environment, StrictUndefined

from piggame.display import figures
from piggame.display.html import isolated
from piggame.display.languages import languages
from piggame.web.addresses import absolute_url
from piggame.web.languages import tag_of


def url(name: str, *args: object) -> str:
    return reverse(name, args=args)


def version() -> str:
    """Changes with any script or style, so that an open page can tell that it is out of date."""
    return str(getattr(staticfiles_storage, "manifest_hash", ""))


def language() -> str:
    return tag_of(translation.get_language())


class FlatEnvironment(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        # Jinja's own is a ChainMap, which is slow to copy for each of a class's forty screens.
        return {**self.globals, **(d or {})}


def environment(**options: Any) -> Environment:
    options.update(undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    jinja = FlatEnvironment(extensions=["jinja2.ext.i18n"], **options)
    jinja.policies["ext.i18n.trimmed"] = True
    jinja.install_gettext_translations(translation, newstyle=True)  # type: ignore[attr-defined]
    jinja.globals.update(
        absolute_url=absolute_url,
        htmx_script=htmx_script,
        language=language,
        languages=languages,
        language_and_region=translation.get_language,
        static=static,
        time_zone=timezone.get_current_timezone,
        today=timezone.localdate,
        url=url,
        version=version,
    )
    jinja.filters.update(
        day=figures.day,
        either=figures.either,
        isolated=isolated,
        listed=figures.listed,
        moment=figures.moment,
        number=figures.number,
        percent=figures.percent,
    )
    return jinja
