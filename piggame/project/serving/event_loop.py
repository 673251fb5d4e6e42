"""The event loop that Daphne runs on."""

import sys

from twisted.internet import asyncioreactor


def use_uvloop() -> None:
    """Must come before Daphne is imported, which would install asyncio's own loop.

    Kept for speed alone: `make bench ARGS=shortcuts` measures the gain.
    """
    if sys.platform != "win32":  # for which there is no uvloop
        import uvloop

        asyncioreactor.install(uvloop.new_event_loop())  # type: ignore[no-untyped-call]
