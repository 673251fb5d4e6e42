"""Two to four take turns, each on their own screen."""
