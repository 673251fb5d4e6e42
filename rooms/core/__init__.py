"""What every kind of room has: a code, members, hosting, presence, past games and sockets."""
