"""The translations. Babel extracts and compiles them, so that no step needs GNU gettext."""

from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po
from django.conf import settings
from django.utils.translation import to_locale

from piggame.project import prepared

SOURCES = Path(__file__).resolve().parents[1] / "locale"
_CHECKOUT = SOURCES.parents[1]
_METHODS = [
    *((f"{app}/**.py", "python") for app in ("guide", "piggame", "rooms")),
    ("templates/**.html", "jinja2"),
]
_OPTIONS = {"templates/**.html": {"trimmed": "true", "newstyle_gettext": "true", "silent": "false"}}
_KEYWORDS = DEFAULT_KEYWORDS | {
    f"{name}_lazy": DEFAULT_KEYWORDS[name] for name in ("gettext", "ngettext", "pgettext")
}


def locales() -> list[str]:
    """Those that have a catalogue, which is all but English."""
    return [to_locale(code) for code, _ in settings.LANGUAGES if code != settings.LANGUAGE_CODE]


def extract() -> Catalog:
    """Every message that is marked in a checkout."""
    marked = Catalog()
    found = extract_from_dir(
        _CHECKOUT, _METHODS, _OPTIONS, _KEYWORDS, ["Translators:"], strip_comment_tags=True
    )
    for file, _, message, comments, context in found:
        marked.add(message, locations=[(file, 0)], auto_comments=comments, context=context)
    return marked


def read(locale: str) -> Catalog:
    with (SOURCES / f"{locale}.po").open("rb") as file:
        return read_po(file, locale, abort_invalid=True)


def update(locale: str, marked: Catalog) -> Catalog:
    """Brings a catalogue into step with the source. A reworded message is left marked fuzzy."""
    path = SOURCES / f"{locale}.po"
    catalogue = read(locale) if path.exists() else Catalog(locale, project="Pig", fuzzy=False)
    catalogue.update(marked, update_creation_date=False)
    with path.open("wb") as file:
        write_po(file, catalogue, width=100, ignore_obsolete=True, include_lineno=False)
    return catalogue


def compile_into(directory: Path, catalogue: Catalog) -> None:
    path = directory / str(catalogue.locale) / "LC_MESSAGES" / "django.mo"
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        write_mo(file, catalogue)


def compile_if_changed() -> None:
    directory = Path(settings.LOCALE_PATHS[0])
    sources = {source.stem: source for source in SOURCES.glob("*.po")}

    def compile_all() -> None:
        for locale in sources:
            compile_into(directory, read(locale))

    prepared.keep_current(directory, sources, compile_all)
