import os
import shutil

import pytest


def require_program(names, how_to_install):
    """The first of these programs on PATH. Without one the test is skipped, or in CI fails."""
    for name in names:
        if path := shutil.which(name):
            return path
    message = f"{names[0]} is not installed. To run this test: {how_to_install}"
    return (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(message)
