"""The pinned files, and how their rows go into an empty database."""

import json
from datetime import UTC, datetime, timedelta
from pathlib import Path

PINNED = Path(__file__).parent / "pinned"
# A seat link must outlast the whole test run, and nobody is watching the computer's moves.
SETTINGS = {"PIG_SEAT_LINK_SECONDS": 86_400, "PIG_COMPUTER_PAUSE_MS": 0}
DOWNTIME = timedelta(minutes=3)


class Format:
    """What the release that brought in this version of the stored data left behind."""

    def __init__(self, version):
        self.version = version
        self.folder = PINNED / str(version)
        self.key = self.folder / "throwaway-key.txt"

    def pinned(self, name):
        return json.loads((self.folder / f"{name}.json").read_text(encoding="utf-8"))

    def rows_of(self, table):
        columns, *rows = self.pinned("rows")[table]
        return [dict(zip(columns, row, strict=True)) for row in rows]

    def load_sqlite(self, connection):
        connection.executescript((self.folder / "sqlite.sql").read_text())
        self._insert(connection, "?", zone="")
        connection.commit()

    def load_postgres(self, connection):
        connection.execute((self.folder / "postgresql.sql").read_text())
        connection.execute("SET CONSTRAINTS ALL DEFERRED")  # rooms and seats name each other
        self._insert(connection, "%s", zone="+00:00")
        numbered = "SELECT table_name FROM information_schema.columns WHERE is_identity = 'YES'"
        for (table,) in connection.execute(numbered).fetchall():
            connection.execute(
                f"SELECT setval(pg_get_serial_sequence('{table}', 'id'), max(id)) FROM {table}"
            )
        connection.commit()

    def _insert(self, connection, placeholder, zone):
        """Moves every time up to today, as if the release had only just been stopped."""
        now = datetime.now(UTC).replace(tzinfo=None)
        last_move = max(row["moved_at"] for row in self.rows_of("piggame_game"))
        shift = now - DOWNTIME - datetime.fromisoformat(last_move)
        for table in self.pinned("rows"):
            for row in self.rows_of(table):
                for column, value in row.items():
                    if column == "news_at":  # news is shown for less than a minute
                        row[column] = f"{now}{zone}"
                    elif column == "day":  # of practice, which was yesterday's
                        row[column] = str(now.date() - timedelta(days=1))
                    elif isinstance(value, str) and column.endswith(("_at", "applied", "until")):
                        row[column] = f"{datetime.fromisoformat(value) + shift}{zone}"
                columns = ", ".join(f'"{column}"' for column in row)
                marks = ", ".join([placeholder] * len(row))
                statement = f"INSERT INTO {table} ({columns}) VALUES ({marks})"
                connection.execute(statement, [*row.values()])


FIRST, SECOND = Format(1), Format(2)
