"""Text that is no table: a turn to a line, a line to a player, a story or a program's log."""

from itertools import pairwise

import regex

from guide.sheet.filler.names import Finder, is_title, name_in, names_in
from guide.sheet.filler.turns import Habits, Read, Reader
from guide.sheet.vocabulary import EXAMPLE, PLAYER, ROUND, SUMS, Sense
from guide.sheet.words import Word, senses_in
from piggame.engine.rules import MAX_AT_TABLE

_ROUND_LABEL = regex.compile(
    rf"""(?ix) ^\W{{0,3}}(?:\d+[.):](?!\d) | [rt\#]\d+\b[.):]?)
    | \(?(?<!total\ \w{{2,4}}\ )\b(?:{ROUND})\ ?\#?\d+\b(?:[.):]{{1,2}}|\ -(?=\ \w))?
    | (?<=^\d+\.\ )(?:{ROUND})\b:?
    | 第\ ?\w{{1,3}}\ ?(?:轮|回合):? | \br\d+:
    | (?<=\b(?:roll|throw|tirada|wurf|lancer))\ \#?\d+(?=:\ ?\d)"""
)
_FIRST_NUMBER = regex.compile(r"^\W*(\d+)(?=[\s,;|]+\w)")
_NOT_PLAY = regex.compile(rf"(?i)^\W*(?:{EXAMPLE}|\d\d?[./-]\d\d?[./-]\d{{2,4}}\W*$)")
# Rules, bullets, a log's keys, and the time in front of a line of a log or a chat.
_DECORATION = regex.compile(
    rf"""(?ix) [-=_*\#]{{2,}} | ^\ *[-•]\ (?=\S) | \b(?:{PLAYER}|action)=
    | (?<=\p{{L}}|^\p{{L}}{{1,20}}\ )=
    | ^(?=\[|[\d./-]{{8}}|[\d:]{{8}}|\S+\ \w+:) \[?(?:[\d./-]{{6,10}},?[\ T])?
      \d\d?:\d\d(?::[\d.,]+)?(?:\ ?[ap]m)?\]?(?:\ -|\ info)?(?=\ )"""
)
_ASIDE = regex.compile(
    r"\((?=[^()]*\w )[^()]*+\)|(?<=\w.? )(?:(?:#|<-|←)(?!\d)|//(?= ?\p{Ll}))(?![^:]{0,40}:|\W*\|).+"
)
_MENU = regex.compile(r"(?<=^|\w[.!] )[^\d.!]*(?=1\D+[02]|0\D+1)(\d)\D+(\d)\D+(\d)?$")
_YOUR = regex.compile(r"(?i)\byour(?= (?:turn|score|total))")
_VERSUS = regex.compile(r"(?i) (?:vs?\.?|versus|contra|gegen|contre) ")
_ANSWERS = {Sense.YES, Sense.NO, Sense.ROLL, Sense.HOLD}


def read_lines(lines: dict[int, str]) -> Read:
    """`lines` are by their numbers, without the empty ones."""
    asides = [(at, aside) for at, line in lines.items() for aside in _asides(line)]
    bare = _without_rounds({at: _plainly(line) for at, line in lines.items()})
    names = names_in(list(bare.values()))
    finder = Finder(names[:MAX_AT_TABLE])
    worded = {at: _answered(finder.words_in(line)) for at, line in bare.items()}
    for at, below in pairwise(worded):  # a label with nothing behind it is a turn that is missing
        is_next = [word.sense for word in worded[at] + worded[below][:1]] == [Sense.NAME] * 2
        worded[at] += [Word(Sense.BLOT, "?")] * (is_next and bare[at].endswith(":"))
    play: dict[int, list[Word]] = {}
    for at, words in worded.items():
        if _is_play(bare[at], words, has_begun=bool(play), has_names=bool(names)):
            play[at] = words
    reader = Reader(Habits.of(list(play.values())))
    is_only_dice = not names and all(len(words) == 1 for words in play.values())
    for at, words in worded.items():
        if is_only_dice and at - 1 not in lines:
            reader.is_open = False  # with a die to a line, only an empty line parts turns
        if at in play:
            reader.read(at, play[at])
        elif not names and len(rivals := _VERSUS.split(bare[at])) > 1:
            names = list(map(name_in, rivals))
            reader.unused += [(at, "")] * (" ".join(names) != " ".join(rivals))
        elif words:
            reader.unused.append((at, ""))
    return Read(names, reader.turns, reader.unused + asides)


