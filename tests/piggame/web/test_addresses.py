import pytest

from piggame.web.addresses import client_address


@pytest.mark.parametrize(
    ("behind_proxy", "peer", "forwarded", "counted"),
    [
        (False, "192.0.2.1", "198.51.100.7", "192.0.2.1"),
        (True, "192.0.2.1", "203.0.113.9, 198.51.100.7", "198.51.100.7"),
        (True, "192.0.2.1", "nonsense", "192.0.2.1"),
        (False, "2001:db8::1:2", "", "2001:db8::/64"),
        (False, "::ffff:192.0.2.1", "", "192.0.2.1"),
    ],
)
def test_whom_a_limit_counts_against(settings, behind_proxy, peer, forwarded, counted):
    settings.PIG_BEHIND_PROXY = behind_proxy
    assert client_address(peer, forwarded) == counted
