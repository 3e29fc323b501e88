"""The Discord bot, its storage and the `handfoot` command line."""
