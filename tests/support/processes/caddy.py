import json
import re
import socket
import ssl
import subprocess

from tests.support.processes.programs import require_program
from tests.support.processes.server import ROOT, clean_environment
from tests.support.processes.services import Service, free_port


class Caddy(Service):
    """deploy/Caddyfile for https://localhost, whose certificate Caddy signs by itself."""

    def __init__(self, directory):
        self._program = require_program(["caddy"], "apt install caddy, or brew install caddy")
        super().__init__(directory)
        self.workers = []

    @property
    def url(self):
        return f"https://localhost:{self.port}"

    @property
    def version(self):
        printed = subprocess.check_output([self._program, "version"], text=True)
        return tuple(map(int, re.search(r"(\d+)\.(\d+)\.(\d+)", printed).groups()))

    @property
    def tls(self):
        """Trusts this Caddy's own authority, and no other."""
        root = self.directory / "caddy" / "pki" / "authorities" / "local" / "root.crt"
        return ssl.create_default_context(cafile=root)

    def _launch(self, **streams):
        environment = clean_environment(
            PIG_PUBLIC_URL=self.url,
            PIG_WORKERS=" ".join(f"127.0.0.1:{worker.port}" for worker in self.workers),
            XDG_CONFIG_HOME=self.directory,
            XDG_DATA_HOME=self.directory,
        )
        adapt = [self._program, "adapt", "--config", ROOT / "deploy" / "Caddyfile"]
        config = json.loads(subprocess.check_output(adapt, env=environment))
        file = self.directory / "caddy.json"
        file.write_text(json.dumps(self._confined(config)))
        run = [self._program, "run", "--config", file]
        return subprocess.Popen(run, env=environment, **streams)

    def _confined(self, config):
        """Keeps Caddy on loopback, off port 80 and out of the system's trust store."""
        apps = config["apps"]
        apps["pki"] = {"certificate_authorities": {"local": {"install_trust": False}}}
        apps["http"]["http_port"] = free_port()
        for server in apps["http"]["servers"].values():
            server["listen"] = [f"127.0.0.1:{self.port}"]
        return config

    def _answers(self):
        try:
            with (
                socket.create_connection(("127.0.0.1", self.port), timeout=5) as connection,
                self.tls.wrap_socket(connection, server_hostname="localhost"),
            ):
                return True
        except OSError:
            return False
