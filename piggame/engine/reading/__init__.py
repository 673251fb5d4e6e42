"""Reads a game as a person typed it: the layout first, and then the cells.

`words` and `transcript` say what is written, `layouts` how it may be arranged, and `trial` plays
each arrangement by the rules. `reader` gives every game that is left. There are only ever a few
arrangements, and each is played once, so the time grows in line with the text.
"""
