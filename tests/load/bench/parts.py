"""What is measured, and what each figure has to reach."""

import asyncio
from collections.abc import Callable, Iterable
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import pytest

from tests.load import stacks
from tests.load.bench import classes, coach, contenders, record_page, reviews, soak
from tests.load.bench.driver import Contender, Run, idle_pages, measure
from tests.load.bench.shortcuts import SHORTCUTS
from tests.load.bench.strategies import strategies
from tests.support.processes.server import Server

BUSY_ROOMS = 20
WATCHED_ROOMS = 4
CROWD_ROOMS = 500
CROWD_THINK_MS = 1500
IDLE_SOCKETS = 5000
HISTORIES = (10_000, 100_000)
SOAK_ROOMS = 8000
ROUNDS = 3
CLOSE_ROUNDS = 5  # for rates that differ by less than a machine does from minute to minute
LEAST_NOISE = 0.05  # three rounds can agree more closely than a fourth would


@dataclass(frozen=True)
class Row:
    measure: str
    measured: str
    needed: str = ""
    is_met: bool | None = None


@dataclass
class Bench:
    scale: float
    rows: list[Row] = field(default_factory=list)
    ratio: float | None = None

    def add(self, measure: str, measured: str, needed: str = "", met: bool | None = None) -> None:
        self.rows.append(Row(measure, measured, needed, met))


def busy(bench: Bench) -> None:
    """20 rooms that move as fast as they are answered"""
    with contenders.ours() as us, contenders.peer() as them, contenders.relay() as bare:
        rounds = _in_turns([us, them], BUSY_ROOMS, 6 * bench.scale, CLOSE_ROUNDS)
        ceiling = measure(bare, BUSY_ROOMS, 4 * bench.scale).per_second
    ours, peer = (median(run.per_second for run in runs) for runs in rounds)
    bench.ratio = ours / peer
    measured = f"{ours:,.0f}; peer {peer:,.0f}; relay {ceiling:,.0f}"
    bench.add("Moves/s, 20 busy rooms", measured, f"at least {peer:,.0f}", ours >= peer)


def single(bench: Bench) -> None:
    """one room alone"""
    ours, peer, relay = (run.p50_ms for run in _each_alone(1, 4 * bench.scale))
    measured = f"{ours:.2f}; peer {peer:.2f}; relay {relay:.2f}"
    bench.add("p50 in ms, one room", measured, f"at most {1.5 * peer:.2f}", ours <= 1.5 * peer)


def crowd(bench: Bench) -> None:
    """500 rooms that each move every 1.5 s"""
    ours, peer, relay = _each_alone(CROWD_ROOMS, 15 * bench.scale, CROWD_THINK_MS)
    served = f"{ours.tables_served}, at {ours.per_second:.0f} moves/s"
    bench.add("Rooms served, of 500", served, "all", ours.tables_served == CROWD_ROOMS)
    measured = f"{ours.p99_ms:.1f}; peer {peer.p99_ms:.1f}; relay {relay.p99_ms:.1f}"
    most = 2 * peer.p99_ms
    bench.add("p99 in ms, 500 rooms", measured, f"at most {most:.1f}", ours.p99_ms <= most)


def idle(bench: Bench) -> None:
    """20 busy rooms, beside 5,000 open pages whose players are thinking"""
    seconds = 15 * bench.scale  # long enough for every idle page's presence to be renewed
    with contenders.server() as worker:
        seats = contenders.seed(worker, f"games_in_play({IDLE_SOCKETS // 2})")
        site = contenders.site(worker)
        rounds, sizes = [], []
        for _ in range(ROUNDS):  # in turns, so that a slow spell of the machine falls on both
            without = measure(replace(site, name="alone"), BUSY_ROOMS, seconds)
            before = site.resident_bytes()
            with idle_pages(worker.url, seats):
                rounds.append(
                    (without, measure(replace(site, name="beside them"), BUSY_ROOMS, seconds))
                )
                sizes.append((site.resident_bytes() - before) / IDLE_SOCKETS / 1000)
    alone, beside = (median(run.per_second for run in runs) for runs in zip(*rounds, strict=True))
    kilobytes = max(sizes)  # later rounds use the first one's memory again
    measured, least = f"{beside:,.0f}; {alone:,.0f} without them", 0.8 * alone
    bench.add("Moves/s, 5,000 idle sockets", measured, f"at least {least:,.0f}", beside >= least)
    bench.add("KB an idle socket", f"{kilobytes:.1f}", "at most 60", kilobytes <= 60)


