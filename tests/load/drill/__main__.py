"""Breaks the servers while rooms play, and holds the site to its promises."""

import argparse
import asyncio
import sys
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from django.conf import settings

from piggame.project.serving.tuning import allow_many_sockets
from tests.load import stacks
from tests.load.drill.scenarios import FULL, SHORT, on_embedded, on_production


def main() -> int:
    parser = argparse.ArgumentParser(prog="make drill ARGS=", description=__doc__)
    parser.add_argument("--short", action="store_true", help="fewer rooms and briefer faults")
    parser.add_argument("--only", choices=["embedded", "production"], help="one stack")
    parser.add_argument("--rooms", type=int, help="how many play at once")
    options = parser.parse_args()
    plan = SHORT if options.short else FULL
    plan = replace(plan, rooms=options.rooms or plan.rooms)
    sys.stdout.reconfigure(line_buffering=True)

    settings.configure(USE_I18N=False)  # to compare what players read with the English
    allow_many_sockets()
    broken: list[str] = []
    if options.only != "production":
        print(f"One process on SQLite, {plan.rooms} rooms")
        with TemporaryDirectory() as directory, stacks.embedded(Path(directory)) as server:
            broken += asyncio.run(on_embedded(server, plan))
    if options.only != "embedded":
        print(f"Two workers on PostgreSQL and Redis, {plan.rooms} rooms")
        try:
            with (
                TemporaryDirectory() as directory,
                stacks.production(Path(directory)) as stack,
                stacks.proxy(Path(directory), stack.workers) as proxy,
            ):
                broken += asyncio.run(on_production(stack, plan, proxy))
        except (pytest.skip.Exception, pytest.fail.Exception) as missing:
            broken.append(f"Not run: {missing}. Or pass --only embedded.")

    for promise in broken[:20]:
        print(f"FAILED  {promise}")
    print(f"{len(broken)} failures." if broken else "Every promise held.")
    return 1 if broken else 0


if __name__ == "__main__":
    sys.exit(main())
