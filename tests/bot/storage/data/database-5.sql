-- A database as schema 5 stored it. Never edit this file.
BEGIN TRANSACTION;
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
CREATE TABLE channels (
        guild_id INTEGER NOT NULL,
        id INTEGER NOT NULL,
        parent_id INTEGER,       -- of a public thread
        public INTEGER,          -- the whole server could see it; NULL until it is looked at
        PRIMARY KEY (guild_id, id)
    ) WITHOUT ROWID;
INSERT INTO "channels" VALUES(1456074443980800012,1456074443980800015,NULL,NULL);
CREATE TABLE daily_bulletins (
        guild_id INTEGER NOT NULL,
        number INTEGER NOT NULL,
        channel_id INTEGER NOT NULL,
        since INTEGER NOT NULL,  -- it tells what was won from this deal on
        message_id INTEGER,      -- NULL if it was claimed and its fate is unknown, or it is gone
        PRIMARY KEY (guild_id, number)
    ) WITHOUT ROWID;
CREATE TABLE daily_deals (
        number INTEGER PRIMARY KEY,
        par INTEGER NOT NULL,
        par_level TEXT NOT NULL,
        settled INTEGER NOT NULL DEFAULT 0,  -- its points are in daily_totals
        record TEXT NOT NULL     -- the rules, the deck, and the moves that made par
    , plays TEXT, judge INTEGER);
