"""The pinned files, and how their rows go into an empty database."""

import json
from datetime import UTC, datetime, timedelta
from pathlib import Path

PINNED = Path(__file__).parent / "pinned"
# A seat link must outlast the whole test run, and nobody is watching the computer's moves.
SETTINGS = {"PIG_SEAT_LINK_SECONDS": 86_400, "PIG_COMPUTER_PAUSE_MS": 0}
# Long enough that everyone is away, and may be given a stand-in or a seat link.
DOWNTIME = timedelta(minutes=3)
_NUMBERED = ("django_migrations", "piggame_result", "rooms_presence", "rooms_seat")


def pinned(name):
    return json.loads((PINNED / f"{name}.json").read_text(encoding="utf-8"))


def rows_of(table):
    columns, *rows = pinned("rows")[table]
    return [dict(zip(columns, row, strict=True)) for row in rows]


def load_sqlite(connection):
    connection.executescript((PINNED / "sqlite.sql").read_text())
    _insert(connection, "?", zone="")
    connection.commit()


def load_postgres(connection):
    connection.execute((PINNED / "postgresql.sql").read_text())
    connection.execute("SET CONSTRAINTS ALL DEFERRED")  # rooms and seats name each other
    _insert(connection, "%s", zone="+00:00")
    for table in _NUMBERED:
        connection.execute(
            f"SELECT setval(pg_get_serial_sequence('{table}', 'id'), max(id)) FROM {table}"
        )
    connection.commit()


def _insert(connection, placeholder, zone):
    """Moves every time up to today, as if the release had only just been stopped."""
    now = datetime.now(UTC).replace(tzinfo=None)
    last_move = max(row["moved_at"] for row in rows_of("piggame_game"))
    shift = now - DOWNTIME - datetime.fromisoformat(last_move)
    for table in pinned("rows"):
        for row in rows_of(table):
            for column, value in row.items():
                if column == "news_at":  # news is shown for less than a minute
                    row[column] = f"{now}{zone}"
                elif column in {"applied", "until"} or (
                    column.endswith("_at") and column != "hint_at"
                ):
                    row[column] = f"{datetime.fromisoformat(value) + shift}{zone}"
            columns = ", ".join(f'"{column}"' for column in row)
            marks = ", ".join([placeholder] * len(row))
            connection.execute(f"INSERT INTO {table} ({columns}) VALUES ({marks})", [*row.values()])
