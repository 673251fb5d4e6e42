import subprocess
from types import SimpleNamespace

import httpx
import pytest

from tests.piggame.project.steps import start_rolling
from tests.support.processes.server import MANAGE, clean_environment
from tests.support.processes.services import free_port
from tests.support.waiting import wait_until


@pytest.fixture
def runserver(tmp_path):
    port, log = free_port(), tmp_path / "log"
    url = f"http://127.0.0.1:{port}"

    def answers():
        assert process.poll() is None, log.read_text()
        try:
            return httpx.get(url, timeout=60, trust_env=False)
        except httpx.ConnectError:
            return None

    with (
        log.open("w") as output,
        subprocess.Popen(
            [*MANAGE, "runserver", "--noreload", str(port)],
            env=clean_environment(PIG_DATA_DIR=tmp_path / "fresh"),
            stdout=output,
            stderr=output,
        ) as process,
    ):
        try:
            wait_until(answers, "runserver to start", seconds=60)
            yield SimpleNamespace(url=url, log=log)
        finally:
            process.kill()


async def test_runserver_serves_the_whole_site_on_a_fresh_data_directory(
    runserver, visit, open_tab
):
    ana = visit(runserver)

    await start_rolling(ana, visit(runserver))
    await open_tab(ana)

    assert "@import" in (await ana.get("/static/css/site.css")).text  # as it lies, unbundled
    assert "warning" not in runserver.log.read_text().lower()
