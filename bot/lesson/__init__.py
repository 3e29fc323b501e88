"""Learn to play: a prepared deal, a gentle opponent, and a guide to each move."""
