"""The precomputed tables against the engine. `manage.py tabulate` mends a failure."""

from io import StringIO

import pytest
from django.core.management import call_command

from guide.management.commands import tabulate
from guide.strategy import shipped
from piggame.engine.duels import duels
from piggame.engine.opponents import BEGINNER, OPPONENTS, PERFECT, STEADY, HoldAt
from piggame.engine.plans import plan


@pytest.mark.parametrize(
    ("holds_at", "opponent", "target"),
    [(25, STEADY, 100), (7, BEGINNER, 100), *((17, each, 50) for each in OPPONENTS.values())],
)
def test_a_shipped_duel_matches_a_fresh_one(holds_at, opponent, target):
    [[fresh]] = duels([plan(HoldAt(holds_at), target)], [plan(opponent, target)])
    assert shipped.duel(holds_at, opponent, target) == pytest.approx(fresh, abs=1e-9)


def test_the_shipped_duel_with_perfect_has_the_known_chances():
    known = (1 - 0.508342, 1 - 0.571498)
    assert shipped.duel(20, PERFECT, 100) == pytest.approx(known, abs=5e-7)


def test_the_command_writes_what_is_shipped(monkeypatch, tmp_path):
    expected = {path.name: path.read_text() for path in shipped.TABLES.glob("*-30.*")}
    monkeypatch.setattr(shipped, "TABLES", tmp_path)
    monkeypatch.setattr(tabulate, "TARGETS", [30])
    call_command("tabulate", stdout=StringIO())
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == expected
