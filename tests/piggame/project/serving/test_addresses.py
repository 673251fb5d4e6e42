"""The address that a site goes by: a public one, or its place on the Wi-Fi."""

import uuid

import httpx
import ifaddr
import pytest

from piggame.project.serving import interfaces
from tests.support.processes.commands import complaint, succeed
from tests.support.processes.server import Server, manage_after

PUBLIC = "https://pig.example.org"
FROM_PROXY = {"Host": "pig.example.org", "X-Forwarded-Proto": "https"}


@pytest.fixture(scope="session")
def public_site(copy_of_data_dir):
    """A site with one setting, written as a browser's address bar gives it."""
    with Server(copy_of_data_dir(), PIG_PUBLIC_URL=f"{PUBLIC}/") as server:
        yield server


@pytest.fixture
def behind_proxy(public_site):
    with httpx.Client(base_url=public_site.url, timeout=60, trust_env=False) as client:
        yield client


def create_room(client, origin, passed_on=FROM_PROXY):
    cookies = client.get("/rooms/", headers=passed_on).cookies
    headers = passed_on | {
        "Cookie": "; ".join(f"{name}={value}" for name, value in cookies.items()),
        "Origin": origin,
        "X-CSRFToken": cookies["csrftoken"],
    }
    return client.post("/rooms/", data={"name": "Ana"}, headers=headers), headers


def with_addresses(*addresses):
    """Our command, on a machine whose interfaces have these addresses."""
    return manage_after(
        "from piggame.project.serving import interfaces\n"
        f"interfaces.lan_addresses = lambda: {dict(addresses)!r}"
    )


def test_the_deployment_check_is_clean(tmp_path):
    strictly = "--deploy", "--fail-level", "WARNING"

    assert "no issues" in succeed("check", *strictly, PIG_DATA_DIR=tmp_path, PIG_PUBLIC_URL=PUBLIC)


@pytest.mark.parametrize(
    "rewritten",
    [{}, {"Host": "localhost:8000"}, {"Host": "app:8000", "X-Forwarded-Host": "pig.example.org"}],
    ids=["proxy", "tunnel to localhost", "tunnel to another name"],
)
def test_invitations_carry_the_public_address(behind_proxy, rewritten):
    created, headers = create_room(behind_proxy, PUBLIC, FROM_PROXY | rewritten)
    path = created.headers["Location"]

    assert f'value="{PUBLIC}{path}"' in behind_proxy.get(path, headers=headers).text


def test_a_form_from_another_origin_is_refused(behind_proxy):
    assert create_room(behind_proxy, "https://other.example.org")[0].status_code == 403


def test_through_a_tunnel_that_nobody_told_the_site_of_the_setting_is_named(site):
    with httpx.Client(base_url=site.url, timeout=60, trust_env=False) as client:
        refused, _ = create_room(client, PUBLIC, {"Host": "localhost:8000"})

    assert refused.status_code == 403
    assert "PIG_PUBLIC_URL" in refused.text
    assert "Reload" not in refused.text


def test_start_up_says_to_drop_the_slash_that_caddy_would_take_as_a_path(public_site, site):
    assert f"set PIG_PUBLIC_URL={PUBLIC}.\n" in public_site.output
    assert "slash" not in site.output


def test_a_proxy_that_sends_no_scheme_is_explained_in_one_line(public_site, behind_proxy):
    for _ in range(3):
        assert behind_proxy.get("/", headers={"Host": "pig.example.org"}).status_code == 301

    [line] = [each for each in public_site.output.splitlines() if "endless loop" in each]
    assert "have the proxy send X-Forwarded-Proto: https" in line


def test_another_host_is_refused(behind_proxy):
    response = behind_proxy.get("/", headers=FROM_PROXY | {"Host": "other.example.org"})

    assert response.status_code == 400


def test_cookies_and_later_visits_are_held_to_https(behind_proxy):
    response = behind_proxy.get("/rooms/", headers=FROM_PROXY)

    flags = {cookie.name: cookie.secure for cookie in response.cookies.jar}
    assert flags == {"pig": True, "csrftoken": True}
    assert "Strict-Transport-Security" in response.headers


