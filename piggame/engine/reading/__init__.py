"""Reads a game as a person typed it: the layout first, and then the cells.

`words`, `names` and `page` say what is written, and take no number for a die. `layouts` lists the
ways in which it may be arranged, and `cells` reads one of them turn by turn, before a `referee`.
Nothing chooses between them but the rules: `reader` gives every game that is left. However long the
text, there are only so many ways, and each is one pass over it.
"""