def watched(bench: Bench) -> None:
    """4 busy rooms, in which each move must also reach 50 watchers before the next is made"""
    with contenders.server() as worker:
        site = contenders.site(worker)
        rivals = [replace(site, name=f"{count} watchers", watchers=count) for count in (0, 50)]
        rounds = _in_turns(rivals, WATCHED_ROOMS, 3 * bench.scale, warm_up_seconds=2)
    none, many = (median(run.cpu_ms for run in runs) for runs in rounds)
    measured = f"{many:.2f}; {none:.2f} with none: {many / none:.1f} ×"
    bench.add("CPU ms a move, 50 watchers", measured, f"at most {3 * none:.2f}", many <= 3 * none)


def group(bench: Bench) -> None:
    """one class of 40: from asking for a die to the last of 41 screens"""
    with contenders.server() as worker:
        dice, drawn = asyncio.run(classes.one_class(worker, max(2, round(100 * bench.scale))))
    bench.add("p99 in ms, a die to 40 screens", str(dice), "at most 150", dice.p99_ms <= 150)
    bench.add("Stages sent for 40 Holds at once", str(drawn), "at most 400", drawn <= 400)


def school(bench: Bench) -> None:
    """ten classes of 40, alone and while 40 more pupils run the lab"""
    with contenders.server() as worker:
        times = asyncio.run(classes.school(worker, max(3, round(8 * bench.scale)), ROUNDS))
    holds, beside = times.holds, times.holds_beside_lab
    bench.add("p99 in ms, a Hold in ten classes", str(holds), "at most 250", holds.p99_ms <= 250)
    most, title = 2 * holds.p99_ms, "p99 in ms, the same during 40 lab pages"
    bench.add(title, str(beside), f"at most {most:.0f}", beside.p99_ms <= most)
    bench.add("Lab pages served meanwhile", f"{times.lab_pages:,}")
    bench.add("p99 in ms, 400 Holds at one instant", str(times.holds_at_one_instant))
    bench.add("p99 in ms, a die in ten classes", str(times.dice))


def memory(bench: Bench) -> None:
    """a soak: rooms and classes are made, played in and abandoned"""
    rooms = round(SOAK_ROOMS * bench.scale)
    with contenders.server() as worker:
        sizes = asyncio.run(soak.megabytes(worker, rooms, weighings=16))
    halfway, last = median(sizes[6:9]), median(sizes[-3:])
    measured, most = f"{last:.0f}; {halfway:.0f} halfway", 1.03 * halfway
    bench.add(f"MB after {rooms:,} abandoned rooms", measured, f"at most {most:.0f}", last <= most)


def history(bench: Bench) -> None:
    """10,000 stored games against 100,000"""
    with contenders.server() as small, contenders.server() as large:
        workers = dict(zip(HISTORIES, [small, large], strict=True))
        for games, worker in workers.items():
            contenders.seed(worker, f"finished_games({games})")
        for unit, table, tables in [("move", "room", BUSY_ROOMS), ("page", "pages", 4)]:
            sites = [
                contenders.site(worker, name=f"{unit}s, {games:,}", table=table)
                for games, worker in workers.items()
            ]
            rounds = _in_turns(sites, tables, 3 * bench.scale, warm_up_seconds=1)
            costs = [[run.cpu_ms for run in runs] for runs in rounds]
            few, many = map(median, costs)
            most = few + max(max(costs[0]) - min(costs[0]), LEAST_NOISE * few)
            measured = f"{many:.2f}; {few:.2f} with 10,000"
            bench.add(
                f"CPU ms a {unit}, 100,000 games", measured, f"at most {most:.2f}", many <= most
            )


def computer(bench: Bench) -> None:
    """20 players against the computer, by POST"""
    with contenders.server() as worker:
        run = measure(contenders.site(worker, table="computer"), BUSY_ROOMS, 4 * bench.scale)
    bench.add("Moves/s, computer mode", f"{run.per_second:,.0f}")


