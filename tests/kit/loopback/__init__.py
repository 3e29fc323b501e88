"""A small Discord on the loopback interface, for running the real bot as its own process."""
