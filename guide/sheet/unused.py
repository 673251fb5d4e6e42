"""What a paste said that is in no box, as it is quoted under the sheet.

>>> Unused(2, "Ann: 4 6 (rolled 4 twice?)", ("rolled 4 twice?",)).pieces()
[('Ann: 4 6 (', False), ('rolled 4 twice?', True), (')', False)]
"""

from typing import NamedTuple

import regex

from guide.sheet.words import evened
from piggame.engine.rules import TARGETS

_CONTEXT, _LONGEST = 60, 120  # characters
_MOST_CUTS = 20


class Unused(NamedTuple):
    line: int
    text: str  # the whole line
    parts: tuple[str, ...]  # in order, and with their digits and marks evened; "" is all of it

    def pieces(self) -> list[tuple[str, bool]]:
        """The line, cut where its unused parts begin and end, and shortened if it is long."""
        even = evened(self.text)
        text = self.text if len(even) == len(self.text) else even
        cuts = [len(text)]
        for part in reversed(self.parts):
            start = even.rfind(part, 0, cuts[-1])
            if not part or start < 0 or len(cuts) > _MOST_CUTS:
                return [(_shortened(text, _LONGEST), True)]
            end = start + len(part)
            if len(cuts) > 1 and not even[end : cuts[-1]].strip():
                cuts[-1] = start
            else:
                cuts += [end, start]
        starts, ends = [0, *cuts[:0:-1]], cuts[::-1]
        return [
            (_shortened(text[start:end], _LONGEST if at % 2 else _CONTEXT), bool(at % 2))
            for at, (start, end) in enumerate(zip(starts, ends, strict=True))
            if start < end
        ]

    @property
    def targets(self) -> list[int]:
        """Those that it may be naming, as "First to 50" does."""
        said = " ".join(part or evened(self.text) for part in self.parts)
        numbers = regex.findall(r"\d+(?:[:/.-]\d+)*", said)  # a time or a date is one
        return [target for target in TARGETS if str(target) in numbers]


def _shortened(text: str, most: int) -> str:
    return text if len(text) <= most else f"{text[: most // 2]}…{text[-most // 2 :]}"
