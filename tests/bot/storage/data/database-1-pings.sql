-- Schema 1, with a room that holds a list of pings, and a dead token. Never edit this file.
BEGIN TRANSACTION;
CREATE TABLE daily_deals (
        number INTEGER PRIMARY KEY,
        par INTEGER NOT NULL,
        par_level TEXT NOT NULL,
        settled INTEGER NOT NULL DEFAULT 0,  -- its points are in daily_totals
        record TEXT NOT NULL     -- the rules, the deck, and the moves that made par
    );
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
CREATE TABLE daily_totals (
        period TEXT NOT NULL,    -- 'all', or 'week' or 'month' and its first day
        user_id INTEGER NOT NULL,
        points INTEGER NOT NULL,
        days INTEGER NOT NULL,
        PRIMARY KEY (period, user_id)
    ) WITHOUT ROWID;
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
CREATE TABLE decks (
        game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        hand INTEGER NOT NULL,
        deck TEXT NOT NULL,
        PRIMARY KEY (game_id, hand)
    ) WITHOUT ROWID;
INSERT INTO "decks" VALUES(338476456571,0,'KH JK QH 3H KC JD 7H 2H AS 4S JC 5D JK AC 4H 7D TC 6C 4S 9C KC 2D 7S 5C TS QS QH 2H 6D 2H 8S 4C 4C KD JH JK KH 6H 6S 3S 5D 6H 4D QS QD 5C 2D AC 6C AD 6C 5D 2C TD 7C 8C AH JC 8H JK 6D TH 9C JH 8D AH 5H 2H KD TD 2S 7H 4D 7H 5S 9D JD 8H QC QH TS 3S 2S TS 8D KD JK JK 4D 3C AD 3C 3S 8D 4S 7C QD 4C 5H 2C 9S 7D 9H 8S KH AD 4D AC 3S 7S QC 8D 3H 5C 2S QD JH 9D 6S 9C 2S AS 8C TH 3D 9C QH 5H KS AS 3H KS 3D 3H 4C 9S 7C 5S AH QD TC TD TH TS 2D KH TD 8H 9D 5H TS JD 4S 6C 4H QS KC JS 4H TH 7H 8D KD QC 3H 8C JD QH 3S QS JC 9D AC 9H 9S 8S 5C 7D TH JH KS JC 8C 4S 2H QC KC 5C 9D 7C 2D 9H 8H 6S JC 2C 6H 7S TC 4H 7C TC QS 2D 9H 4D TD 9C AD 3D 5H JK 6S 8S JK 7D 3D 3C JD 7D KS 6C 6D 9S 5D 8C QC 4H 5D KS AS 8S JK 6S AH 5S 2C 5S 6D KD AD JS QD 3D 2S AC 9S 7H 7S 7S KC JS TC 8H AS 3C 5S AH 6H 4C 2C JH 3C 6D KH 9H JK JS JS 6H');
CREATE TABLE games (
        id INTEGER PRIMARY KEY,
        kind TEXT NOT NULL,
        status TEXT NOT NULL,
        channel_id INTEGER,
        awake INTEGER NOT NULL,  -- a clock is running or a message is owed: look at it on start-up
        rules TEXT NOT NULL,     -- JSON, as in a record
        room TEXT NOT NULL       -- JSON: seats, drafts, clocks and messages
    );
