import json
import re
import socket
import ssl
import subprocess

from tests.support.processes.programs import require_program
from tests.support.processes.server import ROOT, clean_environment
from tests.support.processes.services import Service, free_port

_MANUAL = ROOT / "docs" / "hosting.md"


class Proxy(Service):
    """Ends TLS for https://localhost. Its `tls` trusts its own certificate, and no other."""

    def __init__(self, directory):
        super().__init__(directory)
        self.workers = []

    @property
    def url(self):
        return f"https://localhost:{self.port}"

    def _answers(self):
        try:
            with (
                socket.create_connection(("127.0.0.1", self.port), timeout=5) as connection,
                self.tls.wrap_socket(connection, server_hostname="localhost"),
            ):
                return True
        except OSError:
            return False


class Caddy(Proxy):
    """Runs deploy/Caddyfile."""

    def __init__(self, directory):
        self._program = require_program(["caddy"], "apt install caddy, or brew install caddy")
        super().__init__(directory)
        self.edit = str  # for a test to change the Caddyfile's text

    @property
    def version(self):
        printed = subprocess.check_output([self._program, "version"], text=True)
        return tuple(map(int, re.search(r"(\d+)\.(\d+)\.(\d+)", printed).groups()))

    @property
    def tls(self):
        root = self.directory / "caddy" / "pki" / "authorities" / "local" / "root.crt"
        return ssl.create_default_context(cafile=root)

    def _launch(self, **streams):
        environment = clean_environment(
            PIG_PUBLIC_URL=self.url,
            PIG_WORKERS=" ".join(f"127.0.0.1:{worker.port}" for worker in self.workers),
            XDG_CONFIG_HOME=self.directory,
            XDG_DATA_HOME=self.directory,
        )
        source = self.directory / "Caddyfile"
        source.write_text(self.edit((ROOT / "deploy" / "Caddyfile").read_text()))
        adapt = [self._program, "adapt", "--config", source]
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


class PlainCaddy(Caddy):
    """Without TLS, whose handshakes would take a load test's time from the workers."""

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def _answers(self):
        with socket.socket() as connection:
            return connection.connect_ex(("127.0.0.1", self.port)) == 0


class Nginx(Proxy):
    """Runs the example in docs/hosting.md, with our own ports and certificate."""

    def __init__(self, directory):
        self._program = require_program(
            ["nginx", "/usr/sbin/nginx"], "apt install nginx-light, or brew install nginx"
        )
        super().__init__(directory)
        self.example = re.search(r"```nginx\n(.*?)```", _MANUAL.read_text(), re.DOTALL)[1]
        request = (
            "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes"
            " -subj /CN=localhost -addext subjectAltName=DNS:localhost"
            " -keyout privkey.pem -out fullchain.pem"
        )
        subprocess.run(request.split(), cwd=self.directory, check=True, capture_output=True)
        self.tls = ssl.create_default_context(cafile=self.directory / "fullchain.pem")

    def _launch(self, **streams):
        site = (
            self.example.replace("listen 443", f"listen 127.0.0.1:{self.port}")
            .replace("127.0.0.1:8000", f"127.0.0.1:{self.workers[0].port}")
            .replace("/etc/letsencrypt/live/pig.example.org", str(self.directory))
        )
        kinds = "client_body", "proxy", "fastcgi", "uwsgi", "scgi"
        scratch = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
        config = self.directory / "nginx.conf"
        config.write_text(
            "daemon off; master_process off; pid nginx.pid; events {}\n"
            f"http {{ {scratch}\n{site} }}"
        )
        options = "-p", self.directory, "-c", config, "-e", "stderr"
        return subprocess.Popen([self._program, *options], **streams)
