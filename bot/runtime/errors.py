class Refusal(Exception):
    """Something a person asked for cannot be done. The text is their private answer."""
