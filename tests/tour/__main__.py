"""Reads, photographs or checks the scenes of the tour in one language."""

import argparse
import logging
import os
import sys
from contextlib import suppress
from pathlib import Path

import django
from django.conf import settings
from django.test import utils


def size(text):
    width, height = map(int, text.split("x"))
    return width, height


def parse_arguments():
    parser = argparse.ArgumentParser("python -m tests.tour", description=__doc__)
    add = parser.add_argument
    add("language", choices=dict(settings.LANGUAGES), type=str.lower)
    add("scenes", nargs="*", help="how their names start, such as room or group/phone")
    add("--text", action="store_true", help="print each line where it first appears (the default)")
    add("--repeats", action="store_true", help="print a line in every scene that has it")
    add("--shots", type=Path, metavar="DIR", help="save contact sheets of screenshots")
    add("--whole", action="store_true", help="photograph whole pages, not their first screens")
    add("--fit", action="store_true", help="report sideways scrolling and labels that are cut off")
    add("--check", action="store_true", help="as --fit, and run axe too")
    add("--size", type=size, default="320x568")
    add("--theme", choices=["light", "dark", "both"], default="light")
    return parser.parse_intermixed_args()


def print_text(drawings, repeats):
    seen = set()
    for drawing in drawings:
        print(f"\n## {drawing.name}")
        for line in lines_of(drawing):
            if repeats or line not in seen:
                print(line)
            seen.add(line)


def look_at(pages, options):
    """Returns the number of faults."""
    themes = ["light", "dark"] if options.theme == "both" else [options.theme]
    shots, count = [], 0
    with open_screen(*options.size, themes[0]) as screen:
        for drawing in pages:
            screen.show(drawing)
            if options.shots:
                shots.append((drawing.name, screen.page.screenshot(full_page=options.whole)))
            faults = screen.misfits() if options.fit or options.check else []
            faults += screen.violations(themes) if options.check else []
            for fault in faults:
                print(f"{drawing.name}: {' '.join(fault.split())}", flush=True)
            count += len(faults)
        if options.shots:
            print(*screen.save_sheets(shots, options.shots), sep="\n")
    if options.fit or options.check:
        print(f"{count} faults in {len(pages)} pages")
    return count


def main():
    options = parse_arguments()
    logging.disable()  # the error pages would each log their error
    catalogues.compile_if_changed()
    utils.setup_test_environment()
    databases = utils.setup_databases(verbosity=0, interactive=False, serialized_aliases=())
    try:
        drawings = list(tour(options.language, options.scenes))
    finally:
        utils.teardown_databases(databases, verbosity=0)
    if not drawings:
        return f"No scene starts like that. Try one of: {', '.join(WALKS)}."
    needs_browser = options.shots or options.fit or options.check
    if options.text or not needs_browser:
        with suppress(BrokenPipeError):
            print_text(drawings, options.repeats)
    pages = [each for each in drawings if each.is_page]
    return 1 if needs_browser and look_at(pages, options) else 0


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()

    from piggame.project import catalogues
    from tests.tour.screen import open_screen
    from tests.tour.walks import WALKS, tour
    from tests.tour.words import lines_of

    sys.exit(main())
