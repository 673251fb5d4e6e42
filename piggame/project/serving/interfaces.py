"""This machine's own names and addresses, read without sending a packet."""

import socket
from ipaddress import IPv4Address

import ifaddr

# Containers, virtual machines and VPNs have addresses that phones on the Wi-Fi cannot reach.
_VIRTUAL = ("br-", "docker", "tailscale", "tap", "tun", "utun", "veth", "virbr", "vmnet", "wg")


def lan_addresses() -> list[str]:
    """IPv4 addresses that other devices may reach, the likeliest first."""
    found = [
        (adapter.name.startswith(_VIRTUAL), IPv4Address(ip.ip))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if ip.is_IPv4
    ]
    ranked = sorted(found, key=lambda each: (each[0], not each[1].is_private))
    return [str(ip) for _, ip in ranked if not (ip.is_loopback or ip.is_link_local)]


def own_hosts() -> list[str]:
    name = socket.gethostname().lower()
    return [".localhost", "127.0.0.1", "[::1]", name, f"{name}.local", *lan_addresses()]
