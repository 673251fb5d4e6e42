"""Forget this browser reaches every row, by an index, and leaves nothing in the file."""

import re
from pathlib import Path

import pytest
from django.apps import apps
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext

from tests.rooms.group.classroom import Classroom
from tests.support.dice import rig
from tests.support.party import Party

pytestmark = pytest.mark.django_db(transaction=True)

NAME = "Quixotica"
on_sqlite = pytest.mark.skipif(connection.vendor != "sqlite", reason="It reads SQLite's own work.")


@pytest.fixture
def traveller(clock):
    """Has been everywhere that keeps a name or a browser."""
    series = Party(clock, "Ana", NAME)
    person = series.people[1]
    for _ in range(2):
        series.start().finish().do(series.host, "rematch")
    series.start("4")

    left = Party(clock, "Ben", "Cy")
    left.do(person, "join", name=NAME)
    left.people.append(person)
    left.start().do(person, "leave")
    rig(left.game.id, "", played=left.game.notation + "6" * 17)
    left.do(left.host, "hold")

    Party(clock, "Di").poll(person)

    lobby = Party(clock, "Gus")
    lobby.do(person, "join", name=NAME)
    lobby.do(person, "leave")

    reseated = Party(clock, "Hal", "Ivy").start().finish()
    reseated.do(person, "join", name=NAME)
    reseated.do(person, "leave")
    link = reseated.host.open(reseated.url).press("Move to another").page.select_one("#link")
    person.open(link["value"]).press("Take this seat")

    lesson = Classroom(clock, "Ed")
    lesson.pupils.append(person)
    person.open(lesson.url).press("Join game", name=NAME)
    lesson.start("4").roll().hold(0).end()

    person.open("/group/").press("Create group game")
    person.open("/play/together/").press("Start game", name_1=NAME, name_2="Flo")
    person.open("/practice/").press("Hold")
    return person


def everything_stored():
    return str([list(model.objects.values()) for model in apps.get_models()])


@pytest.mark.stack
def test_no_row_keeps_the_name_or_the_browser(traveller):
    assert NAME in everything_stored()
    traveller.post("/forget/")
    assert NAME not in everything_stored()
    assert traveller.browser not in everything_stored()
    assert "Ana" in everything_stored()


@on_sqlite
def test_the_name_cannot_be_read_from_the_files(traveller):
    database = Path(connection.settings_dict["NAME"])

    def is_readable():
        files = database.parent.glob(f"{database.name}*")
        return any(NAME.encode() in file.read_bytes() for file in files)

    assert is_readable()
    traveller.post("/forget/")
    assert not is_readable()


@on_sqlite
def test_no_lookup_by_browser_reads_a_whole_table(traveller):
    # In a transaction, the writer's queries are made on this connection too.
    with transaction.atomic(), CaptureQueriesContext(connection) as queries:
        for address in "/", "/record/", "/rooms/", "/practice/", "/play/together/":
            traveller.open(address)
        traveller.post("/forget/")
    statements = {q["sql"] for q in queries if re.match("SELECT|UPDATE|DELETE", q["sql"])}
    assert any("rooms_presence" in statement for statement in statements)
    with connection.cursor() as cursor:
        scans = [
            (step, statement)
            for statement in statements
            for *_, step in cursor.execute(f"EXPLAIN QUERY PLAN {statement}").fetchall()
            if step.startswith("SCAN")
        ]
    assert scans == []
