import subprocess

from tests.support.processes.server import MANAGE, clean_environment


def run(*arguments, command=MANAGE, **settings):
    """Runs one of our commands to its end. Its `stdout` is everything that it printed."""
    return subprocess.run(
        [*command, *map(str, arguments)],
        env=clean_environment(**settings),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        timeout=300,
    )


def succeed(*arguments, **options):
    finished = run(*arguments, **options)
    assert finished.returncode == 0, finished.stdout
    return finished.stdout


def complaint(*arguments, **options):
    """The single line with which the command fails."""
    finished = run(*arguments, **options)
    assert finished.returncode == 1, finished.stdout
    assert len(finished.stdout.splitlines()) == 1, finished.stdout
    return finished.stdout
