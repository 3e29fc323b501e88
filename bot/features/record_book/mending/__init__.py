"""Putting the book right: a game's scores and date, and two names that are one person."""
