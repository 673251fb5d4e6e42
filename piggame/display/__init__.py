"""View models and wording. Words are made here, for one viewer, when a page is drawn."""