def test_plain_http_is_redirected_except_for_the_health_check(behind_proxy):
    assert behind_proxy.get("/rules/").headers["Location"] == f"{PUBLIC}/rules/"
    assert behind_proxy.get("/healthz").status_code == 200


def test_a_proxy_that_is_not_trusted_causes_no_endless_redirect(data_dir):
    with Server(data_dir, PIG_PUBLIC_URL=PUBLIC, PIG_BEHIND_PROXY="false") as server:
        assert httpx.get(server.url, headers=FROM_PROXY, trust_env=False).status_code == 200


def test_forwarded_headers_are_ignored_without_a_proxy(site):
    claims = {"X-Forwarded-Proto": "https", "X-Forwarded-Host": "other.example.org"}

    robots = httpx.get(f"{site.url}/robots.txt", headers=claims, trust_env=False)

    assert f"{site.url}/sitemap.xml" in robots.text


async def test_on_a_lan_a_host_on_localhost_invites_to_the_wifi_address(data_dir, visit):
    networks = ("192.168.1.23", "Wi-Fi"), ("10.0.0.7", "Ethernet")
    with Server(data_dir, "--lan", command=with_addresses(*networks)) as server:
        ana = visit(server)
        path = await ana.create_room()
        lobby = await ana.get(path)

    address = f"http://192.168.1.23:{server.port}"
    assert f"phones can open {address}/" in server.output
    assert 'address on "Wi-Fi"' in server.output
    assert 'on "Ethernet" instead, add --host 10.0.0.7' in server.output
    assert "█" in server.output  # the QR code
    assert f'value="{address}{path}"' in lobby.text


def test_lan_with_no_network_says_so(tmp_path):
    line = complaint("serve", "--lan", "--port", 0, command=with_addresses(), PIG_DATA_DIR=tmp_path)

    assert "connect to Wi-Fi" in line


def test_the_wifi_address_comes_before_that_of_a_container_bridge(monkeypatch):
    found = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "en1": "169.254.3.4", "en0": "10.0.0.7"}
    adapters = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 8, name)]) for name, ip in found.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)

    assert list(interfaces.lan_addresses()) == ["10.0.0.7", "172.17.0.1"]


def test_windows_adapters_go_by_the_names_that_people_see(monkeypatch):
    found = [
        ("Hyper-V Virtual Ethernet Adapter", "vEthernet (WSL)", "172.20.0.1"),
        ("VirtualBox Host-Only Ethernet Adapter", "Ethernet 2", "192.168.56.1"),
        ("Intel(R) Wi-Fi 6 AX201 160MHz", "Wi-Fi", "192.168.1.23"),
    ]
    adapters = [
        ifaddr.Adapter(f"{{{uuid.uuid4()}}}", description, [ifaddr.IP(ip, 24, name)])
        for description, name, ip in found
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)

    assert next(iter(interfaces.lan_addresses().items())) == ("192.168.1.23", "Wi-Fi")


@pytest.mark.parametrize(("path", "status"), [("/healthz", 200), ("/livez", 204)])
def test_a_platforms_check_is_answered_whatever_its_host(behind_proxy, path, status):
    assert behind_proxy.get(path, headers={"Host": "check.example.net"}).status_code == status


@pytest.mark.parametrize(
    ("host", "public", "sources"),
    [
        ("localhost:8000", "", "'self' ws://localhost:8000"),
        ("localhost:8000", PUBLIC, "'self' ws://localhost:8000 wss://pig.example.org"),
        ("[::1]:8000", "", "'self'"),
        ("other.example.org", "", "'self'"),
    ],
)
def test_the_policy_names_the_sockets_origin(client, settings, host, public, sources):
    settings.PIG_PUBLIC_URL = public

    policy = client.get("/robots.txt", headers={"Host": host})["Content-Security-Policy"]

    assert f"connect-src {sources}" in policy.split("; ")
