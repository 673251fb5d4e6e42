"""A first start takes seconds to migrate, collect and compile, so a test run does it only once."""

import shutil

from piggame.project.data_dir import DATABASE_FILE, locked
from tests.support.processes.server import Server


def prepare_once(shared):
    """Returns a function that fills a data directory as a first start would, but for the key."""
    original = shared / "prepared"
    with locked(shared):
        if not original.exists():
            with Server(shared / "preparing"):
                pass
            (shared / "preparing").rename(original)

    def fill(directory, *, database=True):
        unwanted = ["secret-key", "*.log", "static", *([] if database else [f"{DATABASE_FILE}*"])]
        ignore = shutil.ignore_patterns(*unwanted)
        shutil.copytree(original, directory, ignore=ignore, dirs_exist_ok=True)
        (directory / "static").symlink_to(original / "static")  # hundreds of files, only read
        return directory

    return fill
