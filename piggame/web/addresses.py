"""The site's address, and the visitor's."""

from ipaddress import IPv6Address, ip_address, ip_network

from django.conf import settings
from django.http import HttpRequest


def absolute_url(request: HttpRequest, path: str) -> str:
    """The address to give to other people."""
    origin = settings.PIG_PUBLIC_URL or settings.PIG_LAN_URL
    return origin + path if origin else request.build_absolute_uri(path)


def visitor_address(request: HttpRequest) -> str:
    return client_address(
        request.META.get("REMOTE_ADDR", ""), request.headers.get("X-Forwarded-For", "")
    )


def client_address(peer: str, forwarded_for: str) -> str:
    """Whom a rate limit counts against. Only the last forwarded entry is our own proxy's word."""
    claimed = forwarded_for.rpartition(",")[2].strip() if settings.PIG_BEHIND_PROXY else ""
    try:
        address = ip_address(claimed or peer)
    except ValueError:
        return peer
    if isinstance(address, IPv6Address):
        # One household holds a whole /64.
        return str(address.ipv4_mapped or ip_network((int(address), 64), strict=False))
    return str(address)
