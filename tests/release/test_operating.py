"""An operator's scripts and environment from the release still work."""

import json
import sqlite3
from contextlib import closing

from tests.release import stored
from tests.support.processes.commands import succeed
from tests.support.waiting import wait_until

SURFACE = stored.FIRST.pinned("surface")


def test_every_command_takes_its_released_arguments(tmp_path):
    script = "from tests.release.surface import *; show(**commands())"

    now = json.loads(succeed("shell", "-v", "0", "-c", script, PIG_DATA_DIR=tmp_path))

    for released in stored.FIRST, stored.SECOND:
        for command, arguments in released.pinned("surface")["commands"].items():
            assert set(arguments) <= set(now[command]), command
    assert "serve" in succeed("--help")
    assert succeed("--version").startswith("piggame ")


def test_released_games_survive_prune_and_reach_a_backup(on_sqlite, tmp_path):
    succeed("prune", PIG_DATA_DIR=on_sqlite.data_dir)
    succeed("backup", tmp_path / "copy", PIG_DATA_DIR=on_sqlite.data_dir)

    with closing(sqlite3.connect(tmp_path / "copy" / "pig.sqlite3")) as copy:
        kept = {game for (game,) in copy.execute("SELECT id FROM piggame_game")}
    assert {row["id"] for row in stored.FIRST.rows_of("piggame_game")} <= kept
    key = stored.FIRST.key.read_text()
    assert (tmp_path / "copy" / "secret-key").read_text() == key


def test_every_setting_is_still_read(tmp_path):
    numbers = [name for name, kind in SURFACE["settings"].items() if kind == "number"]
    shown = {name: str(20_001 + index) for index, name in enumerate(numbers)} | {
        "PIG_DATA_DIR": str(tmp_path),
        "PIG_SECRET_KEY": "0123456789" * 5,
        "PIG_PUBLIC_URL": "http://localhost:8123",
        "REDIS_URL": f"unix://{tmp_path}/redis.sock",
    }
    # PIG_ONE_CORE need only be accepted.
    flags = dict.fromkeys(["PIG_DEBUG", "PIG_BEHIND_PROXY", "PIG_ONE_CORE"], "true")
    used_on_postgres = {"DATABASE_URL", "PIG_LOG_REQUESTS"}
    assert {*shown, *flags, *used_on_postgres} == set(SURFACE["settings"])

    printed = succeed("diffsettings", **shown, **flags)

    assert [name for name, value in shown.items() if value not in printed] == []
    assert "DEBUG = True" in printed.splitlines()
    assert "HTTP_X_FORWARDED_PROTO" in printed


def test_requests_are_logged_unless_that_is_turned_off(on_sqlite, on_postgres):
    for server in (on_postgres, on_sqlite):
        server.visit().open("/rules/methods/")

    wait_until(lambda: "/rules/methods/" in on_sqlite.output, "the request to be logged")
    assert "/rules/methods/" not in on_postgres.output
