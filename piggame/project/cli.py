"""The `piggame` command, which is also manage.py."""

import os
import sys
from importlib import metadata

import django
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line


def main() -> None:
    arguments = sys.argv[1:]
    if arguments in (["--version"], ["version"]):
        print(f"piggame {_version()}")
        return
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "piggame.project.settings")
    if arguments[:1] == ["runserver"]:
        os.environ.setdefault("PIG_DEBUG", "true")
    try:
        django.setup()
    except ImproperlyConfigured as error:
        sys.exit(str(error))
    execute_from_command_line(sys.argv)


def _version() -> str:
    try:
        return metadata.version("piggame")
    except metadata.PackageNotFoundError:
        return "(source checkout)"
