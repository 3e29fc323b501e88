"""Pictures of the game: a view in, PNG bytes and alt text out."""
