from importlib import import_module

from django.apps import apps

from piggame.models import Game

[RENAMING] = import_module("piggame.migrations.0004_unnamed_owners").Migration.operations


def test_the_stored_you_goes_and_a_typed_one_stays(db):
    you = {"seat": 0, "name": "You", "browser": "b", "computer": "", "stand_in": False}
    steady = {"seat": 1, "name": "Steady", "browser": "", "computer": "steady", "stand_in": False}
    for mode in "computer", "room", "together":
        Game.objects.create(id=mode, mode=mode, target=30, players=[steady, you])
    released = dict(Game.objects.values_list("id", "players"))
    RENAMING.code(apps, None)
    migrated = dict(Game.objects.values_list("id", "players"))
    assert migrated == released | {"computer": [steady, you | {"name": ""}]}
    RENAMING.reverse_code(apps, None)
    assert dict(Game.objects.values_list("id", "players")) == released
