"""Reads a game as a person typed it: the layout first, and then the cells.

`words` and `transcript` say what is written, `layouts` how it may be arranged, and `trial` plays
each arrangement by the rules, with `cells` to tell dice from totals. `placement` checks rows and
columns, and `reader` gives every game that is left. However long the text, there are only a few
arrangements, and each is one pass over it.
"""