INSERT INTO "daily_deals" VALUES(366,2010,'expert',1,'{"format": 1, "rules": {"preset": "standard", "players": 4, "sides": 2, "decks": 5, "hand_size": 11, "foot_size": 11, "minimums": [50], "target_score": 0, "draw": 2, "pile_take": 7, "open_before_taking": false, "meld_limit": 7, "wilds": "half", "max_wilds": 0, "wild_melds": false, "need_books": 4, "need_clean": 2, "need_dirty": 0, "need_wild": 0, "partner_in_foot": false, "ask_partner": false, "final_discard": false, "red_threes": "once_melded", "red_three_points": 100, "sevens_bonus": 0, "foot_after_discard": "at_once"}, "hands": [{"deck": "JS QD 5S 7C 5S 7H QS TH AH 6H 4C 8C 5D TS JS 8H TC 8S AS KH 7C QC JK 9D 9S 9S 6S 4D AS 4C 9C QD 6D AH KD AS JK 4H 6C 5H 5H TD 6S 4C 7S 7C AC 2D 7H 4H TS TC 3C KC 4H 7S TH 7D 7D AH 5C QH AC 8S 4D AD 3H QC JD 6H 8C KC 3S 5D 2H 3S 9H 5C 5C 2C TD 2D 9D 4S 4C 4C JK 6D JS 3D 3D QH AS 7S 9H 2H KS 9S 5D 2D AD 8S 5H KS 2H JC 3S AH 7H 7H TS TC 3C 8H 6S JS JD 9C 6C JK QS QH 9S 7H QD 8C 6D 8D KS 6D QD JD 2S AD 5H QH 8S 5C 3C 3H 8H JD JC 6S 4S TD 8C KH 2D 8D 8H 3H 8D JH QS QS KD AC TD 3D 7C 4H AS 7S JC 4S KD KD JK TC 7D JK 8C KD QD 8D 3S 3S 3C TC KS 6S JK 7D 6C 8D 3H KH TH 2D 2C 9D JH 9D 3D TH 9S JD 4S 6C 4D 5S 9H TD 3H 5H 3C JH 8H 6C 2S 4D JH JK 6D KC 6H 5D JC 6H JC AC 7C JK 5D 2S 5S QC 3D 6H 9H 9C JS 5C TH 7D 2S 9C TS 2C QC AH JK KC 2S AD KS 2C 8S TS QS QH 4S 9D 4D AD QC 5S 9C KH 9H KC 2H 7S JH AC 4H 2C 2H KH", "moves": ["0 draw", "0 discard 4C", "1 draw", "1 discard 5D", "2 draw", "2 meld new:9C,9D,9S,9S new:4C,4D,JK", "2 discard QD", "3 draw", "3 meld new:5D,5H,5H new:AH,AS,JK", "3 discard 9S", "0 draw", "0 meld new:AS,AH,AD new:QS,QH,QD", "0 discard 6H", "1 draw", "1 meld 1:5H new:8C,8H,8S,8S 2:AS", "1 discard 9H", "2 draw", "2 meld 3:AS", "2 meld new:KS,KS,2H", "2 meld new:6D,6S,2H", "2 meld 6:6H 1:9H 4:QC 5:KC", "2 discard 3S", "3 draw", "3 meld 2:AH", "3 discard 3S", "0 draw", "0 meld new:7H,7H,7H,7C", "0 meld new:5S,5S,2D", "0 discard TH", "1 take new:TC,TS", "1 discard 3S", "2 draw", "2 meld 8:5D", "2 discard 3S", "3 draw", "3 meld 3:8H 4:TD", "3 discard 3C", "0 draw", "0 meld 6:6S", "0 discard JS", "1 draw", "1 meld new:9C,9H,9S", "1 discard 3S", "2 draw", "2 meld 6:6C", "2 meld 6:JK", "2 discard 8C", "3 draw", "3 discard KD", "0 draw", "0 meld 1:9S 7:7H", "0 discard JS", "1 draw", "1 meld 3:8C new:QC,QD,QD", "1 discard 6H", "2 draw", "2 discard 6D", "3 take new:6C,6S", "3 meld 7:6H 3:8C 6:QH,QS", "3 discard 3S", "0 draw", "0 meld 5:KS,KC 7:7S", "0 meld new:TS,TC,2D", "0 meld 3:AC", "0 discard 3C", "1 draw", "1 meld new:JD,JD,JS 6:QD", "1 discard KH", "2 draw", "2 meld 9:TC,TS 3:AD", "2 meld 5:2S", "2 discard 8D", "3 draw", "3 meld 1:5H 8:JS,JS 6:QH", "3 discard KD", "0 draw", "0 meld 8:5C 7:7H 2:4H,4H", "0 discard 8S", "1 draw", "1 discard 3C", "2 draw", "2 meld new:JC,JC,JD", "2 discard JD", "3 draw", "3 meld new:4C,4H,4S 7:6S", "3 meld 9:4S,4C,4C 1:5C,5C 7:6D,JK 5:9D 4:TD 2:2D,2C"]}]}',NULL,NULL);
INSERT INTO "daily_deals" VALUES(367,1475,'expert',0,'{"format": 1, "rules": {"preset": "standard", "players": 4, "sides": 2, "decks": 5, "hand_size": 11, "foot_size": 11, "minimums": [50], "target_score": 0, "draw": 2, "pile_take": 7, "open_before_taking": false, "meld_limit": 7, "wilds": "half", "max_wilds": 0, "wild_melds": false, "need_books": 4, "need_clean": 2, "need_dirty": 0, "need_wild": 0, "partner_in_foot": false, "ask_partner": false, "final_discard": false, "red_threes": "once_melded", "red_three_points": 100, "sevens_bonus": 0, "foot_after_discard": "at_once"}, "hands": [{"deck": "TC QH 3H JK 7H QC TD 6C JH 9C 6C JC 6S 3C 7H 8H 8S KS 4S 7S QS QD 3D 8C JK 6D KS 9H JC AS 6S 8D 6D KC KS AH JK 5H TH KD TC 5S 3H 2S 4D 9D TC TC 8C JH 8H JS 5H QS KC QC 3C 6D JD 4C 6D QC 6S JS QD 8S TH 5D AC TD KC AC JH 5C 2D 7D 5C 8D TC 3S TH KD 5S QD JC 7C 7C KD QS 3S 6S 2C AH AD 7C 2H 3C JK 2C KC KD 7C 2C 4C 7D 4C 7S 8D 3D 6H AD JK 9S TS 5H KS 9D 7D 5S TH 2C JK 8S 2D 4D TS 8C 5C 5D QC TS AH 4C QH 6H 8D 3D JS 6D 8C JK 4H 6C 7H AS 6H 9H 4D 3C TD 9H 8S 9D KH 2H JC AH 8H 2D JH 5H 4S 4D 7S 6C 9S 6C KH 3H 9C 2H 7C 2C 5S 9C 9S TS 8S QS 5D 9C 5C 5D 2H QH AH 3C 3D 5C QH 2D QH 6H 7S KH 3H 7H KH AD TD TS JK 4H AS 9H 4S 3S 9S AC 7D AD JS QS JD KD 2D TH 4D 2S AD 8H 3D JK 5D KH QC 3S JK JD JH AS 2S 4H 5S 3S 6H 7S 4S 4H TD 9D AS 9H QD QD AC 9S 3H 5H 6S 8D 4S JS 7H 2S JD KC 4H 4C 9D 2S 2H JD 7D AC 8H 9C KS 8C JC", "moves": ["0 take new:QH,QC new:TD,TC,JK", "0 discard 3S", "1 draw", "1 discard 3C", "2 draw", "2 meld new:6D,6D,6S,6S", "2 discard 7C", "3 draw", "3 meld new:KC,KD,KS new:TC,TH,JK", "3 discard 3C", "0 draw", "0 discard KC", "1 draw", "1 meld new:7C,7H,7S 1:KD,KS", "1 discard 4S", "2 draw", "2 discard 4C", "3 draw", "3 meld 3:7D", "3 discard 4C", "0 draw", "0 discard 8D", "1 take new:8H,8S", "1 meld new:4C,4C,4S 3:7C 1:KC", "1 discard 3C", "2 draw", "2 meld 3:6H", "2 discard 9H", "3 draw", "3 discard 9S", "0 draw", "0 meld 2:TS", "0 discard 9C", "1 draw", "1 meld 1:KS", "1 discard 6S", "2 draw", "2 discard 5S", "3 take new:5H,5S", "3 meld new:9C,9H,9S", "3 discard 3C", "0 draw", "0 meld 2:TH", "0 discard 5H", "1 draw", "1 meld 4:8S 7:9D", "1 discard JC", "2 draw", "2 meld 2:JK,2H", "2 discard 4D", "3 draw", "3 meld 4:8C 2:TS", "3 discard 3C", "0 draw", "0 meld new:5D,5C,2C new:7S,7H,2C 3:6C,6C", "0 discard JH", "1 draw", "1 meld 2:TS new:QC,QD,QS", "1 meld new:AD,AH,JK", "1 meld 5:4C new:6D,6D,6S 4:8S 8:QC,QC,QD", "1 discard 3C", "2 draw", "2 meld 5:7D new:AD,AH,AS", "2 discard 4C", "3 draw", "3 meld 10:6H,6S 8:QH 9:AH", "3 meld 2:JK,JK", "3 meld 10:2S,2C", "3 meld 6:5S 3:7C,7C 4:8D", "3 discard 3S", "0 draw", "0 discard KC", "1 draw", "1 discard 6D", "2 draw", "2 meld new:8C,8D,JK", "2 meld 5:2D", "2 meld 5:2C", "2 discard JC", "3 draw", "3 discard 6C", "0 draw", "0 meld 7:8H,8D,8C", "0 discard 6H", "1 draw", "1 meld 5:4D 7:9H", "1 discard 8C", "2 draw", "2 discard 3C", "3 draw", "3 meld 7:9H", "3 discard 7H", "0 draw", "0 meld 6:AS", "0 discard KH", "1 draw", "1 meld 7:2H new:JS,JD,JC"]}]}',NULL,NULL);
CREATE TABLE daily_members (
        guild_id INTEGER NOT NULL,
        user_id INTEGER NOT NULL,
        name TEXT NOT NULL, username TEXT NOT NULL DEFAULT '',
        PRIMARY KEY (guild_id, user_id)
    ) WITHOUT ROWID;
