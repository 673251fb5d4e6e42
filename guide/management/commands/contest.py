import os
from argparse import ArgumentParser
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from babel import Locale
from django.core.management.base import BaseCommand, CommandError
from tqdm import tqdm

from guide.strategy.entries import read_entry
from piggame.display.spreadsheets import as_csv
from piggame.engine.contest import require_target, standings
from piggame.engine.duels import all_against_all
from piggame.engine.plans import Plan
from piggame.engine.rules import DEFAULT_TARGET

Row = tuple[int, str, float]


class Command(BaseCommand):
    help = (
        "Rank the function hold(score, other, turn_total) of each .py file in a folder, by its "
        "exact mean chance against the others. This runs those files on your computer, with your "
        "rights, so use only files that you trust."
    )
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("folder", type=Path, help="holds one .py file for each entry")
        parser.add_argument("--csv", type=Path, metavar="FILE", help="also write the table here")
        parser.add_argument(
            "--target", type=int, default=DEFAULT_TARGET, help="2 to 100 (default %(default)s)"
        )
        parser.add_argument(
            "--seconds",
            type=int,
            default=15,
            help="how long one file may take (default %(default)s)",
        )

    def handle(self, *args: Any, **options: Any) -> None:
        _check(options["target"], options["seconds"], options["csv"])
        plans = self._read(_files_in(options["folder"]), options["target"], options["seconds"])
        if len(plans) < 2:
            raise CommandError(f"A contest needs at least two files that work, not {len(plans)}.")
        names = [file.stem for file in plans]
        ranked = standings(all_against_all(list(plans.values())))
        rows = [(each.place, names[each.entry], each.mean_chance) for each in ranked]
        self._print(rows)
        if options["csv"]:
            _write_csv(options["csv"], rows)

    def _read(self, files: list[Path], target: int, seconds: int) -> dict[Path, Plan]:
        with ThreadPoolExecutor(os.cpu_count()) as threads:
            reading = threads.map(lambda file: read_entry(file, target, seconds), files)
            try:
                outcomes = list(tqdm(reading, "Running the files", len(files), unit="file"))
            except KeyboardInterrupt:
                threads.shutdown(cancel_futures=True)
                raise CommandError("Stopped before every file had run.") from None
        plans = {}
        for file, outcome in zip(files, outcomes, strict=True):
            if isinstance(outcome, Plan):
                plans[file] = outcome
            else:
                self.stderr.write(f"Left out {file.name}: {outcome}")
        return plans

    def _print(self, rows: list[Row]) -> None:
        # The name is last, so that the columns line up in any script.
        self.stdout.write("Rank  Mean chance  Name")
        for place, name, chance in rows:
            self.stdout.write(f"{place:>4}  {chance:>11.4%}  {name}")


def _check(target: int, seconds: int, spreadsheet: Path | None) -> None:
    try:
        require_target(target)
    except ValueError as error:
        raise CommandError(str(error)) from None
    if not 1 <= seconds <= 3600:
        raise CommandError(f"--seconds is from 1 to 3600, not {seconds}.")
    if spreadsheet and (spreadsheet.is_dir() or not spreadsheet.parent.is_dir()):
        raise CommandError(
            f"Cannot write {spreadsheet}: give --csv a file in a folder that exists."
        )


def _files_in(folder: Path) -> list[Path]:
    if not folder.is_dir():
        raise CommandError(f"{folder} is not a folder.")
    # Hidden files are not entries: macOS leaves a ._name.py beside each file on a memory stick.
    files = sorted(file for file in folder.resolve().glob("[!.]*.[pP][yY]") if file.is_file())
    if not files:
        raise CommandError(f"There are no .py files in {folder}.")
    return files


def _write_csv(path: Path, rows: list[Row]) -> None:
    try:
        path.write_bytes(as_csv([("rank", "name", "mean_chance"), *rows], Locale("en")))
    except OSError as error:
        raise CommandError(f"Cannot write {path}: {error.strerror}.") from None
