from dataclasses import asdict
from urllib.parse import urlencode

from django.http import QueryDict

from guide.strategy.forms import seed_field
from piggame.engine import opponents
from piggame.engine.opponents import Design
from piggame.web.design_form import DesignForm
from piggame.web.forms import opponent_field, target_field

_MOST_TRIES = 5


class ScoreForm(DesignForm):
    target = target_field()


class WatchForm(ScoreForm):
    opponent = opponent_field()
    seed = seed_field()


def query_for(design: Design, target: int) -> str:
    """The whole strategy. `hold_at` is there even when it is off, so that no link is bare."""
    parts = {part: value for part, value in asdict(design).items() if value}
    return urlencode({"hold_at": 0, **parts, "target": target})


def class_code_in(query: QueryDict) -> str:
    """Of the class whose contest the reader has come from, if any."""
    code = query.get("class_code", "")
    return code if code.isascii() and code.isalnum() else ""


def tries(query: QueryDict, latest: Design | None) -> list[Design]:
    """The last few different designs, the latest first. Each form carries them on as keys."""
    keys = filter(opponents.is_opponent, query.getlist("tried"))
    everything = dict.fromkeys([latest, *map(opponents.opponent, keys)])
    return [each for each in everything if isinstance(each, Design)][:_MOST_TRIES]