def _asides(line: str) -> list[str]:
    return [
        text for text in _ASIDE.findall(line) if text[0] != "(" or Sense.UNKNOWN in senses_in(text)
    ]


def _plainly(line: str) -> str:
    for aside in _asides(line):
        line = line.replace(aside, "")
    return _MENU.sub(_chosen, _YOUR.sub("You", _DECORATION.sub(" ", line)).strip())


def _chosen(menu: regex.Match[str]) -> str:
    """Puts "Enter 1 to roll, 2 to hold: 2" as the question that it is."""
    offers = [sense for sense in senses_in(menu[0]) if sense in (Sense.ROLL, Sense.HOLD)][-2:]
    if len({*offers}) < 2:
        return menu[0]
    return "roll or hold? " + ("h" if menu[3] == menu[1 + offers.index(Sense.HOLD)] else "r")


def _without_rounds(lines: dict[int, str]) -> dict[int, str]:
    """A bare number at the start of a line is its round if such numbers count up from 1."""
    firsts = {at: found for at, line in lines.items() if (found := _FIRST_NUMBER.match(line))}
    numbers = [found[1] for found in firsts.values()]
    rounds = list(dict.fromkeys(numbers))
    counts_up = len(rounds) > 1 and rounds == [str(n + 1) for n in range(len(rounds))]
    if counts_up and numbers == sorted(numbers, key=int):
        lines = lines | {at: lines[at][found.end() :] for at, found in firsts.items()}
    return {at: _ROUND_LABEL.sub("; ", line).lstrip(" ,;|\t") for at, line in lines.items()}


def _answered(words: list[Word]) -> list[Word]:
    """With a program's closing question, such as "Roll again? n", put as the hold that it means."""
    start = max((at + 1 for at, w in enumerate(words) if w.sense is Sense.NUMBER), default=0)
    senses = [word.sense for word in words[start:]]
    offers = [sense for sense in senses[:-1] if sense in (Sense.ROLL, Sense.HOLD)]
    if not offers and {*senses[:-1]} == {Sense.PLAIN, Sense.BLOT}:  # "Again? n"
        offers = [Sense.ROLL] * (senses[-1] in (Sense.YES, Sense.NO))
    asks = Sense.BLOT in senses and senses[-3:-1] != [Sense.BLOT, Sense.PLAIN]  # not "? and holds"
    if not offers or not (asks or len(set(offers)) > 1 or Sense.NO in senses):
        return words
    last = words[-1]
    is_answered = last.sense in _ANSWERS and (asks or last.lead.strip(" /(["))
    holds = {Sense.HOLD, Sense.NO if offers[0] is Sense.ROLL else Sense.YES}
    kept = words[:start] + [word for word in words[start:] if word.sense is Sense.NAME]
    return kept + [Word(Sense.HOLD, "hold", " ")] * bool(is_answered and last.sense in holds)


def _is_play(line: str, words: list[Word], *, has_begun: bool, has_names: bool) -> bool:
    senses = [word.sense for word in words if word.sense is not Sense.PLAIN]
    if not senses or _NOT_PLAY.match(line):
        return False
    if Sense.NAME in senses:
        return has_begun or senses[0] is not Sense.UNKNOWN or not is_title(line)
    is_labelled = ":" in line and Sense.UNKNOWN in senses_in(line.partition(":")[0])
    is_told = not {Sense.ROLL, Sense.HOLD, Sense.TOTAL, Sense.SCORE}.isdisjoint(senses[1:3])
    if senses[0] is Sense.UNKNOWN and (
        is_title(line) or not is_told or (is_labelled and has_names)
    ):
        return False
    is_clear = Sense.UNKNOWN not in senses or Sense.ROLL in senses or Sense.HOLD in senses
    if has_begun:  # a number is no die in "lost a turn here 4 4"
        return (
            is_clear
            or Sense.NUMBER not in senses[1:]
            or bool({Sense.NUMBER, *SUMS} & {*senses[:2]})
        )
    return not has_names and Sense.NUMBER in senses and is_clear
