"""Finds the players' names, and marks each word with the one that it stands under."""

from dataclasses import replace
from itertools import pairwise

from piggame.engine.reading import vocabulary
from piggame.engine.reading.vocabulary import Kind
from piggame.engine.reading.words import MOVES, TOTALS, Line, Word, without

_MAY_NAME = (Kind.NAME, Kind.ROLL, Kind.HOLD, Kind.BUST, Kind.WIN)


def with_names(lines: list[Line], width: int | None = None) -> list[Word]:
    """A name holds for the rest of its line or, if it is alone there, until the next name."""
    lines = [
        Line(text, [w for w in words if not width or w.column < width]) for text, words in lines
    ]
    lines = [line for line in lines if line.words]
    players, play = _players(lines), []
    block = ("", 0)
    for line in lines:
        named, is_alone = block, line.is_one_name
        for word in line.words:
            player = players.get(key_of(word)) if word.kind in _MAY_NAME else None
            if player is not None and (word is not line.words[-1] or is_alone):
                if player:
                    named = (player, word.line)
                    block = named if is_alone else ("", 0)
                play.append(replace(word, kind=Kind.FILLER))
            else:
                play.append(replace(word, name=named[0], named_on=named[1]))
                named = ("", 0) if word.kind is Kind.WIN else named
    is_a_remark = lines[1:] and lines[-1].all(Kind.NAME) == lines[-1].words
    if is_a_remark and key_of(lines[-1].words[0]).split()[0] not in players:
        del play[-len(lines[-1].words) :]
    return without(play, lambda word: word.kind in (Kind.ROLL, Kind.FILLER))


def key_of(word: Word) -> str:
    if word.kind is not Kind.NAME and not word.is_label:
        return ""
    return "you" if word.text.casefold() == "your" else word.text.casefold()


def _players(lines: list[Line]) -> dict[str, str]:
    """The words that stand where a name does, as first spelled, by their folded case."""
    words = [word for line in lines for word in line.words if word.kind is not Kind.ROUND]
    has_labels = any(word.kind is Kind.NAME and word.is_label for word in words)
    # Only a text that names its first player with no colon may name the others so.
    needs_no_colon = not has_labels and any(word.kind is Kind.NAME for word in words[:2])
    heads = [a for a, b in pairwise(lines) if a.is_one_name and b.all(*MOVES, *TOTALS)]
    named = [line.all(Kind.NAME)[0] for line in heads]
    in_heads = set(map(key_of, named))
    for line in lines:
        for word, following in pairwise(line.words):
            opens_line = word is line.words[0]
            if word.kind is Kind.NAME:
                is_bare = needs_no_colon and (opens_line or not word.text.islower())
                if is_bare or word.is_label or following.kind not in (Kind.NUMBER, Kind.NAME):
                    named.append(word)
            elif has_labels and opens_line and word.is_label and word.kind in _MAY_NAME:
                # Among "Ann:" and "Ben:", "Lance: 4 6" is a player too.
                moves = [each.text for each in line.all(*MOVES) if each is not word]
                are_dice = word.kind is Kind.ROLL and len("".join(moves)) > 1
                if moves[1:] or moves == ["1"] or are_dice:
                    named.append(word)
    players = {key_of(word): word.text for word in sorted(named, key=lambda w: w.line)[::-1]}
    if len(in_heads) > 1 and not in_heads & vocabulary.YOU:  # under "Ann's turn", "you" is Ann
        players |= dict.fromkeys(vocabulary.YOU, "")
    return players
