"""Takes the walks, each with a clock and limits of its own."""

from unittest.mock import patch

from piggame.web import limits
from tests.support.clock import Clock
from tests.tour.walks import alone, classes, designing, reading, together
from tests.tour.walks.scenes import Drawing

WALKS = {
    "site": reading.site,
    "computer": alone.computer,
    "device": alone.device,
    "lobby": together.lobby,
    "room": together.room,
    "slow": together.slow,
    "group": classes.group,
    "review": reading.review,
    "practice": alone.practice,
    "guide": reading.guide,
    "design": designing.design,
    "error": reading.error,
}


def tour(language, prefixes=()):
    """Draws the scenes whose names, such as "room/ending", start with any of the prefixes."""
    prefixes = tuple(prefixes) or ("",)
    for part, walk in WALKS.items():
        if not any(part.startswith(prefix.partition("/")[0]) for prefix in prefixes):
            continue
        for limit in vars(limits).values():
            if isinstance(limit, limits.RateLimit):
                limit.start_window()
        with patch("django.utils.timezone.datetime", Clock()) as clock:
            for scene in walk(clock):
                name = f"{part}/{scene.name}"
                response = scene.draw(language)  # wanted or not: the next may need its cookies
                assert response.status_code == scene.status, (name, response.status_code)
                if name.startswith(prefixes):
                    body = b"".join(response).decode("utf-8-sig")
                    yield Drawing(name, response.get("Content-Type", ""), body)
