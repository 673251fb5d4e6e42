"""Runs the tests marked `stack` again, on real PostgreSQL and Redis servers.

Usage: python -m tests.support.processes.production [arguments for pytest]
"""

import os
import subprocess
import sys
import tempfile

import pytest

from tests.support.processes.services import Postgres, Redis


def main(arguments):
    with tempfile.TemporaryDirectory() as directory:
        try:
            postgres, redis = Postgres(directory), Redis(directory)
        except pytest.skip.Exception as missing:
            print(f"Skipped the tests on PostgreSQL and Redis: {missing}")
            return 0
        except pytest.fail.Exception as missing:
            return f"Cannot run the tests on PostgreSQL and Redis: {missing}"
        with postgres, redis:
            print("On PostgreSQL and Redis:", flush=True)
            # --reuse-db skips dropping a database that the sockets' threads still hold open.
            status = subprocess.call(
                [sys.executable, "-m", "pytest", *arguments, "-m", "stack", "--reuse-db"],
                env=os.environ | {"DATABASE_URL": postgres.url, "REDIS_URL": redis.url},
            )
    # The arguments may well select only tests that have no need of these servers.
    return 0 if arguments and status == pytest.ExitCode.NO_TESTS_COLLECTED else status


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
