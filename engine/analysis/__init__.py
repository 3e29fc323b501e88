"""What is worked out about play, above the rules and the computer players."""
