"""Getting screens onto Discord and keeping them current, whatever Discord answers."""
