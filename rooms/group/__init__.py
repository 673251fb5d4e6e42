"""The group game: a whole class plays on one die."""
