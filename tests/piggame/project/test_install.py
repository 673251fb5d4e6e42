"""Installs into a new environment, as a user would, and plays there. Needs a package index."""

import sys
import tomllib

import pytest

from tests.piggame.project.steps import play_whole_game
from tests.support.processes.commands import succeed
from tests.support.processes.server import ROOT, Server

pytestmark = pytest.mark.deployment

PIP = (sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check")
PAGES = ["/", "/rules/", "/rules/methods/", "/strategy/?you=41&opponent=49&turn=27", "/play/"]


@pytest.fixture
def wheel(tmp_path):
    succeed("wheel", "--no-deps", "--wheel-dir", tmp_path, ROOT, command=PIP)
    return next(tmp_path.glob("piggame-*.whl"))


@pytest.fixture
def repository():
    if not (ROOT / ".git").exists():
        pytest.skip("This is not a git checkout.")
    return f"git+{ROOT.as_uri()}"


@pytest.fixture(scope="session")
def environment(tmp_path_factory):
    """Starts empty. It is shared, so that the dependencies are installed only once."""
    directory = tmp_path_factory.mktemp("venv")
    succeed("-m", "venv", "--without-pip", directory, command=[sys.executable])
    return directory


@pytest.fixture(params=["wheel", "repository"])
def piggame(request, environment):
    pip = (*PIP, "--python", str(environment))
    options = "--no-compile", "--constraint", ROOT / "requirements" / "run.txt"
    succeed("install", *options, request.getfixturevalue(request.param), command=pip)
    yield [str(environment / "bin" / "piggame")]
    succeed("uninstall", "--yes", "piggame", command=pip)


async def test_the_installed_command_serves_the_whole_site(piggame, visit, tmp_path):
    version = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    assert succeed("--version", command=piggame) == f"piggame {version}\n"
    assert "serve" in succeed("--help", command=piggame)

    with Server(tmp_path / "data", command=piggame) as server:
        ana = visit(server)
        for page in PAGES:
            await ana.get(page)
        await ana.get((await ana.get("/favicon.ico")).headers["Location"])
        board = await play_whole_game(ana, visit(server))

    assert board.winner is not None
    assert "[X]" in succeed("showmigrations", command=piggame, PIG_DATA_DIR=server.data_dir)
