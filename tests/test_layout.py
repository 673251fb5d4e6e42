"""A folder stays small enough to take in at a glance."""

from collections import Counter
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[1]
MOST_MODULES = 12
ENGINE = {"piggame/engine", "tests/piggame/engine"}


def test_no_folder_outside_the_engine_has_more_than_twelve_modules():
    modules = Counter(
        path.parent.relative_to(CHECKOUT).as_posix()
        for top in ("guide", "piggame", "rooms", "static/js", "tests")
        for path in (CHECKOUT / top).rglob("*")
        if path.suffix in {".py", ".js"}
        and path.name != "__init__.py"
        and "node_modules" not in path.parts
    )
    assert {"piggame/web", "static/js/live", "tests/support"} <= set(modules)
    crowded = {folder: count for folder, count in modules.items() if count > MOST_MODULES}
    assert {folder: crowded[folder] for folder in crowded.keys() - ENGINE} == {}
