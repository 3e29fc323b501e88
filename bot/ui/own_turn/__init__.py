"""The controls and words for the player whose move it is."""
