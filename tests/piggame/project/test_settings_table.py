"""docs/hosting.md has one table of settings, which must agree with the code."""

import ast
import re

from tests.support.processes.server import ROOT


def documented():
    page = (ROOT / "docs" / "hosting.md").read_text()
    return dict(re.findall(r"^\| `([A-Z_]+)` \| (.*?) \|", page, re.MULTILINE))


def read_from_environment():
    """Each call of `environment.<reader>(name, ...)` in the settings, by that name."""
    source = ast.parse((ROOT / "piggame" / "project" / "settings.py").read_text())
    return {
        node.args[0].value: node
        for node in ast.walk(source)
        if isinstance(node, ast.Call) and ast.unparse(node.func).startswith("environment.")
    }


def test_the_table_lists_every_setting_and_no_other():
    assert documented().keys() == read_from_environment().keys()


def test_the_table_gives_each_numbers_default():
    defaults = {
        name: str(call.args[1].value)
        for name, call in read_from_environment().items()
        if call.func.attr == "number"
    }

    assert {name: documented()[name] for name in defaults} == defaults