INSERT INTO "daily_members" VALUES(1456074443980800012,1456074443980800016,'Ann','');
INSERT INTO "daily_members" VALUES(1456074443980800012,1456074443980800018,'Bob','');
CREATE TABLE daily_outages (
        number INTEGER PRIMARY KEY,
        seconds REAL NOT NULL
    );
CREATE TABLE daily_posts (
        user_id INTEGER NOT NULL,
        number INTEGER NOT NULL,
        channel_id INTEGER NOT NULL, message_id INTEGER,
        PRIMARY KEY (user_id, number, channel_id)
    ) WITHOUT ROWID;
INSERT INTO "daily_posts" VALUES(1456074443980800016,366,1456074443980800015,NULL);
CREATE TABLE daily_practice (
        user_id INTEGER NOT NULL,
        number INTEGER NOT NULL,
        game_id INTEGER NOT NULL,  -- their latest
        PRIMARY KEY (user_id, number)
    ) WITHOUT ROWID;
CREATE TABLE daily_reminders (
        user_id INTEGER PRIMARY KEY,
        hour INTEGER NOT NULL,   -- in the bot's time zone
        reminded INTEGER NOT NULL DEFAULT 0  -- none is owed for this deal or an earlier one
    , zone TEXT);
CREATE TABLE daily_removals (
        guild_id INTEGER NOT NULL,
        user_id INTEGER NOT NULL,
        number INTEGER NOT NULL, -- 0 for the member as a whole
        PRIMARY KEY (guild_id, user_id, number)
    ) WITHOUT ROWID;
CREATE TABLE daily_spent (
        number INTEGER NOT NULL,
        mark TEXT NOT NULL,
        PRIMARY KEY (number, mark)
    ) WITHOUT ROWID;
CREATE TABLE daily_streaks (
        user_id INTEGER PRIMARY KEY,
        last INTEGER NOT NULL,   -- the latest deal they finished
        length INTEGER NOT NULL, -- of the run that ends there
        longest INTEGER NOT NULL
    );
INSERT INTO "daily_streaks" VALUES(1456074443980800016,366,1,1);
CREATE TABLE daily_titles (
        guild_id INTEGER NOT NULL,
        period TEXT NOT NULL,    -- as in daily_totals
        user_id INTEGER NOT NULL,
        PRIMARY KEY (guild_id, period, user_id)
    ) WITHOUT ROWID;
CREATE TABLE daily_totals (
        period TEXT NOT NULL,    -- 'all', or 'week' or 'month' and its first day
        user_id INTEGER NOT NULL,
        points INTEGER NOT NULL,
        days INTEGER NOT NULL,
        PRIMARY KEY (period, user_id)
    ) WITHOUT ROWID;
INSERT INTO "daily_totals" VALUES('all',1456074443980800016,60,1);
INSERT INTO "daily_totals" VALUES('month 2026-01-01',1456074443980800016,60,1);
INSERT INTO "daily_totals" VALUES('week 2025-12-29',1456074443980800016,60,1);
CREATE TABLE daily_tries (
        number INTEGER NOT NULL,
        user_id INTEGER NOT NULL,
        game_id INTEGER NOT NULL,
        score INTEGER,
        clean INTEGER,
        dirty INTEGER,
        went_out INTEGER, skill INTEGER, moves INTEGER,        -- the seat that did, if any
        PRIMARY KEY (number, user_id)
    ) WITHOUT ROWID;
INSERT INTO "daily_tries" VALUES(366,1456074443980800016,265793421556,2605,1,4,3,NULL,NULL);
INSERT INTO "daily_tries" VALUES(367,1456074443980800018,480785622345,NULL,NULL,NULL,NULL,NULL,NULL);
CREATE TABLE decks (
        game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        hand INTEGER NOT NULL,
        deck TEXT NOT NULL,
        PRIMARY KEY (game_id, hand)
    ) WITHOUT ROWID;
