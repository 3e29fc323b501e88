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

    CREATE TABLE servers (
        guild_id INTEGER PRIMARY KEY,
        recap_channel INTEGER,
        recapped INTEGER NOT NULL DEFAULT 0,  -- no recap is owed for this deal or an earlier one
        default_rules TEXT                    -- a preset, or the key of a rule set
    );

    CREATE TABLE rule_sets (
        guild_id INTEGER NOT NULL,
        key TEXT NOT NULL,       -- the name, case-folded
        name TEXT NOT NULL,
        author INTEGER,
        rules TEXT NOT NULL,     -- JSON: a preset and the settings that differ from it
        PRIMARY KEY (guild_id, key)
    ) WITHOUT ROWID;

    CREATE TABLE daily_deals (
        number INTEGER PRIMARY KEY,
        par INTEGER NOT NULL,
        par_level TEXT NOT NULL,
        settled INTEGER NOT NULL DEFAULT 0,  -- its points are in daily_totals
        record TEXT NOT NULL     -- the rules, the deck, and the moves that made par
    );
    CREATE INDEX unsettled_deals ON daily_deals (number) WHERE NOT settled;

    -- Counted tries. From score on, a row is NULL until its try is finished in time.
    CREATE TABLE daily_tries (
        number INTEGER NOT NULL,
        user_id INTEGER NOT NULL,
        game_id INTEGER NOT NULL,
        score INTEGER,
        clean INTEGER,
        dirty INTEGER,
        went_out INTEGER,        -- the seat that did, if any
        PRIMARY KEY (number, user_id)
    ) WITHOUT ROWID;
    CREATE INDEX tries_of_person ON daily_tries (user_id, number, score);

    CREATE TABLE daily_practice (
        user_id INTEGER NOT NULL,
        number INTEGER NOT NULL,
        game_id INTEGER NOT NULL,  -- their latest
        PRIMARY KEY (user_id, number)
    ) WITHOUT ROWID;

    -- Tries that were erased while their day still ran, as keyed hashes. Dropped on settling.
    CREATE TABLE daily_spent (
        number INTEGER NOT NULL,
        mark TEXT NOT NULL,
        PRIMARY KEY (number, mark)
    ) WITHOUT ROWID;

    CREATE TABLE daily_totals (
        period TEXT NOT NULL,    -- 'all', or 'week' or 'month' and its first day
        user_id INTEGER NOT NULL,
        points INTEGER NOT NULL,
        days INTEGER NOT NULL,
        PRIMARY KEY (period, user_id)
    ) WITHOUT ROWID;

    CREATE TABLE daily_streaks (
        user_id INTEGER PRIMARY KEY,
        last INTEGER NOT NULL,   -- the latest deal they finished
        length INTEGER NOT NULL, -- of the run that ends there
        longest INTEGER NOT NULL
    );

    -- Who has used /daily in which server, under the name they had there.
    CREATE TABLE daily_members (
        guild_id INTEGER NOT NULL,
        user_id INTEGER NOT NULL,
        name TEXT NOT NULL,
        PRIMARY KEY (guild_id, user_id)
    ) WITHOUT ROWID;

    CREATE TABLE daily_posts (
        user_id INTEGER NOT NULL,
        number INTEGER NOT NULL,
        channel_id INTEGER NOT NULL,
        PRIMARY KEY (user_id, number, channel_id)
    ) WITHOUT ROWID;
    """,
    """
    -- The servers that the bot is in, or was in and still has the data of.
    CREATE TABLE installs (
        guild_id INTEGER PRIMARY KEY,
        removed_at REAL          -- seconds since 1970; NULL while the bot is there
    );
    INSERT INTO installs (guild_id)
        SELECT guild_id FROM players WHERE guild_id IS NOT NULL
        UNION SELECT guild_id FROM servers
        UNION SELECT guild_id FROM rule_sets
        UNION SELECT guild_id FROM daily_members;

    DROP INDEX one_table_a_channel;
    CREATE UNIQUE INDEX one_table_a_channel ON games (channel_id)
        WHERE channel_id IS NOT NULL AND status IN ('lobby', 'playing');

    -- Which of Discord's messages show each game. A game with nothing to remember has no row.
    CREATE TABLE messages (
        game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
        owed INTEGER NOT NULL,   -- a table or a score sheet is still to be posted
        hindered_in INTEGER,     -- the server, while the bot lacks a permission at an open table
        state TEXT NOT NULL      -- JSON
    );
    CREATE INDEX owed_messages ON messages (game_id) WHERE owed;
    CREATE INDEX hindered_messages ON messages (hindered_in) WHERE hindered_in IS NOT NULL;

    -- A game that was dealt and has finished. Its decks and moves have no rows; its rules are ''.
    CREATE TABLE records (
        game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
        record BLOB NOT NULL     -- JSON, compressed with zlib
    );

    -- How well a person played a finished hand. From judge on, a row is NULL until it is rated.
    CREATE TABLE ratings (
        game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        hand INTEGER NOT NULL,
        user_id INTEGER NOT NULL,
        ended REAL NOT NULL,     -- seconds since 1970
        judge INTEGER,
        skill INTEGER,           -- NULL also if there was nothing of theirs to rate
        lost INTEGER,
        luck INTEGER,
        habits TEXT,             -- JSON: the points lost to each
        PRIMARY KEY (game_id, hand, user_id)
    ) WITHOUT ROWID;
    CREATE INDEX ratings_of_person ON ratings (user_id, ended);
    CREATE INDEX unrated_hands ON ratings (ended) WHERE judge IS NULL;

    -- While par_level is '', par is still to be made. plays is JSON: the scores it is the mean of.
    ALTER TABLE daily_deals ADD COLUMN plays TEXT;
    ALTER TABLE daily_deals ADD COLUMN judge INTEGER;
    ALTER TABLE daily_tries ADD COLUMN skill INTEGER;
    -- A digest, equal for tries with the same moves.
    ALTER TABLE daily_tries ADD COLUMN moves INTEGER;
    ALTER TABLE daily_posts ADD COLUMN message_id INTEGER;

    -- What a server's managers have taken off its boards.
    CREATE TABLE daily_removals (
        guild_id INTEGER NOT NULL,
        user_id INTEGER NOT NULL,
        number INTEGER NOT NULL, -- 0 for the member as a whole
        PRIMARY KEY (guild_id, user_id, number)
    ) WITHOUT ROWID;

    CREATE TABLE daily_titles (
        guild_id INTEGER NOT NULL,
        period TEXT NOT NULL,    -- as in daily_totals
        user_id INTEGER NOT NULL,
        PRIMARY KEY (guild_id, period, user_id)
    ) WITHOUT ROWID;
    CREATE INDEX titles_of_person ON daily_titles (user_id);

    -- For how long the bot was down on a day.
    CREATE TABLE daily_outages (
        number INTEGER PRIMARY KEY,
        seconds REAL NOT NULL
    );

    -- Each server's post for a day, for as long as it is still edited.
    CREATE TABLE daily_bulletins (
        guild_id INTEGER NOT NULL,
        number INTEGER NOT NULL,
        channel_id INTEGER NOT NULL,
        since INTEGER NOT NULL,  -- it tells what was won from this deal on
        message_id INTEGER,      -- NULL if it was claimed and its fate is unknown, or it is gone
        PRIMARY KEY (guild_id, number)
    ) WITHOUT ROWID;

    CREATE TABLE daily_reminders (
        user_id INTEGER PRIMARY KEY,
        hour INTEGER NOT NULL,   -- in the bot's time zone
        reminded INTEGER NOT NULL DEFAULT 0  -- none is owed for this deal or an earlier one
    );
    """,
    """
    ALTER TABLE preferences ADD COLUMN draw_for_me INTEGER NOT NULL DEFAULT 1;
    ALTER TABLE preferences ADD COLUMN confirm_discards INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE preferences ADD COLUMN by_dm INTEGER NOT NULL DEFAULT 0;
    -- Quiet hours: an IANA time zone and two hours on its clocks, or three NULLs.
    ALTER TABLE preferences ADD COLUMN zone TEXT;
    ALTER TABLE preferences ADD COLUMN quiet_start INTEGER;
    ALTER TABLE preferences ADD COLUMN quiet_end INTEGER;

    -- The record book. An id is a table's or a scorepad's, and outlives it.
    CREATE TABLE results (
        id INTEGER PRIMARY KEY,
        guild_id INTEGER NOT NULL,
        ended REAL NOT NULL,     -- seconds since 1970
        with_computers INTEGER NOT NULL,
        with_cards INTEGER NOT NULL,
        rules_name TEXT NOT NULL,
        rules TEXT NOT NULL,     -- JSON: a preset and the settings that differ from it
        hands TEXT NOT NULL,     -- JSON
        lineup TEXT              -- its teams, sorted; NULL unless every side is one
    );
    CREATE INDEX results_of_lineup ON results (guild_id, lineup, ended) WHERE lineup IS NOT NULL;
    CREATE INDEX results_of_server ON results (guild_id, ended, with_computers);

    -- What a row repeats of its result lets each tally be read from one index.
    CREATE TABLE result_seats (
        result_id INTEGER NOT NULL REFERENCES results ON DELETE CASCADE,
        guild_id INTEGER NOT NULL,
        ended REAL NOT NULL,
        with_computers INTEGER NOT NULL,
        seat INTEGER NOT NULL,
        side INTEGER NOT NULL,
        person TEXT,             -- a member's id, or '=' and a digest of a typed name
        name TEXT NOT NULL,
        computer INTEGER NOT NULL,
        team TEXT,               -- the side's persons, sorted; NULL unless every seat has one
        won INTEGER NOT NULL,
        tied INTEGER NOT NULL,   -- for first, which is not a win
        score INTEGER NOT NULL,
        best_hand INTEGER NOT NULL,
        PRIMARY KEY (result_id, seat)
    ) WITHOUT ROWID;
    CREATE INDEX seats_of_person
        ON result_seats (guild_id, person, ended, with_computers, won, tied, side, score)
        WHERE person IS NOT NULL;
    CREATE INDEX seats_of_team ON result_seats (guild_id, with_computers, team, won, tied, side)
        WHERE team IS NOT NULL AND seat = side;
    CREATE INDEX seats_of_game ON result_seats (guild_id, ended, result_id, side, person, score)
        WHERE person IS NOT NULL;
    CREATE INDEX seats_by_score ON result_seats (guild_id, with_computers, score DESC, ended);
    CREATE INDEX seats_by_best_hand
        ON result_seats (guild_id, with_computers, best_hand DESC, ended);
    CREATE INDEX seats_to_erase ON result_seats (person) WHERE person IS NOT NULL;

    CREATE INDEX finished_with_removals ON games (id)
        WHERE status = 'over' AND instr(room, '"barred":[');

    CREATE TABLE scorepads (
        id INTEGER PRIMARY KEY,
        guild_id INTEGER NOT NULL,
        keeper INTEGER,          -- who set it up
        started INTEGER NOT NULL,
        open_in INTEGER,         -- its channel, while the game is unfinished
        written REAL NOT NULL,   -- seconds since 1970
        pad TEXT NOT NULL        -- JSON, which names nobody
    );
    CREATE INDEX scorepads_of_server ON scorepads (guild_id, written);
    CREATE INDEX scorepads_of_keeper ON scorepads (keeper);

    CREATE TABLE scorepad_seats (
        pad_id INTEGER NOT NULL REFERENCES scorepads ON DELETE CASCADE,
        seat INTEGER NOT NULL,
        member INTEGER,          -- NULL for a typed name
        name TEXT NOT NULL,      -- '' once erased
        PRIMARY KEY (pad_id, seat)
    ) WITHOUT ROWID;
    CREATE INDEX scorepad_seats_of_member ON scorepad_seats (member);

    -- A form that was filled in and could not yet be written on the pad.
    CREATE TABLE scorepad_drafts (
        pad_id INTEGER NOT NULL REFERENCES scorepads ON DELETE CASCADE,
        user_id INTEGER NOT NULL,
        slip TEXT NOT NULL,      -- which form
        seen INTEGER NOT NULL,   -- the pad's revision when it was opened
        typed TEXT NOT NULL,     -- JSON
        PRIMARY KEY (pad_id, user_id, slip)
    ) WITHOUT ROWID;
    """,
    """
    -- The IANA time zone on whose clocks the hour is read. An hour of 14.5 is half past two.
    ALTER TABLE daily_reminders ADD COLUMN zone TEXT;

    -- The channels that games were played in, with what Discord forgets of one that is gone.
    CREATE TABLE channels (
        guild_id INTEGER NOT NULL,
        id INTEGER NOT NULL,
        parent_id INTEGER,       -- of a public thread
        public INTEGER,          -- the whole server could see it; NULL until it is looked at
        PRIMARY KEY (guild_id, id)
    ) WITHOUT ROWID;
    ALTER TABLE scorepads ADD COLUMN channel_id INTEGER;
    UPDATE scorepads SET channel_id = json_extract(pad, '$.posted.channel_id')
        WHERE json_valid(pad);
    -- A result with no channel is the whole server's to see.
    ALTER TABLE results ADD COLUMN channel_id INTEGER;
    UPDATE results SET channel_id = coalesce(
        (SELECT channel_id FROM games WHERE games.id = results.id),
        (SELECT channel_id FROM scorepads WHERE scorepads.id = results.id)
    );
    CREATE INDEX results_of_channel ON results (guild_id, channel_id);
    INSERT INTO channels (guild_id, id)
        SELECT guild_id, channel_id FROM scorepads WHERE channel_id IS NOT NULL
        UNION SELECT guild_id, channel_id FROM results WHERE channel_id IS NOT NULL
        UNION SELECT guild_id, channel_id FROM games JOIN players ON game_id = id
        WHERE guild_id IS NOT NULL AND channel_id IS NOT NULL;

    -- These were given up as unrated when their worker was lost, and are owed again.
    UPDATE ratings SET judge = NULL WHERE skill IS NULL AND lost = 0 AND luck = 0
        AND game_id NOT IN (SELECT game_id FROM daily_tries JOIN daily_deals USING (number)
            WHERE daily_deals.judge IS NOT 2);

    -- A group DM's boards go by the id of its channel, and no longer by its negative.
    UPDATE daily_members SET guild_id = -guild_id WHERE guild_id < 0;
    UPDATE daily_titles SET guild_id = -guild_id WHERE guild_id < 0;

    -- A username followed the name, on a line of its own.
    ALTER TABLE daily_members ADD COLUMN username TEXT NOT NULL DEFAULT '';
    UPDATE daily_members SET name = substr(name, 1, instr(name, char(10)) - 1),
        username = substr(name, instr(name, char(10)) + 1) WHERE instr(name, char(10));

    -- Where no calendar was stored, the deals show how far the days have got.
    INSERT OR IGNORE INTO meta SELECT 'daily calendar', json_object(
        'day', max(number + (settled OR number IN (SELECT recapped FROM servers))),
        'closed', max(number * settled)
    ) FROM daily_deals GROUP BY NULL;

    DROP INDEX finished_with_removals;
    CREATE INDEX tables_with_removals ON games (channel_id) WHERE instr(room, '"barred":[');
    """,
    """
    -- A channel may hold several tables.
    DROP INDEX one_table_a_channel;
    CREATE INDEX open_tables ON games (channel_id)
        WHERE channel_id IS NOT NULL AND status IN ('lobby', 'playing');

    CREATE TABLE challenges (
        id INTEGER PRIMARY KEY,
        series INTEGER NOT NULL, -- the id of the first, from which Another led to this one
        number INTEGER NOT NULL, -- in its series
        venue TEXT NOT NULL,
        channel_id INTEGER NOT NULL,
        guild_id INTEGER,
        maker INTEGER,           -- NULL once erased
        rules TEXT NOT NULL,     -- JSON
        rules_name TEXT NOT NULL,
        secret TEXT NOT NULL,    -- from which its decks come
        closes INTEGER NOT NULL, -- seconds since 1970
        closed INTEGER NOT NULL DEFAULT 0,
        masked INTEGER NOT NULL DEFAULT 0,  -- AutoMod refused a name on its card
        card TEXT,               -- JSON: its message, and the token that can edit it
        drawn TEXT NOT NULL DEFAULT '',     -- a digest of what the card shows
        changes INTEGER NOT NULL DEFAULT 0, -- how often its standings may have changed
        seen INTEGER NOT NULL DEFAULT 0     -- how many of those the card has been checked against
    );
    CREATE UNIQUE INDEX challenges_of_series ON challenges (series, number);
    CREATE INDEX challenges_of_server ON challenges (guild_id);
    CREATE INDEX challenges_of_maker ON challenges (maker);
    CREATE INDEX open_challenges ON challenges (closes) WHERE NOT closed;
    CREATE INDEX outdated_challenges ON challenges (id) WHERE changes > seen;

    CREATE TABLE challenge_tries (
        challenge_id INTEGER NOT NULL REFERENCES challenges ON DELETE CASCADE,
        mark TEXT NOT NULL,      -- a keyed hash of the user id: all that is left once erased
        number INTEGER NOT NULL, -- in the order of beginning
        user_id INTEGER,
        game_id INTEGER,
        name TEXT NOT NULL,
        username TEXT NOT NULL,
        margin INTEGER,          -- NULL unless it was finished in time
        PRIMARY KEY (challenge_id, mark)
    ) WITHOUT ROWID;
    CREATE INDEX challenge_tries_of_person ON challenge_tries (user_id);

    -- A typed name that is the same person as a member, or as another typed name.
    CREATE TABLE joined_names (
        guild_id INTEGER NOT NULL,
        typed TEXT NOT NULL,     -- its key, as in result_seats.person
        typed_name TEXT NOT NULL,
        joined_to TEXT NOT NULL, -- who it was said to be, who may since have been joined to another
        joined_to_name TEXT NOT NULL,
        person TEXT NOT NULL,    -- who is at the end of that chain
        name TEXT NOT NULL,
        PRIMARY KEY (guild_id, typed)
    ) WITHOUT ROWID;
    CREATE INDEX joined_names_of_person ON joined_names (person);

    -- A member has been asked whether a typed name is theirs, and has not answered.
    CREATE TABLE name_questions (
        id INTEGER PRIMARY KEY,
        guild_id INTEGER NOT NULL,
        typed TEXT NOT NULL,
        member INTEGER NOT NULL,
        UNIQUE (guild_id, typed, member)
    );

    -- The key and the name that a seat had before that name was joined to another.
    ALTER TABLE result_seats ADD COLUMN typed TEXT;
    ALTER TABLE result_seats ADD COLUMN typed_name TEXT;
    CREATE INDEX joined_seats ON result_seats (guild_id, person, typed) WHERE typed IS NOT NULL;
    -- The key of a typed name. On an older pad it is filled in when names are next joined.
    ALTER TABLE scorepad_seats ADD COLUMN typed TEXT;

    -- A file of past games. The ids of its results are its own, times a million, plus a number.
    CREATE TABLE imports (
        id INTEGER PRIMARY KEY,
        guild_id INTEGER NOT NULL,
        channel_id INTEGER NOT NULL,
        maker INTEGER,           -- NULL once erased
        filename TEXT NOT NULL,  -- '' once erased
        made REAL NOT NULL,      -- seconds since 1970
        shown INTEGER NOT NULL   -- 0 while its games are being written or deleted
    );
    CREATE INDEX imports_of_server ON imports (guild_id, made);
    CREATE INDEX unshown_imports ON imports (id) WHERE NOT shown;

    CREATE TABLE imported_games (
        result_id INTEGER PRIMARY KEY,
        mark INTEGER NOT NULL    -- a digest of the game as the file had it, before any correction
    );

    -- A digest of the id of each server that was welcomed, or is never to be.
    CREATE TABLE welcomes (mark TEXT PRIMARY KEY) WITHOUT ROWID;
    INSERT OR REPLACE INTO meta SELECT 'welcomes', 'upgraded'
        WHERE EXISTS (SELECT * FROM meta) OR EXISTS (SELECT * FROM installs);
    """,
)
VERSION = len(MIGRATIONS)
