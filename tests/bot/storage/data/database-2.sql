-- A database as schema 2 stored it. Never edit this file.
BEGIN TRANSACTION;
CREATE TABLE daily_deals (
        number INTEGER PRIMARY KEY,
        par INTEGER NOT NULL,
        par_level TEXT NOT NULL,
        settled INTEGER NOT NULL DEFAULT 0,  -- its points are in daily_totals
        record TEXT NOT NULL     -- the rules, the deck, and the moves that made par
    );
INSERT INTO "daily_deals" VALUES(366,2010,'expert',1,'{"format": 1, "rules": {"preset": "standard", "players": 4, "sides": 2, "decks": 5, "hand_size": 11, "foot_size": 11, "minimums": [50], "target_score": 0, "draw": 2, "pile_take": 7, "open_before_taking": false, "meld_limit": 7, "wilds": "half", "max_wilds": 0, "wild_melds": false, "need_books": 4, "need_clean": 2, "need_dirty": 0, "need_wild": 0, "partner_in_foot": false, "ask_partner": false, "final_discard": false, "red_threes": "once_melded", "red_three_points": 100, "sevens_bonus": 0, "foot_after_discard": "at_once"}, "hands": [{"deck": "JS QD 5S 7C 5S 7H QS TH AH 6H 4C 8C 5D TS JS 8H TC 8S AS KH 7C QC JK 9D 9S 9S 6S 4D AS 4C 9C QD 6D AH KD AS JK 4H 6C 5H 5H TD 6S 4C 7S 7C AC 2D 7H 4H TS TC 3C KC 4H 7S TH 7D 7D AH 5C QH AC 8S 4D AD 3H QC JD 6H 8C KC 3S 5D 2H 3S 9H 5C 5C 2C TD 2D 9D 4S 4C 4C JK 6D JS 3D 3D QH AS 7S 9H 2H KS 9S 5D 2D AD 8S 5H KS 2H JC 3S AH 7H 7H TS TC 3C 8H 6S JS JD 9C 6C JK QS QH 9S 7H QD 8C 6D 8D KS 6D QD JD 2S AD 5H QH 8S 5C 3C 3H 8H JD JC 6S 4S TD 8C KH 2D 8D 8H 3H 8D JH QS QS KD AC TD 3D 7C 4H AS 7S JC 4S KD KD JK TC 7D JK 8C KD QD 8D 3S 3S 3C TC KS 6S JK 7D 6C 8D 3H KH TH 2D 2C 9D JH 9D 3D TH 9S JD 4S 6C 4D 5S 9H TD 3H 5H 3C JH 8H 6C 2S 4D JH JK 6D KC 6H 5D JC 6H JC AC 7C JK 5D 2S 5S QC 3D 6H 9H 9C JS 5C TH 7D 2S 9C TS 2C QC AH JK KC 2S AD KS 2C 8S TS QS QH 4S 9D 4D AD QC 5S 9C KH 9H KC 2H 7S JH AC 4H 2C 2H KH", "moves": ["0 draw", "0 discard 4C", "1 draw", "1 discard 5D", "2 draw", "2 meld new:9C,9D,9S,9S new:4C,4D,JK", "2 discard QD", "3 draw", "3 meld new:5D,5H,5H new:AH,AS,JK", "3 discard 9S", "0 draw", "0 meld new:AS,AH,AD new:QS,QH,QD", "0 discard 6H", "1 draw", "1 meld 1:5H new:8C,8H,8S,8S 2:AS", "1 discard 9H", "2 draw", "2 meld 3:AS", "2 meld new:KS,KS,2H", "2 meld new:6D,6S,2H", "2 meld 6:6H 1:9H 4:QC 5:KC", "2 discard 3S", "3 draw", "3 meld 2:AH", "3 discard 3S", "0 draw", "0 meld new:7H,7H,7H,7C", "0 meld new:5S,5S,2D", "0 discard TH", "1 take new:TC,TS", "1 discard 3S", "2 draw", "2 meld 8:5D", "2 discard 3S", "3 draw", "3 meld 3:8H 4:TD", "3 discard 3C", "0 draw", "0 meld 6:6S", "0 discard JS", "1 draw", "1 meld new:9C,9H,9S", "1 discard 3S", "2 draw", "2 meld 6:6C", "2 meld 6:JK", "2 discard 8C", "3 draw", "3 discard KD", "0 draw", "0 meld 1:9S 7:7H", "0 discard JS", "1 draw", "1 meld 3:8C new:QC,QD,QD", "1 discard 6H", "2 draw", "2 discard 6D", "3 take new:6C,6S", "3 meld 7:6H 3:8C 6:QH,QS", "3 discard 3S", "0 draw", "0 meld 5:KS,KC 7:7S", "0 meld new:TS,TC,2D", "0 meld 3:AC", "0 discard 3C", "1 draw", "1 meld new:JD,JD,JS 6:QD", "1 discard KH", "2 draw", "2 meld 9:TC,TS 3:AD", "2 meld 5:2S", "2 discard 8D", "3 draw", "3 meld 1:5H 8:JS,JS 6:QH", "3 discard KD", "0 draw", "0 meld 8:5C 7:7H 2:4H,4H", "0 discard 8S", "1 draw", "1 discard 3C", "2 draw", "2 meld new:JC,JC,JD", "2 discard JD", "3 draw", "3 meld new:4C,4H,4S 7:6S", "3 meld 9:4S,4C,4C 1:5C,5C 7:6D,JK 5:9D 4:TD 2:2D,2C"]}]}');
INSERT INTO "daily_deals" VALUES(367,1475,'expert',0,'{"format": 1, "rules": {"preset": "standard", "players": 4, "sides": 2, "decks": 5, "hand_size": 11, "foot_size": 11, "minimums": [50], "target_score": 0, "draw": 2, "pile_take": 7, "open_before_taking": false, "meld_limit": 7, "wilds": "half", "max_wilds": 0, "wild_melds": false, "need_books": 4, "need_clean": 2, "need_dirty": 0, "need_wild": 0, "partner_in_foot": false, "ask_partner": false, "final_discard": false, "red_threes": "once_melded", "red_three_points": 100, "sevens_bonus": 0, "foot_after_discard": "at_once"}, "hands": [{"deck": "TC QH 3H JK 7H QC TD 6C JH 9C 6C JC 6S 3C 7H 8H 8S KS 4S 7S QS QD 3D 8C JK 6D KS 9H JC AS 6S 8D 6D KC KS AH JK 5H TH KD TC 5S 3H 2S 4D 9D TC TC 8C JH 8H JS 5H QS KC QC 3C 6D JD 4C 6D QC 6S JS QD 8S TH 5D AC TD KC AC JH 5C 2D 7D 5C 8D TC 3S TH KD 5S QD JC 7C 7C KD QS 3S 6S 2C AH AD 7C 2H 3C JK 2C KC KD 7C 2C 4C 7D 4C 7S 8D 3D 6H AD JK 9S TS 5H KS 9D 7D 5S TH 2C JK 8S 2D 4D TS 8C 5C 5D QC TS AH 4C QH 6H 8D 3D JS 6D 8C JK 4H 6C 7H AS 6H 9H 4D 3C TD 9H 8S 9D KH 2H JC AH 8H 2D JH 5H 4S 4D 7S 6C 9S 6C KH 3H 9C 2H 7C 2C 5S 9C 9S TS 8S QS 5D 9C 5C 5D 2H QH AH 3C 3D 5C QH 2D QH 6H 7S KH 3H 7H KH AD TD TS JK 4H AS 9H 4S 3S 9S AC 7D AD JS QS JD KD 2D TH 4D 2S AD 8H 3D JK 5D KH QC 3S JK JD JH AS 2S 4H 5S 3S 6H 7S 4S 4H TD 9D AS 9H QD QD AC 9S 3H 5H 6S 8D 4S JS 7H 2S JD KC 4H 4C 9D 2S 2H JD 7D AC 8H 9C KS 8C JC", "moves": ["0 take new:QH,QC new:TD,TC,JK", "0 discard 3S", "1 draw", "1 discard 3C", "2 draw", "2 meld new:6D,6D,6S,6S", "2 discard 7C", "3 draw", "3 meld new:KC,KD,KS new:TC,TH,JK", "3 discard 3C", "0 draw", "0 discard KC", "1 draw", "1 meld new:7C,7H,7S 1:KD,KS", "1 discard 4S", "2 draw", "2 discard 4C", "3 draw", "3 meld 3:7D", "3 discard 4C", "0 draw", "0 discard 8D", "1 take new:8H,8S", "1 meld new:4C,4C,4S 3:7C 1:KC", "1 discard 3C", "2 draw", "2 meld 3:6H", "2 discard 9H", "3 draw", "3 discard 9S", "0 draw", "0 meld 2:TS", "0 discard 9C", "1 draw", "1 meld 1:KS", "1 discard 6S", "2 draw", "2 discard 5S", "3 take new:5H,5S", "3 meld new:9C,9H,9S", "3 discard 3C", "0 draw", "0 meld 2:TH", "0 discard 5H", "1 draw", "1 meld 4:8S 7:9D", "1 discard JC", "2 draw", "2 meld 2:JK,2H", "2 discard 4D", "3 draw", "3 meld 4:8C 2:TS", "3 discard 3C", "0 draw", "0 meld new:5D,5C,2C new:7S,7H,2C 3:6C,6C", "0 discard JH", "1 draw", "1 meld 2:TS new:QC,QD,QS", "1 meld new:AD,AH,JK", "1 meld 5:4C new:6D,6D,6S 4:8S 8:QC,QC,QD", "1 discard 3C", "2 draw", "2 meld 5:7D new:AD,AH,AS", "2 discard 4C", "3 draw", "3 meld 10:6H,6S 8:QH 9:AH", "3 meld 2:JK,JK", "3 meld 10:2S,2C", "3 meld 6:5S 3:7C,7C 4:8D", "3 discard 3S", "0 draw", "0 discard KC", "1 draw", "1 discard 6D", "2 draw", "2 meld new:8C,8D,JK", "2 meld 5:2D", "2 meld 5:2C", "2 discard JC", "3 draw", "3 discard 6C", "0 draw", "0 meld 7:8H,8D,8C", "0 discard 6H", "1 draw", "1 meld 5:4D 7:9H", "1 discard 8C", "2 draw", "2 discard 3C", "3 draw", "3 meld 7:9H", "3 discard 7H", "0 draw", "0 meld 6:AS", "0 discard KH", "1 draw", "1 meld 7:2H new:JS,JD,JC"]}]}');
CREATE TABLE daily_members (
        guild_id INTEGER NOT NULL,
        user_id INTEGER NOT NULL,
        name TEXT NOT NULL,
        PRIMARY KEY (guild_id, user_id)
    ) WITHOUT ROWID;
