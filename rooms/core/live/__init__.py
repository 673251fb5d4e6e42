"""The sockets of a room of either kind."""