INSERT INTO "decks" VALUES(480785622345,0,'TC QH 3H JK 7H QC TD 6C JH 9C 6C JC 6S 3C 7H 8H 8S KS 4S 7S QS QD 3D 8C JK 6D KS 9H JC AS 6S 8D 6D KC KS AH JK 5H TH KD TC 5S 3H 2S 4D 9D TC TC 8C JH 8H JS 5H QS KC QC 3C 6D JD 4C 6D QC 6S JS QD 8S TH 5D AC TD KC AC JH 5C 2D 7D 5C 8D TC 3S TH KD 5S QD JC 7C 7C KD QS 3S 6S 2C AH AD 7C 2H 3C JK 2C KC KD 7C 2C 4C 7D 4C 7S 8D 3D 6H AD JK 9S TS 5H KS 9D 7D 5S TH 2C JK 8S 2D 4D TS 8C 5C 5D QC TS AH 4C QH 6H 8D 3D JS 6D 8C JK 4H 6C 7H AS 6H 9H 4D 3C TD 9H 8S 9D KH 2H JC AH 8H 2D JH 5H 4S 4D 7S 6C 9S 6C KH 3H 9C 2H 7C 2C 5S 9C 9S TS 8S QS 5D 9C 5C 5D 2H QH AH 3C 3D 5C QH 2D QH 6H 7S KH 3H 7H KH AD TD TS JK 4H AS 9H 4S 3S 9S AC 7D AD JS QS JD KD 2D TH 4D 2S AD 8H 3D JK 5D KH QC 3S JK JD JH AS 2S 4H 5S 3S 6H 7S 4S 4H TD 9D AS 9H QD QD AC 9S 3H 5H 6S 8D 4S JS 7H 2S JD KC 4H 4C 9D 2S 2H JD 7D AC 8H 9C KS 8C JC');
INSERT INTO "decks" VALUES(557570933723,0,'8D AD 4S JK 5D 7H 8D 5D 9D AC 8H 2C 9D 5S 7C JC AH 7D JK 6S QH KC 4D 2C 8H KH 3D 9H 5S JC KD QH 8C 2C 4D AC 7H 6H JS JD 5D TH 8D 3C JK JS 5C KS TH 6C 4H 4C 7D 3C 9C 8S QD 4H 2S AD 6H 3S QD AH 7H TS TD TC 9C 9C 5S TD TD AD 7C JS 2H QS TS 3H QS 2C 2H 5S TD 2H 7H JC 3D KC 3S QD 5C JK KH 4S KH 6S 8C 4S 8C KS 6H JK QC 8C 9C QD QH 6D 8D AH KC TC 7S KH TC KD QC TD 3C 3H 2H AC JD 9S JK AS AH 8C 8S 6S QS KD JK QC JS QC TH 9C 7D JH TC 9D AH AC 5D AS AD 6C 3H 7S 7H AD AS KS JK JD 9H 2D 9S KD 9S TC 6C 7S 5H 4C 8S 8D 9S JS 6S 2S 2D 4H JD JK KS 6C TH 4S 8S 3H 9D 6C 5H 3C KC JH 4S 5H 7C 3C 9D JD JH JH 9H 2S 5H 2D 2D 8S JH AC TS KH 6H 7S 4C KS 7S 7C 9H 3D QH KC 8H 5C 2S 3D 7C 4D 5S 8H 3S 5C 9S 5D 4H KD TS TH 8H TS 6D QS 4C 4D 6S AS 6D 2C QD 2D QS 6D 3S 7D 4C 3S 4D 5H 6D QH AS 6H 7D 5C JC JK 3H 4H 2H JC 3D QC 2S 9H');
INSERT INTO "decks" VALUES(724759839099,0,'KS KH KD KC KS QS QH 9S 6S 4S 3S AS AH AD JS JH 8S 7S 5S TS 6H QD 9C 9S 9H JK QC QS 6C 6S 4C 5H 3C AC AS JD JC 8H 8D 7H 7D 5D TH TD 6D KH 9H JD 8C KD 2C TC 7C 5C 8S 4H 4D AH 7S QH 6H 9S 9S QD 9D QH 6S 4H 4C JK JK KC JK QS 9S 4C JK QS KD 4D JK QS 4D 9H 9H 6S QH JK 6C KS JK 6D JK 6D 4C 6D 6S 4C 9C KC 9C 6H QD 4S QD 9H 4H QD QS 6C QD 4H QC 6S QC QC 4C QH KH 6C 4D 9H KD 4H 6C 9D 6H KC 9C KC KD KH 4S KH JK 6D KS 4H 4D 9D 9C KS 6H 9C 6D 4S 9D KS KD KH 9D 9S 6C 4S KC 4D QC 6H 9D JK QH JK 4S QC AS 2H JS 3H 7H 2D 5H 2H 7D 8S 5D JS 2C JH AD 3S TH 8H JC 5C 7D 5S TC AH TC 5D 7D 7S 3D 8S 3D 7C 7D 2S 3C 7S 3D JD JD 5H 3S 5H 5C AS JH 2C 2D 7D 3C TD 2H AC JD 5S TC TH JS AD 7H 2D 8D TD 8C TD 3H AS 7H AH AD 2S AC 3C 8D 2S 8S 3H 8D AC 8S 5D 3H 2H 3D AD 7H 5C 7S 3C TD JC AH 5S 2C AH 8D AC JH 3S 7H TH 8C 2C 5C JC 3S 5S 3S 5C 2H AD TS 3H 8H 5D 8C TS 3C JD TH TS 7C 8H TD 8H TS TS 8D TH JH 5H 7C 7C 2D 3H AC 7C TC 5D 2S 7S JH 5S JC 8C 2D AS 3D JC 8C 8H JS 2S 2S JS 3D 2C TC 2H 5H 2D');
CREATE TABLE games (
        id INTEGER PRIMARY KEY,
        kind TEXT NOT NULL,
        status TEXT NOT NULL,
        channel_id INTEGER,
        awake INTEGER NOT NULL,  -- a clock is running or a message is owed: look at it on start-up
        rules TEXT NOT NULL,     -- JSON, as in a record
        room TEXT NOT NULL       -- JSON: seats, drafts, clocks and messages
    );
