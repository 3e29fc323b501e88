"""Tasks, workers, clocks and errors: what any part of the bot may need."""
