"""The Daily Deal's SQL."""