INSERT INTO "daily_members" VALUES(1456074443980800012,1456074443980800016,'Ann');
INSERT INTO "daily_members" VALUES(1456074443980800012,1456074443980800018,'Bob');
CREATE TABLE daily_posts (
        user_id INTEGER NOT NULL,
        number INTEGER NOT NULL,
        channel_id INTEGER NOT NULL,
        PRIMARY KEY (user_id, number, channel_id)
    ) WITHOUT ROWID;
INSERT INTO "daily_posts" VALUES(1456074443980800016,366,1456074443980800015);
CREATE TABLE daily_practice (
        user_id INTEGER NOT NULL,
        number INTEGER NOT NULL,
        game_id INTEGER NOT NULL,  -- their latest
        PRIMARY KEY (user_id, number)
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
        went_out INTEGER,        -- the seat that did, if any
        PRIMARY KEY (number, user_id)
    ) WITHOUT ROWID;
INSERT INTO "daily_tries" VALUES(366,1456074443980800016,265793421556,2605,1,4,3);
INSERT INTO "daily_tries" VALUES(367,1456074443980800018,480785622345,NULL,NULL,NULL,NULL);
CREATE TABLE decks (
        game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        hand INTEGER NOT NULL,
        deck TEXT NOT NULL,
        PRIMARY KEY (game_id, hand)
    ) WITHOUT ROWID;
