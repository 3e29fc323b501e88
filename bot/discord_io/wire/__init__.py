"""The wire: screens as Discord's requests, and what Discord answers. It knows no game."""
