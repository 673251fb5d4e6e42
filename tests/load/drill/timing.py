import asyncio
import time
from collections.abc import Callable


async def within(seconds: float, condition: Callable[[], object], every: float = 0.1) -> bool:
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            return False
        await asyncio.sleep(every)
    return True
