"""Reads a game as a person typed it: the layout first, and then the cells.

`words`, `page` and `transcript` say what is written. `layouts` and `partings` list how it may be
arranged. A `trial` reads one arrangement turn by turn, with `cells` to tell dice from totals and a
`referee` to hold it to the rules. `placement` checks rows and columns, `totals` asks whether the
numbers are dice at all, and `reader` gives every game that is left. However long the text, there
are only a few arrangements, and each is one pass over it.
"""
