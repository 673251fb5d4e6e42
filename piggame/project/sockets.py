"""The sockets' routes, as urls.py has the pages'."""

from rooms.core.live.routing import sockets_for
from rooms.group.kind import GROUP
from rooms.seated.kind import SEATED

sockets = sockets_for(r=SEATED, g=GROUP)
