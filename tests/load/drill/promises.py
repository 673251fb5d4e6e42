"""Holds the pages' records against the database. Each check yields what it found wrong."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from piggame.display.refusals import explain
from piggame.engine import dice
from piggame.web.refusals import DatabaseDown
from tests.load.drill.record import Copy, Record
from tests.load.drill.stored import StoredGame

TOLD_WITHIN_SECONDS = 5

Games = Mapping[str, StoredGame]


def nothing_seen_is_lost_or_changed(records: Sequence[Record], games: Games) -> Iterator[str]:
    for game, seen in {board for record in records for board in record.boards}:
        if game not in games:
            yield f"Game {game} was shown, and is not stored."
        elif not games[game].notation.startswith(seen):
            yield f"Game {game} was shown as {seen!r}, and is stored as {games[game].notation!r}."


def nothing_is_doubled(records: Sequence[Record], games: Games) -> Iterator[str]:
    """A press names its place in the game, so one that played twice leaves a move with none."""
    pressed = {copy.move for record in records for copy in record.copies}
    for game, at, _ in _moves_in(games) - pressed:
        yield f"Nobody pressed for move {at} of game {game}."


def no_move_vanishes(records: Sequence[Record], games: Games) -> Iterator[str]:
    """These players press only what is theirs to press, so even a late repeat is never refused."""
    stored = _moves_in(games)
    for copy in (copy for record in records for copy in record.copies if copy.move):
        if copy.was_made and copy.move not in stored:
            yield f"The move {copy.move} was answered as made, and is not stored."
        elif copy.is_final and not copy.was_made:
            yield f"The move {copy.move} was refused: {copy.notice[:80]!r}."


def no_die_is_rolled_again(games: Games) -> Iterator[str]:
    for game, stored in games.items():
        faces = [int(symbol) for symbol in stored.notation if symbol.isdigit()]
        if any(face != dice.face(stored.secret, n) for n, face in enumerate(faces, 1)):
            yield f"The dice of game {game} are not those of its secret."


def every_game_finishes(games: Games) -> Iterator[str]:
    yield from (f"Game {game} did not finish." for game, stored in games.items() if not stored.over)


def nothing_half_happens(games: Games, results: Counter[str]) -> Iterator[str]:
    """A winning move and its results are separate writes, which must stand or fall together."""
    finished = Counter(browser for game in games.values() if game.over for browser in game.browsers)
    for browser in finished | results:
        if finished[browser] != results[browser]:
            yield f"A player has {results[browser]} results for {finished[browser]} finished games."


def players_are_told(presses_in_outage: Sequence[Copy]) -> Iterator[str]:
    truth = explain(DatabaseDown())
    for route in "socket", "POST":
        presses = [press for press in presses_in_outage if press.route == route]
        notices = Counter(press.notice for press in presses if press.notice)
        if not notices.pop(truth, 0):
            yield f"No press by {route} was told that the database was down."
        for notice, count in notices.items():
            yield f"With the database down, {count} presses by {route} got {notice[:80]!r}."
        if late := sum(each.answered_at - each.sent_at > TOLD_WITHIN_SECONDS for each in presses):
            yield f"With the database down, {late} presses by {route} got no answer in time."


def nobody_meets_an_error(presses_afterwards: Sequence[Copy]) -> Iterator[str]:
    if errors := sum(press.notice == explain(DatabaseDown()) for press in presses_afterwards):
        yield f"With the database back, {errors} presses were told that it was down."


def _moves_in(games: Games) -> set[tuple[str, int, str]]:
    return {
        (game, at, "hold" if symbol == "h" else "roll")
        for game, stored in games.items()
        for at, symbol in enumerate(stored.notation.replace(" ", ""))
    }
