"""The schema, as the migrations that build it. A released one is never edited; add another."""

APPLICATION_ID = 0x48467431
"""Marks a file as a handfoot database ("HFt1")."""

MIGRATIONS: tuple[str, ...] = (
    """
    CREATE TABLE meta (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;

    CREATE TABLE games (
        id INTEGER PRIMARY KEY,
        kind TEXT NOT NULL,
        status TEXT NOT NULL,
        channel_id INTEGER,
        awake INTEGER NOT NULL,  -- a clock is running or a message is owed: look at it on start-up
        rules TEXT NOT NULL,     -- JSON, as in a record
        room TEXT NOT NULL       -- JSON: seats, drafts, clocks and messages
    );
    CREATE UNIQUE INDEX one_table_a_channel ON games (channel_id)
        WHERE kind = 'table' AND status IN ('lobby', 'playing');
    CREATE INDEX awake_games ON games (id) WHERE awake;

    CREATE TABLE decks (
        game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        hand INTEGER NOT NULL,
        deck TEXT NOT NULL,
        PRIMARY KEY (game_id, hand)
    ) WITHOUT ROWID;

    CREATE TABLE moves (
        game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        hand INTEGER NOT NULL,
        number INTEGER NOT NULL,
        move TEXT NOT NULL,
        PRIMARY KEY (game_id, hand, number)
    ) WITHOUT ROWID;

    -- Who has a place in which game.
    CREATE TABLE players (
        user_id INTEGER NOT NULL,
        game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        kind TEXT NOT NULL,
        status TEXT NOT NULL,
        guild_id INTEGER,
        won INTEGER,             -- NULL unless they were still seated when the game was won
        since REAL NOT NULL,
        PRIMARY KEY (user_id, game_id)
    ) WITHOUT ROWID;
    CREATE INDEX players_of_game ON players (game_id);

    CREATE TABLE preferences (
        user_id INTEGER PRIMARY KEY,
        pings INTEGER NOT NULL,
        text_mode INTEGER NOT NULL,
        hidden INTEGER NOT NULL
    );
    """,
)
VERSION = len(MIGRATIONS)
