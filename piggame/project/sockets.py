"""The sockets' routes, as urls.py has the pages'."""

from rooms.group.live import GroupKind
from rooms.live.routing import sockets_for
from rooms.live.seated import Seated

sockets = sockets_for(r=Seated(), g=GroupKind())
