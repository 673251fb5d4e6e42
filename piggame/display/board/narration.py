"""A game in words. "You" has sentences of its own, so a name never changes the grammar."""

from dataclasses import replace
from functools import cache, lru_cache

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext
from markupsafe import Markup, escape

from piggame.display.advice import why
from piggame.display.figures import number, percent
from piggame.display.html import isolated
from piggame.display.opponents import worded
from piggame.engine import notation, perfect
from piggame.engine.rules import Ending, Leave, Roll, Turn
from piggame.engine.situation import Situation
from piggame.game.state import GameState

# By what happened and who did it: you, someone by name, or a stand-in for either.
_LINES = {
    ("turn", "you"): gettext_lazy("Your turn"),
    ("turn", "name"): gettext_lazy("%(name)s’s turn"),
    ("turn", "for you"): gettext_lazy("Stand-in’s turn"),
    ("win", "you"): gettext_lazy("You win!"),
    ("win", "name"): gettext_lazy("%(name)s wins!"),
    ("forfeit", "you"): gettext_lazy("You win by forfeit"),
    ("forfeit", "name"): gettext_lazy("%(name)s wins by forfeit"),
    ("leave", "name"): gettext_lazy("%(name)s left the game."),
    ("roll", "you"): gettext_lazy("You rolled a %(face)s."),
    ("roll", "name"): gettext_lazy("%(name)s rolled a %(face)s."),
    ("roll", "for you"): gettext_lazy("Beginner, for you, rolled a %(face)s."),
    ("roll", "for name"): gettext_lazy("Beginner, for %(name)s, rolled a %(face)s."),
    ("bust", "you"): gettext_lazy("You rolled a 1 and lost %(points)s."),
    ("bust", "name"): gettext_lazy("%(name)s rolled a 1 and lost %(points)s."),
    ("bust", "for you"): gettext_lazy("Beginner, for you, rolled a 1 and lost %(points)s."),
    ("bust", "for name"): gettext_lazy("Beginner, for %(name)s, rolled a 1 and lost %(points)s."),
    ("hold", "you"): gettext_lazy("You held %(points)s."),
    ("hold", "name"): gettext_lazy("%(name)s held %(points)s."),
    ("hold", "for you"): gettext_lazy("Beginner, for you, held %(points)s."),
    ("hold", "for name"): gettext_lazy("Beginner, for %(name)s, held %(points)s."),
    ("roll", "totals"): gettext_lazy("Now %(points)s at risk, %(banked)s banked."),
    ("bust", "totals"): gettext_lazy("Still %(banked)s banked."),
    ("hold", "totals"): gettext_lazy("Now %(banked)s banked."),
}


@cache
def _line(_language: str, event: str, voice: str) -> str:
    """Django takes longer to look a translation up than we take to fill it in."""
    return str(_LINES[event, voice])


_isolated = lru_cache(maxsize=2048)(isolated)


class Narrator:
    """`names` are in playing order, and `you` is the reader's place in it, if they have one."""

    def __init__(self, game: GameState, names: tuple[str, ...], language: str) -> None:
        self.game = game
        self.position = game.position
        self.names = names
        self.language = language

    def headline(self, you: int | None) -> Markup:
        position, mover = self.position, self.position.to_move
        if position.winner is not None:
            event = "forfeit" if position.won_by_forfeit else "win"
            return Markup(self._say(event, position.winner, you))
        if self.game.over:
            return Markup(_("No winner this time"))
        by_stand_in = mover == you and self.game.mover.stand_in
        return Markup(self._say("turn", mover, you, by_stand_in=by_stand_in))

    def commentary(self, you: int | None) -> Markup:
        """The latest move, with the totals."""
        game, position = self.game, self.position
        if game.over and position.winner is None:
            limit = ngettext(
                "The game reached %(moves)s move, so it ends unscored.",
                "The game reached %(moves)s moves, so it ends unscored.",
                game.moves,
            )
            return Markup(limit) % {"moves": number(game.moves)}
        if game.undone:
            return Markup(self._taken_back())
        if position.gone and isinstance(move := notation.last_move(game.notation), Leave):
            return Markup(self._say("leave", move.player, None))
        if position.rolls:
            return Markup(self._report("roll", position.to_move, position.rolls, you))
        if turn := position.last_turn:
            event = "bust" if turn.ending is Ending.BUST else "hold"
            return Markup(self._report(event, turn.player, turn.rolls, you) + self._reason(turn))
        return Markup(_("The first to bank %(target)s wins.")) % {"target": position.target}

    def hint(self) -> str:
        situation = Situation.of(self.position)
        chances = perfect.chances(situation)
        values = {"roll": percent(chances.roll), "hold": percent(chances.hold or 0)}
        if chances.hold is None:
            said = _("Roll: there is nothing to hold yet. Your chance to win is %(roll)s.")
        elif values["roll"] == values["hold"]:
            said = _("Either is fine: about %(roll)s to win, whether you roll or hold.")
        else:
            # Translators: the chance to win after each choice. It follows the reason for a hint.
            both = _("Roll: %(roll)s to win. Hold: %(hold)s.")
            return f"{why(situation)} {both % values}"
        return said % values

    def _taken_back(self) -> str:
        position, move = self.position, notation.last_move(self.game.undone)
        if isinstance(move, Roll):
            # Translators: after Undo. The face is what the die showed, from 1 to 6.
            deed = _("Took back the %(face)s.") % {"face": move.face}
        else:
            # Translators: after Undo. Hold is the button's name.
            deed = _("Took back the Hold.")
        totals = {"points": position.turn_total, "banked": position.banked[position.to_move]}
        return f"{deed} {_line(self.language, 'roll', 'totals') % totals}"

    def _report(self, event: str, player: int, rolls: tuple[int, ...], you: int | None) -> str:
        game, points = self.game, sum(rolls) - (event == "bust")
        by_stand_in = game.stand_in_moves[-1:] == (game.moves - 1,)
        deed = self._say(
            event if points else "roll",  # a 1 that lost nothing is only a roll
            player,
            you,
            by_stand_in=by_stand_in,
            face=rolls[-1],
            points=points,
        )
        totals = {"points": points, "banked": self.position.banked[player]}
        return f"{deed} {_line(self.language, event, 'totals') % totals}"

    def _say(
        self, event: str, player: int, you: int | None, *, by_stand_in: bool = False, **values: int
    ) -> str:
        """HTML. Plain formatting is safe here, since a name is escaped and the rest are numbers."""
        voice = "you" if player == you else "name"
        line = _line(self.language, event, f"for {voice}" if by_stand_in else voice)
        return line % {"name": _isolated(self.names[player]), **values}

    def _reason(self, turn: Turn) -> str:
        player = self.game.players[turn.player]
        if turn.ending is not Ending.HELD or not (player.computer and player.strategy):
            return ""
        after = Situation.of(replace(self.position, to_move=turn.player))
        situation = after._replace(own=after.own - turn.points, turn_total=turn.points)
        reason = player.strategy.reason_to_hold(situation, len(turn.rolls))
        return f" {escape(worded(reason))}" if reason else ""
