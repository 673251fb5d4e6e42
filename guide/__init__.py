"""Pages that teach Pig: the rules, the methods behind our figures, and strategy."""
