"""A game's messages: its table, panels and pings, kept up to date after each commit."""
