"""`make lowest`. Not among the usual tests, since it downloads a second set of everything."""

import sys

from tests.piggame.project.steps import WELL, health, play_whole_game
from tests.piggame.project.test_install import check_site
from tests.support.processes.commands import succeed
from tests.support.processes.programs import require_program
from tests.support.processes.server import ROOT, Server
from tests.support.processes.services import Redis


async def test_the_lowest_versions_play_a_game_on_both_stacks(visit, postgres, tmp_path):
    uv, environment = [require_program(["uv"], "pip install uv")], tmp_path / "venv"
    succeed("venv", "--python", sys.executable, environment, command=uv)
    lowest = "--resolution", "lowest-direct", "--python", environment
    succeed("pip", "install", *lowest, "-r", ROOT / "pyproject.toml", "--all-extras", command=uv)
    succeed("pip", "install", "--no-deps", "--python", environment, ROOT, command=uv)
    piggame = [str(environment / "bin" / "piggame")]

    await check_site(piggame, tmp_path / "data", visit)

    with Redis(tmp_path) as redis:
        stack = {"DATABASE_URL": postgres.create_database("lowest"), "REDIS_URL": redis.url}
        with Server(tmp_path / "data", command=piggame, **stack) as server:
            assert health(server) == WELL
            assert (await play_whole_game(visit(server), visit(server))).winner is not None
        assert "Traceback" not in server.output
