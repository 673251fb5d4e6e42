"""The `piggame` command, which is also manage.py."""

import os
import sys
import textwrap
from importlib import metadata

import django
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line, get_commands

_HELP = """\
usage: piggame <command> [options]

  serve     Serve the whole site, at http://127.0.0.1:8000/ (--lan lets phones join)
  backup    Copy the database and the secret key, even while games run
  prune     Delete rooms and games that nobody has touched for a while
  contest   Rank a folder of Python strategies (it runs those files)

Django's commands work too:
{django_commands}

`piggame <command> --help` explains one, and `piggame --version` gives the version.
Settings come from the environment, and none is needed: see docs/hosting.md."""


def main() -> None:
    # Help and the version need no settings, so they work when one is wrong, and write nothing.
    match sys.argv[1:]:
        case [] | ["--help" | "-h" | "help"]:
            print(_help())
        case ["--version" | "version"]:
            print(f"piggame {_version()}")
        case [command, *_]:
            _set_up(command)
            execute_from_command_line(sys.argv)


def _set_up(command: str) -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "piggame.project.settings")
    if command == "runserver":
        os.environ.setdefault("PIG_DEBUG", "true")
    try:
        django.setup()
    except ImproperlyConfigured as error:
        sys.exit(str(error))


def _help() -> str:
    names = textwrap.fill(", ".join(sorted(get_commands())), width=86)
    return _HELP.format(django_commands=textwrap.indent(names, "  "))


def _version() -> str:
    try:
        return metadata.version("piggame")
    except metadata.PackageNotFoundError:
        return "(source checkout)"
