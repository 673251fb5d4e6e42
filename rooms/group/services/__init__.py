"""What can be done in a group game. Most take its state and the time, and return the next."""
