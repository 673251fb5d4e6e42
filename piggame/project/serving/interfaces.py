"""This machine's own names and addresses, read without sending a packet."""

import socket
from ipaddress import IPv4Address

import ifaddr

# Containers, virtual machines and VPNs have addresses that phones on the Wi-Fi cannot reach.
_VIRTUAL = (
    *("br-", "bridge", "docker", "tailscale", "tap", "tun", "utun", "veth", "virbr", "vmnet", "wg"),
    *("hyper-v", "virtualbox", "vmware", "wireguard"),  # as Windows describes them
)


def lan_addresses() -> dict[str, str]:
    """IPv4 addresses that other devices may reach, the likeliest first, with their adapters' names.

    On Windows an adapter's own `name` is a GUID. The one that people see is its address's.
    """
    found = [
        (_is_virtual(adapter.nice_name, ip.nice_name), IPv4Address(ip.ip), ip.nice_name)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if ip.is_IPv4
    ]
    ranked = sorted(found, key=lambda each: (each[0], not each[1].is_private))
    return {str(ip): name for _, ip, name in ranked if not (ip.is_loopback or ip.is_link_local)}


def _is_virtual(*names: str) -> bool:
    return any(name.lower().startswith(_VIRTUAL) for name in names)


def own_hosts() -> list[str]:
    name = socket.gethostname().lower()
    return [".localhost", "127.0.0.1", "[::1]", name, f"{name}.local", *lan_addresses()]
