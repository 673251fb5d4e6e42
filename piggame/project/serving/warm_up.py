"""Does before the first visitor what each page's first visit would do while moves waited."""

import inspect
import zlib
from typing import Any

import jinja2
from django.conf import settings
from django.template import engines
from django.urls import reverse
from django.utils import timezone, translation

from piggame.display import figures
from piggame.engine import perfect
from piggame.engine.rules import TARGETS
from piggame.project import data_dir, jinja


def warm_up() -> None:
    with data_dir.explaining_failures(settings.PIG_DATA_DIR):
        _compile_templates()
    for target in TARGETS:
        perfect.table(target)
    for language, _ in settings.LANGUAGES:
        with translation.override(language):
            reverse("home")  # imports every view, and builds this language's routes
            figures.day(timezone.now())


def _compile_templates() -> None:
    """They are kept compiled in the data directory, so that a restart is quick."""
    directory = settings.PIG_DATA_DIR / "templates"
    directory.mkdir(exist_ok=True)
    # Jinja notices a change in a template, but not in itself or in how we have set it up.
    compiler = zlib.crc32((jinja2.__version__ + inspect.getsource(jinja)).encode())
    engine: Any = engines["jinja2"]
    engine.env.bytecode_cache = jinja2.FileSystemBytecodeCache(str(directory), f"{compiler}-%s")
    for name in engine.env.list_templates():
        engine.env.get_template(name)
