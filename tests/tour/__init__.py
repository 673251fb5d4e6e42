"""A tour of every page and state, in any language. `python -m tests.tour --help` says more."""
