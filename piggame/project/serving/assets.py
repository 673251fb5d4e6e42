"""Static files with no build step: the server collects, bundles and compresses them at start."""

import hashlib
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from wsgiref.headers import Headers

from django.conf import settings
from django.contrib.staticfiles import finders
from django.contrib.staticfiles.handlers import ASGIStaticFilesHandler
from django.core.management import call_command
from servestatic import ServeStaticASGI
from servestatic.storage import CompressedManifestStaticFilesStorage

from piggame.project import data_dir

# django-htmx also ships htmx 4, extensions and readable copies, none of which we serve.
_UNUSED = ["*-4.js", "*-4.min.js", "ext", "htmx-2.js"]
_IMPORT = re.compile(r'@import url\("([\w/-]+\.css)"\);')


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
    source = sheet.read_text(encoding="utf-8")
    return _IMPORT.sub(lambda found: _bundle(sheet.parent / found[1]), source)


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
    stamp = Path(settings.STATIC_ROOT) / ".sources"
    digest = _digest_of_sources()
    with data_dir.locked(settings.PIG_DATA_DIR):
        if not (stamp.exists() and stamp.read_text() == digest):
            call_command("collectstatic", interactive=False, ignore=_UNUSED, verbosity=0)
            stamp.write_text(digest)


def _digest_of_sources() -> str:
    sources = {
        name: Path(storage.path(name))
        for finder in finders.get_finders()
        for name, storage in finder.list(_UNUSED)
    }
    digest = hashlib.sha256()
    for name, path in sorted(sources.items()):
        digest.update(name.encode() + path.read_bytes())
    return digest.hexdigest()
