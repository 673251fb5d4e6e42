"""Roll or hold? The day's five puzzles, and a player's own mistakes."""
