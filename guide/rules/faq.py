"""Common questions: one source for the page and for its structured data."""

from typing import Any, NamedTuple

from piggame.engine.rules import DEFAULT_TARGET


class Question(NamedTuple):
    question: str
    answer: str


QUESTIONS = (
    Question(
        "Does rolling a 1 cost all your points?",
        "No. A 1 wipes only the turn total, the points you rolled in that turn. "
        "Whatever you banked earlier is yours for the rest of the game.",
    ),
    Question(
        f"Do you have to hit exactly {DEFAULT_TARGET}?",
        f"No. Any banked score of {DEFAULT_TARGET} or more wins. You do have to hold: "
        "points that are still in the turn total win nothing.",
    ),
    Question(
        "Can you play Pig alone?",
        "Yes, against the computer on this site, with no account and nobody else needed. "
        f"With only a die, count the turns you take to bank {DEFAULT_TARGET}, "
        "then try to do it in fewer.",
    ),
    Question(
        "Is Pig played with one die or two?",
        "This game uses one. There are two-dice games that are also called Pig, "
        "but they treat 1s differently and call for a different strategy.",
    ),
)


def structured_data() -> dict[str, Any]:
    return {
        "@context": "https://schema.org",
        "@type": "FAQPage",
        "mainEntity": [
            {
                "@type": "Question",
                "name": question,
                "acceptedAnswer": {"@type": "Answer", "text": answer},
            }
            for question, answer in QUESTIONS
        ],
    }
