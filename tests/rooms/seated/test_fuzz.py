"""Seeded nonsense in every form field. Sockets get theirs in test_consumer.py."""

import random
from urllib.parse import quote

import pytest

from piggame.game import actions as own_games
from rooms.seated.actions import ACTIONS
from tests.support.nonsense import NONSENSE
from tests.support.visitor import Visitor

FIELDS = ["name", "name_1", "target", "starter", "opponent", "seat", "game", "at", "reaction"]
FIELDS += ["member", "page", "count", "after", "token", "face", "pace"]
VERBS = [*ACTIONS, *own_games.ACTIONS]


@pytest.mark.parametrize("started", [False, True])
def test_no_form_field_causes_a_server_error(trio, started):
    chance = random.Random(started)
    if started:
        trio.start()
    game = Visitor().open("/").press("Play computer")
    people = [*trio.people, game]
    addresses = [trio.url] * 6 + [
        f"{trio.url}seat/",
        game.url,
        "/play/",
        "/play/together/",
        "/rooms/",
    ]
    statuses = set()
    for _ in range(200):
        values = [*NONSENSE, *(seat.number for seat in trio.room.members), 0, 30]
        fields = {field: chance.choice(values) for field in FIELDS if chance.random() < 0.3}
        do = chance.choice(VERBS if chance.random() < 0.9 else NONSENSE)
        person, address = chance.choice(people), chance.choice(addresses)
        statuses.add(person.post(address, htmx=chance.random() < 0.7, do=do, **fields).status_code)
    assert {200, 400} <= statuses <= {200, 302, 400, 403, 404, 409, 412, 425}


@pytest.mark.parametrize("form", ["/rooms/?code={}", "/r/{}/", "/play/{}/", "/r/{}/seat/x/"])
def test_no_address_causes_a_server_error(stranger, form):
    statuses = {stranger.open(form.format(quote(text, safe=""))).status for text in NONSENSE}
    assert statuses <= {400, 404}