INSERT INTO "games" VALUES(244300944507,'table','over',1456074443980800015,0,'','{"id":244300944507,"status":"over","seats":[{"computer":"Herb","person":{"id":1456074443980800016,"name":"Ann","username":"user0"},"own_steps":[[1,86]],"relieved":false},{"computer":"Glen"}],"guild_id":1456074443980800012,"channel_id":1456074443980800015,"host":1456074443980800016,"sizes":[[2,2]],"active_at":1767225600.0,"wait":{"since":1767225600.0},"details":{"rematch_of":null}}');
INSERT INTO "games" VALUES(265793421556,'daily','over',NULL,0,'','{"id":265793421556,"status":"over","seats":[{"computer":"Dot","person":{"id":1456074443980800016,"name":"Ann","username":"user0"},"own_steps":[[1,87]],"relieved":false},{"computer":"Glen"},{"computer":"Patsy"},{"computer":"Herb"}],"host":1456074443980800016,"active_at":1767225600.0,"wait":{"since":1767225600.0},"seen":{"1456074443980800016":0},"details":{"number":366,"practice":false}}');
INSERT INTO "games" VALUES(480785622345,'daily','playing',NULL,0,'{"preset": "standard", "players": 4, "sides": 2, "decks": 5, "hand_size": 11, "foot_size": 11, "minimums": [50], "target_score": 0, "draw": 2, "pile_take": 7, "open_before_taking": false, "meld_limit": 7, "wilds": "half", "max_wilds": 0, "wild_melds": false, "need_books": 4, "need_clean": 2, "need_dirty": 0, "need_wild": 0, "partner_in_foot": false, "ask_partner": false, "final_discard": false, "red_threes": "once_melded", "red_three_points": 100, "sevens_bonus": 0, "foot_after_discard": "at_once"}','{"id":480785622345,"status":"playing","seats":[{"computer":"Dot","person":{"id":1456074443980800018,"name":"Bob","username":"user1"},"own_steps":[[1,2]],"relieved":false},{"computer":"Glen"},{"computer":"Patsy"},{"computer":"Herb"}],"host":1456074443980800018,"active_at":1767326400.0,"wait":{"cue":"0.4.0.not asked","since":1767326400.0},"seen":{"1456074443980800018":0},"details":{"number":367,"practice":false}}');
INSERT INTO "games" VALUES(557570933723,'table','playing',1456074443980800015,1,'{"preset": "classic", "players": 4, "sides": 2, "decks": 5, "hand_size": 13, "foot_size": 13, "minimums": [50, 90, 120, 150], "target_score": 0, "draw": 2, "pile_take": 7, "open_before_taking": false, "meld_limit": 7, "wilds": "third", "max_wilds": 0, "wild_melds": true, "need_books": 5, "need_clean": 2, "need_dirty": 2, "need_wild": 1, "partner_in_foot": true, "ask_partner": true, "final_discard": false, "red_threes": "always", "red_three_points": 100, "sevens_bonus": 0, "foot_after_discard": "next_turn"}','{"id":557570933723,"status":"playing","seats":[{"computer":"Dot","person":{"id":1456074443980800016,"name":"Ann","username":"user0"},"draft":{"picks":["5D","5D"]},"own_steps":[[1,13]],"relieved":false},{"computer":"Herb","person":{"id":1456074443980800018,"name":"Bob","username":"user1"},"own_steps":[[4,6]],"relieved":false},{"computer":"Patsy"},{"computer":"Glen"}],"guild_id":1456074443980800012,"channel_id":1456074443980800015,"host":1456074443980800016,"sizes":[[4,2],[5,5],[6,2],[7,7],[8,2]],"active_at":1767326400.0,"wait":{"cue":"0.4.0.not asked","since":1767326400.0,"answered":true},"seen":{"1456074443980800016":0,"1456074443980800018":1},"details":{"rematch_of":null}}');
INSERT INTO "games" VALUES(724759839099,'lesson','playing',NULL,0,'{"preset": "standard", "players": 2, "sides": 2, "decks": 6, "hand_size": 11, "foot_size": 11, "minimums": [50], "target_score": 0, "draw": 2, "pile_take": 7, "open_before_taking": false, "meld_limit": 7, "wilds": "half", "max_wilds": 0, "wild_melds": false, "need_books": 2, "need_clean": 1, "need_dirty": 1, "need_wild": 0, "partner_in_foot": false, "ask_partner": false, "final_discard": false, "red_threes": "once_melded", "red_three_points": 100, "sevens_bonus": 0, "foot_after_discard": "at_once"}','{"id":724759839099,"status":"playing","seats":[{"computer":"Herb","person":{"id":1456074443980800018,"name":"Bob","username":"user1"}},{"computer":"Glen"}],"host":1456074443980800018,"level":"teacher","active_at":1767326400.0,"wait":{"cue":"0.0.0.not asked","since":1767326400.0},"seen":{"1456074443980800018":0}}');
CREATE TABLE imported_games (
        result_id INTEGER PRIMARY KEY,
        mark INTEGER NOT NULL    -- a digest of the game as the file had it, before any correction
    );
CREATE TABLE imports (
        id INTEGER PRIMARY KEY,
        guild_id INTEGER NOT NULL,
        channel_id INTEGER NOT NULL,
        maker INTEGER,           -- NULL once erased
        filename TEXT NOT NULL,  -- '' once erased
        made REAL NOT NULL,      -- seconds since 1970
        shown INTEGER NOT NULL   -- 0 while its games are being written or deleted
    );
CREATE TABLE installs (
        guild_id INTEGER PRIMARY KEY,
        removed_at REAL          -- seconds since 1970; NULL while the bot is there
    );
INSERT INTO "installs" VALUES(1456074443980800012,NULL);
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
CREATE TABLE messages (
        game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
        owed INTEGER NOT NULL,   -- a table or a score sheet is still to be posted
        hindered_in INTEGER,     -- the server, while the bot lacks a permission at an open table
        state TEXT NOT NULL      -- JSON
    );
