import re

import pytest
from asgiref.sync import sync_to_async
from django.db import connection

from tests.rooms.core.test_consumer import PATIENCE, Socket
from tests.support.party import Party
from tests.support.visitor import Visitor
from tests.tour import pseudo
from tests.tour.walks.scenes import NAMES

LANGUAGES = ("it", "nl", "pt", "sv")  # not the site's, so each can simply tag the English


@pytest.fixture
def party(transactional_db, clock, marked, tmp_path):
    taggers = {language: f"«{language}»".__add__ for language in LANGUAGES}
    with pseudo.installed(marked, tmp_path, taggers):
        yield Party(clock, *NAMES[:2]).start("4")


async def test_four_sockets_in_one_room_get_four_languages(party):
    people = [*party.people, Visitor(), Visitor()]  # two watchers could share a drawing
    sockets = {
        language: Socket(f"{party.url}socket/?lang={language}", person.browser)
        for language, person in zip(LANGUAGES, people, strict=True)
    }
    try:
        for socket in sockets.values():
            assert (await socket.connect(PATIENCE))[0]
            await socket.hears("data-revision")
        await sync_to_async(party.do)(party.host, "roll")
        for language, socket in sockets.items():
            stage = await socket.hears('data-game="4"')
            assert set(re.findall(r"«(\w+)»", stage)) == {language}
        await sockets["nl"].send_to("?")
        assert re.search(r"(«|u00ab)nl", await sockets["nl"].hears('"notice"'))
    finally:
        for socket in sockets.values():
            await socket.disconnect(timeout=PATIENCE)
        await sync_to_async(lambda: connection.close())()
