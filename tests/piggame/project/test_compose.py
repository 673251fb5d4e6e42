"""compose.yaml, as Compose itself reads it. No container is built or run."""

import json
import shutil
import subprocess

import pytest

from tests.support.processes.commands import run, succeed
from tests.support.processes.programs import require_program
from tests.support.processes.server import ROOT

pytestmark = pytest.mark.deployment

REQUIRED = {
    "PIG_PUBLIC_URL": "https://pig.example.org",
    "PIG_SECRET_KEY": "0123456789abcdef" * 4,
    "POSTGRES_PASSWORD": "chosen-by-the-operator",
}


@pytest.fixture
def compose_with(tmp_path, monkeypatch):
    """The command that reads compose.yaml beside a .env of these settings."""
    monkeypatch.delenv("POSTGRES_PASSWORD", raising=False)
    docker = shutil.which("docker")
    if docker and subprocess.run([docker, "compose", "version"], capture_output=True).stdout:
        program = [docker, "compose"]
    else:
        program = [require_program(["docker-compose"], "install Docker Compose 2 or later")]

    def compose_with(settings):
        (tmp_path / ".env").write_text("".join(f"{k}={v}\n" for k, v in settings.items()))
        return [*program, "--file", shutil.copy(ROOT / "compose.yaml", tmp_path)]

    return compose_with


@pytest.fixture
def services(compose_with):
    compose = compose_with(REQUIRED | {"PIG_KEEP_DAYS": "7"})
    return json.loads(succeed("config", "--format", "json", command=compose))["services"]


@pytest.mark.parametrize("missing", REQUIRED)
def test_no_secret_or_address_has_a_default(compose_with, missing):
    others = {name: value for name, value in REQUIRED.items() if name != missing}

    finished = run("config", command=compose_with(others))

    assert finished.returncode != 0
    assert f"{missing} is missing a value: set it in .env" in finished.stdout


def test_only_caddy_is_open_to_the_network(services):
    assert [name for name, service in services.items() if "ports" in service] == ["caddy"]


def test_caddy_spreads_players_over_identical_workers_that_wait_for_the_migration(services):
    addresses = services["caddy"]["environment"]["PIG_WORKERS"].split()
    first, second = (services[address.removesuffix(":8000")] for address in addresses)

    assert first == second
    assert first["environment"].items() >= (REQUIRED | {"PIG_KEEP_DAYS": "7"}).items()
    assert first["depends_on"]["migrate"]["condition"] == "service_completed_successfully"


@pytest.mark.parametrize("address", ["https://pig.example.org", "https://pig.example.org/"])
def test_caddy_serves_every_path_however_the_address_ends(services, address):
    require_program(["caddy"], "apt install caddy, or brew install caddy")
    *shell, script = services["caddy"]["command"]
    script = script.replace("$$", "$").replace("run --config /etc/caddy", "adapt --config deploy")
    script = script.removesuffix(" --watch")

    printed = succeed(
        f"cd '{ROOT}' && {script}", command=shell, PIG_PUBLIC_URL=address, PIG_WORKERS="app:8000"
    )

    assert '"match":[{"host":["pig.example.org"]}]' in printed


def test_caddy_sees_a_caddyfile_that_was_replaced(services):
    assert "/etc/caddy" in [volume["target"] for volume in services["caddy"]["volumes"]]
    assert services["caddy"]["command"][-1].endswith(" --watch")


def test_visitors_over_ipv6_reach_caddy_with_their_own_addresses(compose_with):
    config = json.loads(succeed("config", "--format", "json", command=compose_with(REQUIRED)))

    assert config["networks"]["outside"]["enable_ipv6"]


def test_everything_that_keeps_running_has_a_health_check(services):
    assert [name for name, each in services.items() if "healthcheck" not in each] == ["migrate"]


def test_the_workers_settings_pass_the_deployment_check(services, tmp_path):
    settings = services["app-1"]["environment"] | {"PIG_DATA_DIR": tmp_path}

    assert "no issues" in succeed("check", "--deploy", "--fail-level", "WARNING", **settings)
