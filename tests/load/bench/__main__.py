"""Measures the site against Pig on boardgame.io, and against a bare Channels relay."""

import argparse
import os
import platform

from piggame.project.serving.tuning import allow_many_sockets
from tests.load.bench import driver
from tests.load.bench.parts import PARTS, USUAL_PARTS, Bench


def main() -> None:
    parser = argparse.ArgumentParser(prog="make bench ARGS=", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="part", help=f"any of: {', '.join(PARTS)}")
    parser.add_argument("--scale", type=float, default=1, help="multiplies each timed window")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"{min(unknown)} is not one of: {', '.join(PARTS)}")

    allow_many_sockets()
    node = driver.install()
    print(f"{os.cpu_count()} cores, Python {platform.python_version()}, Node {node}")
    bench = Bench(options.scale)
    for name in options.parts or USUAL_PARTS:
        print(f"\n{name}: {PARTS[name].__doc__}", flush=True)
        PARTS[name](bench)

    print(f"\n{'Measure':<42}{'Measured':<38}{'Needed':<22}Result")
    for row in bench.rows:
        result = {True: "met", False: "short", None: ""}[row.is_met]
        print(f"{row.measure:<42}{row.measured:<38}{row.needed:<22}{result}".rstrip())
    if bench.ratio is not None:
        print(f"ratio {bench.ratio:.2f}")


if __name__ == "__main__":
    main()
