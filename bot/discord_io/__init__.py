"""Interactions in and messages out, whatever Discord answers."""
