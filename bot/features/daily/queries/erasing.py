"""Deleting what the Daily Deal knows of a person or a server."""

from collections.abc import Mapping

from bot.runtime.transaction import Transaction

_THEIRS = ("tries", "practice", "totals", "streaks", "members", "posts", "removals", "titles")


def erase_person(tx: Transaction, user_id: int, marks: Mapping[int, str]) -> None:
    """`marks` stand in for their tries on those deals."""
    tx.queue(
        "INSERT OR IGNORE INTO daily_spent"
        " SELECT number, ? FROM daily_tries WHERE number = ? AND user_id = ?",
        *((mark, number, user_id) for number, mark in marks.items()),
    )
    for table in _THEIRS:
        tx.queue(f"DELETE FROM daily_{table} WHERE user_id = ?", (user_id,))


def forget_server(tx: Transaction, guild_id: int) -> None:
    for table in ("members", "removals", "titles", "bulletins"):
        tx.queue(f"DELETE FROM daily_{table} WHERE guild_id = ?", (guild_id,))
