"""Turning taps into moves. Pure: a seat view and a draft in, a move or a new draft out."""
