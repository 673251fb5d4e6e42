"""Installs into a new environment, as a user would, and plays there. Needs a package index."""

import shutil
import sys
import tomllib

import pytest
from bs4 import BeautifulSoup
from django.utils import translation

from tests.piggame.project.steps import play_whole_game
from tests.support.processes.commands import run, succeed
from tests.support.processes.server import ROOT, Server

pytestmark = pytest.mark.deployment

PIP = (sys.executable, "-m", "pip", "--disable-pip-version-check")
PINNED = ("--quiet", "--constraint", ROOT / "requirements" / "run.txt")
PAGES = [
    "/",
    "/rules/",
    "/rules/methods/",
    "/strategy/?you=41&opponent=49&turn=27",
    "/play/",
    "/practice/",
]


async def test_the_command_from_a_wheel_or_a_git_url_serves_the_whole_site(visit, tmp_path):
    """One test, so that the dependencies are installed once however the tests are shared out."""
    environment = tmp_path / "venv"
    succeed("-m", "venv", "--without-pip", environment, command=[sys.executable])
    pip, piggame = (*PIP, "--python", str(environment)), [str(environment / "bin" / "piggame")]

    succeed("wheel", "--no-deps", "--wheel-dir", tmp_path, ROOT, command=PIP)
    [wheel] = tmp_path.glob("piggame-*.whl")
    by_uv = "pip", "install", "--python", environment, *PINNED, wheel  # which is much quicker
    if not shutil.which("uv") or run(*by_uv, command=["uv"]).returncode != 0:
        succeed("install", "--no-compile", *PINNED, wheel, command=pip)
    await check_site(piggame, tmp_path / "data", visit)

    if not (ROOT / ".git").exists():
        pytest.skip("The wheel works. This is not a git checkout, so it has no URL to try.")
    succeed("uninstall", "--yes", "piggame", command=pip)
    succeed("install", "--no-compile", *PINNED, f"git+{ROOT.as_uri()}", command=pip)
    # The same data directory, whose static files are made again only if their sources differ.
    await check_site(piggame, tmp_path / "data", visit)


async def check_site(piggame, data_dir, visit):
    version = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    assert succeed("--version", command=piggame) == f"piggame {version}\n"
    assert "serve" in succeed("--help", command=piggame)

    with Server(data_dir, command=piggame) as server:
        ana = visit(server)
        for page in PAGES:
            await ana.get(page)
        await ana.get((await ana.get("/favicon.ico")).headers["Location"])
        board = await play_whole_game(ana, visit(server))
        await play_group_game_in_spanish(server, *(visit(server) for _ in range(3)))

    assert board.winner is not None
    assert "[X]" in succeed("showmigrations", command=piggame, PIG_DATA_DIR=data_dir)


async def play_group_game_in_spanish(server, host, *pupils):
    """By plain forms, with everyone holding after one roll."""
    assert in_spanish("Create group game") in await text_of(host, "/group/?lang=es")
    path = (await host.post("/group/", rounds=5, names="typed", pace="host")).headers["Location"]
    for pupil, name in zip(pupils, ["Íñigo", "Begoña"], strict=True):
        assert in_spanish("Join game") in await text_of(pupil, f"{path}?lang=es")
        await press(pupil, path, "join", name=name)
    await press(host, path, "start")

    for _ in range(5):
        await press(host, path, "roll")
        # Skips the countdown: nothing waits for a clock that seems to have been set back.
        server.sql("UPDATE group_group SET due_at = '2999-01-01 00:00:00'")
        await press(host, path, "continue")
        if "1" not in (await page_of(host, path)).select_one("#board")["data-rolls"]:
            for pupil in pupils:
                await press(pupil, path, "hold")

    podium = await page_of(host, path)
    assert podium.html["lang"] == "es"
    assert podium.select_one("#board")["data-winner"]
    assert "Íñigo" in (await host.get(f"{path}results.csv")).text


def in_spanish(english):
    """By the checkout's catalogue, which the installed package must have brought along."""
    with translation.override("es"):
        return translation.gettext(english)


async def page_of(player, path):
    return BeautifulSoup((await player.get(path)).text, "html.parser")


async def text_of(player, path):
    return (await page_of(player, path)).get_text()


async def press(player, path, action, **typed):
    form = (await page_of(player, path)).select_one(f"form:has([name=do][value={action}])")
    hidden = {field["name"]: field["value"] for field in form.select("input[type=hidden]")}
    await player.post(path, **hidden | typed | {"do": action})
