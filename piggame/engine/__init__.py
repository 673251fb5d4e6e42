"""Pig in plain Python: rules, dice, notation, opponents, perfect play and reviews."""
