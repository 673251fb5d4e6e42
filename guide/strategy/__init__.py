"""The strategy page: roll or hold, the map of perfect play, and the lab."""
