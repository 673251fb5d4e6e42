"""Static files with no build step: the server collects, bundles and compresses them at start."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any
from wsgiref.headers import Headers

import tinycss2
from django.conf import settings
from django.contrib.staticfiles import finders
from django.contrib.staticfiles.handlers import ASGIStaticFilesHandler
from django.core.management import call_command
from servestatic import ServeStaticASGI
from servestatic.storage import CompressedManifestStaticFilesStorage
from tinycss2.ast import AtRule, Node

from piggame.project import prepared

# django-htmx also ships htmx 4, extensions and readable copies, none of which we serve.
_UNUSED = ["*-4.js", "*-4.min.js", "ext", "htmx-2.js"]


class BundlingStorage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    """Inlines the files that a stylesheet imports, so that a page fetches it whole."""

    support_js_module_import_aggregation = True

    def post_process(self, paths: dict[str, Any], **options: Any) -> Iterator[Any]:
        for name, (source, path) in paths.items():
            if name.endswith(".css"):
                bundle = _bundle(Path(source.path(path)))
                Path(self.path(name)).write_text(bundle, encoding="utf-8")
                paths[name] = (self, name)
        yield from super().post_process(paths, **options)


def _bundle(sheet: Path) -> str:
    rules = tinycss2.parse_stylesheet(sheet.read_text(encoding="utf-8"), skip_comments=True)
    return "".join(_inlined(rule, sheet.parent) for rule in rules)


def _inlined(rule: Node, folder: Path) -> str:
    if isinstance(rule, AtRule) and rule.lower_at_keyword == "import":
        [name] = tinycss2.parse_one_component_value(rule.prelude).arguments  # of url("…")
        return _bundle(folder / name.value)
    return str(rule.serialize())


def serve_in_front_of(site: Any) -> Any:
    """Answers requests for static files, and passes the others on to this ASGI application."""
    if settings.DEBUG:
        return ASGIStaticFilesHandler(site)
    _collect_if_changed()
    return ServeStaticASGI(
        site, settings.STATIC_ROOT, settings.STATIC_URL, add_headers_function=_forbid_sniffing
    )


def _forbid_sniffing(headers: Headers, path: str, url: str) -> None:
    headers["X-Content-Type-Options"] = "nosniff"


def _collect_if_changed() -> None:
    sources = {
        name: Path(storage.path(name))
        for finder in finders.get_finders()
        for name, storage in finder.list(_UNUSED)
    }
    collect = partial(call_command, "collectstatic", interactive=False, ignore=_UNUSED, verbosity=0)
    prepared.keep_current(Path(settings.STATIC_ROOT), sources, collect)
