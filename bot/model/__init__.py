"""What the bot knows of a game, as plain data. No I/O."""