INSERT INTO "decks" VALUES(244300944507,0,'KH JK AC 3H QS 9H 7H 2H AS QC JC 5D JK AC 4H 7D TC 6H 4S KC KC AS 7S 5C TS QS QH 2H 6D 2H KS 9H 4C 4H JK JS 3D 5S 6S 3S 5D 4S 4C KC QD 5H 2D 8S 3D AD 6C 5D 2C TD 7C 8C AH JC 8H JK 6D 6S 9C JH 8D AH 5C JS KD TD 2S 7H 4D 7H 8C 6S JD 5S AH QH TS 4H 6C TS 8D 7C JK 7D 4D 3C 9S 3C 3S 7S 4S 6H 2D 4C 5H 2C 9S 7D 9H 8S KH AD TC TC 3S 7S 7C 6H 3H 5C 2S QD TH 9D 2C TD 2S AS JH JH 3D 9C QH 6D QC KD 9D KS JC 3H JK 9S AD 9C 3C QD 4D 8S TH KS 2D KH 8H 8H 9D 5H JD JD AC 6C QC QS 5S JS KD TH 8C 8D');
INSERT INTO "decks" VALUES(265793421556,0,'JS QD 5S 7C 5S 7H QS TH AH 6H 4C 8C 5D TS JS 8H TC 8S AS KH 7C QC JK 9D 9S 9S 6S 4D AS 4C 9C QD 6D AH KD AS JK 4H 6C 5H 5H TD 6S 4C 7S 7C AC 2D 7H 4H TS TC 3C KC 4H 7S TH 7D 7D AH 5C QH AC 8S 4D AD 3H QC JD 6H 8C KC 3S 5D 2H 3S 9H 5C 5C 2C TD 2D 9D 4S 4C 4C JK 6D JS 3D 3D QH AS 7S 9H 2H KS 9S 5D 2D AD 8S 5H KS 2H JC 3S AH 7H 7H TS TC 3C 8H 6S JS JD 9C 6C JK QS QH 9S 7H QD 8C 6D 8D KS 6D QD JD 2S AD 5H QH 8S 5C 3C 3H 8H JD JC 6S 4S TD 8C KH 2D 8D 8H 3H 8D JH QS QS KD AC TD 3D 7C 4H AS 7S JC 4S KD KD JK TC 7D JK 8C KD QD 8D 3S 3S 3C TC KS 6S JK 7D 6C 8D 3H KH TH 2D 2C 9D JH 9D 3D TH 9S JD 4S 6C 4D 5S 9H TD 3H 5H 3C JH 8H 6C 2S 4D JH JK 6D KC 6H 5D JC 6H JC AC 7C JK 5D 2S 5S QC 3D 6H 9H 9C JS 5C TH 7D 2S 9C TS 2C QC AH JK KC 2S AD KS 2C 8S TS QS QH 4S 9D 4D AD QC 5S 9C KH 9H KC 2H 7S JH AC 4H 2C 2H KH');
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
INSERT INTO "games" VALUES(244300944507,'table','over',1456074443980800015,0,'{"preset": "standard", "players": 2, "sides": 2, "decks": 3, "hand_size": 11, "foot_size": 11, "minimums": [50], "target_score": 0, "draw": 2, "pile_take": 7, "open_before_taking": false, "meld_limit": 7, "wilds": "half", "max_wilds": 0, "wild_melds": false, "need_books": 4, "need_clean": 2, "need_dirty": 0, "need_wild": 0, "partner_in_foot": false, "ask_partner": false, "final_discard": false, "red_threes": "once_melded", "red_three_points": 100, "sevens_bonus": 0, "foot_after_discard": "at_once"}','{"id":244300944507,"kind":"table","status":"over","seats":[{"computer":"Herb","person":{"id":1456074443980800016,"name":"Ann","username":"user0"},"presence":"here","missed":0,"ready":false,"votes_to_end":false,"draft":{"picks":[],"waiting":[],"taking":false,"question":""},"panel":null,"hint":[0,""],"own_steps":[[1,86]],"relieved":false},{"computer":"Glen","person":null,"presence":"here","missed":0,"ready":false,"votes_to_end":false,"draft":{"picks":[],"waiting":[],"taking":false,"question":""},"panel":null,"hint":[0,""],"own_steps":[],"relieved":true}],"guild_id":1456074443980800012,"channel_id":1456074443980800015,"tag":"","host":1456074443980800016,"level":"normal","pace":"friendly","hints":false,"sizes":[[2,2]],"active_at":1767225600.0,"wait":{"cue":"","since":1767225600.0,"answered":false,"ping_due":false,"overdue":false},"paused":false,"seen":{"1456074443980800016":0},"seat_request":null,"closed_because":"","table":{"channel_id":1456074443980800015,"message_id":1456074443980800179,"token":null,"expires":0.0,"stale":false},"table_posted_at":[-1,0],"sheets_posted":1,"ping":null,"pinged":"","shut_out":[],"no_pictures":false,"refused_at":null,"masked":false}');
INSERT INTO "games" VALUES(265793421556,'daily','over',NULL,0,'{"preset": "standard", "players": 4, "sides": 2, "decks": 5, "hand_size": 11, "foot_size": 11, "minimums": [50], "target_score": 0, "draw": 2, "pile_take": 7, "open_before_taking": false, "meld_limit": 7, "wilds": "half", "max_wilds": 0, "wild_melds": false, "need_books": 4, "need_clean": 2, "need_dirty": 0, "need_wild": 0, "partner_in_foot": false, "ask_partner": false, "final_discard": false, "red_threes": "once_melded", "red_three_points": 100, "sevens_bonus": 0, "foot_after_discard": "at_once"}','{"id":265793421556,"kind":"daily","status":"over","seats":[{"computer":"Dot","person":{"id":1456074443980800016,"name":"Ann","username":"user0"},"presence":"here","missed":0,"ready":false,"votes_to_end":false,"draft":{"picks":[],"waiting":[],"taking":false,"question":""},"panel":null,"hint":[0,""],"own_steps":[[1,87]],"relieved":false},{"computer":"Glen","person":null,"presence":"here","missed":0,"ready":false,"votes_to_end":false,"draft":{"picks":[],"waiting":[],"taking":false,"question":""},"panel":null,"hint":[0,""],"own_steps":[],"relieved":true},{"computer":"Patsy","person":null,"presence":"here","missed":0,"ready":false,"votes_to_end":false,"draft":{"picks":[],"waiting":[],"taking":false,"question":""},"panel":null,"hint":[0,""],"own_steps":[],"relieved":true},{"computer":"Herb","person":null,"presence":"here","missed":0,"ready":false,"votes_to_end":false,"draft":{"picks":[],"waiting":[],"taking":false,"question":""},"panel":null,"hint":[0,""],"own_steps":[],"relieved":true}],"guild_id":null,"channel_id":null,"tag":"366","host":1456074443980800016,"level":"normal","pace":"friendly","hints":false,"sizes":[],"active_at":1767225600.0,"wait":{"cue":"","since":1767225600.0,"answered":false,"ping_due":false,"overdue":false},"paused":false,"seen":{"1456074443980800016":0},"seat_request":null,"closed_because":"","table":null,"table_posted_at":[-1,0],"sheets_posted":0,"ping":null,"pinged":"","shut_out":[],"no_pictures":false,"refused_at":null,"masked":false}');
INSERT INTO "games" VALUES(480785622345,'daily','playing',NULL,0,'{"preset": "standard", "players": 4, "sides": 2, "decks": 5, "hand_size": 11, "foot_size": 11, "minimums": [50], "target_score": 0, "draw": 2, "pile_take": 7, "open_before_taking": false, "meld_limit": 7, "wilds": "half", "max_wilds": 0, "wild_melds": false, "need_books": 4, "need_clean": 2, "need_dirty": 0, "need_wild": 0, "partner_in_foot": false, "ask_partner": false, "final_discard": false, "red_threes": "once_melded", "red_three_points": 100, "sevens_bonus": 0, "foot_after_discard": "at_once"}','{"id":480785622345,"kind":"daily","status":"playing","seats":[{"computer":"Dot","person":{"id":1456074443980800018,"name":"Bob","username":"user1"},"presence":"here","missed":0,"ready":false,"votes_to_end":false,"draft":{"picks":[],"waiting":[],"taking":false,"question":""},"panel":{"channel_id":1456074443980800015,"message_id":1456497229824000001,"token":"simcord_interaction_1456497229824000002","expires":1767327295.0,"stale":false},"hint":[0,""],"own_steps":[[1,2]],"relieved":false},{"computer":"Glen","person":null,"presence":"here","missed":0,"ready":false,"votes_to_end":false,"draft":{"picks":[],"waiting":[],"taking":false,"question":""},"panel":null,"hint":[0,""],"own_steps":[],"relieved":true},{"computer":"Patsy","person":null,"presence":"here","missed":0,"ready":false,"votes_to_end":false,"draft":{"picks":[],"waiting":[],"taking":false,"question":""},"panel":null,"hint":[0,""],"own_steps":[],"relieved":true},{"computer":"Herb","person":null,"presence":"here","missed":0,"ready":false,"votes_to_end":false,"draft":{"picks":[],"waiting":[],"taking":false,"question":""},"panel":null,"hint":[0,""],"own_steps":[],"relieved":true}],"guild_id":null,"channel_id":null,"tag":"367","host":1456074443980800018,"level":"normal","pace":"friendly","hints":false,"sizes":[],"active_at":1767326400.0,"wait":{"cue":"0.4.0.not asked","since":1767326400.0,"answered":false,"ping_due":false,"overdue":false},"paused":false,"seen":{"1456074443980800018":0},"seat_request":null,"closed_because":"","table":null,"table_posted_at":[-1,0],"sheets_posted":0,"ping":null,"pinged":"","shut_out":[],"no_pictures":false,"refused_at":null,"masked":false}');
INSERT INTO "games" VALUES(557570933723,'table','playing',1456074443980800015,1,'{"preset": "classic", "players": 4, "sides": 2, "decks": 5, "hand_size": 13, "foot_size": 13, "minimums": [50, 90, 120, 150], "target_score": 0, "draw": 2, "pile_take": 7, "open_before_taking": false, "meld_limit": 7, "wilds": "third", "max_wilds": 0, "wild_melds": true, "need_books": 5, "need_clean": 2, "need_dirty": 2, "need_wild": 1, "partner_in_foot": true, "ask_partner": true, "final_discard": false, "red_threes": "always", "red_three_points": 100, "sevens_bonus": 0, "foot_after_discard": "next_turn"}','{"id":557570933723,"kind":"table","status":"playing","seats":[{"computer":"Dot","person":{"id":1456074443980800016,"name":"Ann","username":"user0"},"presence":"here","missed":0,"ready":false,"votes_to_end":false,"draft":{"picks":["5D","5D"],"waiting":[],"taking":false,"question":""},"panel":{"channel_id":1456074443980800015,"message_id":1456497229824000029,"token":"simcord_interaction_1456497229824000026","expires":1767327295.0,"stale":false},"hint":[0,""],"own_steps":[[1,13]],"relieved":false},{"computer":"Herb","person":{"id":1456074443980800018,"name":"Bob","username":"user1"},"presence":"here","missed":0,"ready":false,"votes_to_end":false,"draft":{"picks":[],"waiting":[],"taking":false,"question":""},"panel":{"channel_id":1456074443980800015,"message_id":1456497229824000028,"token":"simcord_interaction_1456497229824000025","expires":1767327295.0,"stale":false},"hint":[0,""],"own_steps":[[4,6]],"relieved":false},{"computer":"Patsy","person":null,"presence":"here","missed":0,"ready":false,"votes_to_end":false,"draft":{"picks":[],"waiting":[],"taking":false,"question":""},"panel":null,"hint":[0,""],"own_steps":[],"relieved":true},{"computer":"Glen","person":null,"presence":"here","missed":0,"ready":false,"votes_to_end":false,"draft":{"picks":[],"waiting":[],"taking":false,"question":""},"panel":null,"hint":[0,""],"own_steps":[],"relieved":true}],"guild_id":1456074443980800012,"channel_id":1456074443980800015,"tag":"","host":1456074443980800016,"level":"normal","pace":"friendly","hints":false,"sizes":[[4,2],[5,5],[6,2],[7,7],[8,2]],"active_at":1767326400.0,"wait":{"cue":"0.4.0.not asked","since":1767326400.0,"answered":true,"ping_due":false,"overdue":false},"paused":false,"seen":{"1456074443980800016":0,"1456074443980800018":1},"seat_request":null,"closed_because":"","table":{"channel_id":1456074443980800015,"message_id":1456497229824000024,"token":"simcord_interaction_1456497229824000026","expires":1767327295.0,"stale":false},"table_posted_at":[-1,0],"sheets_posted":0,"ping":null,"pinged":"","shut_out":[],"no_pictures":false,"refused_at":null,"masked":false}');
INSERT INTO "games" VALUES(724759839099,'lesson','playing',NULL,0,'{"preset": "standard", "players": 2, "sides": 2, "decks": 6, "hand_size": 11, "foot_size": 11, "minimums": [50], "target_score": 0, "draw": 2, "pile_take": 7, "open_before_taking": false, "meld_limit": 7, "wilds": "half", "max_wilds": 0, "wild_melds": false, "need_books": 2, "need_clean": 1, "need_dirty": 1, "need_wild": 0, "partner_in_foot": false, "ask_partner": false, "final_discard": false, "red_threes": "once_melded", "red_three_points": 100, "sevens_bonus": 0, "foot_after_discard": "at_once"}','{"id":724759839099,"kind":"lesson","status":"playing","seats":[{"computer":"Herb","person":{"id":1456074443980800018,"name":"Bob","username":"user1"},"presence":"here","missed":0,"ready":false,"votes_to_end":false,"draft":{"picks":[],"waiting":[],"taking":false,"question":""},"panel":{"channel_id":1456074443980800015,"message_id":1456497229824000016,"token":"simcord_interaction_1456497229824000017","expires":1767327295.0,"stale":false},"hint":[0,""],"own_steps":[],"relieved":true},{"computer":"Glen","person":null,"presence":"here","missed":0,"ready":false,"votes_to_end":false,"draft":{"picks":[],"waiting":[],"taking":false,"question":""},"panel":null,"hint":[0,""],"own_steps":[],"relieved":true}],"guild_id":null,"channel_id":null,"tag":"","host":1456074443980800018,"level":"teacher","pace":"friendly","hints":false,"sizes":[],"active_at":1767326400.0,"wait":{"cue":"0.0.0.not asked","since":1767326400.0,"answered":false,"ping_due":false,"overdue":false},"paused":false,"seen":{"1456074443980800018":0},"seat_request":null,"closed_because":"","table":null,"table_posted_at":[-1,0],"sheets_posted":0,"ping":null,"pinged":"","shut_out":[],"no_pictures":false,"refused_at":null,"masked":false}');
CREATE TABLE installs (
        guild_id INTEGER PRIMARY KEY,
        removed_at REAL          -- seconds since 1970; NULL while the bot is there
    );
