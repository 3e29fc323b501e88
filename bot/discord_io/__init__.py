"""Discord, in three layers: what comes in, a game's messages, and the wire."""
