"""Reads a pupil's Python file into a plan, in its own process, so that it cannot stop the rest.

That guards against mistakes, and not against malice: the file runs with its user's rights.
"""

import multiprocessing
import os
import signal
import sys
import traceback
from importlib.machinery import SourceFileLoader
from multiprocessing.connection import Connection
from pathlib import Path
from types import ModuleType

from piggame.engine.opponents import HoldFunction
from piggame.engine.plans import Plan, UnfitFunction, plan


def read_entry(file: Path, target: int, seconds: int) -> Plan | str:
    """The plan of the file's `hold`, or else why it is left out."""
    context = multiprocessing.get_context("spawn")
    answers, answer = context.Pipe(duplex=False)
    process = context.Process(target=_report, args=(file, target, answer), daemon=True)
    process.start()
    answer.close()
    try:
        if not answers.poll(seconds):
            return f"It had not finished after {seconds} s. Does it have a loop that never ends?"
        outcome: Plan | str = answers.recv()
    except (EOFError, BrokenPipeError):
        return "It ended the program before it had answered."
    finally:
        process.kill()
        process.join()
        answers.close()
    return outcome


def _report(file: Path, target: int, answer: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl+C ends it, whatever the file catches
    with Path(os.devnull).open("w") as nowhere:  # a print in `hold` would run a million times
        for stream in sys.stdout, sys.stderr:
            os.dup2(nowhere.fileno(), stream.fileno())
    answer.send(_plan_or_cause(file, target))


def _plan_or_cause(file: Path, target: int) -> Plan | str:
    try:
        hold = _load(file)
    except BaseException as error:
        return f"It could not be imported. {_described(error, file)}"
    if not callable(hold):
        return "It has no function hold(score, other, turn_total)."
    try:
        return plan(hold, target)
    except UnfitFunction as error:
        return str(error)
    except BaseException as error:
        return f"Its hold raised {_described(error, file)}"


def _load(file: Path) -> HoldFunction | None:
    sys.dont_write_bytecode = True
    sys.path.append(str(file.parent))  # last, so that a pupil's random.py hides nothing
    module = sys.modules["contest_entry"] = ModuleType("contest_entry")
    module.__file__ = str(file)
    SourceFileLoader(module.__name__, str(file)).exec_module(module)
    return getattr(module, "hold", None)


def _described(error: BaseException, file: Path) -> str:
    frames = traceback.extract_tb(error.__traceback__)
    lines = [frame.lineno for frame in frames if frame.filename == str(file)]
    where = f" on line {lines[-1]}" if lines else ""
    return " ".join(f"{type(error).__name__}{where}: {error}".split())