def production(bench: Bench) -> None:
    """20 busy rooms, with each room's players on different workers"""
    title = "Moves/s, 2 workers, PostgreSQL and Redis"
    try:
        with TemporaryDirectory() as directory, stacks.production(Path(directory)) as stack:
            run = measure(contenders.site(*stack.workers), BUSY_ROOMS, 6 * bench.scale)
    except pytest.skip.Exception as missing:
        print(f"  {missing}")
        bench.add(title, "not run")
    else:
        bench.add(title, f"{run.per_second:,.0f}; {run.cpu_ms:.2f} ms of worker CPU each")


def coaching(bench: Bench) -> None:
    """random positions, and reviews of whole games to 100"""
    megabytes = coach.table_megabytes()
    bench.add("MB of solved tables", f"{megabytes:.1f}", "at most 10", megabytes <= 10)
    p50, p99 = coach.position_ms()
    bench.add("p99 in ms, a position", f"{p99:.2f}; p50 {p50:.2f}", "at most 1", p99 <= 1)
    with contenders.server() as worker:
        for players, most in (2, 50), (6, 100):
            p50, p99 = reviews.page_ms(worker.url, players)
            title, measured = f"p99 in ms, a review of {players}", f"{p99:.0f}; p50 {p50:.0f}"
            bench.add(title, measured, f"at most {most}", p99 <= most)


def record(bench: Bench) -> None:
    """Your record, with 100 results and with 10,000"""
    few, many = record_page.cpu_ms()
    measured, needed = f"{many:.1f}; {few:.1f} with 100", f"at most {2 * few:.1f}"
    bench.add("CPU ms a record of 10,000 results", measured, needed, many <= 2 * few)


def shortcuts(bench: Bench) -> None:
    """each of our ways round the framework, against the framework's own"""
    for shortcut, (put_back, load) in SHORTCUTS.items():
        print(f"  {shortcut}, against: {put_back.__doc__}")
        with ExitStack() as running:
            pair = [contenders.server(), contenders.server_without(shortcut)]
            workers = [running.enter_context(each) for each in pair]
            for worker in workers if load == "idle sockets" else ():
                seats = contenders.seed(worker, f"games_in_play({CROWD_ROOMS})")
                running.enter_context(idle_pages(worker.url, seats))
            rounds = [[_rate(each, load, bench.scale) for each in workers] for _ in range(ROUNDS)]
        gain = median(ours / theirs for ours, theirs in rounds) - 1
        bench.add(f"Gain from {shortcut}", f"{gain:+.0%}, with {load}", "over 10%", gain > 0.1)


def _rate(worker: Server, load: str, scale: float) -> float:
    """Moves a second, or for a class its dice."""
    if load == "a class":
        dice, _ = asyncio.run(classes.one_class(worker, max(2, round(40 * scale))))
        return 1000 / dice.p50_ms
    site = contenders.site(worker, table="computer" if load == "computer games" else "room")
    return measure(site, BUSY_ROOMS, 3 * scale, warm_up_seconds=1).per_second


def _in_turns(
    rivals: list[Contender], tables: int, seconds: float, rounds: int = ROUNDS, **options: int
) -> Iterable[tuple[Run, ...]]:
    """Each rival's runs. They take turns, so that a slow spell of the machine falls on all."""
    runs = [[measure(each, tables, seconds, **options) for each in rivals] for _ in range(rounds)]
    return zip(*runs, strict=True)


def _each_alone(tables: int, seconds: float, think_ms: int = 0) -> list[Run]:
    runs = []
    for start in (contenders.ours, contenders.peer, contenders.relay):
        with start() as contender:
            runs.append(measure(contender, tables, seconds, think_ms))
    return runs


PARTS: dict[str, Callable[[Bench], None]] = {
    part.__name__: part
    for part in (
        busy,
        single,
        crowd,
        idle,
        watched,
        group,
        school,
        history,
        computer,
        production,
        coaching,
        strategies,
        record,
        memory,
        shortcuts,
    )
}
USUAL_PARTS = [name for name in PARTS if name != "shortcuts"]
