"""What a room adds to the board: marks on the lanes, a note, and the press that it offers."""

from django.utils.translation import gettext as _

from piggame.display.board import Board, Mark
from piggame.display.html import isolated, sentence
from piggame.display.refusals import explain
from piggame.game.state import GameState
from piggame.web.refusals import Refusal
from rooms.display import news
from rooms.display.names import names_in
from rooms.display.outlook import Outlook
from rooms.services.permissions import Permissions
from rooms.state import RoomState


def board_of(room: RoomState, game: GameState, outlook: Outlook) -> Board:
    marks = {
        game.players[seat.player].seat: Mark(
            away=seat.id in outlook.away,
            reaction=seat.reaction if seat.id in outlook.reacting else "",
            wins=room.wins_of(seat),
            wants_rematch=seat.ready and not seat.computer,
        )
        for seat in room.seats
        if seat.player is not None
    }
    return Board(game, marks)


class Prompts:
    """One viewer's. It is made for each player at each move, so the usual case has no words."""

    def __init__(self, may: Permissions, outlook: Outlook) -> None:
        self.may = may
        self.room = may.room
        self.outlook = outlook
        self.can_take_back = not may.why_not_take_back()
        self.can_call_stand_in = outlook.needs_stand_in and not may.why_not_call_stand_in()

    @property
    def note(self) -> str:
        room, outlook = self.room, self.outlook
        if self.can_take_back:
            return _("Beginner is playing for you.")
        if outlook.has_news and room.news:
            return news.tell(room.news)
        if room.running_game:
            return self._about_the_mover() if self.can_call_stand_in or outlook.away else ""
        return "" if self.may.own else self._why_not_seated()

    @property
    def onlooker(self) -> str:
        """What stands where a player has Roll and Hold."""
        if self.may.own:
            return _("You are hosting.")
        if not self.may.why_not_reclaim():
            return _("Your seat has moved to another device.")
        return " ".join([_("You are watching."), self._why_not_seated()])

    @property
    def joins_rematch(self) -> bool:
        """Whether another has asked already, so that this viewer only has to say yes."""
        return not self.may.why_not_get_ready()

    def _about_the_mover(self) -> str:
        mover = self.room.mover
        if mover is None or self.room.has_stand_in(mover):
            return ""
        is_away = mover.id in self.outlook.away
        if self.can_call_stand_in:
            words = _("%(name)s is away.") if is_away else _("%(name)s is taking a while.")
        elif is_away:
            words = _("%(name)s is away. Beginner can stand in if that lasts.")
        else:
            return ""
        return sentence(words, name=isolated(names_in(self.room)[mover.id]))

    def _why_not_seated(self) -> str:
        obstacle = self.may.why_not_join()
        return explain(obstacle) if isinstance(obstacle, Refusal) else ""
