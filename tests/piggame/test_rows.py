import pytest
from django.db import transaction
from django.forms import model_to_dict
from django.utils import timezone

from piggame.game import own_games
from piggame.models import Game, rows
from rooms.models import Member, Room

pytestmark = [pytest.mark.stack, pytest.mark.django_db]


@pytest.fixture
def game():
    own_games.start_together("another", ["Cy", "Di"], 50)
    return own_games.start_together("browser", ["Zoë", "李雷"], 30)


@pytest.mark.parametrize("lock", [False, True])
def test_values_gives_what_the_orm_gives(game, lock):
    columns, owners = ("id", "target"), ["browser", "' OR ''='"]
    with transaction.atomic():
        assert rows.values(Game, columns, "owner", owners, lock=lock) == [(game.id, 30)]


def test_find_gives_what_the_orm_gives(game):
    [found] = rows.find(Game, "owner", ["browser", "another", "' OR ''='"], target=30)
    assert model_to_dict(found) == model_to_dict(Game.objects.get(id=game.id))
    assert rows.find(Game, "owner", []) == []


def test_find_keeps_a_models_order():
    room = Room.objects.create(code="code")
    Member.objects.bulk_create(Member(room=room, number=number) for number in (2, -1, 1))
    assert [each.number for each in rows.find(Member, "room_id", ["code"])] == [-1, 1, 2]


def test_update_writes_only_where_every_condition_holds(game):
    changes = {"moved_at": timezone.now(), "stand_in_moves": [3], "over": True, "hint_at": None}
    assert rows.update(Game, {"id": game.id, "revision": 7}, **changes) == 0
    assert rows.update(Game, {"id": game.id, "revision": 0}, **changes) == 1
    assert list(Game.objects.filter(over=True).values(*changes)) == [changes]
