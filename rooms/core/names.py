"""A name that a host took away is erased, and is not offered to its browser again."""

from django.utils.crypto import salted_hmac

from rooms.models import Member


def digest_of(name: str) -> str:
    """The same for "Sam" and for "Sam 2", which is what a second Sam is stored as."""
    stem = name.rstrip("0123456789 ")[:16].casefold()
    return salted_hmac("rooms.names", stem, algorithm="sha256").hexdigest()[:32]


def is_barred(browser: str, name: str) -> bool:
    return Member.objects.filter(browser=browser, barred_name=digest_of(name)).exists()
