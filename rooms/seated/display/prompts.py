"""What a room adds to the board: marks on the lanes, a note, and the press that it offers."""

from django.utils.translation import gettext as _

from piggame.display.board import Board, Mark
from piggame.display.html import isolated, sentence
from piggame.display.refusals import explain
from piggame.game.state import GameState
from rooms.seated.display import news
from rooms.seated.display.clockwork import Clockwork
from rooms.seated.display.names import names_in
from rooms.seated.rules import Guest
from rooms.seated.state import SeatedState


def board_of(room: SeatedState, game: GameState, clockwork: Clockwork) -> Board:
    marks = {
        game.players[seat.player].seat: Mark(
            away=seat.number in clockwork.away,
            reaction=seat.reaction if seat.number in clockwork.reacting else "",
            wins=room.wins_of(seat),
            wants_rematch=seat.ready and not seat.computer,
        )
        for seat in room.members
        if seat.player is not None
    }
    return Board(game, marks)


class Prompts:
    """One viewer's. It is made for each player at each move, so the usual case has no words."""

    def __init__(self, asker: Guest, clockwork: Clockwork) -> None:
        self.asker = asker
        self.own = asker.state.member_of(asker.browser)
        self.room = asker.state
        self.clockwork = clockwork
        self.can_take_back = asker.may("take_back")
        self.can_call_stand_in = clockwork.needs_stand_in and asker.may("stand_in")

    @property
    def note(self) -> str:
        room, clockwork = self.room, self.clockwork
        if self.can_take_back:
            return _("Beginner is playing for you.")
        if clockwork.has_news and room.news:
            return news.tell(room.news)
        if room.running_game:
            return self._about_the_mover() if self.can_call_stand_in or clockwork.away else ""
        return "" if self.own else self._why_not_seated()

    @property
    def onlooker(self) -> str:
        """What stands where a player has Roll and Hold."""
        if self.own:
            return _("You are hosting.")
        if self.asker.may("reclaim"):
            return _("Your seat has moved to another device.")
        return " ".join([_("You are watching."), self._why_not_seated()])

    @property
    def joins_rematch(self) -> bool:
        """Whether another has asked already, so that this viewer only has to say yes."""
        return self.asker.may("ready")

    def _about_the_mover(self) -> str:
        mover = self.room.mover
        if mover is None or self.room.has_stand_in(mover):
            return ""
        is_away = mover.number in self.clockwork.away
        if self.can_call_stand_in:
            words = _("%(name)s is away.") if is_away else _("%(name)s is taking a while.")
        elif is_away:
            words = _("%(name)s is away. Beginner can stand in if that lasts.")
        else:
            return ""
        return sentence(words, name=isolated(names_in(self.room)[mover.number]))

    def _why_not_seated(self) -> str:
        obstacle = self.asker.why_not("join")
        return explain(obstacle) if obstacle else ""
