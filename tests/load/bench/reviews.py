"""Times the whole page of a review, from a real server."""

from statistics import quantiles

import httpx

from piggame.engine import notation
from piggame.engine.opponents import BEGINNER
from piggame.engine.rules import Position
from piggame.engine.selfplay import play_out

_GAMES = 300


def page_ms(url: str, players: int) -> tuple[float, float]:
    """The p50 and the p99 for games to 100. Each is a new one, so that no cache has it."""
    milliseconds = []
    with httpx.Client(base_url=url, trust_env=False) as client:
        for number in range(_GAMES):
            moves = play_out([BEGINNER] * players, f"{number:064x}")
            query = {"game": notation.write(Position.opening(players), moves), "players": players}
            answer = client.get("/review/", params=query).raise_for_status()
            milliseconds.append(1000 * answer.elapsed.total_seconds())
    cuts = quantiles(milliseconds, n=100)
    return cuts[49], cuts[98]
