"""What a room adds to the board: marks on the lanes, a note, and the press that it offers."""

from django.utils.translation import gettext as _
from markupsafe import Markup
from msgspec import Struct

from piggame.display.board import Board, Mark
from piggame.display.board.fragments import LONGEST_KEPT_NAME, filled
from piggame.display.html import isolated, sentence
from piggame.display.refusals import explain
from piggame.game.state import GameState
from rooms.seated.display import news, nudges
from rooms.seated.display.clockwork import Clockwork
from rooms.seated.display.names import names_in
from rooms.seated.display.recap import recap
from rooms.seated.display.tally import better_chooser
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


class Offer(Struct, frozen=True):
    action: str
    nudge: str
    link: str
    name: str  # in the field for joining


class Prompts:
    """One viewer's. It is made for each player at each move, so the usual case has no words."""

    def __init__(self, asker: Guest, clockwork: Clockwork) -> None:
        self.asker = asker
        self.own = asker.state.member_of(asker.browser)
        self.room = asker.state
        self.clockwork = clockwork
        self.can_take_back = asker.may("take_back")
        self.can_call_stand_in = clockwork.needs_stand_in and asker.may("stand_in")

    def form(self, board: Board, stamp: Markup, link: str, name: str) -> Markup:
        action, nudge = self._action(), "" if self.can_take_back else self._nudge()
        offer = Offer(action, nudge, link if nudge else "", name[:LONGEST_KEPT_NAME])
        gaps = {"stamp": stamp, "moment": board.moment_field}
        return filled(board.language, "rooms/prompt.html", "prompt", offer, **gaps)

    @property
    def note(self) -> str:
        room, clockwork = self.room, self.clockwork
        if self.can_take_back:
            return _("Beginner is playing for you.")
        if missed := self._missed():
            return missed
        if clockwork.has_news and room.news:
            return news.tell(room.news)
        if room.running_game:
            return self._about_the_mover() if self.can_call_stand_in or clockwork.away else ""
        if self.asker.may("reclaim"):
            return _("Your seat has moved to another device.")
        if not self.own and (obstacle := self._why_not_seated()):
            return obstacle
        return better_chooser(room, [each for each in room.members if each.player is not None])

    @property
    def onlooker(self) -> str:
        """What stands where a player has Roll and Hold."""
        if self.own:
            return _("You are hosting.")
        if self.asker.may("reclaim"):
            return _("Your seat has moved to another device.")
        return " ".join([_("You are watching."), self._why_not_seated()])

    @property
    def rematch(self) -> str:
        """The button's label. If another has asked already, this viewer only has to say yes."""
        if not self.asker.may("rematch"):
            return ""
        return _("Ready to play") if self.asker.may("ready") else _("Rematch")

    def _action(self) -> str:
        if self.can_take_back:
            return "take_back"
        if self.can_call_stand_in:
            return "stand_in"
        for action in "react", "reclaim":
            if self.asker.may(action):
                return action
        return "join" if not self.own and self.asker.may("join") else ""

    def _nudge(self) -> str:
        """For whoever is kept waiting by another person."""
        room, clockwork, game = self.room, self.clockwork, self.room.running_game
        is_late = room.is_slow or clockwork.is_move_overdue or clockwork.needs_stand_in
        if not (self.own and game and (is_late or clockwork.away)):
            return ""
        mover = room.mover
        if mover is None or mover == self.own or game.mover.strategy:
            return ""
        return nudges.to_move(game) if is_late or mover.number in clockwork.away else ""

    def _missed(self) -> str:
        own, game = self.own, self.room.running_game
        if not (own and game and (own.was_away or self.room.is_slow)):
            return ""
        return recap(game) if own.player == game.position.to_move else ""

    def _about_the_mover(self) -> str:
        mover = self.room.mover
        if mover is None or self.room.has_stand_in(mover):
            return ""
        is_away = mover.number in self.clockwork.away
        if self.can_call_stand_in:
            words = _("%(name)s is away.") if is_away else _("%(name)s is taking a while.")
        elif is_away and self.room.is_slow:
            words = _("%(name)s is away. You can go too: the game will wait.")
        elif is_away:
            words = _("%(name)s is away. Beginner can stand in if that lasts.")
        else:
            return ""
        return sentence(words, name=isolated(names_in(self.room)[mover.number]))

    def _why_not_seated(self) -> str:
        obstacle = self.asker.why_not("join")
        return explain(obstacle) if obstacle else ""