INSERT INTO "installs" VALUES(1456074443980800012,NULL);
CREATE TABLE meta (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
INSERT INTO "meta" VALUES('clock','1767326400.0');
INSERT INTO "meta" VALUES('commands','fb0d5d66947661deb306dd4b48e9244fc72038944354e262eead29e3e15e36d3');
INSERT INTO "meta" VALUES('daily secret','00');
CREATE TABLE moves (
        game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        hand INTEGER NOT NULL,
        number INTEGER NOT NULL,
        move TEXT NOT NULL,
        PRIMARY KEY (game_id, hand, number)
    ) WITHOUT ROWID;
INSERT INTO "moves" VALUES(244300944507,0,0,'0 take new:QC,QS new:AC,AS,JK');
INSERT INTO "moves" VALUES(244300944507,0,1,'0 discard 5H');
INSERT INTO "moves" VALUES(244300944507,0,2,'1 draw');
INSERT INTO "moves" VALUES(244300944507,0,3,'1 meld new:AC,AS,JK');
INSERT INTO "moves" VALUES(244300944507,0,4,'1 discard 5D');
INSERT INTO "moves" VALUES(244300944507,0,5,'0 draw');
INSERT INTO "moves" VALUES(244300944507,0,6,'0 meld 2:AD');
INSERT INTO "moves" VALUES(244300944507,0,7,'0 discard 6C');
INSERT INTO "moves" VALUES(244300944507,0,8,'1 draw');
INSERT INTO "moves" VALUES(244300944507,0,9,'1 discard 5D');
INSERT INTO "moves" VALUES(244300944507,0,10,'0 draw');
INSERT INTO "moves" VALUES(244300944507,0,11,'0 discard 9H');
INSERT INTO "moves" VALUES(244300944507,0,12,'1 draw');
INSERT INTO "moves" VALUES(244300944507,0,13,'1 meld 1:AH');
INSERT INTO "moves" VALUES(244300944507,0,14,'1 discard 6H');
INSERT INTO "moves" VALUES(244300944507,0,15,'0 draw');
INSERT INTO "moves" VALUES(244300944507,0,16,'0 discard 8H');
INSERT INTO "moves" VALUES(244300944507,0,17,'1 take new:8C,8S');
INSERT INTO "moves" VALUES(244300944507,0,18,'1 meld new:5D,5D,5H');
INSERT INTO "moves" VALUES(244300944507,0,19,'1 discard 7D');
INSERT INTO "moves" VALUES(244300944507,0,20,'0 take new:7C,7H');
INSERT INTO "moves" VALUES(244300944507,0,21,'0 discard TD');
INSERT INTO "moves" VALUES(244300944507,0,22,'1 draw');
INSERT INTO "moves" VALUES(244300944507,0,23,'1 meld new:6C,6D,6H');
INSERT INTO "moves" VALUES(244300944507,0,24,'1 discard 9H');
INSERT INTO "moves" VALUES(244300944507,0,25,'0 draw');
INSERT INTO "moves" VALUES(244300944507,0,26,'0 discard 6S');
INSERT INTO "moves" VALUES(244300944507,0,27,'1 draw');
INSERT INTO "moves" VALUES(244300944507,0,28,'1 meld 2:8D');
INSERT INTO "moves" VALUES(244300944507,0,29,'1 discard TC');
INSERT INTO "moves" VALUES(244300944507,0,30,'0 draw');
INSERT INTO "moves" VALUES(244300944507,0,31,'0 meld 2:AH');
INSERT INTO "moves" VALUES(244300944507,0,32,'0 discard 5C');
INSERT INTO "moves" VALUES(244300944507,0,33,'1 draw');
INSERT INTO "moves" VALUES(244300944507,0,34,'1 meld new:KC,KC,KD');
INSERT INTO "moves" VALUES(244300944507,0,35,'1 meld new:JH,JS,JK');
INSERT INTO "moves" VALUES(244300944507,0,36,'1 meld new:4H,4S,2D');
INSERT INTO "moves" VALUES(244300944507,0,37,'1 meld 1:2C');
INSERT INTO "moves" VALUES(244300944507,0,38,'1 meld 7:4C,4H,4S 3:5D,5S 4:6S 6:JS 5:KC');
INSERT INTO "moves" VALUES(244300944507,0,39,'1 meld 7:JK');
INSERT INTO "moves" VALUES(244300944507,0,40,'1 discard 3S');
INSERT INTO "moves" VALUES(244300944507,0,41,'0 draw');
INSERT INTO "moves" VALUES(244300944507,0,42,'0 meld 3:7H');
INSERT INTO "moves" VALUES(244300944507,0,43,'0 meld 2:2S,2H');
INSERT INTO "moves" VALUES(244300944507,0,44,'0 discard 9C');
INSERT INTO "moves" VALUES(244300944507,0,45,'1 draw');
INSERT INTO "moves" VALUES(244300944507,0,46,'1 discard 4D');
INSERT INTO "moves" VALUES(244300944507,0,47,'0 draw');
INSERT INTO "moves" VALUES(244300944507,0,48,'0 discard 6S');
INSERT INTO "moves" VALUES(244300944507,0,49,'1 draw');
INSERT INTO "moves" VALUES(244300944507,0,50,'1 meld 3:5S 6:JD');
INSERT INTO "moves" VALUES(244300944507,0,51,'1 discard 7H');
INSERT INTO "moves" VALUES(244300944507,0,52,'0 draw');
INSERT INTO "moves" VALUES(244300944507,0,53,'0 meld 1:QH');
INSERT INTO "moves" VALUES(244300944507,0,54,'0 discard 8C');
INSERT INTO "moves" VALUES(244300944507,0,55,'1 draw');
INSERT INTO "moves" VALUES(244300944507,0,56,'1 discard 4H');
INSERT INTO "moves" VALUES(244300944507,0,57,'0 draw');
INSERT INTO "moves" VALUES(244300944507,0,58,'0 discard 6C');
INSERT INTO "moves" VALUES(244300944507,0,59,'1 draw');
INSERT INTO "moves" VALUES(244300944507,0,60,'1 meld 2:8D');
INSERT INTO "moves" VALUES(244300944507,0,61,'1 discard 7C');
INSERT INTO "moves" VALUES(244300944507,0,62,'0 draw');
INSERT INTO "moves" VALUES(244300944507,0,63,'0 meld 3:7D');
INSERT INTO "moves" VALUES(244300944507,0,64,'0 discard TS');
INSERT INTO "moves" VALUES(244300944507,0,65,'1 take new:TD,TS');
INSERT INTO "moves" VALUES(244300944507,0,66,'1 meld 4:6C,6S 2:8C');
INSERT INTO "moves" VALUES(244300944507,0,67,'1 discard 4H');
INSERT INTO "moves" VALUES(244300944507,0,68,'0 draw');
INSERT INTO "moves" VALUES(244300944507,0,69,'0 discard 3C');
INSERT INTO "moves" VALUES(244300944507,0,70,'1 draw');
INSERT INTO "moves" VALUES(244300944507,0,71,'1 discard 3C');
INSERT INTO "moves" VALUES(244300944507,0,72,'0 draw');
INSERT INTO "moves" VALUES(244300944507,0,73,'0 meld 3:7S');
INSERT INTO "moves" VALUES(244300944507,0,74,'0 meld 3:JK');
INSERT INTO "moves" VALUES(244300944507,0,75,'0 discard 3S');
INSERT INTO "moves" VALUES(244300944507,0,76,'1 draw');
INSERT INTO "moves" VALUES(244300944507,0,77,'1 meld 4:6H');
INSERT INTO "moves" VALUES(244300944507,0,78,'1 discard 4S');
INSERT INTO "moves" VALUES(244300944507,0,79,'0 draw');
INSERT INTO "moves" VALUES(244300944507,0,80,'0 discard KH');
INSERT INTO "moves" VALUES(244300944507,0,81,'1 draw');
INSERT INTO "moves" VALUES(244300944507,0,82,'1 meld 3:5H');
INSERT INTO "moves" VALUES(244300944507,0,83,'1 discard 9S');
INSERT INTO "moves" VALUES(244300944507,0,84,'0 draw');
INSERT INTO "moves" VALUES(244300944507,0,85,'0 discard 7D');
INSERT INTO "moves" VALUES(244300944507,0,86,'1 draw');
INSERT INTO "moves" VALUES(244300944507,0,87,'1 meld new:7H,7C,2C 2:8S');
INSERT INTO "moves" VALUES(244300944507,0,88,'1 discard 9H');
INSERT INTO "moves" VALUES(265793421556,0,0,'0 draw');
INSERT INTO "moves" VALUES(265793421556,0,1,'0 discard 4C');
INSERT INTO "moves" VALUES(265793421556,0,2,'1 draw');
INSERT INTO "moves" VALUES(265793421556,0,3,'1 discard 5D');
INSERT INTO "moves" VALUES(265793421556,0,4,'2 draw');
INSERT INTO "moves" VALUES(265793421556,0,5,'2 meld new:9C,9D,9S,9S new:4C,4D,JK');
INSERT INTO "moves" VALUES(265793421556,0,6,'2 discard QD');
INSERT INTO "moves" VALUES(265793421556,0,7,'3 draw');
INSERT INTO "moves" VALUES(265793421556,0,8,'3 meld new:5D,5H,5H new:AH,AS,JK');
INSERT INTO "moves" VALUES(265793421556,0,9,'3 discard 9S');
INSERT INTO "moves" VALUES(265793421556,0,10,'0 draw');
INSERT INTO "moves" VALUES(265793421556,0,11,'0 meld new:QD,QH,QS new:AD,AH,AS');
INSERT INTO "moves" VALUES(265793421556,0,12,'0 discard 6H');
INSERT INTO "moves" VALUES(265793421556,0,13,'1 draw');
INSERT INTO "moves" VALUES(265793421556,0,14,'1 meld 1:5H new:8C,8H,8S,8S 2:AS');
INSERT INTO "moves" VALUES(265793421556,0,15,'1 discard 9H');
INSERT INTO "moves" VALUES(265793421556,0,16,'2 draw');
INSERT INTO "moves" VALUES(265793421556,0,17,'2 meld 4:AS');
INSERT INTO "moves" VALUES(265793421556,0,18,'2 meld new:KS,KS,2H');
INSERT INTO "moves" VALUES(265793421556,0,19,'2 meld new:6D,6S,2H');
INSERT INTO "moves" VALUES(265793421556,0,20,'2 meld 6:6H 1:9H 3:QC 5:KC');
INSERT INTO "moves" VALUES(265793421556,0,21,'2 discard 3S');
INSERT INTO "moves" VALUES(265793421556,0,22,'3 draw');
INSERT INTO "moves" VALUES(265793421556,0,23,'3 meld 2:AH');
INSERT INTO "moves" VALUES(265793421556,0,24,'3 discard 3S');
INSERT INTO "moves" VALUES(265793421556,0,25,'0 draw');
INSERT INTO "moves" VALUES(265793421556,0,26,'0 meld new:7C,7H,7H,7H');
INSERT INTO "moves" VALUES(265793421556,0,27,'0 discard TH');
INSERT INTO "moves" VALUES(265793421556,0,28,'1 take new:TC,TS');
INSERT INTO "moves" VALUES(265793421556,0,29,'1 discard 3S');
INSERT INTO "moves" VALUES(265793421556,0,30,'2 draw');
INSERT INTO "moves" VALUES(265793421556,0,31,'2 discard 3S');
INSERT INTO "moves" VALUES(265793421556,0,32,'3 draw');
INSERT INTO "moves" VALUES(265793421556,0,33,'3 meld 3:8H 4:TD');
INSERT INTO "moves" VALUES(265793421556,0,34,'3 discard 3C');
INSERT INTO "moves" VALUES(265793421556,0,35,'0 draw');
INSERT INTO "moves" VALUES(265793421556,0,36,'0 meld 6:6S');
INSERT INTO "moves" VALUES(265793421556,0,37,'0 discard 5S');
INSERT INTO "moves" VALUES(265793421556,0,38,'1 draw');
INSERT INTO "moves" VALUES(265793421556,0,39,'1 meld new:9C,9H,9S');
INSERT INTO "moves" VALUES(265793421556,0,40,'1 discard 3S');
INSERT INTO "moves" VALUES(265793421556,0,41,'2 draw');
INSERT INTO "moves" VALUES(265793421556,0,42,'2 meld 6:6C');
INSERT INTO "moves" VALUES(265793421556,0,43,'2 meld 6:JK');
INSERT INTO "moves" VALUES(265793421556,0,44,'2 discard 5D');
INSERT INTO "moves" VALUES(265793421556,0,45,'3 draw');
INSERT INTO "moves" VALUES(265793421556,0,46,'3 discard KD');
INSERT INTO "moves" VALUES(265793421556,0,47,'0 draw');
INSERT INTO "moves" VALUES(265793421556,0,48,'0 meld 7:7H 1:9S new:JS,JS,2D');
INSERT INTO "moves" VALUES(265793421556,0,49,'0 discard 5S');
INSERT INTO "moves" VALUES(265793421556,0,50,'1 draw');
INSERT INTO "moves" VALUES(265793421556,0,51,'1 meld 3:8C new:QC,QD,QD');
INSERT INTO "moves" VALUES(265793421556,0,52,'1 discard 6H');
INSERT INTO "moves" VALUES(265793421556,0,53,'2 draw');
INSERT INTO "moves" VALUES(265793421556,0,54,'2 meld 8:JC,JD');
INSERT INTO "moves" VALUES(265793421556,0,55,'2 discard 6D');
INSERT INTO "moves" VALUES(265793421556,0,56,'3 take new:6C,6S');
INSERT INTO "moves" VALUES(265793421556,0,57,'3 meld 1:5D,5S,5S 7:6H 6:QH,QS');
INSERT INTO "moves" VALUES(265793421556,0,58,'3 discard 3S');
INSERT INTO "moves" VALUES(265793421556,0,59,'0 draw');
INSERT INTO "moves" VALUES(265793421556,0,60,'0 meld 2:4H,4H 7:7C,7H 5:KC,KS 4:AC');
INSERT INTO "moves" VALUES(265793421556,0,61,'0 meld 1:2D');
INSERT INTO "moves" VALUES(265793421556,0,62,'0 discard 3C');
INSERT INTO "moves" VALUES(265793421556,0,63,'1 draw');
INSERT INTO "moves" VALUES(265793421556,0,64,'1 meld new:JD,JD,JS 6:QD');
INSERT INTO "moves" VALUES(265793421556,0,65,'1 discard KH');
INSERT INTO "moves" VALUES(265793421556,0,66,'2 draw');
INSERT INTO "moves" VALUES(265793421556,0,67,'2 meld 4:AD');
INSERT INTO "moves" VALUES(265793421556,0,68,'2 meld 5:2S');
INSERT INTO "moves" VALUES(265793421556,0,69,'2 discard 8C');
INSERT INTO "moves" VALUES(265793421556,0,70,'3 draw');
INSERT INTO "moves" VALUES(265793421556,0,71,'3 meld 6:QH');
INSERT INTO "moves" VALUES(265793421556,0,72,'3 discard 5H');
INSERT INTO "moves" VALUES(265793421556,0,73,'0 draw');
INSERT INTO "moves" VALUES(265793421556,0,74,'0 discard 5C');
INSERT INTO "moves" VALUES(265793421556,0,75,'1 draw');
INSERT INTO "moves" VALUES(265793421556,0,76,'1 meld 3:8H');
INSERT INTO "moves" VALUES(265793421556,0,77,'1 discard 3C');
INSERT INTO "moves" VALUES(265793421556,0,78,'2 draw');
INSERT INTO "moves" VALUES(265793421556,0,79,'2 meld 8:JC,JD');
INSERT INTO "moves" VALUES(265793421556,0,80,'2 discard 8D');
INSERT INTO "moves" VALUES(265793421556,0,81,'3 draw');
INSERT INTO "moves" VALUES(265793421556,0,82,'3 meld new:4C,4H,4S 7:6S');
INSERT INTO "moves" VALUES(265793421556,0,83,'3 discard KD');
INSERT INTO "moves" VALUES(265793421556,0,84,'0 draw');
INSERT INTO "moves" VALUES(265793421556,0,85,'0 meld new:TC,TD,TS');
INSERT INTO "moves" VALUES(265793421556,0,86,'0 discard 6D');
INSERT INTO "moves" VALUES(265793421556,0,87,'1 draw');
INSERT INTO "moves" VALUES(265793421556,0,88,'1 meld new:7C,7S,2D');
INSERT INTO "moves" VALUES(265793421556,0,89,'1 discard KH');
INSERT INTO "moves" VALUES(265793421556,0,90,'2 draw');
INSERT INTO "moves" VALUES(265793421556,0,91,'2 meld 9:TC,TS');
INSERT INTO "moves" VALUES(265793421556,0,92,'2 discard 8D');
INSERT INTO "moves" VALUES(265793421556,0,93,'3 draw');
INSERT INTO "moves" VALUES(265793421556,0,94,'3 meld 9:4S,4C,4C,JK new:5C,5C,2D 7:6D,2C 5:9D 4:TD 8:JH');
INSERT INTO "moves" VALUES(265793421556,0,95,'3 discard 8D');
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
    );
