"""What comes in: commands and clicks, on their way to a feature."""
