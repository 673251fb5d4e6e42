"""The rules, the printed sheet and the methods behind our figures."""
