"""Everything that changes a room, and who may do it."""
