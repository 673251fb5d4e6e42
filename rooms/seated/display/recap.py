"""What a player has missed, in words: all that has happened since their own last move."""

from django.utils.translation import gettext as _
from markupsafe import Markup

from piggame.display.html import isolated, sentence
from piggame.display.players import names_of
from piggame.engine import notation
from piggame.engine.history import lines_of
from piggame.engine.rules import Leave, Position, steps
from piggame.game.state import GameState


def recap(game: GameState) -> Markup:
    """For the player to move: a sentence on each whose turn has ended since, if any has."""
    if game.position.rolls and game.moves - 1 not in game.stand_in_moves:
        return Markup()  # the latest move is their own, and the game need not be replayed
    you = game.position.to_move
    opening = Position.opening(len(game.players), game.position.target)
    played = list(steps(opening, notation.parse(game.notation)))
    own_moves = {
        number
        for number, (before, move, _after) in enumerate(played)
        if before.to_move == you and not isinstance(move, Leave)
    }.difference(game.stand_in_moves)
    missed = played[max(own_moves, default=-1) + 1 :]
    took_turns = [line.turn.player for line in lines_of(missed)]
    left = [move.player for _before, move, _after in missed if isinstance(move, Leave)]
    told = [_about(game, each, you, missed[0][0]) for each in dict.fromkeys([*took_turns, *left])]
    if not told:
        return Markup()
    heading = _("Since your last turn:") if own_moves else _("So far:")
    return Markup(" ").join([heading, *told])


def _about(game: GameState, player: int, you: int, then: Position) -> Markup:
    before, after = then.banked[player], game.position.banked[player]
    if player in game.position.gone:
        words = _("%(name)s left the game.")
    elif player == you and after > before:
        words = _("Beginner took you from %(before)s to %(after)s.")
    elif player == you:
        words = _("Beginner played for you, and you are still on %(after)s.")
    elif after > before:
        words = _("%(name)s went from %(before)s to %(after)s.")
    else:
        words = _("%(name)s rolled a 1 and is still on %(after)s.")
    return sentence(words, name=isolated(names_of(game)[player]), before=before, after=after)
