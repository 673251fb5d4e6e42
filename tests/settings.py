"""The real settings, with a data directory of their own and static files served as they lie."""

# ruff: noqa: E402
import atexit
import os
import shutil
import tempfile

os.environ["PIG_DATA_DIR"] = tempfile.mkdtemp(prefix="pig-tests-")
atexit.register(shutil.rmtree, os.environ["PIG_DATA_DIR"], ignore_errors=True)

from piggame.project.settings import *  # noqa: F403
from piggame.project.settings import DATABASES, PIG_DATA_DIR

STORAGES = {"staticfiles": {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}}
PIG_COMPUTER_PAUSE_MS = 0

if "sqlite" in DATABASES["default"]["ENGINE"]:
    # A file, so that threads race for it as they do in production.
    DATABASES["default"]["TEST"] = {"NAME": str(PIG_DATA_DIR / "test.sqlite3")}
