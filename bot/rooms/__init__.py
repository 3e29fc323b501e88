"""Games with people in them: who sits where, whose turn it is, and what the clocks do."""
