import pytest
from django.db import connection


@pytest.mark.skipif(connection.vendor != "sqlite", reason="PostgreSQL has its own settings.")
@pytest.mark.parametrize(
    ("pragma", "value"), [("synchronous", 2), ("fullfsync", 1), ("secure_delete", 1)]
)
def test_sqlite_syncs_each_commit_and_overwrites_what_is_deleted(db, pragma, value):
    with connection.cursor() as cursor:
        assert cursor.execute(f"PRAGMA {pragma}").fetchone() == (value,)
