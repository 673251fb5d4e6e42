"""The one path that every action takes: parse, permit, apply, commit.

`table` declares actions, `press` reads one from a page, `gate` runs it, `receipts` make it happen
at most once and in order, and `writer` puts it on disk, with the others in its `batch`.
"""
