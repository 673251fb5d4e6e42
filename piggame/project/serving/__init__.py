"""The server: Daphne, its guards, its log and the static files."""