INSERT INTO "preferences" VALUES(1456074443980800018,1,1,0);
CREATE TABLE rule_sets (
        guild_id INTEGER NOT NULL,
        key TEXT NOT NULL,       -- the name, case-folded
        name TEXT NOT NULL,
        author INTEGER,
        rules TEXT NOT NULL,     -- JSON: a preset and the settings that differ from it
        PRIMARY KEY (guild_id, key)
    ) WITHOUT ROWID;
INSERT INTO "rule_sets" VALUES(1456074443980800012,'quick','Quick',1456074443980800016,'{"preset": "standard", "minimums": [50], "players": 2, "sides": 2}');
CREATE TABLE servers (
        guild_id INTEGER PRIMARY KEY,
        recap_channel INTEGER,
        recapped INTEGER NOT NULL DEFAULT 0,  -- no recap is owed for this deal or an earlier one
        default_rules TEXT                    -- a preset, or the key of a rule set
    );
INSERT INTO "servers" VALUES(1456074443980800012,1456074443980800015,366,'quick');
CREATE UNIQUE INDEX one_table_a_channel ON games (channel_id)
        WHERE kind = 'table' AND status IN ('lobby', 'playing');
CREATE INDEX awake_games ON games (id) WHERE awake;
CREATE INDEX players_of_game ON players (game_id);
CREATE INDEX unsettled_deals ON daily_deals (number) WHERE NOT settled;
CREATE INDEX tries_of_person ON daily_tries (user_id, number, score);
COMMIT;
PRAGMA user_version = 2;
PRAGMA application_id = 1212576817;