INSERT INTO "messages" VALUES(244300944507,0,NULL,'{"table":{"channel_id":1456074443980800015,"message_id":1456074443980800179},"sheets_posted":1}');
INSERT INTO "messages" VALUES(557570933723,0,NULL,'{"table":{"channel_id":1456074443980800015,"message_id":1456497229824000024}}');
CREATE TABLE meta (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
INSERT INTO "meta" VALUES('clock','1767326400.0');
INSERT INTO "meta" VALUES('commands','fb0d5d66947661deb306dd4b48e9244fc72038944354e262eead29e3e15e36d3');
INSERT INTO "meta" VALUES('daily calendar','{"day":367,"closed":366}');
INSERT INTO "meta" VALUES('daily secret','00');
INSERT INTO "meta" VALUES('welcomes','upgraded');
CREATE TABLE moves (
        game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        hand INTEGER NOT NULL,
        number INTEGER NOT NULL,
        move TEXT NOT NULL,
        PRIMARY KEY (game_id, hand, number)
    ) WITHOUT ROWID;
INSERT INTO "moves" VALUES(480785622345,0,0,'0 take new:QC,QH new:TC,TD,JK');
INSERT INTO "moves" VALUES(480785622345,0,1,'0 discard 3S');
INSERT INTO "moves" VALUES(480785622345,0,2,'1 draw');
INSERT INTO "moves" VALUES(480785622345,0,3,'1 discard 3C');
INSERT INTO "moves" VALUES(480785622345,0,4,'2 draw');
INSERT INTO "moves" VALUES(480785622345,0,5,'2 meld new:6D,6D,6S,6S');
INSERT INTO "moves" VALUES(480785622345,0,6,'2 discard 7C');
INSERT INTO "moves" VALUES(480785622345,0,7,'3 draw');
INSERT INTO "moves" VALUES(480785622345,0,8,'3 meld new:KC,KD,KS new:TC,TH,JK');
INSERT INTO "moves" VALUES(480785622345,0,9,'3 discard 3C');
INSERT INTO "moves" VALUES(557570933723,0,0,'0 draw');
INSERT INTO "moves" VALUES(557570933723,0,1,'0 meld new:8D,8D,8H new:9C,9D,9D');
INSERT INTO "moves" VALUES(557570933723,0,2,'0 discard 4S');
INSERT INTO "moves" VALUES(557570933723,0,3,'1 draw');
INSERT INTO "moves" VALUES(557570933723,0,4,'1 meld new:QH,QH,JK');
INSERT INTO "moves" VALUES(557570933723,0,5,'1 discard 4D');
INSERT INTO "moves" VALUES(557570933723,0,6,'2 draw');
INSERT INTO "moves" VALUES(557570933723,0,7,'2 meld 1:8C,8C,8D 2:9H');
INSERT INTO "moves" VALUES(557570933723,0,8,'2 discard 4D');
INSERT INTO "moves" VALUES(557570933723,0,9,'3 take new:4C,4H');
INSERT INTO "moves" VALUES(557570933723,0,10,'3 meld 2:4D,4S 1:QC');
INSERT INTO "moves" VALUES(557570933723,0,11,'3 discard 3C');
INSERT INTO "moves" VALUES(557570933723,0,12,'0 draw');
CREATE TABLE name_questions (
        id INTEGER PRIMARY KEY,
        guild_id INTEGER NOT NULL,
        typed TEXT NOT NULL,
        member INTEGER NOT NULL,
        UNIQUE (guild_id, typed, member)
    );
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
INSERT INTO "players" VALUES(1456074443980800016,244300944507,'table','over',1456074443980800012,0,1767225600.0);
INSERT INTO "players" VALUES(1456074443980800016,265793421556,'daily','over',NULL,0,1767225600.0);
INSERT INTO "players" VALUES(1456074443980800016,557570933723,'table','playing',1456074443980800012,NULL,1767326400.0);
INSERT INTO "players" VALUES(1456074443980800018,480785622345,'daily','playing',NULL,NULL,1767326400.0);
INSERT INTO "players" VALUES(1456074443980800018,557570933723,'table','playing',1456074443980800012,NULL,1767326400.0);
INSERT INTO "players" VALUES(1456074443980800018,724759839099,'lesson','playing',NULL,NULL,1767326400.0);
CREATE TABLE preferences (
        user_id INTEGER PRIMARY KEY,
        pings INTEGER NOT NULL,
        text_mode INTEGER NOT NULL,
        hidden INTEGER NOT NULL
    , draw_for_me INTEGER NOT NULL DEFAULT 1, confirm_discards INTEGER NOT NULL DEFAULT 0, by_dm INTEGER NOT NULL DEFAULT 0, zone TEXT, quiet_start INTEGER, quiet_end INTEGER);
INSERT INTO "preferences" VALUES(1456074443980800018,1,1,0,1,0,0,NULL,NULL,NULL);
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
CREATE TABLE records (
        game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
        record BLOB NOT NULL     -- JSON, compressed with zlib
    );
INSERT INTO "records" VALUES(244300944507,X'789C8D54C16EA33010FD15CB671F122040B821FB80C82932B7AA4234715A540211D076BB55FF7D9F87940D599056B2223C7EF3FCE6CD385FFCD4B4E7A2E7D15AF0F6AD321D8FBEF8A5359D418C777D511F8BF6C805BF54C5A76971EC08DE9547337C1DCDE1155FAEE02F40E65DF9DB800A5CA7A6E96FB6E7B22ECF6F67401F36AB47C1FBA27D36001C9A16881588DAE283182F6565F2BE78453810BCB9983A7F321049C1B27EE6D1A9A83A034A531DF3AA3C973D213FCAEA087AE8A84E907B2E7EE5D7D06A38CC6D4237A6D7C61CF3A7A6B1F2BDEBF65099A22615B43D966DFF49F9B4B524B4BB146D5F9B362FEBDC96395216DD6B7E3D1B63A7B22E2A3075076BE34FB4055DFFD21AEB226FEA832171C6FA3C1EE597A6AC7B00D62BDCD999775377105CBF0D2591C1C5A9878E919D177D6ED9F8F7D00F6BF717F50867BB84A53B164BE6266CAFD9366141C29C84C59AED254B25DBA82BC0C3916299647EC23CCD76D22EC002CD369265DAA6EF29D757F677476C1E258221D5CC556CA3998F0F6D6941E211C91E71242A16122656CCA77B1DD02A164816E2A2C48A09890AFC20D9425EC242658F2000FC3B65F18EB62578CAFE2211C894EE050CF2A0137A7C121C1239085117F0AE645B6D7F5D2A0AF27C520591561E9D0289A2A013BEC5E446F6830FC81997C440038ACA12B6FDA902117805C158A811E2F764144C866CC060574A5D801E5C1413C625733C7226234BA1075787B4B6E41BAAC342835014D8D005147B75831C08959DFCE6DD8ED5035F31FB8C586D3EA2BD1440DBAF588A588B7407E08A5D0707DCD8AE19BD41FB6187F11EBDFE8B5643F2805E0D68278AD584D39753CEA5EC9FF8764EC33A8A9349B69FCC6787036C2C389422D4D35A364AD835E50B0635635E2045904C9833B5E08D2F85AF843FE5DB2EE8F3F50C8B13856A929DC97967A78A367241D14E0ABBD4349A26221D7B3846BD44785A38EAD66B47FEDD0591270581984BD6E1994478617E8481DBE0AA5BE8DD80B87AA60C37BA1A7B2DCAC1EDD3BAB60B13E32D4CCCACA7104B22A7C606C98CA275B49F0A0897042C3575AE11FF3435986B2ADC983E974C4F07385322BB19608FC64D5B76F95FDADC855ADC0535FA7677F7F7E0CE190D45D3D1F7F4BC92DDDCC3469BEE1ECE4276B0F4FC8244E0B1E22F1796E8FB37F8F8FDF8FD07B9926C9A');
INSERT INTO "records" VALUES(265793421556,X'789C8D564D6FE3380CFD2B82CF3A24FEB66F817410EC53A0DC0685E1699419A38913D8EE74678BFEF77DA412775CA4D30584C0A2C8C7C747CACE6B70380FA7760ACAB50C86E7A31B83F235B80C6E74B005E3D4F6FB76D80732B81CDBDF6EC0712C83B1DB93632883BD7B7CC25322839FF06CC6EE5F0728601DCEE7E98FEDA9EBBBD3F309AEDF92D5830CA676F8E1E0F0781EE0B102D0D0BE30E2A53BBA666A9F60CE6470BEB8BEF9EE40928D5DFF23280FED71748074C77D73EC4EDDC49E2FDD710F78F0381E40F7D4FED35C4D2B7FD850C03887F7CEED9BEFE7F3932F89B78F47D7F6CC82B7FB6E987E733C6F0984779776987A37345DDF509933643B3E35D7B3D976E8FAF608A4F19164BC5907C04D3F07472A06E7FED13139473ACF47CDE5DCF5131CD62BE41CDD2FD78F20DC3FFB9258E0F63081C78C1EB4534368C19BEF07C9FDCA3DC25965C5568BC48A4CF1AF115B2B76466C8C488D8895C861D76267053C732376B058B1B1A23614B255A2AA45A1456169A556C49A4E115828424E3541D56C84670C58001A5A3BCDFE4A649C7DA344A889007C900E8922256A45DB8C29659A16D012201BF2CF7D3A2D22C34C3471CE392AB2443B34F450700856A82829B28070CCA963E60F92A82ED2B408D952464421BCE6BA128E4222644CD888A38AB3804FC66BE60C9552960B7C2042CA29A02A900BAFB02692489A6B82C2032C700E2DA5003E3C2911A3A13400E214E9482E4B25508D86280101A7E40307EE1D16A9CD95A29C8C05F4150121E6532C5002DB8C1F088D39000415D152745A7343E100375491B3CEC8BBE3D410B3E0A40527DA7175150B0BE79887AAE02E47DC6E60565C0B4E436E1CB65E7CF40B8D4B7C8D2C2CF867AC5BC2B2000AFD8DB8BFC084AA15EBE3A7020EB040FF900772C3B0B5BAEA59B31D7AEEECB50B604803C00DDDF2D817AC2790298AE7ADE2018374215B6A436F8FF32FBA9ADF8295E01793A4077FCB3048D8AE6FF6F56C4F34B6E1CD1E0ABAD1A2772F65A164A16561B1781F2B196B59D5DEFD1ABDA5E8E8161DBD47275A26068B371B2337D687467368613DBF1BD13974ABE5D6C8ADCFBAD192A317B5A466590B87AECB6BB65CC9DCC8DC6289B0E4D0F7720B73A7DCD87BFD517C6D25566896D654CB74694D4B347C5DA23151499D2A6BB5D027B277F40129B39022FA4C8A4CC9CCF8B51060E705A0EF0DFBED94DC2DEB8CECB2CEBF128A4A4C7D5CEEF49295BAC30A052F7B91D83BBDB8CD8F91C5DF69DD30D59FBB0F33967C98B19BBDD677F86565C60DF1D35361EAD030FD356348A0FCF4294903A817B4D37B5393979592955E704D3DD7B931A992A97D177ACDF7C24AFA90D1E4A4254FFAD7C31096B191F4A1F123C1838609A5C955EF5EEBF243A991FAA439156E32962506CB52EB4F2E887EDF2565681755E7EACE50516D8BC212B32C6CB6DF234923B99C1CF53F5B907FF64AA217184464E99792DF9DA4DBBDD2FE6AAD963DBE272AB5E63A6D5FE859CC37F60BDE45195B49C45166ED5FAC4A62D11F117A1D85F4CEA16F45491FDDB25A2A0EC887B787B7FF00288EF907');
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
        best_hand INTEGER NOT NULL, typed TEXT, typed_name TEXT,
        PRIMARY KEY (result_id, seat)
    ) WITHOUT ROWID;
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
    , channel_id INTEGER);
