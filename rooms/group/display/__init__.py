"""View models and wording for the group game."""
