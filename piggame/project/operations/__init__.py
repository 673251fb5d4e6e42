"""What an operator runs or watches: backup, pruning and health."""
