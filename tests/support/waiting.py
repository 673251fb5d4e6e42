import time


def wait_until(condition, what, seconds=30):
    """Polls until the condition gives something true, and returns that."""
    deadline = time.monotonic() + seconds
    while not (outcome := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Gave up after {seconds} s of waiting for {what}.")
        time.sleep(0.05)
    return outcome
