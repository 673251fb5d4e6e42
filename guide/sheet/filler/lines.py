"""Text that is no table: a turn to a line, a line to a player, a story or a program's log."""

from itertools import pairwise

import regex

from guide.sheet.filler.names import Finder, is_title, name_in, names_in
from guide.sheet.filler.turns import Habits, Read, Reader
from guide.sheet.vocabulary import EXAMPLE, PLAYER, ROUND, SUMS, Kind
from guide.sheet.words import Word, kinds_in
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
_ANSWERS = {Kind.YES, Kind.NO, Kind.ROLL, Kind.HOLD}


def read_lines(lines: dict[int, str]) -> Read:
    """`lines` are by their numbers, without the empty ones."""
    asides = [(at, aside) for at, line in lines.items() for aside in _asides(line)]
    bare = _without_rounds({at: _plainly(line) for at, line in lines.items()})
    names = names_in(list(bare.values()))
    finder = Finder(names[:MAX_AT_TABLE])
    worded = {at: _answered(finder.words_in(line)) for at, line in bare.items()}
    for at, below in pairwise(worded):  # a label with nothing behind it is a turn that is missing
        is_next = [word.kind for word in worded[at] + worded[below][:1]] == [Kind.NAME] * 2
        worded[at] += [Word(Kind.BLOT, "?")] * (is_next and bare[at].endswith(":"))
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
        text for text in _ASIDE.findall(line) if text[0] != "(" or Kind.UNKNOWN in kinds_in(text)
    ]


def _plainly(line: str) -> str:
    for aside in _asides(line):
        line = line.replace(aside, "")
    return _MENU.sub(_chosen, _YOUR.sub("You", _DECORATION.sub(" ", line)).strip())


def _chosen(menu: regex.Match[str]) -> str:
    """Puts "Enter 1 to roll, 2 to hold: 2" as the question that it is."""
    offers = [kind for kind in kinds_in(menu[0]) if kind in (Kind.ROLL, Kind.HOLD)][-2:]
    if len({*offers}) < 2:
        return menu[0]
    return "roll or hold? " + ("h" if menu[3] == menu[1 + offers.index(Kind.HOLD)] else "r")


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
    start = max((at + 1 for at, w in enumerate(words) if w.kind is Kind.NUMBER), default=0)
    kinds = [word.kind for word in words[start:]]
    offers = [kind for kind in kinds[:-1] if kind in (Kind.ROLL, Kind.HOLD)]
    if not offers and {*kinds[:-1]} == {Kind.PLAIN, Kind.BLOT}:  # "Again? n"
        offers = [Kind.ROLL] * (kinds[-1] in (Kind.YES, Kind.NO))
    asks = Kind.BLOT in kinds and kinds[-3:-1] != [Kind.BLOT, Kind.PLAIN]  # not "? and holds"
    if not offers or not (asks or len(set(offers)) > 1 or Kind.NO in kinds):
        return words
    last = words[-1]
    is_answered = last.kind in _ANSWERS and (asks or last.lead.strip(" /(["))
    holds = {Kind.HOLD, Kind.NO if offers[0] is Kind.ROLL else Kind.YES}
    kept = words[:start] + [word for word in words[start:] if word.kind is Kind.NAME]
    return kept + [Word(Kind.HOLD, "hold", " ")] * bool(is_answered and last.kind in holds)


def _is_play(line: str, words: list[Word], *, has_begun: bool, has_names: bool) -> bool:
    kinds = [word.kind for word in words if word.kind is not Kind.PLAIN]
    if not kinds or _NOT_PLAY.match(line):
        return False
    if Kind.NAME in kinds:
        return has_begun or kinds[0] is not Kind.UNKNOWN or not is_title(line)
    is_labelled = ":" in line and Kind.UNKNOWN in kinds_in(line.partition(":")[0])
    is_told = not {Kind.ROLL, Kind.HOLD, Kind.TOTAL, Kind.SCORE}.isdisjoint(kinds[1:3])
    if kinds[0] is Kind.UNKNOWN and (is_title(line) or not is_told or (is_labelled and has_names)):
        return False
    is_clear = Kind.UNKNOWN not in kinds or Kind.ROLL in kinds or Kind.HOLD in kinds
    if has_begun:  # a number is no die in "lost a turn here 4 4"
        return is_clear or Kind.NUMBER not in kinds[1:] or bool({Kind.NUMBER, *SUMS} & {*kinds[:2]})
    return not has_names and Kind.NUMBER in kinds and is_clear
