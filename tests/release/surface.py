"""Prints a checkout's commands and routes. It runs inside `manage.py shell`."""

import json

from django.core.management import BaseCommand, get_commands, load_command_class
from django.urls import get_resolver


def commands():
    """Each of our commands, with the arguments that it adds to Django's."""
    common = _arguments(BaseCommand())
    return {
        name: sorted(_arguments(load_command_class(app, name)) - common)
        for name, app in sorted(get_commands().items())
        if not app.startswith(("django", "daphne"))
    }


def routes(resolver):
    for each in resolver.url_patterns:
        yield from routes(each) if hasattr(each, "url_patterns") else [f"/{each.pattern}"]


def show(**parts):
    print(json.dumps(parts))


def show_all():
    show(commands=commands(), routes=list(routes(get_resolver())))


def _arguments(command):
    actions = command.create_parser("piggame", "command")._actions
    return {name for action in actions for name in action.option_strings or [action.dest]}
