"""What stops start-up says so in one line, with how to mend it."""

import socket
import sqlite3
from contextlib import closing

import psycopg
import pytest

from tests.piggame.project.steps import WELL, health, play_whole_game
from tests.support.processes.commands import complaint, succeed
from tests.support.processes.server import Server, manage_after, together
from tests.support.processes.services import PgBouncer, free_port

PASSWORD = "hunter2"


@pytest.fixture
def refusal(tmp_path):
    def refusal(*arguments, **settings):
        line = complaint("serve", "--port", 0, *arguments, **{"PIG_DATA_DIR": tmp_path} | settings)
        assert PASSWORD not in line
        return line

    return refusal


@pytest.mark.parametrize(
    ("name", "value", "advice"),
    [
        ("PIG_DEBUG", "perhaps", "true or false"),
        ("PIG_MAX_MOVES", "lots", "whole number from 1"),
        ("PIG_MAX_REQUEST_BYTES", "5", "whole number from 1024"),
        ("PORT", "http", "to 65535"),
        ("PIG_KEEP_DAYS", "999999999", "to 36500"),
        ("PIG_SECRET_KEY", PASSWORD, "at least 50"),
        ("PIG_PUBLIC_URL", "pig.example.org", "https://pig.example.org"),
        ("PIG_PUBLIC_URL", f"https://me:{PASSWORD}@example.org/pig", "no path"),
        ("DATABASE_URL", f"mysql://pig:{PASSWORD}@127.0.0.1/pig", "postgres://"),
        ("DATABASE_URL", f"postgres://127.0.0.1:1/{PASSWORD}@127.0.0.1/pig", "postgres://"),
        ("REDIS_URL", f"http://:{PASSWORD}@127.0.0.1", "redis://"),
    ],
)
def test_a_wrong_setting_is_named(refusal, name, value, advice):
    line = refusal(**{name: value})

    assert line.startswith(name)
    assert advice in line


def test_a_busy_port_is_named(refusal):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]

        assert f"Port {port} is busy" in refusal("--port", port)


def test_the_port_comes_from_the_platform_unless_one_is_given(tmp_path):
    with (
        socket.create_server(("127.0.0.1", 0)) as first,
        socket.create_server(("127.0.0.1", 0)) as second,
    ):
        offered, given = first.getsockname()[1], second.getsockname()[1]
        settings = {"PIG_DATA_DIR": tmp_path, "PORT": offered}

        assert f"Port {offered} is busy" in complaint("serve", **settings)
        assert f"Port {given} is busy" in complaint("serve", "--port", given, **settings)


def test_data_from_a_newer_version_is_refused(refusal, data_dir):
    with closing(sqlite3.connect(data_dir / "pig.sqlite3")) as database, database:
        database.execute(
            "INSERT INTO django_migrations (app, name, applied) "
            "VALUES ('piggame', '0999_later', '2030-01-01 00:00:00')"
        )

    assert "from a newer version" in refusal(PIG_DATA_DIR=data_dir)


def test_static_files_that_cannot_be_written_are_named(refusal, data_dir):
    (data_dir / "static").unlink()
    (data_dir / "static").touch()

    assert f"Cannot write to {data_dir / 'static'}" in refusal(PIG_DATA_DIR=data_dir)


def test_postgresql_without_its_driver_says_how_to_install_it(refusal):
    without = manage_after("sys.modules['psycopg'] = None")

    line = refusal(command=without, DATABASE_URL="postgres://127.0.0.1:1/pig")

    assert "pip install -r requirements/postgresql.txt" in line


def test_a_data_directory_that_cannot_be_written_is_named(refusal, tmp_path):
    (tmp_path / "file").touch()  # which stops even root

    assert "set PIG_DATA_DIR" in refusal(PIG_DATA_DIR=tmp_path / "file" / "data")


@pytest.mark.parametrize(
    ("file", "advice"), [("secret-key", "restore it"), ("pig.sqlite3", "PIG_DATA_DIR")]
)
def test_a_damaged_file_is_reported_and_left_alone(refusal, tmp_path, file, advice):
    (tmp_path / file).write_text("not what it should be")

    assert advice in refusal()
    assert (tmp_path / file).read_text() == "not what it should be"


@pytest.mark.parametrize(("name", "scheme"), [("DATABASE_URL", "postgres"), ("REDIS_URL", "redis")])
def test_a_server_that_cannot_be_reached_is_named(refusal, name, scheme):
    line = refusal(**{name: f"{scheme}://pig:{PASSWORD}@127.0.0.1:{free_port()}/0"})

    assert "onnect" in line
    assert f"correct {name}" in line


def test_a_worker_that_may_not_migrate_refuses_an_old_database(refusal):
    assert "run `piggame migrate`" in refusal("--no-migrate")


def test_help_works_even_when_a_setting_is_wrong(tmp_path):
    text = succeed("--help", PIG_DEBUG="perhaps", PIG_DATA_DIR=tmp_path / "data")

    assert text.index("serve") < text.index("migrate")
    assert not (tmp_path / "data").exists()


async def test_machines_take_turns_to_migrate_and_then_play_even_through_pgbouncer(
    postgres, copy_of_data_dir, tmp_path, visit
):
    direct = postgres.create_database("pooled")
    with PgBouncer(tmp_path, postgres, "pooled") as pooler:
        settings = {"DATABASE_URL": pooler.url, "PIG_SECRET_KEY": "0123456789" * 5}
        with together(*(Server(copy_of_data_dir(), **settings) for _ in range(2))) as servers:
            board = await play_whole_game(visit(servers[0]), visit(servers[0]))
            assert health(servers[1]) == WELL

        with psycopg.connect(direct) as database:
            left_behind = database.execute("SELECT FROM pg_locks WHERE locktype = 'advisory'")
            assert left_behind.rowcount == 0

    assert board.winner is not None
    assert all("Started on PostgreSQL" in server.output for server in servers)
