"""The review of one game, which travels in the address and needs no database."""
