"""Puts the expert's reasons into words. A `why_` function gives a clause to follow "because"."""