INSERT INTO "games" VALUES(338476456571,'table','playing',1456074443980800015,1,'{"preset": "standard", "players": 4, "sides": 2, "decks": 5, "hand_size": 11, "foot_size": 11, "minimums": [50, 90, 120, 150], "target_score": 0, "draw": 2, "pile_take": 7, "open_before_taking": false, "meld_limit": 7, "wilds": "half", "max_wilds": 0, "wild_melds": false, "need_books": 4, "need_clean": 2, "need_dirty": 0, "need_wild": 0, "partner_in_foot": false, "ask_partner": false, "final_discard": false, "red_threes": "once_melded", "red_three_points": 100, "sevens_bonus": 0, "foot_after_discard": "at_once"}','{"id":338476456571,"kind":"table","status":"playing","seats":[{"computer":"Dot","person":{"id":1456074443980800016,"name":"Ann","username":"user0"},"presence":"here","missed":0,"ready":true,"votes_to_end":false,"draft":{"picks":[],"waiting":[],"taking":false,"question":""},"panel":{"channel_id":1456074443980800015,"message_id":1456074443980800025,"token":"simcord_interaction_1456075198955520031","expires":1767226675.0,"stale":false},"hint":[0,""],"own_steps":[[12,254]],"relieved":false},{"computer":"Herb","person":{"id":1456074443980800017,"name":"Bob","username":"user1"},"presence":"here","missed":0,"ready":false,"votes_to_end":false,"draft":{"picks":[],"waiting":[],"taking":false,"question":""},"panel":{"channel_id":1456074443980800015,"message_id":1456074443980800028,"token":"simcord_interaction_1456075198955520007","expires":1767226675.0,"stale":false},"hint":[0,""],"own_steps":[[3,256]],"relieved":false},{"computer":"Patsy","person":{"id":1456074443980800018,"name":"Cy","username":"user2"},"presence":"here","missed":0,"ready":false,"votes_to_end":false,"draft":{"picks":[],"waiting":[],"taking":false,"question":""},"panel":{"channel_id":1456074443980800015,"message_id":1456074443980800031,"token":"simcord_interaction_1456075198955520019","expires":1767226675.0,"stale":false},"hint":[0,""],"own_steps":[[6,249]],"relieved":false},{"computer":"Glen","person":null,"presence":"here","missed":0,"ready":false,"votes_to_end":false,"draft":{"picks":[],"waiting":[],"taking":false,"question":""},"panel":null,"hint":[0,""],"own_steps":[],"relieved":true}],"guild_id":1456074443980800012,"channel_id":1456074443980800015,"tag":"","host":1456074443980800016,"level":"normal","pace":"friendly","hints":false,"sizes":[[4,2],[5,5],[6,2],[7,7],[8,2]],"active_at":1767225780.0,"host_active_at":1767225600.0,"wait":{"cue":"0.90.end","since":1767225780.0,"answered":false,"aware":[],"ping_due":true,"overdue":false},"paused":false,"seen":{"1456074443980800016":0,"1456074443980800017":1,"1456074443980800018":2},"stood_in":[1,2],"seat_request":null,"closed_because":"","table":{"channel_id":1456074443980800015,"message_id":1456075198955520775,"token":null,"expires":0.0,"stale":false},"table_posted_at":[-1,0],"sheets_posted":1,"pings":[{"posted":{"channel_id":1456074443980800015,"message_id":1456075387699200000,"token":null,"expires":0.0,"stale":false},"user_id":1456074443980800017,"cue":"0.90.end"},{"posted":{"channel_id":1456074443980800015,"message_id":1456075387699200001,"token":null,"expires":0.0,"stale":false},"user_id":1456074443980800018,"cue":"0.90.end"}],"shut_out":[],"no_pictures":false,"refused_at":null,"masked":false}');
CREATE TABLE meta (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
INSERT INTO "meta" VALUES('clock','1767225840.0');
INSERT INTO "meta" VALUES('commands','fb0d5d66947661deb306dd4b48e9244fc72038944354e262eead29e3e15e36d3');
INSERT INTO "meta" VALUES('daily secret','00');
INSERT INTO "meta" VALUES('dead tokens','{"ad991d7fba3b73b0": 1767226735.0}');
CREATE TABLE moves (
        game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        hand INTEGER NOT NULL,
        number INTEGER NOT NULL,
        move TEXT NOT NULL,
        PRIMARY KEY (game_id, hand, number)
    ) WITHOUT ROWID;
INSERT INTO "moves" VALUES(338476456571,0,0,'0 draw');
INSERT INTO "moves" VALUES(338476456571,0,1,'0 discard 3C');
INSERT INTO "moves" VALUES(338476456571,0,2,'1 draw');
INSERT INTO "moves" VALUES(338476456571,0,3,'1 meld new:4H,4S,JK');
INSERT INTO "moves" VALUES(338476456571,0,4,'1 discard 3S');
INSERT INTO "moves" VALUES(338476456571,0,5,'2 draw');
INSERT INTO "moves" VALUES(338476456571,0,6,'2 meld new:4C,4C,4S new:QH,QS,2H');
INSERT INTO "moves" VALUES(338476456571,0,7,'2 discard 5C');
INSERT INTO "moves" VALUES(338476456571,0,8,'3 draw');
INSERT INTO "moves" VALUES(338476456571,0,9,'3 meld 1:4C,4D new:6H,6H,6S');
INSERT INTO "moves" VALUES(338476456571,0,10,'3 discard 3S');
INSERT INTO "moves" VALUES(338476456571,0,11,'0 draw');
INSERT INTO "moves" VALUES(338476456571,0,12,'0 meld 1:4S 2:QH');
INSERT INTO "moves" VALUES(338476456571,0,13,'0 meld 1:JK,2H,2C');
INSERT INTO "moves" VALUES(338476456571,0,14,'0 discard 3C');
INSERT INTO "moves" VALUES(338476456571,0,15,'1 draw');
INSERT INTO "moves" VALUES(338476456571,0,16,'1 meld 2:6C');
INSERT INTO "moves" VALUES(338476456571,0,17,'1 discard 5D');
INSERT INTO "moves" VALUES(338476456571,0,18,'2 draw');
INSERT INTO "moves" VALUES(338476456571,0,19,'2 discard 6D');
INSERT INTO "moves" VALUES(338476456571,0,20,'3 draw');
INSERT INTO "moves" VALUES(338476456571,0,21,'3 meld new:KD,KH,KH');
INSERT INTO "moves" VALUES(338476456571,0,22,'3 discard 5D');
INSERT INTO "moves" VALUES(338476456571,0,23,'0 draw');
INSERT INTO "moves" VALUES(338476456571,0,24,'0 meld new:AC,AD,AS');
INSERT INTO "moves" VALUES(338476456571,0,25,'0 discard 4D');
INSERT INTO "moves" VALUES(338476456571,0,26,'1 draw');
INSERT INTO "moves" VALUES(338476456571,0,27,'1 meld new:7D,7D,7S 3:KC');
INSERT INTO "moves" VALUES(338476456571,0,28,'1 discard 3S');
INSERT INTO "moves" VALUES(338476456571,0,29,'2 draw');
INSERT INTO "moves" VALUES(338476456571,0,30,'2 meld new:8D,8S,8S 2:QC');
INSERT INTO "moves" VALUES(338476456571,0,31,'2 discard 9H');
INSERT INTO "moves" VALUES(338476456571,0,32,'3 draw');
INSERT INTO "moves" VALUES(338476456571,0,33,'3 meld 1:JK,2S');
INSERT INTO "moves" VALUES(338476456571,0,34,'3 discard 5C');
INSERT INTO "moves" VALUES(338476456571,0,35,'0 draw');
INSERT INTO "moves" VALUES(338476456571,0,36,'0 meld new:JC,JD,JH 2:QD');
INSERT INTO "moves" VALUES(338476456571,0,37,'0 discard 5H');
INSERT INTO "moves" VALUES(338476456571,0,38,'1 draw');
INSERT INTO "moves" VALUES(338476456571,0,39,'1 meld 2:6S new:9C,9D,9S');
INSERT INTO "moves" VALUES(338476456571,0,40,'1 discard 8D');
INSERT INTO "moves" VALUES(338476456571,0,41,'2 draw');
INSERT INTO "moves" VALUES(338476456571,0,42,'2 meld 2:2S');
INSERT INTO "moves" VALUES(338476456571,0,43,'2 discard 9C');
INSERT INTO "moves" VALUES(338476456571,0,44,'3 draw');
INSERT INTO "moves" VALUES(338476456571,0,45,'3 discard 8C');
INSERT INTO "moves" VALUES(338476456571,0,46,'0 draw');
INSERT INTO "moves" VALUES(338476456571,0,47,'0 discard 7H');
INSERT INTO "moves" VALUES(338476456571,0,48,'1 draw');
INSERT INTO "moves" VALUES(338476456571,0,49,'1 discard 5H');
INSERT INTO "moves" VALUES(338476456571,0,50,'2 draw');
INSERT INTO "moves" VALUES(338476456571,0,51,'2 meld 3:AS');
INSERT INTO "moves" VALUES(338476456571,0,52,'2 discard TS');
INSERT INTO "moves" VALUES(338476456571,0,53,'3 draw');
INSERT INTO "moves" VALUES(338476456571,0,54,'3 meld 3:KS');
INSERT INTO "moves" VALUES(338476456571,0,55,'3 discard 4C');
INSERT INTO "moves" VALUES(338476456571,0,56,'0 draw');
INSERT INTO "moves" VALUES(338476456571,0,57,'0 discard 7C');
INSERT INTO "moves" VALUES(338476456571,0,58,'1 draw');
INSERT INTO "moves" VALUES(338476456571,0,59,'1 discard 5S');
INSERT INTO "moves" VALUES(338476456571,0,60,'2 draw');
INSERT INTO "moves" VALUES(338476456571,0,61,'2 discard TC');
INSERT INTO "moves" VALUES(338476456571,0,62,'3 draw');
INSERT INTO "moves" VALUES(338476456571,0,63,'3 discard JH');
INSERT INTO "moves" VALUES(338476456571,0,64,'0 draw');
INSERT INTO "moves" VALUES(338476456571,0,65,'0 discard 9C');
INSERT INTO "moves" VALUES(338476456571,0,66,'1 draw');
INSERT INTO "moves" VALUES(338476456571,0,67,'1 meld 3:KH');
INSERT INTO "moves" VALUES(338476456571,0,68,'1 meld 3:2D');
INSERT INTO "moves" VALUES(338476456571,0,69,'1 discard QH');
INSERT INTO "moves" VALUES(338476456571,0,70,'2 draw');
INSERT INTO "moves" VALUES(338476456571,0,71,'2 meld 4:8H');
INSERT INTO "moves" VALUES(338476456571,0,72,'2 discard 9D');
INSERT INTO "moves" VALUES(338476456571,0,73,'3 draw');
INSERT INTO "moves" VALUES(338476456571,0,74,'3 meld new:TD,TH,TS');
INSERT INTO "moves" VALUES(338476456571,0,75,'3 discard 5H');
INSERT INTO "moves" VALUES(338476456571,0,76,'0 draw');
INSERT INTO "moves" VALUES(338476456571,0,77,'0 meld 5:JD');
INSERT INTO "moves" VALUES(338476456571,0,78,'0 discard 4S');
INSERT INTO "moves" VALUES(338476456571,0,79,'1 draw');
INSERT INTO "moves" VALUES(338476456571,0,80,'1 meld 2:6C 6:TC,TD');
INSERT INTO "moves" VALUES(338476456571,0,81,'1 discard 4H');
INSERT INTO "moves" VALUES(338476456571,0,82,'2 draw');
INSERT INTO "moves" VALUES(338476456571,0,83,'2 discard 7C');
INSERT INTO "moves" VALUES(338476456571,0,84,'3 draw');
INSERT INTO "moves" VALUES(338476456571,0,85,'3 discard 4H');
INSERT INTO "moves" VALUES(338476456571,0,86,'0 draw');
INSERT INTO "moves" VALUES(338476456571,0,87,'0 meld new:TH,TH,TS');
INSERT INTO "moves" VALUES(338476456571,0,88,'0 discard 7H');
INSERT INTO "moves" VALUES(338476456571,0,89,'1 draw');
INSERT INTO "moves" VALUES(338476456571,0,90,'1 discard 8D');
INSERT INTO "moves" VALUES(338476456571,0,91,'2 draw');
INSERT INTO "moves" VALUES(338476456571,0,92,'2 meld 4:8C new:QS,QD,QC new:KS,KC,2H');
INSERT INTO "moves" VALUES(338476456571,0,93,'2 discard 7S');
INSERT INTO "moves" VALUES(338476456571,0,94,'3 draw');
INSERT INTO "moves" VALUES(338476456571,0,95,'3 meld new:QD,QH,QS');
INSERT INTO "moves" VALUES(338476456571,0,96,'3 discard JD');
INSERT INTO "moves" VALUES(338476456571,0,97,'0 draw');
INSERT INTO "moves" VALUES(338476456571,0,98,'0 meld 7:QS 8:KC,KH');
INSERT INTO "moves" VALUES(338476456571,0,99,'0 discard 3S');
INSERT INTO "moves" VALUES(338476456571,0,100,'1 draw');
INSERT INTO "moves" VALUES(338476456571,0,101,'1 meld 5:9D');
INSERT INTO "moves" VALUES(338476456571,0,102,'1 discard JC');
INSERT INTO "moves" VALUES(338476456571,0,103,'2 draw');
INSERT INTO "moves" VALUES(338476456571,0,104,'2 meld 6:TD 5:JD 8:KD 3:AC');
INSERT INTO "moves" VALUES(338476456571,0,105,'2 meld 8:2S');
INSERT INTO "moves" VALUES(338476456571,0,106,'2 discard 4D');
INSERT INTO "moves" VALUES(338476456571,0,107,'3 draw');
INSERT INTO "moves" VALUES(338476456571,0,108,'3 meld 5:9S');
INSERT INTO "moves" VALUES(338476456571,0,109,'3 discard 8S');
INSERT INTO "moves" VALUES(338476456571,0,110,'0 draw');
INSERT INTO "moves" VALUES(338476456571,0,111,'0 discard 5C');
INSERT INTO "moves" VALUES(338476456571,0,112,'1 draw');
INSERT INTO "moves" VALUES(338476456571,0,113,'1 meld 6:TH');
INSERT INTO "moves" VALUES(338476456571,0,114,'1 discard JH');
INSERT INTO "moves" VALUES(338476456571,0,115,'2 draw');
INSERT INTO "moves" VALUES(338476456571,0,116,'2 meld 5:JC');
INSERT INTO "moves" VALUES(338476456571,0,117,'2 meld 5:2H');
INSERT INTO "moves" VALUES(338476456571,0,118,'2 discard KS');
INSERT INTO "moves" VALUES(338476456571,0,119,'3 draw');
INSERT INTO "moves" VALUES(338476456571,0,120,'3 discard 4S');
INSERT INTO "moves" VALUES(338476456571,0,121,'0 draw');
INSERT INTO "moves" VALUES(338476456571,0,122,'0 meld 7:QC');
INSERT INTO "moves" VALUES(338476456571,0,123,'0 meld 3:2H,2D');
INSERT INTO "moves" VALUES(338476456571,0,124,'0 discard 7D');
INSERT INTO "moves" VALUES(338476456571,0,125,'1 draw');
INSERT INTO "moves" VALUES(338476456571,0,126,'1 discard 5C');
INSERT INTO "moves" VALUES(338476456571,0,127,'2 take new:5H,5S');
INSERT INTO "moves" VALUES(338476456571,0,128,'2 meld 9:5C new:7D,7H,7H 4:8S');
INSERT INTO "moves" VALUES(338476456571,0,129,'2 discard 4S');
INSERT INTO "moves" VALUES(338476456571,0,130,'3 draw');
INSERT INTO "moves" VALUES(338476456571,0,131,'3 meld 4:7C 5:9D');
INSERT INTO "moves" VALUES(338476456571,0,132,'3 discard 8C');
INSERT INTO "moves" VALUES(338476456571,0,133,'0 draw');
INSERT INTO "moves" VALUES(338476456571,0,134,'0 meld new:9S,9H,2D');
INSERT INTO "moves" VALUES(338476456571,0,135,'0 meld 9:5C,5D 10:7C 6:TD 7:QD');
INSERT INTO "moves" VALUES(338476456571,0,136,'0 meld 4:2D');
INSERT INTO "moves" VALUES(338476456571,0,137,'0 meld 7:2C');
INSERT INTO "moves" VALUES(338476456571,0,138,'0 discard 6C');
INSERT INTO "moves" VALUES(338476456571,0,139,'1 draw');
INSERT INTO "moves" VALUES(338476456571,0,140,'1 meld 2:6S');
INSERT INTO "moves" VALUES(338476456571,0,141,'1 discard 8H');
INSERT INTO "moves" VALUES(338476456571,0,142,'2 draw');
INSERT INTO "moves" VALUES(338476456571,0,143,'2 meld 11:9D,9H');
INSERT INTO "moves" VALUES(338476456571,0,144,'2 meld 9:2C');
INSERT INTO "moves" VALUES(338476456571,0,145,'2 discard KS');
INSERT INTO "moves" VALUES(338476456571,0,146,'3 draw');
INSERT INTO "moves" VALUES(338476456571,0,147,'3 meld 4:7S');
INSERT INTO "moves" VALUES(338476456571,0,148,'3 discard 6H');
INSERT INTO "moves" VALUES(338476456571,0,149,'0 draw');
INSERT INTO "moves" VALUES(338476456571,0,150,'0 meld 6:TC');
INSERT INTO "moves" VALUES(338476456571,0,151,'0 discard 4H');
INSERT INTO "moves" VALUES(338476456571,0,152,'1 draw');
INSERT INTO "moves" VALUES(338476456571,0,153,'1 meld 4:7C 6:TC');
INSERT INTO "moves" VALUES(338476456571,0,154,'1 discard KC');
INSERT INTO "moves" VALUES(338476456571,0,155,'2 draw');
INSERT INTO "moves" VALUES(338476456571,0,156,'2 meld 6:2D');
INSERT INTO "moves" VALUES(338476456571,0,157,'2 discard QS');
INSERT INTO "moves" VALUES(338476456571,0,158,'3 draw');
INSERT INTO "moves" VALUES(338476456571,0,159,'3 meld 5:9H');
INSERT INTO "moves" VALUES(338476456571,0,160,'3 discard 4D');
INSERT INTO "moves" VALUES(338476456571,0,161,'0 draw');
INSERT INTO "moves" VALUES(338476456571,0,162,'0 meld 11:9C');
INSERT INTO "moves" VALUES(338476456571,0,163,'0 discard 6C');
INSERT INTO "moves" VALUES(338476456571,0,164,'1 draw');
INSERT INTO "moves" VALUES(338476456571,0,165,'1 meld new:AC,AD,AH');
INSERT INTO "moves" VALUES(338476456571,0,166,'1 discard 5H');
INSERT INTO "moves" VALUES(338476456571,0,167,'2 draw');
INSERT INTO "moves" VALUES(338476456571,0,168,'2 meld 11:JK');
INSERT INTO "moves" VALUES(338476456571,0,169,'2 discard 6S');
INSERT INTO "moves" VALUES(338476456571,0,170,'3 draw');
INSERT INTO "moves" VALUES(338476456571,0,171,'3 meld 8:AD,AS');
INSERT INTO "moves" VALUES(338476456571,0,172,'3 discard 8S');
INSERT INTO "moves" VALUES(338476456571,0,173,'0 draw');
INSERT INTO "moves" VALUES(338476456571,0,174,'0 meld 10:7D');
INSERT INTO "moves" VALUES(338476456571,0,175,'0 discard 3C');
INSERT INTO "moves" VALUES(338476456571,0,176,'1 draw');
INSERT INTO "moves" VALUES(338476456571,0,177,'1 meld 4:7D');
INSERT INTO "moves" VALUES(338476456571,0,178,'1 discard JD');
INSERT INTO "moves" VALUES(338476456571,0,179,'2 take new:JC,JH');
INSERT INTO "moves" VALUES(338476456571,0,180,'2 discard 3C');
INSERT INTO "moves" VALUES(338476456571,0,181,'3 draw');
INSERT INTO "moves" VALUES(338476456571,0,182,'3 discard 6C');
INSERT INTO "moves" VALUES(338476456571,0,183,'0 draw');
INSERT INTO "moves" VALUES(338476456571,0,184,'0 discard 6D');
INSERT INTO "moves" VALUES(338476456571,0,185,'1 draw');
INSERT INTO "moves" VALUES(338476456571,0,186,'1 discard 5D');
INSERT INTO "moves" VALUES(338476456571,0,187,'2 draw');
INSERT INTO "moves" VALUES(338476456571,0,188,'2 discard 5H');
INSERT INTO "moves" VALUES(338476456571,0,189,'3 draw');
INSERT INTO "moves" VALUES(338476456571,0,190,'3 discard 5D');
INSERT INTO "moves" VALUES(338476456571,0,191,'0 draw');
INSERT INTO "moves" VALUES(338476456571,0,192,'0 meld new:AC,AD,AS');
INSERT INTO "moves" VALUES(338476456571,0,193,'0 discard 8S');
INSERT INTO "moves" VALUES(338476456571,0,194,'1 draw');
INSERT INTO "moves" VALUES(338476456571,0,195,'1 discard 6S');
INSERT INTO "moves" VALUES(338476456571,0,196,'2 take new:6C,6S');
INSERT INTO "moves" VALUES(338476456571,0,197,'2 meld new:5D,5D,5H 14:6C,6D');
INSERT INTO "moves" VALUES(338476456571,0,198,'2 discard QC');
INSERT INTO "moves" VALUES(338476456571,0,199,'3 draw');
INSERT INTO "moves" VALUES(338476456571,0,200,'3 meld 8:AH');
INSERT INTO "moves" VALUES(338476456571,0,201,'3 discard 5S');
INSERT INTO "moves" VALUES(338476456571,0,202,'0 draw');
INSERT INTO "moves" VALUES(338476456571,0,203,'0 meld 15:5S');
INSERT INTO "moves" VALUES(338476456571,0,204,'0 discard 9S');
INSERT INTO "moves" VALUES(338476456571,0,205,'1 draw');
INSERT INTO "moves" VALUES(338476456571,0,206,'1 meld 8:JK');
INSERT INTO "moves" VALUES(338476456571,0,207,'1 discard 6D');
INSERT INTO "moves" VALUES(338476456571,0,208,'2 draw');
INSERT INTO "moves" VALUES(338476456571,0,209,'2 meld 12:JS 13:AD');
INSERT INTO "moves" VALUES(338476456571,0,210,'2 discard 4D');
INSERT INTO "moves" VALUES(338476456571,0,211,'3 draw');
INSERT INTO "moves" VALUES(338476456571,0,212,'3 meld 7:QD');
INSERT INTO "moves" VALUES(338476456571,0,213,'3 meld new:KS,KS,JK');
INSERT INTO "moves" VALUES(338476456571,0,214,'3 meld 9:2S');
INSERT INTO "moves" VALUES(338476456571,0,215,'3 discard JS');
INSERT INTO "moves" VALUES(338476456571,0,216,'0 draw');
INSERT INTO "moves" VALUES(338476456571,0,217,'0 meld 13:AC');
INSERT INTO "moves" VALUES(338476456571,0,218,'0 discard 9S');
INSERT INTO "moves" VALUES(338476456571,0,219,'1 draw');
INSERT INTO "moves" VALUES(338476456571,0,220,'1 meld 9:KD,KD');
INSERT INTO "moves" VALUES(338476456571,0,221,'1 discard 8C');
INSERT INTO "moves" VALUES(338476456571,0,222,'2 take new:8S,8S');
INSERT INTO "moves" VALUES(338476456571,0,223,'2 meld 15:5S 14:6D 12:JS');
INSERT INTO "moves" VALUES(338476456571,0,224,'2 discard 4D');
INSERT INTO "moves" VALUES(338476456571,0,225,'3 draw');
INSERT INTO "moves" VALUES(338476456571,0,226,'3 meld 7:QC,QH 9:KC');
INSERT INTO "moves" VALUES(338476456571,0,227,'3 discard 3S');
INSERT INTO "moves" VALUES(338476456571,0,228,'0 draw');
INSERT INTO "moves" VALUES(338476456571,0,229,'0 meld 12:JS');
INSERT INTO "moves" VALUES(338476456571,0,230,'0 meld 12:2C');
INSERT INTO "moves" VALUES(338476456571,0,231,'0 discard TC');
INSERT INTO "moves" VALUES(338476456571,0,232,'1 draw');
INSERT INTO "moves" VALUES(338476456571,0,233,'1 discard 8H');
INSERT INTO "moves" VALUES(338476456571,0,234,'2 draw');
INSERT INTO "moves" VALUES(338476456571,0,235,'2 meld 15:5S');
INSERT INTO "moves" VALUES(338476456571,0,236,'2 discard 3C');
INSERT INTO "moves" VALUES(338476456571,0,237,'3 draw');
INSERT INTO "moves" VALUES(338476456571,0,238,'3 meld 7:JK');
INSERT INTO "moves" VALUES(338476456571,0,239,'3 meld new:TS,TS,JK');
INSERT INTO "moves" VALUES(338476456571,0,240,'3 meld new:8D,8H,2S');
INSERT INTO "moves" VALUES(338476456571,0,241,'3 discard AH');
INSERT INTO "moves" VALUES(338476456571,0,242,'0 draw');
INSERT INTO "moves" VALUES(338476456571,0,243,'0 meld 14:2C');
INSERT INTO "moves" VALUES(338476456571,0,244,'0 discard 4C');
INSERT INTO "moves" VALUES(338476456571,0,245,'1 draw');
INSERT INTO "moves" VALUES(338476456571,0,246,'1 discard 3C');
INSERT INTO "moves" VALUES(338476456571,0,247,'2 draw');
INSERT INTO "moves" VALUES(338476456571,0,248,'2 discard 4H');
INSERT INTO "moves" VALUES(338476456571,0,249,'3 draw');
INSERT INTO "moves" VALUES(338476456571,0,250,'3 meld 10:JK');
INSERT INTO "moves" VALUES(338476456571,0,251,'3 discard 9H');
INSERT INTO "moves" VALUES(338476456571,0,252,'0 draw');
INSERT INTO "moves" VALUES(338476456571,0,253,'0 discard TD');
INSERT INTO "moves" VALUES(338476456571,0,254,'1 draw');
INSERT INTO "moves" VALUES(338476456571,0,255,'1 discard 6H');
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
INSERT INTO "players" VALUES(1456074443980800016,338476456571,'table','playing',1456074443980800012,NULL,1767225600.0);
INSERT INTO "players" VALUES(1456074443980800017,338476456571,'table','playing',1456074443980800012,NULL,1767225600.0);
INSERT INTO "players" VALUES(1456074443980800018,338476456571,'table','playing',1456074443980800012,NULL,1767225600.0);
CREATE TABLE preferences (
        user_id INTEGER PRIMARY KEY,
        pings INTEGER NOT NULL,
        text_mode INTEGER NOT NULL,
        hidden INTEGER NOT NULL
    );
CREATE TABLE rule_sets (
        guild_id INTEGER NOT NULL,
        key TEXT NOT NULL,       -- the name, case-folded
        name TEXT NOT NULL,
        author INTEGER,
        rules TEXT NOT NULL,     -- JSON: a preset and the settings that differ from it
        PRIMARY KEY (guild_id, key)
    ) WITHOUT ROWID;
CREATE TABLE servers (
        guild_id INTEGER PRIMARY KEY,
        recap_channel INTEGER,
        recapped INTEGER NOT NULL DEFAULT 0,  -- no recap is owed for this deal or an earlier one
        default_rules TEXT                    -- a preset, or the key of a rule set
    );
CREATE UNIQUE INDEX one_table_a_channel ON games (channel_id)
        WHERE kind = 'table' AND status IN ('lobby', 'playing');
CREATE INDEX awake_games ON games (id) WHERE awake;
CREATE INDEX players_of_game ON players (game_id);
CREATE INDEX unsettled_deals ON daily_deals (number) WHERE NOT settled;
CREATE INDEX tries_of_person ON daily_tries (user_id, number, score);
COMMIT;
PRAGMA user_version = 1;
PRAGMA application_id = 1212576817;
