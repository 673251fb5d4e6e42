"""A review's findings in words, for one visitor."""

from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from markupsafe import Markup

from guide.review.analysis import Analysis, BigRoll, CostlyChoice
from guide.review.findings import Explanation, Reason
from guide.review.played import Entrant
from piggame.display.advice import told_apart
from piggame.display.figures import number, percent
from piggame.display.html import isolated, sentence
from piggame.engine.fortunes import Account, Remark, were_poor_for_all
from piggame.engine.rules import MIN_PLAYERS, Hold


@dataclass(frozen=True)
class Wording:
    analysis: Analysis
    you: int | None = None

    @property
    def players(self) -> list[Entrant]:
        """As lists and charts label them: a visitor who gave no name is "You"."""
        return [
            player._replace(own_name=player.own_name or _("You"))
            if player.number == self.you
            else player
            for player in self.analysis.game.players
        ]

    def headline(self) -> Markup:
        winner = self.analysis.game.end.winner
        if winner is None:
            return sentence(_("Nobody has won yet"))
        return self._about(winner, _("You won"), _("%(name)s won"))

    def explanation(self, explanation: Explanation) -> Markup:
        reason, about = explanation
        if about is None:
            said = sentence(_about_nobody(reason))
        else:
            chance = percent(self.analysis.last_chances[about], 0)
            target = self.analysis.game.opening.target
            said = self._about(about, *_about_a_player(reason), chance=chance, target=target)
        if reason is Reason.POOR_DICE or not were_poor_for_all(self.analysis.dice):
            return said
        if len(self.analysis.dice) == MIN_PLAYERS:
            return said + " " + _("The dice were poor for both.")
        return said + " " + _("The dice were poor for everyone.")

    def mistake(self, mistake: CostlyChoice) -> Markup:
        turn, step = mistake
        if isinstance(step.move, Hold):
            yours = _("In turn %(turn)s, you held here.")
            theirs = _("In turn %(turn)s, %(name)s held here.")
        else:
            yours = _("In turn %(turn)s, you rolled again here.")
            theirs = _("In turn %(turn)s, %(name)s rolled again here.")
        return self._about(step.player, yours, theirs, turn=number(turn))

    def roll(self, roll: BigRoll) -> Markup:
        turn, swing = roll
        if swing.reached == 1:
            yours = _("In turn %(turn)s, a %(face)s gave you enough points to win.")
            theirs = _("In turn %(turn)s, a %(face)s gave %(name)s enough points to win.")
        else:
            yours = _(
                "In turn %(turn)s, a %(face)s took your chance to win from %(before)s to %(after)s."
            )
            theirs = _(
                "In turn %(turn)s, a %(face)s took %(name)s’s chance to win "
                "from %(before)s to %(after)s."
            )
        before, after = told_apart(swing.expected, swing.reached)
        values = {"turn": number(turn), "face": swing.face, "before": before, "after": after}
        return self._about(swing.player, yours, theirs, **values)

    @staticmethod
    def luck(dice: Account) -> str:
        games = dice.in_ten
        return {
            Remark.LUCKIER: ngettext(
                "Luckier than %(games)s game in 10", "Luckier than %(games)s games in 10", games
            ),
            Remark.UNLUCKIER: ngettext(
                "Unluckier than %(games)s game in 10", "Unluckier than %(games)s games in 10", games
            ),
            Remark.USUAL: _("About the usual luck"),
            Remark.GOOD: _("Lucky dice"),
            Remark.BAD: _("Unlucky dice"),
            Remark.EVEN: _("Neither lucky nor unlucky"),
            Remark.ALWAYS_BUST: _("Unlucky: every turn ended in a 1"),
            Remark.MIXED: _("Some good luck and some bad"),
            Remark.NO_ROLLS: _("Never rolled"),
        }[dice.remark] % {"games": games}

    def _about(self, player: int, yours: str, theirs: str, **values: object) -> Markup:
        name = isolated(self.analysis.game.players[player].name)
        return sentence(yours if player == self.you else theirs, name=name, **values)


def _about_nobody(reason: Reason) -> str:
    return {
        Reason.STAND_IN: _(
            "It was mostly the choices of a stand-in, which gave away good chances."
        ),
        Reason.FORFEIT: _("Nobody else was left in the game."),
        Reason.TOO_CLOSE: _("When play stopped, there was no clear favourite."),
    }[reason]


def _about_a_player(reason: Reason) -> tuple[str, str]:
    """The sentence for that player, and the one for everybody else."""
    return {
        Reason.DICE: (
            _("It was mostly luck: you had the kinder dice."),
            _("It was mostly luck: %(name)s had the kinder dice."),
        ),
        Reason.POOR_DICE: (
            _("It was mostly luck: the dice were poor for both, and worse for you."),
            _("It was mostly luck: the dice were poor for both, and worse for %(name)s."),
        ),
        Reason.CHOICES: (
            _("It was mostly choices: you gave away good chances."),
            _("It was mostly choices: %(name)s gave away good chances."),
        ),
        Reason.KINDEST_DICE: (
            _("You had the kindest dice."),
            _("%(name)s had the kindest dice."),
        ),
        Reason.FIRST_THERE: (
            _("You were the first to bank %(target)s points."),
            _("%(name)s was the first to bank %(target)s points."),
        ),
        Reason.WIN_IN_HAND: (
            _("When play stopped, you only had to hold to win."),
            _("When play stopped, %(name)s only had to hold to win."),
        ),
        Reason.BEST_CHANCE: (
            _("When play stopped, you had the best chance: %(chance)s."),
            _("When play stopped, %(name)s had the best chance: %(chance)s."),
        ),
    }[reason]
