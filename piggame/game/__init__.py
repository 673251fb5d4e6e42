"""The stored game: its state, its store, and the services that change it."""
