"""Words into turns. Nothing is judged here: what makes no sense goes into its box as it stands."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple, Self

import regex

from guide.sheet.scoring import Covers
from guide.sheet.vocabulary import SUMS, YOU, Sense
from guide.sheet.words import Gap, Word

_MARK = regex.compile(r"[2-6]*[1-6]|X")
_EDGE = Word(Sense.PLAIN, "", ";")  # beyond either end of a line
_GOES_ON = {*"23456"}


def is_a_turn(text: str) -> bool:
    return text != "X" and bool(_MARK.fullmatch(text))


def is_a_total(text: str) -> bool:
    return text.isdecimal() and len(text) <= 3 and int(text) < 200


@dataclass
class Turn:
    player: str
    line: int
    marks: list[str] = field(default_factory=list)  # what its box will hold
    totals: list[tuple[int, Covers]] = field(default_factory=list)
    points: int = 0
    before: int = 0  # its player's score

    @property
    def text(self) -> str:
        """Dice are run together, to fit their box."""
        return ("" if all(map(_MARK.fullmatch, self.marks)) else " ").join(self.marks)

    @property
    def is_bust(self) -> bool:
        return self.marks[-1][-1] in "1X"


class Read(NamedTuple):
    names: list[str]
    turns: list[Turn]  # in playing order, unless they name their players
    unused: list[tuple[int, str]]  # a line's number, and a part of it or "" for all


class Habits(NamedTuple):
    """What some lines show of their writer."""

    between_dice: int  # a Gap, or 0 for dice that are run together
    one_die_a_line: bool
    shares_lines: bool  # between turns
    before_totals: set[str]  # the spaces and marks, where no word says that it is one
    says_hold: bool

    @classmethod
    def of(cls, lines: list[list[Word]]) -> Self:
        pairs = [pair for line in lines for pair in pairwise(line)]
        gaps = Counter(b.gap for a, b in pairs if a.text in _GOES_ON and b.text in {*_GOES_ON, "1"})
        words = [word for line in lines for word in line]
        runs = sum(len(word.text) > 1 and is_a_turn(word.text) for word in words)
        no_dice = [(a, b) for a, b in pairs if is_a_total(b.text) and not is_a_turn(b.text)]
        totals = [b.lead for a, b in no_dice if a.sense not in (*SUMS, Sense.NAME)]
        holds = sum(word.sense is Sense.HOLD for word in words)
        endings = holds + sum(word.text[-1] == "1" for word in words)
        played = sum(any(is_a_turn(word.text) for word in line) for line in lines)
        usual = [gap for gap, count in gaps.items() if 5 * count >= gaps.total()]
        return cls(
            between_dice=min(usual, default=0) if gaps.total() >= max(runs, 1) else 0,
            one_die_a_line=played > 1 and not gaps and not runs,
            shares_lines=played == 1 or endings > 1.5 * played,
            before_totals={*totals} if 4 * len(totals) >= max(played, endings, 5) else set(),
            says_hold=holds > 0,
        )


class Reader:
    """Reads a text's lines in order, each word once."""

    def __init__(self, habits: Habits) -> None:
        self.habits = habits
        self.turns: list[Turn] = []
        self.unused: list[tuple[int, str]] = []
        self.is_open = False  # the latest turn may take more dice
        self._player, self._lists_scores = "", False
        self._latest: dict[str, Turn] = {}
        self._parts_dice: set[str] = set()  # players

    def read(self, line: int, words: list[Word]) -> None:
        words = [
            word for word in self._without_remark(line, words) if word.sense is not Sense.PLAIN
        ]
        senses = {word.sense for word in words}
        own = Habits.of([words]).between_dice
        is_telling = own in (Gap.TIGHT, Gap.SPACE, Gap.COMMA)  # other gaps more often part turns
        self._between = own if is_telling else self.habits.between_dice
        self._line, self._is_prose, self._is_named = (
            line,
            Sense.ROLL in senses,
            Sense.NAME in senses,
        )
        self._holds = Sense.HOLD in senses
        self._turn: Turn | None = None  # the latest that this line has added to
        self._lists_scores = bool(self.turns and senses) and (senses <= SUMS or self._scores(words))
        self._label = Sense.SCORE if self._lists_scores else None  # the next number is then no die
        self._dice = 0
        was_open = self.is_open
        for before, word, after in zip([_EDGE, *words], words, [*words[1:], _EDGE], strict=False):
            if word.sense is Sense.NUMBER:
                self._number(before, word, after)
            else:
                self._word(before, word, after)
        is_heard = was_open != self.is_open or senses & {Sense.NUMBER, Sense.NAME, Sense.BUST}
        if not (is_heard or self._turn or self._lists_scores):
            self.unused.append((line, ""))
        self._lists_scores &= len(words) < 4  # a line with several players' is the whole list
        is_a_log = self._is_prose and (self._dice <= 1 or self._is_named)
        if self._turn and (self._turn.is_bust or not (is_a_log or self.habits.one_die_a_line)):
            self.is_open = False

    def _without_remark(self, line: int, words: list[Word]) -> list[Word]:
        """After the dice, what stands between two unknown words is no play."""
        senses = [word.sense for word in words]
        start = max((at for at, sense in enumerate(senses) if sense is Sense.NAME), default=0)
        unknown = [at for at in range(start, len(words)) if senses[at] is Sense.UNKNOWN]
        if len(unknown) < 2 or Sense.NUMBER not in senses[start : unknown[0]]:
            return words
        self.unused += [(line, word.text) for word in words[unknown[0] : unknown[-1] + 1]]
        return words[: unknown[0]] + words[unknown[-1] + 1 :]

    def _scores(self, words: list[Word]) -> bool:
        """Whether it is a line such as "Ann 23 - Ben 5", where Ann never runs her dice together."""
        pairs = list(zip(words[::2], words[1::2], strict=False))
        is_no_turn = any(len(b.text) > 1 and a.text in self._parts_dice for a, b in pairs)
        is_in_pairs = [word.sense for word in words] == [Sense.NAME, Sense.NUMBER] * len(pairs)
        return is_in_pairs and (is_no_turn or self._lists_scores)

    def _word(self, before: Word, word: Word, after: Word) -> None:
        sense, turn = word.sense, self._turn
        has_played = bool(self.turns) and self.turns[-1].player == self._player
        if sense is Sense.NAME:
            self._player, self._turn = word.text, None
        elif sense in SUMS or sense is Sense.ROLL:
            is_behind = sense is Sense.POINTS and before.sense is Sense.NUMBER
            self._label = None if is_behind or sense is Sense.ROLL else sense
        elif sense is Sense.ROUND and turn and self._is_prose:  # as in "rolls 4 (turn: 10)"
            self._label = Sense.TOTAL
        elif sense is Sense.BUST:
            is_said = has_played and self.turns[-1].is_bust and (turn or self.habits.one_die_a_line)
            if not is_said and not (after.text == "1" and after.gap is Gap.SPACE):
                self._add("X")
                self.is_open = False
        elif sense is Sense.HOLD:
            holds_a_one = turn and turn.is_bust and before.sense is Sense.NUMBER
            if (holds_a_one and not self._is_prose) or not has_played:
                self._add(word.text)
            else:
                self.is_open, self._label = False, None if turn else Sense.TOTAL
        elif sense in (Sense.BLOT, Sense.UNKNOWN):
            self._stray(before, word)

    def _stray(self, before: Word, word: Word) -> None:
        """Among dice it goes into their box, for a person to put right. Elsewhere it is listed."""
        turn, is_blot = self._turn, word.sense is Sense.BLOT
        if is_blot or not self._is_prose:
            is_over = turn and (turn.is_bust or turn.totals or not self.is_open)
            if is_over or self._label or (turn and not is_blot and word.gap is Gap.STOP):
                self._label = self._label or Sense.TOTAL  # a remark, whose number is no die
            elif turn or is_blot or (before.sense is Sense.NAME and not self._holds):
                self._add(word.text)
                return
        if not regex.fullmatch(f"(?i){YOU}", word.text):
            self.unused.append((self._line, word.text))

    def _number(self, before: Word, word: Word, after: Word) -> None:
        turn, label = self._turn, self._label
        if label or after.sense is Sense.POINTS or (turn and self._sums(turn, before, word, after)):
            self._total(word.text, is_whose_known=Sense.NUMBER not in (before.sense, after.sense))
            if label and self.turns and not self.habits.says_hold and not self._player:
                latest = self.turns[-1]  # a total that waited for several dice is the turn's last
                is_final = not turn and len(latest.marks) > len(latest.totals) == 1
                self.is_open &= not (label is Sense.SCORE or is_final)
            self._label = None if self._dice else label
            return
        is_apart = before.sense is Sense.NUMBER and word.gap > self._between
        if turn and turn.is_bust:
            self.is_open &= not (is_apart or self._is_prose or self.habits.shares_lines)
        elif turn and not self._is_prose:
            self.is_open &= not (is_apart or turn.totals)
        self._add(word.text).points += sum(map(int, word.text))
        self._dice += 1
        if self._turn is turn and before.sense is Sense.NUMBER:
            self._parts_dice.add(self._player)

    def _add(self, mark: str) -> Turn:
        if not self.is_open or self.turns[-1].player != self._player:
            last = self._latest.get(self._player) if self._player else None
            score = last.before + last.points * (not last.is_bust) if last else 0
            self.turns.append(Turn(self._player, self._line, before=score))
        self._turn = self._latest[self._player] = self.turns[-1]
        self._turn.marks.append(mark)
        self.is_open = True
        return self._turn

    def _total(self, text: str, *, is_whose_known: bool) -> None:
        turn = self._latest.get(self._player)
        if not (turn and is_a_total(text) and (is_whose_known or self._dice)):
            self.unused += [(self._line, text)] * (text != "0")
        elif self.is_open and turn is self.turns[-1] and (self._is_prose or not self._turn):
            turn.totals.append((int(text), Covers.SO_FAR))
        else:
            is_a_score = self._label is Sense.SCORE and self._is_named and not self._dice
            turn.totals.append((int(text), Covers.SCORE if is_a_score else Covers.TURN))

    def _sums(self, turn: Turn, before: Word, word: Word, after: Word) -> bool:
        """Whether a number that follows a turn's dice on their line is their total."""
        text, is_over = word.text, turn.is_bust or not self.is_open
        if not is_a_total(text) or before.sense is Sense.ROLL or not (turn.points or is_over):
            return False
        if is_over and after.sense is Sense.HOLD and after.gap <= Gap.SPACE and not self._is_prose:
            return False  # it is held, so it is the next turn
        if len(text) > 1 and (self._between or self._is_prose or not is_a_turn(text)):
            is_parted = word.gap is Gap.STOP and word.lead.strip() not in ("(", ":")
            return not (is_parted and is_a_turn(text))
        if not is_a_turn(text):
            return is_over or word.gap > self._between or int(text) == turn.points
        is_usual = word.lead in self.habits.before_totals
        leads_dice = after.sense is Sense.NUMBER and after.gap <= self._between
        if text == "1" or (leads_dice and (turn.is_bust or not (is_usual and is_over))):
            return False
        if self._is_prose:
            return is_over or before.sense is Sense.UNKNOWN or bool({*word.lead} & {*"([>→"})
        is_apart = is_over or word.gap != self._between
        is_last = after is _EDGE or after.sense in (Sense.HOLD, Sense.NAME) or after.gap > word.gap
        adds_up = is_last and int(text) in (turn.before + turn.points, turn.points)
        is_banked = before.sense is Sense.HOLD and len(before.text) > 1 and word.gap is Gap.SPACE
        is_set_off = is_usual or "(" in word.lead or (is_banked and is_last and text[-1] != "1")
        if turn.totals or is_apart:
            is_near = is_over or word.gap < Gap.COMMA
            return not turn.totals and (is_set_off or (adds_up and is_near))
        if is_likely := is_usual and adds_up and after.sense is not Sense.HOLD:
            self.unused.append((self._line, text))  # as in "2 3 5", which may yet be three dice
        return is_likely
