"""What the Daily Deal shows."""
