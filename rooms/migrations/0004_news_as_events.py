"""The first release stored a room's news as a sentence of HTML."""

import html
import re

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

NAME = re.compile(r"<bdi[^>]*>([^<]*)</bdi>")
EVENTS = {
    "{} left the room.": "left",
    "{} left. {} is now the host.": "host_left",
    "{} removed {}.": "removed",
    "{} made a link to the seat of {}.": "link_made",
    "{} moved to another device.": "moved",
    "{} is back on their first device.": "reclaimed",
}


def read_news(apps: Apps, _editor: BaseDatabaseSchemaEditor) -> None:
    for room in apps.get_model("rooms", "Room").objects.exclude(news="").iterator():
        room.news_about = [{"name": html.unescape(name)} for name in NAME.findall(room.news)]
        room.news = EVENTS.get(NAME.sub("{}", room.news), "")
        room.save(update_fields=["news", "news_about"])


def seat_people_at_their_boards(apps: Apps, _editor: BaseDatabaseSchemaEditor) -> None:
    seats = apps.get_model("rooms", "Seat").objects
    seats.filter(room__in_lobby=False).exclude(browser="").update(at_board=True)


class Migration(migrations.Migration):
    dependencies = [("rooms", "0003_facts_of_rooms_and_seats")]

    operations = [
        migrations.RunPython(read_news),
        migrations.RunPython(seat_people_at_their_boards),
    ]
