"""What players read and press, described without discord.py."""