CREATE TABLE rule_sets (
        guild_id INTEGER NOT NULL,
        key TEXT NOT NULL,       -- the name, case-folded
        name TEXT NOT NULL,
        author INTEGER,
        rules TEXT NOT NULL,     -- JSON: a preset and the settings that differ from it
        PRIMARY KEY (guild_id, key)
    ) WITHOUT ROWID;
INSERT INTO "rule_sets" VALUES(1456074443980800012,'quick','Quick',1456074443980800016,'{"preset": "standard", "minimums": [50], "players": 2, "sides": 2}');
CREATE TABLE scorepad_drafts (
        pad_id INTEGER NOT NULL REFERENCES scorepads ON DELETE CASCADE,
        user_id INTEGER NOT NULL,
        slip TEXT NOT NULL,      -- which form
        seen INTEGER NOT NULL,   -- the pad's revision when it was opened
        typed TEXT NOT NULL,     -- JSON
        PRIMARY KEY (pad_id, user_id, slip)
    ) WITHOUT ROWID;
CREATE TABLE scorepad_seats (
        pad_id INTEGER NOT NULL REFERENCES scorepads ON DELETE CASCADE,
        seat INTEGER NOT NULL,
        member INTEGER,          -- NULL for a typed name
        name TEXT NOT NULL, typed TEXT,      -- '' once erased
        PRIMARY KEY (pad_id, seat)
    ) WITHOUT ROWID;
