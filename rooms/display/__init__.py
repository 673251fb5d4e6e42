"""A room's view models and wording."""
