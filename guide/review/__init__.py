"""The review of one game. It travels in the address, so it outlives the stored game."""
