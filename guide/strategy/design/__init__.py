"""Design a strategy from four parts, score it exactly, and watch it play."""
