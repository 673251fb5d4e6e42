from functools import cache
from itertools import count

from django.apps import apps

from piggame.engine import dice

# Where to start looking for the longer runs, which would take seconds to find.
_FOUND_AT = {"66611166": 533_703, "6665166": 294_129}


@cache
def secret_rolling(faces, played=""):
    """A secret whose next dice, after the moves `played`, are these digits. Keep them few."""
    first = sum(symbol.isdigit() for symbol in played) - played.count("x") + 1
    candidates = (f"{number:064x}" for number in count(_FOUND_AT.get(faces, 0)))
    return next(
        secret
        for secret in candidates
        if all(dice.face(secret, n) == int(face) for n, face in enumerate(faces, first))
    )


def rig(game_id, faces, played=""):
    """Puts a stored game at the position `played`, with these dice to come."""
    apps.get_model("piggame.Game").objects.filter(id=game_id).update(
        secret=secret_rolling(faces, played), notation=played
    )
