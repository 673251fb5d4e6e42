"""Prints a checkout's commands, routes and engine names. It runs inside `manage.py shell`."""

import ast
import inspect
import json
import pkgutil
from importlib import import_module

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


def engine():
    """Each public name, with its parameters if it can be called."""
    found = {}
    for each in pkgutil.iter_modules(import_module("piggame.engine").__path__):
        module = import_module(f"piggame.engine.{each.name}")
        for name in _defined_in(ast.parse(inspect.getsource(module))):
            found[f"{each.name}.{name}"] = parameters(find(f"{each.name}.{name}"))
    return found


def find(dotted):
    """The engine's object of this name. An attribute that only instances have gives None."""
    module, *names = dotted.split(".")
    found = import_module(f"piggame.engine.{module}")
    for name in names:
        declared = any(
            name in inspect.get_annotations(each) for each in getattr(found, "__mro__", ())
        )
        found = getattr(found, name, None) if declared else getattr(found, name)
    return found


def parameters(thing):
    """As they are written in a signature, without annotations."""
    if not (inspect.isroutine(inspect.unwrap(thing)) or inspect.isclass(thing)):
        return None
    try:
        signature = inspect.signature(thing)
    except ValueError:  # an exception with no __init__ of its own
        return None
    if inspect.isclass(thing) and hasattr(thing, "__members__"):
        return None  # an enum's differs between versions of Python
    bare = [each.replace(annotation=each.empty) for each in signature.parameters.values()]
    return [[str(each), each.kind.name.lower()] for each in bare]


def show(**parts):
    print(json.dumps(parts))


def show_all():
    show(commands=commands(), routes=list(routes(get_resolver())), engine=engine())


def _arguments(command):
    actions = command.create_parser("piggame", "command")._actions
    return {name for action in actions for name in action.option_strings or [action.dest]}


def _defined_in(scope):
    for node in scope.body:
        match node:
            case (
                ast.FunctionDef(name=name)
                | ast.ClassDef(name=name)
                | ast.AnnAssign(target=ast.Name(id=name))
                | ast.Assign(targets=[ast.Name(id=name)])
            ) if not name.startswith("_"):
                yield name
                if isinstance(node, ast.ClassDef):
                    yield from (f"{name}.{member}" for member in _defined_in(node))
