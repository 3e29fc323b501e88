"""Questions about one person across all games."""

import json

from bot.model.rights import Viewer
from bot.storage.database import Database


async def games_won(
    db: Database, user_id: int, kind: str, book_id: int | None, viewer: Viewer
) -> tuple[int, int]:
    """How many games they played to the end, and won, of those that the viewer may see.

    In one server or group DM, or with None anywhere.
    """
    ((played, won),) = await db.rows(
        "SELECT count(won), ifnull(sum(won), 0) FROM players AS p"
        " WHERE user_id = :user AND kind = :kind AND (:book IS NULL"
        " OR :book = ifnull(guild_id, (SELECT channel_id FROM games WHERE id = p.game_id)))"
        " AND (EXISTS (SELECT 1 FROM players WHERE user_id = :viewer AND game_id = p.game_id)"
        " OR (SELECT channel_id FROM games WHERE id = p.game_id)"
        " NOT IN (SELECT value FROM json_each(:unseen)))",
        {
            "user": user_id,
            "kind": kind,
            "book": book_id,
            "viewer": viewer.id,
            "unseen": json.dumps(list(viewer.unseen)),
        },
    )
    return played, won


async def is_newcomer(db: Database, user_id: int, but: int = 0) -> bool:
    """Whether they have been dealt cards in no game, or only in the game `but`."""
    return not await db.value(
        "SELECT 1 FROM players AS p WHERE user_id = ? AND game_id != ?"
        " AND (EXISTS (SELECT 1 FROM decks WHERE game_id = p.game_id)"
        " OR EXISTS (SELECT 1 FROM records WHERE game_id = p.game_id)) LIMIT 1",
        (user_id, but),
    )
