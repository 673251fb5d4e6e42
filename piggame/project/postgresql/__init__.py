"""A backend for a PostgreSQL that freezes, restarts or sits behind a pooler."""
