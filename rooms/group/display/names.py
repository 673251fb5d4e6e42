"""Players' names. A generated one is stored as a number, and read in each viewer's language."""

from collections.abc import Iterable
from functools import lru_cache

from django.utils.translation import get_language, pgettext_lazy
from django.utils.translation import gettext as _

from piggame.web.names import distinct
from rooms.core.state import Finished
from rooms.group.state import HOST, GroupState

# A name's place here is what is stored, so add new ones at the end.
GENERATED = (
    # Translators: these are given to children as names. Each must be short, kind, and unlike the
    # others. Choose another word wherever the exact one could be used to tease.
    pgettext_lazy("nickname", "Acorn"),
    pgettext_lazy("nickname", "Clover"),
    pgettext_lazy("nickname", "Comet"),
    pgettext_lazy("nickname", "Pebble"),
    pgettext_lazy("nickname", "Maple"),
    pgettext_lazy("nickname", "Mango"),
    pgettext_lazy("nickname", "Kiwi"),
    pgettext_lazy("nickname", "Cherry"),
    pgettext_lazy("nickname", "Papaya"),
    pgettext_lazy("nickname", "Lemon"),
    pgettext_lazy("nickname", "Olive"),
    pgettext_lazy("nickname", "Pepper"),
    pgettext_lazy("nickname", "Cinnamon"),
    pgettext_lazy("nickname", "Vanilla"),
    pgettext_lazy("nickname", "Honey"),
    pgettext_lazy("nickname", "Cookie"),
    pgettext_lazy("nickname", "Waffle"),
    pgettext_lazy("nickname", "Pretzel"),
    pgettext_lazy("nickname", "Popcorn"),
    pgettext_lazy("nickname", "Caramel"),
    pgettext_lazy("nickname", "Rocket"),
    pgettext_lazy("nickname", "Meteor"),
    pgettext_lazy("nickname", "Planet"),
    pgettext_lazy("nickname", "Moon"),
    pgettext_lazy("nickname", "Star"),
    pgettext_lazy("nickname", "Thunder"),
    pgettext_lazy("nickname", "Lightning"),
    pgettext_lazy("nickname", "Rainbow"),
    pgettext_lazy("nickname", "Cloud"),
    pgettext_lazy("nickname", "Snowflake"),
    pgettext_lazy("nickname", "Breeze"),
    pgettext_lazy("nickname", "Volcano"),
    pgettext_lazy("nickname", "River"),
    pgettext_lazy("nickname", "Ocean"),
    pgettext_lazy("nickname", "Island"),
    pgettext_lazy("nickname", "Cactus"),
    pgettext_lazy("nickname", "Bamboo"),
    pgettext_lazy("nickname", "Tulip"),
    pgettext_lazy("nickname", "Sunflower"),
    pgettext_lazy("nickname", "Coral"),
    pgettext_lazy("nickname", "Ruby"),
    pgettext_lazy("nickname", "Emerald"),
    pgettext_lazy("nickname", "Compass"),
    pgettext_lazy("nickname", "Lantern"),
    pgettext_lazy("nickname", "Kite"),
    pgettext_lazy("nickname", "Drum"),
    pgettext_lazy("nickname", "Pixel"),
    pgettext_lazy("nickname", "Robot"),
)


def names_in(group: GroupState) -> dict[int, str]:
    """By member, in the active language."""
    stored = tuple(
        (each.number, each.name, each.alias) for each in (*group.players, *group.removed)
    )
    return _names(stored, get_language()) | {HOST: _("the host")}


def names_at_the_end(finished: Finished) -> dict[int, str]:
    stored = ((p.member, p.name, p.alias) for p in finished.players if p.member is not None)
    return _names(tuple(stored), get_language())


def latest_names(games: Iterable[Finished]) -> dict[int, str]:
    """Of everyone in any of them. A newcomer may have taken the name of one who had left."""
    latest = {seat: name for game in games for seat, name in names_at_the_end(game).items()}
    names: dict[int, str] = {}
    for seat, name in latest.items():
        names[seat] = distinct(name, names.values())
    return names


@lru_cache(maxsize=256)
def _names(stored: tuple[tuple[int, str, int], ...], language: str) -> dict[int, str]:
    if all(name for _seat, name, _alias in stored):
        return {seat: name for seat, name, _alias in stored}  # made distinct as they joined
    # What one player typed may be another's generated name, in this language alone.
    names: dict[int, str] = {}
    for seat, name, alias in stored:
        names[seat] = distinct(name or str(GENERATED[alias]), names.values())
    return names
