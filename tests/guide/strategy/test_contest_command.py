import csv
import doctest
import re
import shlex
from io import StringIO
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command

from guide.management.commands.contest import Command
from guide.strategy.entries import read_entry

DOCS = Path(__file__).parents[3] / "docs" / "python.md"
HOLD = "def hold(score, other, turn_total):\n    "


def run(*arguments):
    output = StringIO()
    call_command("contest", *map(str, arguments), stdout=output, stderr=output)
    return output.getvalue()


def test_the_python_examples_in_the_docs_give_what_they_show():
    failed, attempted = doctest.testfile(str(DOCS), module_relative=False, encoding="utf-8")
    assert attempted
    assert not failed


def test_the_contest_in_the_docs_prints_what_it_shows(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Path("entries").mkdir()
    text = DOCS.read_text(encoding="utf-8")
    for source, name in re.findall(r"```python\n(# (\S+)\n.*?)```", text, re.DOTALL):
        Path(name).write_text(source)
    [(arguments, shown)] = re.findall(r"\$ piggame contest (.*?)\n(.*?)```", text, re.DOTALL)
    assert run(*shlex.split(arguments)) == shown
    assert "3/3" in capsys.readouterr().err
    assert list(csv.reader(Path("table.csv").read_text(encoding="utf-8-sig").splitlines())) == [
        ["rank", "name", "mean_chance"],
        ["1", "ana", "0.511724"],
        ["2", "ben", "0.488276"],
    ]


def test_each_bad_file_is_left_out_with_its_cause_and_equal_ones_tie(tmp_path):
    causes = {
        "def hold(:": "could not be imported. SyntaxError",
        "name = input()": "could not be imported. EOFError on line 1",
        "def Hold(): pass": "has no function hold",
        f"{HOLD}raise SystemExit": "raised SystemExit on line 2",
        f"import os\n{HOLD}os.kill(os.getpid(), 9)": "ended the",
        f"import random\n{HOLD}return random.random() < 0.3": "two different answers",
    }
    for number, source in enumerate(causes):
        (tmp_path / f"bad{number}.py").write_text(source)
    (tmp_path / "李 明.PY").write_text(f"{HOLD}print('hm')\n    return turn_total > 4")
    (tmp_path / "random.py").write_text(f"{HOLD}return turn_total >= 5")
    (tmp_path / "._random.py").write_bytes(b"\0")
    *left_out, _, first, second = run(tmp_path, "--target", 20).splitlines()
    for number, (line, cause) in enumerate(zip(left_out, causes.values(), strict=True)):
        assert line.startswith(f"Left out bad{number}.py: ")
        assert cause in line
    assert (first, second) == ("   1     50.0000%  random", "   1     50.0000%  李 明")
    assert not (tmp_path / "__pycache__").exists()


def test_a_file_that_never_returns_is_stopped(tmp_path):
    (tmp_path / "loop.py").write_text(f"{HOLD}while True: pass")
    assert "had not finished after 1 s" in read_entry(tmp_path / "loop.py", 20, seconds=1)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["nowhere"], "nowhere is not a folder"),
        (["."], "no .py files"),
        ([".", "--target", "101"], "from 2 to 100"),
        ([".", "--seconds", "0"], "from 1 to 3600"),
        ([".", "--csv", "nowhere/table.csv"], "a folder that exists"),
    ],
)
def test_bad_arguments_are_refused_before_anything_runs(tmp_path, monkeypatch, arguments, message):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(CommandError, match=message):
        run(*arguments)


def test_the_help_says_that_it_runs_the_files():
    assert "runs those files" in Command.help
