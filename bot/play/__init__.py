"""What people, computers and time do to a game, and the only way to change one."""
