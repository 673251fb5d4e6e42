"""Common questions: one source for the page and for its structured data."""

from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from piggame.engine.rules import DEFAULT_TARGET


class Question(NamedTuple):
    question: str
    answer: str


def questions() -> list[Question]:
    values = {"target": DEFAULT_TARGET}
    return [
        Question(
            _("Does rolling a 1 cost all your points?"),
            _("No. A 1 wipes only the turn total. What you banked earlier is yours to keep."),
        ),
        Question(
            _("Do you have to hit exactly %(target)s?") % values,
            _("No. Any banked score of %(target)s or more wins. You do have to hold.") % values,
        ),
        Question(
            _("Can you play Pig alone?"),
            _(
                "Yes, against the computer on this site. With only a die, count the turns "
                "you take to bank %(target)s, then try to do it in fewer."
            )
            % values,
        ),
        Question(
            _("Is Pig played with one die or two?"),
            _("This game uses one. Two-dice games that are also called Pig treat 1s differently."),
        ),
    ]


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
            for question, answer in questions()
        ],
    }
