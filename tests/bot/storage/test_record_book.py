from dataclasses import replace

from bot.model.result import Hand, Player, Result
from bot.storage import record_book
from bot.storage.database import Database
from engine.rules import Rules
from engine.scoring import score_side

RULES = Rules.of("kitchen", target_score=5000)
ITEMISED = score_side(RULES, (), 0, ["KS"], went_out=False)
PLAYERS = (Player("Ann", 7), Player("123"), Player("Ada", computer=True), Player())
RESULT = Result(1, 5, 1e9, RULES, PLAYERS, (Hand((ITEMISED, -85), 2),), "Ours", with_cards=True)


def test_a_typed_name_is_one_person_however_it_is_typed_and_never_a_member():
    spellings = ["Tante Zoë", " tante  ZOE\u0308", "TanteZoë", "\uff34ante\u00a0Zoë\u200b"]
    assert len({Player(name).key for name in spellings}) == 1
    assert Player("Tante Zoe").key != Player("Tante Zoë").key
    assert Player("7").key != Player("Ann", 7).key


async def test_a_result_is_saved_replaced_and_removed_and_only_its_server_reads_it(tmp_path):
    db = Database(tmp_path / "book.db")
    await db.open()
    try:
        for result in (RESULT, replace(RESULT, hands=(Hand((1, 2)),))):
            async with db.transaction() as tx:
                record_book.save(tx, result)
            assert await record_book.load(db, 5, [1]) == [result]
        assert await record_book.load(db, 6, [1]) == []
        async with db.transaction() as tx:
            record_book.remove(tx, 1)
        assert await db.value("SELECT count(*) FROM result_seats") == 0
    finally:
        await db.close()
