"""A server's post for each day: where it goes, what it tells, and keeping it current."""