CREATE TABLE scorepads (
        id INTEGER PRIMARY KEY,
        guild_id INTEGER NOT NULL,
        keeper INTEGER,          -- who set it up
        started INTEGER NOT NULL,
        open_in INTEGER,         -- its channel, while the game is unfinished
        written REAL NOT NULL,   -- seconds since 1970
        pad TEXT NOT NULL        -- JSON, which names nobody
    , channel_id INTEGER);
CREATE TABLE servers (
        guild_id INTEGER PRIMARY KEY,
        recap_channel INTEGER,
        recapped INTEGER NOT NULL DEFAULT 0,  -- no recap is owed for this deal or an earlier one
        default_rules TEXT                    -- a preset, or the key of a rule set
    );
INSERT INTO "servers" VALUES(1456074443980800012,1456074443980800015,366,'quick');
CREATE TABLE welcomes (mark TEXT PRIMARY KEY) WITHOUT ROWID;
CREATE INDEX awake_games ON games (id) WHERE awake;
CREATE INDEX players_of_game ON players (game_id);
CREATE INDEX unsettled_deals ON daily_deals (number) WHERE NOT settled;
CREATE INDEX tries_of_person ON daily_tries (user_id, number, score);
CREATE INDEX owed_messages ON messages (game_id) WHERE owed;
CREATE INDEX hindered_messages ON messages (hindered_in) WHERE hindered_in IS NOT NULL;
CREATE INDEX ratings_of_person ON ratings (user_id, ended);
CREATE INDEX unrated_hands ON ratings (ended) WHERE judge IS NULL;
CREATE INDEX titles_of_person ON daily_titles (user_id);
CREATE INDEX results_of_lineup ON results (guild_id, lineup, ended) WHERE lineup IS NOT NULL;
CREATE INDEX results_of_server ON results (guild_id, ended, with_computers);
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
CREATE INDEX scorepads_of_server ON scorepads (guild_id, written);
CREATE INDEX scorepads_of_keeper ON scorepads (keeper);
CREATE INDEX scorepad_seats_of_member ON scorepad_seats (member);
CREATE INDEX results_of_channel ON results (guild_id, channel_id);
CREATE INDEX tables_with_removals ON games (channel_id) WHERE instr(room, '"barred":[');
CREATE INDEX open_tables ON games (channel_id)
        WHERE channel_id IS NOT NULL AND status IN ('lobby', 'playing');
CREATE UNIQUE INDEX challenges_of_series ON challenges (series, number);
CREATE INDEX challenges_of_server ON challenges (guild_id);
CREATE INDEX challenges_of_maker ON challenges (maker);
CREATE INDEX open_challenges ON challenges (closes) WHERE NOT closed;
CREATE INDEX outdated_challenges ON challenges (id) WHERE changes > seen;
CREATE INDEX challenge_tries_of_person ON challenge_tries (user_id);
CREATE INDEX joined_names_of_person ON joined_names (person);
CREATE INDEX joined_seats ON result_seats (guild_id, person, typed) WHERE typed IS NOT NULL;
CREATE INDEX imports_of_server ON imports (guild_id, made);
CREATE INDEX unshown_imports ON imports (id) WHERE NOT shown;
COMMIT;
PRAGMA user_version = 5;
PRAGMA application_id = 1212576817;
