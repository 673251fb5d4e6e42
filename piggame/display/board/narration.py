"""A game in words, as one viewer should read it."""

from dataclasses import replace

from markupsafe import Markup

from piggame.display.figures import percent
from piggame.display.html import isolated
from piggame.engine import notation, perfect
from piggame.engine.opponents import BEGINNER
from piggame.engine.rules import Ending, Leave, Turn
from piggame.engine.situation import Situation
from piggame.game.state import GameState


class Narrator:
    """Everything that it says is HTML in which only the names need escaping."""

    def __init__(self, game: GameState) -> None:
        self.game = game
        self.position = game.position
        self.names = [player.name for player in game.players]

    def headline(self, you: int | None) -> Markup:
        winner, mover = self.position.winner, self.position.to_move
        if winner is not None:
            wins = "win" if winner == you else "wins"
            how = " by forfeit" if self.position.won_by_forfeit else "!"
            return Markup(f"{self._who(winner, you)} {wins}{how}")
        if self.game.over:
            return Markup("No winner this time")
        if mover == you and self.game.mover.stand_in:
            return Markup("Stand-in’s turn")
        return Markup("Your turn" if mover == you else f"{self._who(mover, you)}’s turn")

    def commentary(self, you: int | None) -> Markup:
        """The latest move, with the totals."""
        position, move = self.position, notation.last_move(self.game.notation)
        if self.game.over and position.winner is None:
            return Markup(f"The game reached {self.game.moves:,} moves, so it ends unscored.")
        if isinstance(move, Leave):
            return Markup(f"{self._who(move.player, you)} left the game.")
        if position.rolls:
            return Markup(
                f"{self._actor(position.to_move, you)} rolled a {position.rolls[-1]}. Now "
                f"{position.turn_total} at risk, {position.banked[position.to_move]} banked."
            )
        if position.last_turn:
            return Markup(self._end_of(position.last_turn, you))
        return Markup(f"The first to bank {position.target} wins.")

    def hint(self) -> str:
        chances = perfect.chances(Situation.of(self.position))
        roll = percent(chances.roll)
        if chances.hold is None:
            return f"Roll: there is nothing to hold yet. Your chance to win is {roll}."
        hold = percent(chances.hold)
        if chances.should_hold:
            return f"Best to hold: {hold} to win if you hold, {roll} if you roll."
        return f"Best to roll: {roll} to win if you roll, {hold} if you hold."

    def _end_of(self, turn: Turn, you: int | None) -> str:
        actor, banked = self._actor(turn.player, you), self.position.banked[turn.player]
        if turn.ending is Ending.BUST:
            loss = f" and lost {turn.points}" if turn.points else ""
            return f"{actor} rolled a 1{loss}. Still {banked} banked."
        reason = self._reason_for(turn)
        return f"{actor} held {turn.points}. Now {banked} banked. {reason}".strip()

    def _reason_for(self, hold: Turn) -> str:
        player = self.game.players[hold.player]
        if not player.computer:
            return ""
        after = Situation.of(replace(self.position, to_move=hold.player))
        situation = after._replace(own=after.own - hold.points, turn_total=hold.points)
        return (player.strategy and player.strategy.reason_to_hold(situation)) or ""

    def _actor(self, player: int, you: int | None) -> str:
        if self.game.stand_in_moves[-1:] != (self.game.moves - 1,):
            return self._who(player, you)
        return f"{BEGINNER.name}, for {'you' if player == you else self._who(player, you)},"

    def _who(self, player: int, you: int | None) -> str:
        return "You" if player == you else isolated(self.game.players[player].name)
