from datetime import timedelta
from io import StringIO

import pytest
from django.core.management import call_command
from django.utils import timezone

from piggame.models import Game, PracticeDay, Result
from rooms.models import Room
from tests.support.processes.server import Server
from tests.support.waiting import wait_until


def days_ago(days):
    return timezone.now() - timedelta(days=days)


def game(name, days):
    return Game.objects.create(id=name, target=100, players=[], moved_at=days_ago(days))


def prune():
    output = StringIO()
    call_command("prune", stdout=output)
    return output.getvalue()


@pytest.mark.stack
def test_only_what_nobody_has_touched_for_thirty_days_goes(db):
    game("old", 31)
    game("recent", 29)
    Room.objects.create(code="deserted", changed_at=days_ago(31), game=game("deserted", 31))
    Room.objects.create(code="in play", changed_at=days_ago(31), game=game("in play", 1))
    Room.objects.create(code="in lobby", changed_at=days_ago(1), game=game("in lobby", 31))
    Result.objects.create(won=True, assisted=False, choices=9, finished_at=days_ago(400))

    assert prune() == "Pruned 1 rooms and 2 games.\n"

    assert set(Room.objects.values_list("code", flat=True)) == {"in play", "in lobby"}
    assert set(Game.objects.values_list("id", flat=True)) == {"recent", "in play", "in lobby"}
    assert Result.objects.exists()


@pytest.mark.stack
def test_old_days_of_practice_go_however_many_there_are(db):
    PracticeDay.objects.bulk_create(
        PracticeDay(browser="ana", day=days_ago(days).date()) for days in range(300)
    )

    prune()

    assert PracticeDay.objects.count() == 31


def test_how_long_is_a_setting(db, settings):
    settings.PIG_KEEP_DAYS = 2
    game("old", 3)

    assert prune() == "Pruned 0 rooms and 1 games.\n"


async def test_serve_prunes_too(data_dir, visit):
    with Server(data_dir) as server:
        await visit(server).create_room()
        server.stop()
        server.sql("UPDATE rooms_room SET changed_at = '2001-01-01 00:00:00'")

        server.start()

        wait_until(lambda: "Pruned 1 rooms" in server.output, "the first pruning")
        assert not server.sql("SELECT * FROM rooms_room")
        assert server.sql("SELECT * FROM piggame_uptime")
