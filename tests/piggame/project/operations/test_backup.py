"""The steps of docs/hosting.md, taken while moves are being made."""

import asyncio
import shutil
import stat

from tests.piggame.project.steps import start_rolling
from tests.support.processes.commands import complaint, succeed
from tests.support.processes.server import Server
from tests.support.processes.services import postgres_program


async def check_restored(server, game, earlier):
    """The copy is of a moment during the backup, and the same browsers can play on from it."""
    latest = game.board
    for player in game.players:
        player.url = server.url
    game.board = restored = await game.players[0].poll()

    await game.roll()

    assert earlier.at <= restored.at <= latest.at
    assert latest.notation.startswith(restored.notation)
    assert game.board.at == restored.at + 1


async def test_a_backup_of_sqlite_serves_the_same_games(site, visit, tmp_path):
    game = await start_rolling(visit(site), visit(site))
    earlier, backup = game.board, tmp_path / "backups" / "monday"

    async with game.meanwhile():
        await asyncio.to_thread(succeed, "backup", backup, PIG_DATA_DIR=site.data_dir)

    assert stat.S_IMODE(backup.stat().st_mode) == 0o700
    with Server(shutil.copytree(backup, tmp_path / "restored")) as restored:
        await check_restored(restored, game, earlier)
        assert restored.sql("PRAGMA integrity_check") == [("ok",)]


async def test_a_dump_of_postgresql_serves_the_same_games(
    production, postgres, visit, data_dir, tmp_path
):
    game = await start_rolling(visit(production.first), visit(production.second))
    earlier, dump = game.board, tmp_path / "pig.dump"
    source, target = production.settings["DATABASE_URL"], postgres.create_database("restored")

    async with game.meanwhile():
        options = "--format=custom", f"--file={dump}", source
        await asyncio.to_thread(succeed, *options, command=[postgres_program("pg_dump")])
    for _ in "into an empty database", "over an old one":
        options = "--clean", "--if-exists", "--single-transaction", f"--dbname={target}", dump
        succeed(*options, command=[postgres_program("pg_restore")])

    key = (production.data_dir / "secret-key").read_text()
    with Server(data_dir, DATABASE_URL=target, PIG_SECRET_KEY=key) as restored:
        await check_restored(restored, game, earlier)
        await visit(restored).create_room()  # its sequences came too


def test_a_backup_never_overwrites(data_dir, tmp_path):
    assert "already exists" in complaint("backup", tmp_path, PIG_DATA_DIR=data_dir)


def test_a_backup_of_the_wrong_directory_fails_instead_of_being_empty(tmp_path):
    assert "no database" in complaint("backup", tmp_path / "backup", PIG_DATA_DIR=tmp_path)


def test_on_postgresql_the_command_points_to_pg_dump(postgres, tmp_path):
    line = complaint("backup", tmp_path / "b", PIG_DATA_DIR=tmp_path, DATABASE_URL=postgres.url)

    assert "pg_dump" in line
