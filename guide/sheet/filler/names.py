"""Who played, as the lines of a text name them."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise, takewhile

import regex

from guide.sheet.vocabulary import NOT_A_NAME, PLAYER, SUMS, YOU, Sense, plain, sense_of
from guide.sheet.words import LETTER, Word, senses_in, words_in

_CLAUSE = regex.compile(r"[,;。!]|\. ")
_YOU = regex.compile(rf"(?i)(?<!{LETTER})(?:{YOU})(?!{LETTER})")
_AFTER_DICE = regex.compile(rf"(?r)(?<!{LETTER}|\d|(?i:{PLAYER}) )\d+(?!{LETTER}{{2}}|\d| ?$)")
_MAY_BE_A_NAME = regex.compile(r"[A-Z]|Lance|(?i:me|yo|ich)")
_BEFORE_A_NAME = regex.compile(r"(?:(?<=[\d)]) (?!\p{Ll})|[,;|/] ?)(?=\p{L}{2,} ?[1-6]+(?!\d))")
_BEFORE_DICE = regex.compile(rf"(?i)\W*(?:(?:{PLAYER}) ?\d|p\d\b|[^\d\t,;|]+)")
_PLAY = {Sense.NUMBER, Sense.BUST}


def _words(text: str) -> list[Word]:
    """With those of our words that may as well be names taken as unknown."""
    words = list(words_in(text))
    at = next((at for at, word in enumerate(words) if _MAY_BE_A_NAME.fullmatch(word.text)), None)
    if at is not None and {word.sense for word in words[:at]} <= {Sense.PLAIN, Sense.ROUND}:
        words[at] = words[at]._replace(sense=Sense.UNKNOWN)
    return words


def name_in(label: str) -> str:
    """From its first word that is not ours to its last: "Ann" in "It is Ann's turn"."""
    words = _words(label)
    if not words:
        return "".join(regex.findall(r"(?=\p{So})\X", label))
    own = [at for at, word in enumerate(words) if word.sense is Sense.UNKNOWN]
    if not own:
        return ""
    first, *rest = words[own[0] : own[-1] + 1]
    rest += takewhile(lambda word: regex.fullmatch(r"\p{Lu}|\d", word.text), words[own[-1] + 1 :])
    return "" if len(rest) > 3 else first.text + "".join(word.lead + word.text for word in rest)


def is_title(text: str) -> bool:
    return any(plain(word.text) in NOT_A_NAME for word in words_in(text))


def distinct_names(names: list[str]) -> list[str]:
    spellings = {name.casefold(): name for name in reversed(names)}
    return list(dict.fromkeys(spellings[name.casefold()] for name in names))


def names_in(lines: list[str]) -> list[str]:
    """In the order of their first mention."""
    labels = Counter(name for line in lines for name in _labels(line))
    said = [name for name, count in labels.items() if count > 1 or not is_title(name)]
    said += [name for line in lines for name in _subjects(line)]
    if len({name.casefold() for name in said}) < 2:
        parts = [part for line in lines for part in _BEFORE_A_NAME.split(line)]
        bare = [name for part, below in pairwise([*parts, ""]) if (name := _bare(part, below))]
        said = bare + said if len({*bare, *said}) > 1 else said
    names = distinct_names(said)
    others = [name for name in names if not _YOU.fullmatch(name)]
    # A program says "you" to whoever's turn it is, unless it has just one other player.
    is_a_player = len(others) == 1 or any(_YOU.fullmatch(line.partition(":")[0]) for line in lines)
    return names if is_a_player else others


def _labels(line: str) -> Iterator[str]:
    """As in "Ann: 4 6 Ben: 1"."""
    for at, (before, after) in enumerate(pairwise(line.split(":"))):
        if dice := _AFTER_DICE.search(before + " ." * bool(at)):
            before = before[dice.end() :]
        says_a_score = len(before) > 1 and not SUMS.isdisjoint(senses_in(before))
        senses = [sense for sense in senses_in(after) if sense not in (Sense.ROLL, Sense.PLAIN)]
        name = name_in(before) or before * (not at and senses_in(before) == [Sense.PLAIN])
        if name and (not senses or senses[0] in _PLAY) and not says_a_score:
            yield you[0] if (you := _YOU.search(name)) else name


def _subjects(line: str) -> Iterator[str]:
    """As in "Ann rolls 4", "Ben busts" and "It is Ann's turn"."""
    for clause in _CLAUSE.split(line.partition(":")[0]):
        words = _words(clause)
        subject = list(takewhile(lambda word: word.sense in (Sense.UNKNOWN, Sense.PLAIN), words))
        rest = [word.sense for word in words[len(subject) :] if word.sense is not Sense.PLAIN]
        rolls = rest[:2] == [Sense.ROLL, Sense.NUMBER] or rest[-2:] == [Sense.NUMBER, Sense.ROLL]
        if rolls or rest in ([Sense.BUST], [Sense.ROUND]):
            name = name_in("".join(word.lead + word.text for word in subject))
        else:
            name = name_in(clause) if rest == [Sense.ROUND, Sense.UNKNOWN] else ""
        if you := _YOU.search(name):
            yield you[0]
        elif name and (not name.islower() or Sense.ROLL in rest or name[-1].isdigit()):
            yield name


def _bare(line: str, below: str) -> str:
    """A name with nothing to show that it is one, but that dice follow it."""
    start = _BEFORE_DICE.match(line)
    text = name_in(start[0]) if start and not is_title(start[0]) else ""
    if not text:
        return ""
    rest = senses_in(line.partition(text)[2]) or senses_in(below) * (len(text) > 1)
    is_play = bool(rest) and rest[0] in _PLAY and Sense.UNKNOWN not in rest
    return text if is_play else ""


class Finder:
    """Parts a line into words, of which some are these names."""

    def __init__(self, names: list[str]) -> None:
        self._names = sorted(names, key=len, reverse=True)
        # A player called H is not every hold.
        ends = {True: "", False: r"(?:(?<=(?:^|[.。;] ?|\bis )\w+)(?=\W*\w)|(?= ?:))"}
        each = (
            f"({regex.escape(name)}){ends[sense_of(name) is Sense.UNKNOWN]}" for name in self._names
        )
        self._pattern = regex.compile(
            rf"(?i)(?<!{LETTER})(?:{'|'.join(each) or '(?!)'})(?!{LETTER}|(?<={LETTER}|\d)\d)"
        )

    def words_in(self, line: str) -> list[Word]:
        words: list[Word] = []
        end = 0
        for found in self._pattern.finditer(line):
            name = self._names[(found.lastindex or 1) - 1]
            before = line[end : found.start()].removesuffix(" - ")  # which is then no bust
            words += [*words_in(before), Word(Sense.NAME, name, "; ")]
            end = found.end()
        return [*words, *words_in(line[end:])]
